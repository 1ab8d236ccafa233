"""Hands, heavy items, items that take the turn, crafting and barter."""

import pytest

from game.engine.commands import Refusal
from game.engine.streams import Stream
from game.frost.actions.barter import Haggle, Leave, Swap
from game.frost.actions.craft import Craft
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.haul import Haul, PutDown
from game.frost.actions.move import Move
from game.frost.actions.use_item import UseItem
from game.frost.content.definitions import Recipe
from game.frost.refusals import RefusalReason
from game.frost.rules.prices import choose_payment
from tests.frost.table import SITE, Table, shipped


def handy():
    table = Table()
    for name, hands, dice in (("lamp", 1, 2), ("lens", 1, 2), ("probe", 1, 1), ("spade", 2, 3)):
        table.item(name, hands=hands, dice={"explore": dice})
    return table


def test_the_best_two_hands_are_preselected():
    plan = handy().plan(Explore())
    assert (plan.test.hands, plan.roll.dice, plan.grips[0]) == (("lamp", "lens"), 7, ("lamp", "lens"))


def test_hands_can_be_chosen_but_there_are_only_two():
    table = handy()
    assert [table.plan(Explore(hands)).roll.dice for hands in ((), ("spade",), ("lamp", "probe"))] == [
        3,
        6,
        6,
    ]
    assert table.refusal(Explore(("spade", "lamp"))) is RefusalReason.HANDS_FULL
    assert table.refusal(Explore(("lamp", "lens", "probe"))) is RefusalReason.HANDS_FULL
    assert table.refusal(Explore(("lamp", "lamp"))) is RefusalReason.NONSENSE


def test_other_items_work_passively_and_without_limit():
    table = Table()
    for number in range(30):
        table.item(f"charm{number}", dice={"attention": 1})
    assert table.plan(Explore()).roll.dice == 33


def test_only_the_best_coat_is_worn():
    table = Table(walls=0)
    table.item("thin", worn="coat", value=1, grants={"warmth": 1})
    table.item("thick", worn="coat", value=2, grants={"warmth": 2})
    assert table.view.exposure.warmth == 2


def test_only_one_item_may_be_heavy():
    table = Table()
    table.item("anvil", heavy=True)
    table.item("safe", 0, heavy=True)
    table.effect("item", id="safe")
    assert (table.goods, table.view.sectors[0].ground) == ({"anvil": 1}, ("safe",))
    table.do(Haul("safe"))
    assert (table.goods, table.view.sectors[0].ground) == ({"safe": 1}, ("anvil",))
    table.do(PutDown())
    assert not table.goods and not table.statuses


def test_a_part_is_fitted_on_reaching_its_site():
    table = Table(goods={"burner": 1})
    table.do(Move(1), Move(SITE))
    assert (table.view.fitted, table.view.load) == (("burner",), None)


def test_an_item_that_takes_an_action_forbids_any_other_that_turn():
    table = Table(attention=1)
    table.item("saw", use={"text": "Saw", "effects": [{"do": "resource", "id": "wood"}]})
    table.roll(6)
    table.do(Explore())
    assert table.refusal(UseItem("saw")) is RefusalReason.NEEDS_WHOLE_TURN
    table.do(EndTurn(), UseItem("saw"))
    assert table.refusal(Explore()) is RefusalReason.NO_ACTIONS
    table.do(Move(1), EndTurn())
    assert table.refusal(UseItem("saw")) is RefusalReason.DONE_TODAY


def test_a_failed_craft_keeps_the_parts():
    table = Table(goods={"scrap": 2}, energy=0, knowledge=1)
    table.content.recipes["peg"] = Recipe(makes="wood", parts={"scrap": 2})
    table.roll(4, 5)
    table.do(Craft("peg"))
    assert table.goods == {"scrap": 2}
    table.do(Craft("peg"))
    assert table.goods == {"wood": 1}


