"""Tests hands, heavy items, items that take the turn, crafting and barter."""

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
from tests.frost.scenario import SITE, Scenario, shipped


def with_tools():
    scenario = Scenario()
    for name, hands, dice in (("lamp", 1, 2), ("lens", 1, 2), ("probe", 1, 1), ("spade", 2, 3)):
        scenario.item(name, hands=hands, dice={"explore": dice})
    return scenario


def test_the_best_two_hands_are_preselected():
    plan = with_tools().plan(Explore())
    assert (plan.test.hands, plan.roll.dice, plan.grips[0]) == (("lamp", "lens"), 7, ("lamp", "lens"))


def test_hands_can_be_chosen_but_there_are_only_two():
    scenario = with_tools()
    assert [scenario.plan(Explore(hands)).roll.dice for hands in ((), ("spade",), ("lamp", "probe"))] == [
        3,
        6,
        6,
    ]
    assert scenario.refusal(Explore(("spade", "lamp"))) is RefusalReason.HANDS_FULL
    assert scenario.refusal(Explore(("lamp", "lens", "probe"))) is RefusalReason.HANDS_FULL
    assert scenario.refusal(Explore(("lamp", "lamp"))) is RefusalReason.NONSENSE


def test_other_items_work_passively_and_without_limit():
    scenario = Scenario()
    for number in range(30):
        scenario.item(f"charm{number}", dice={"attention": 1})
    assert scenario.plan(Explore()).roll.dice == 33


def test_only_the_best_coat_is_worn():
    scenario = Scenario(walls=0)
    scenario.item("thin", worn="coat", value=1, grants={"warmth": 1})
    scenario.item("thick", worn="coat", value=2, grants={"warmth": 2})
    assert scenario.view.exposure.warmth == 2


def test_only_one_item_may_be_heavy():
    scenario = Scenario()
    scenario.item("anvil", heavy=True)
    scenario.item("safe", 0, heavy=True)
    scenario.effect("item", id="safe")
    assert (scenario.goods, scenario.view.sectors[0].ground) == ({"anvil": 1}, ("safe",))
    scenario.do(Haul("safe"))
    assert (scenario.goods, scenario.view.sectors[0].ground) == ({"safe": 1}, ("anvil",))
    scenario.do(PutDown())
    assert not scenario.goods and not scenario.statuses


def test_a_part_is_fitted_on_reaching_its_site():
    scenario = Scenario(goods={"burner": 1})
    scenario.do(Move(1), Move(SITE))
    assert (scenario.view.fitted, scenario.view.load) == (("burner",), None)


def test_an_item_that_takes_an_action_forbids_any_other_that_turn():
    scenario = Scenario(attention=1)
    scenario.item("saw", use={"text": "Saw", "effects": [{"do": "resource", "id": "wood"}]})
    scenario.roll(6)
    scenario.do(Explore())
    assert scenario.refusal(UseItem("saw")) is RefusalReason.NEEDS_WHOLE_TURN
    scenario.do(EndTurn(), UseItem("saw"))
    assert scenario.refusal(Explore()) is RefusalReason.NO_ACTIONS
    scenario.do(Move(1), EndTurn())
    assert scenario.refusal(UseItem("saw")) is RefusalReason.DONE_TODAY


def test_a_failed_craft_keeps_the_parts():
    scenario = Scenario(goods={"scrap": 2}, energy=0, knowledge=1)
    scenario.content.recipes["peg"] = Recipe(makes="wood", parts={"scrap": 2})
    scenario.roll(4, 5)
    scenario.do(Craft("peg"))
    assert scenario.goods == {"scrap": 2}
    scenario.do(Craft("peg"))
    assert scenario.goods == {"wood": 1}


def test_the_successes_of_a_failed_craft_count_towards_the_next_try():
    scenario = Scenario(goods={"scrap": 4}, energy=0, knowledge=2)
    scenario.content.recipes["peg"] = Recipe(makes="wood", parts={"scrap": 2}, difficulty=3)
    scenario.roll(5, 6, 1, 1, 5, 1)
    scenario.do(Craft("peg"), Craft("peg"), EndTurn())
    assert (scenario.view.work, scenario.plan(Craft("peg")).roll.need) == ({"peg": 2}, 1)
    scenario.do(Craft("peg"))
    assert (scenario.goods, scenario.plan(Craft("peg")).roll.need) == ({"scrap": 2, "wood": 1}, 3)


@pytest.mark.parametrize("name", shipped().recipes)
def test_each_recipe_can_be_made_and_makes_no_value(name):
    recipe = shipped().recipes[name]
    scenario = Scenario(goods=recipe.parts)
    if recipe.fire:
        assert scenario.refusal(Craft(name)) is RefusalReason.NEEDS_FIRE
        scenario.effect("fire")
    scenario.roll(6, 6, 6)
    scenario.do(Craft(name))
    assert scenario.goods == {recipe.makes: recipe.count}
    assert scenario.content.worth(scenario.goods) <= scenario.content.worth(recipe.parts)


def test_a_recipe_that_makes_value_is_a_fault_in_the_content():
    content = Scenario().content
    content.recipes["alchemy"] = Recipe(makes="fuel", count=9, parts={"scrap": 1})
    assert ("recipes", "alchemy") in [problem.key for problem in content.problems()]


@pytest.mark.parametrize(("face", "price"), [(5, 10), (4, 16)])
def test_a_social_test_sets_the_rate(face, price):
    scenario = Scenario(social=1, energy=0)
    scenario.item("bead", 20, value=1)
    scenario.item("boots", 0, value=8)
    scenario.trader(boots=1)
    scenario.roll(face)
    scenario.do(Haggle())
    assert scenario.refusal(Swap({"bead": price - 1}, {"boots": 1})) is RefusalReason.NOT_ENOUGH_OFFERED
    scenario.do(Swap({"bead": price}, {"boots": 1}), Leave())
    assert scenario.goods == {"bead": 20 - price, "boots": 1}
    assert scenario.refusal(Haggle()) is RefusalReason.DONE_TODAY


def test_money_is_worthless_and_the_necessities_are_worth_most():
    values = {name: supply.value for name, supply in shipped().resources.items()}
    assert min(values[it] for it in ("ammo", "fuel", "medicine", "food")) > max(
        values["wood"], values["scrap"]
    )
    scenario = Scenario(goods={"banknotes": 99}, social=1)
    scenario.trader(food=1)
    scenario.roll(6)
    scenario.do(Haggle())
    assert scenario.refusal(Swap({"banknotes": 99}, {"food": 1})) is RefusalReason.NOT_FOR_TRADE


def test_no_round_of_barter_makes_value_even_for_the_best_haggler():
    stream, content = Stream("barter"), shipped()
    wares = [name for name, good in content.goods.items() if good.value and not getattr(good, "heavy", False)]
    scenario = Scenario(goods=dict.fromkeys(wares, 3), social=1)
    scenario.ability("silver_tongue", grants={"haggling": 500})
    scenario.trader(**dict.fromkeys(wares, 3))
    scenario.roll(6)
    scenario.do(Haggle())
    swaps = 0
    for _ in range(300):
        give, take = ({stream.pick(wares): stream.between(-1, 3) for _ in range(2)} for _ in range(2))
        before = content.worth(scenario.goods)
        swaps += not isinstance(scenario.run.do(Swap(give, take)), Refusal)
        assert content.worth(scenario.goods) <= before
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