def test_the_successes_of_a_failed_craft_count_towards_the_next_try():
    table = Table(goods={"scrap": 4}, energy=0, knowledge=2)
    table.content.recipes["peg"] = Recipe(makes="wood", parts={"scrap": 2}, difficulty=3)
    table.roll(5, 6, 1, 1, 5, 1)
    table.do(Craft("peg"), Craft("peg"), EndTurn())
    assert (table.view.work, table.plan(Craft("peg")).roll.need) == ({"peg": 2}, 1)
    table.do(Craft("peg"))
    assert (table.goods, table.plan(Craft("peg")).roll.need) == ({"scrap": 2, "wood": 1}, 3)


@pytest.mark.parametrize("name", shipped().recipes)
def test_each_recipe_can_be_made_and_makes_no_value(name):
    recipe = shipped().recipes[name]
    table = Table(goods=recipe.parts)
    if recipe.fire:
        assert table.refusal(Craft(name)) is RefusalReason.NEEDS_FIRE
        table.effect("fire")
    table.roll(6, 6, 6)
    table.do(Craft(name))
    assert table.goods == {recipe.makes: recipe.count}
    assert table.content.worth(table.goods) <= table.content.worth(recipe.parts)


def test_a_recipe_that_makes_value_is_a_fault_in_the_content():
    content = Table().content
    content.recipes["alchemy"] = Recipe(makes="fuel", count=9, parts={"scrap": 1})
    assert ("recipes", "alchemy") in [problem.key for problem in content.problems()]


@pytest.mark.parametrize(("face", "price"), [(5, 10), (4, 16)])
def test_a_social_test_sets_the_rate(face, price):
    table = Table(social=1, energy=0)
    table.item("bead", 20, value=1)
    table.item("boots", 0, value=8)
    table.trader(boots=1)
    table.roll(face)
    table.do(Haggle())
    assert table.refusal(Swap({"bead": price - 1}, {"boots": 1})) is RefusalReason.NOT_ENOUGH_OFFERED
    table.do(Swap({"bead": price}, {"boots": 1}), Leave())
    assert table.goods == {"bead": 20 - price, "boots": 1}
    assert table.refusal(Haggle()) is RefusalReason.DONE_TODAY


def test_money_is_worthless_and_the_necessities_are_worth_most():
    values = {name: supply.value for name, supply in shipped().resources.items()}
    assert min(values[it] for it in ("ammo", "fuel", "medicine", "food")) > max(
        values["wood"], values["scrap"]
    )
    table = Table(goods={"banknotes": 99}, social=1)
    table.trader(food=1)
    table.roll(6)
    table.do(Haggle())
    assert table.refusal(Swap({"banknotes": 99}, {"food": 1})) is RefusalReason.NOT_FOR_TRADE


def test_no_round_of_barter_makes_value_even_for_the_best_haggler():
    stream, content = Stream("barter"), shipped()
    wares = [name for name, good in content.goods.items() if good.value and not getattr(good, "heavy", False)]
    table = Table(goods=dict.fromkeys(wares, 3), social=1)
    table.ability("silver_tongue", grants={"haggling": 500})
    table.trader(**dict.fromkeys(wares, 3))
    table.roll(6)
    table.do(Haggle())
    swaps = 0
    for _ in range(300):
        give, take = ({stream.pick(wares): stream.between(-1, 3) for _ in range(2)} for _ in range(2))
        before = content.worth(table.goods)
        swaps += not isinstance(table.run.do(Swap(give, take)), Refusal)
        assert content.worth(table.goods) <= before
    assert swaps > 5


@pytest.mark.parametrize("price", range(1, 40))
def test_a_suggested_payment_covers_the_price_with_nothing_to_spare(price):
    content, spare = shipped(), {"food": 3, "scrap": 2, "pelt": 1, "leads": 4}
    paid = choose_payment(content, spare, price)
    assert (paid is None) == (content.worth(spare) < price)
    if paid:
        assert all(
            content.worth(paid) - content.goods[good].value < price <= content.worth(paid) for good in paid
        )
