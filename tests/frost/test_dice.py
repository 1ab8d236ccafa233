"""Tests, rerolls and training."""

from itertools import product

import pytest

from game.frost.actions.craft import Craft
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore, Searched
from game.frost.actions.move import Move
from game.frost.actions.reroll import Accept, Reroll
from game.frost.actions.train import Train
from game.frost.events import DiceRolled, DiceSettled
from game.frost.refusals import RefusalReason
from game.frost.rolls import Pool, Source
from game.frost.rules.skill_tests import ENERGY, LEAD
from tests.frost.table import Table


def searching(*faces, locked=False, **context):
    table = Table(attention=len(faces), **context)
    if locked:
        table.content.buildings["house"] = table.content.buildings["house"].model_copy(
            update={"locked": True}
        )
    table.roll(*faces)
    return table


def passed(table):
    return table.told(Searched)[-1].passed


@pytest.mark.parametrize("skill", range(1, 7))
def test_as_many_dice_are_rolled_as_the_skill(skill):
    table = Table(attention=skill)
    table.do(Explore())
    assert len(table.told(DiceRolled)[0].faces) == skill


@pytest.mark.parametrize(("face", "success"), [(1, 0), (2, 0), (3, 0), (4, 0), (5, 1), (6, 1)])
def test_a_five_or_a_six_is_a_success(face, success):
    table = searching(face, energy=0)
    assert table.do(Explore()).passed == passed(table) == success


@pytest.mark.parametrize(("faces", "passes"), [((5, 1, 1), False), ((5, 6, 1), True), ((5, 6, 5), True)])
def test_the_successes_must_reach_the_difficulty(faces, passes):
    table = searching(*faces, locked=True, energy=0)
    table.do(Explore())
    assert passed(table) == passes


@pytest.mark.parametrize(("dice", "on", "need"), list(product(range(1, 5), (4, 5, 6), range(1, 4))))
def test_the_odds_equal_counting_every_throw(dice, on, need):
    hits = [sum(face >= on for face in faces) for faces in product(range(1, 7), repeat=dice)]
    pool = Pool(dice, on, need)
    assert pool.chance() == pytest.approx(sum(each >= need for each in hits) / 6**dice)
    assert pool.chance_to_miss(2) == pytest.approx(sum(need - each >= 2 for each in hits) / 6**dice)


def test_one_energy_rerolls_any_one_die_and_the_last_roll_is_judged():
    table = searching(1, 2, 3)
    assert table.do(Explore()).passed is False
    assert table.refusal(Reroll(ENERGY, (0, 1))) is RefusalReason.WRONG_DICE
    assert table.plan(Reroll(ENERGY, (1,))).reroll.passes == pytest.approx(1 / 3)
    table.roll(4, 6)
    table.do(Reroll(ENERGY, (1,)))
    assert (table.view.question.faces, table.now["energy"]) == ((1, 4, 3), 4)
    assert table.do(Reroll(ENERGY, (1,))).passed
    assert passed(table) and table.now["energy"] == 3


def test_a_reroll_of_all_takes_the_successes_too():
    table = searching(6, 1, 1, locked=True)
    table.item("coin", reroll={"dice": "all"})
    table.do(Explore())
    coin = Source("item", "coin")
    assert table.refusal(Reroll(coin, (1, 2))) is RefusalReason.WRONG_DICE
    odds = table.plan(Reroll(coin, (0, 1, 2))).reroll
    assert (odds.passes, odds.worse) == pytest.approx((7 / 27, 8 / 27))
    table.roll(1, 1, 1)
    table.do(Reroll(coin, (0, 1, 2)))
    assert table.view.question.successes == 0


def test_every_source_can_be_stacked_on_one_test_but_a_boon_works_once():
    table = searching(1, 1, 1, goods={"leads": 1})
    table.item("charm", reroll={"dice": "any", "spent": True})
    table.ability("knack", reroll={"dice": "one", "cost": {"sanity": 1}})
    friend = table.ally(reroll={"dice": "all"})
    table.do(Explore())
    assert table.plan(Reroll(Source("item", "charm"), (0, 2))).reroll.passes == pytest.approx(5 / 9)
    rerolls = [
        Reroll(Source("item", "charm"), (0, 2)),
        Reroll(Source("ability", "knack"), (1,)),
        Reroll(Source("ally", "friend"), (0, 1, 2)),
        Reroll(LEAD, (0,)),
    ]
    table.roll(*[2] * 7)
    table.do(*rerolls)
    assert [table.refusal(each) for each in rerolls] == [*[RefusalReason.NONSENSE] * 3, RefusalReason.LACKS]
    assert (table.goods, table.now["sanity"], table.view.people[friend].now["energy"]) == ({}, 4, 1)
    table.roll(5)
    table.do(Reroll(ENERGY, (0,)))
    assert passed(table) and table.told(DiceSettled)[0].rerolls == 5


def test_a_reroll_is_only_for_its_own_tests_and_never_costs_the_last_sanity():
    table = searching(1, sanity=1)
    table.item("flask", reroll={"dice": "any", "on": ["will"]})
    table.ability("knack", reroll={"dice": "any", "cost": {"sanity": 1}})
    table.do(Explore())
    assert [command for command, _ in table.run.options()] == [Accept(), Reroll(ENERGY, (0,))]


@pytest.mark.parametrize(
    ("faces", "energy", "asks"),
    [((5, 5, 1), 5, False), ((5, 1, 1), 0, False), ((1, 1, 1), 1, False), ((1, 1, 1), 2, True)],
)
def test_a_test_that_is_passed_or_cannot_be_saved_does_not_ask(faces, energy, asks):
    table = searching(*faces, locked=True, energy=energy)
    table.do(Explore())
    assert bool(table.view.question) == asks


def test_a_hopeless_test_still_asks_when_each_success_counts():
    table = Table(cold=3, walls=0, agility=1, energy=1)
    table.roll(1)
    table.do(EndTurn())
    assert table.plan(Reroll(ENERGY, (0,))).reroll.better == pytest.approx(1 / 3)


def test_a_roll_that_is_not_a_test_cannot_be_rerolled():
    table = searching(6)
    table.do(Explore())
    assert table.goods and table.run.plan(Reroll(ENERGY, (0,))).reason == "not_asked"


def test_a_save_in_the_middle_of_a_reroll_reopens_on_the_same_dice():
    table = searching(1, 2, 3, 4)
    table.do(Explore())
    one, other = table.reloaded(), table.reloaded()
    assert one.view().question == table.view.question and one.view().question.faces == (1, 2, 3, 4)
    assert one.do(Reroll(ENERGY, (2,))) == other.do(Reroll(ENERGY, (2,)))
    assert not table.run.can_undo


def test_a_reroll_cannot_spend_what_the_command_itself_will_take():
    table = Table(goods={"scrap": 3}, energy=0)
    table.item("box", reroll={"dice": "any", "cost": {"scrap": 1}})
    table.roll(1, 1, 1)
    table.do(Craft("shield"))
    assert table.view.question is None
    table = Table(energy=3)
    table.roll(1, 1, 1)
    table.do(Move(1), Move(2), Move(4))
    table.roll(1)
    table.do(Reroll(ENERGY, (0,)))
    assert (table.view.lot, table.now["energy"]) == (4, 0)


def test_training_adds_one_die_until_a_test_of_that_skill_is_failed():
    table = Table(energy=0)
    table.roll(6, 1, 1, 1, 1, 1, 1, 1)
    table.do(Train("attention"), Explore(), EndTurn())
    assert table.plan(Explore()).roll.dice == 4
    table.goods.clear()  # A lead among the finds would offer a reroll.
    table.do(Explore(), Move(1))
    assert table.plan(Explore()).roll.dice == 3


def test_at_most_one_skill_is_trained_a_day():
    table = Table(goods={"food": 1})
    table.do(Train("will"), EndTurn())
    assert table.refusal(Train("social")) is RefusalReason.DONE_TODAY
    table.do(EndTurn(), EndTurn())
    assert table.refusal(Train("will")) is RefusalReason.ALREADY_TRAINED
    table.do(Train("social"))
    assert table.view.skills["will"].trained and table.view.skills["social"].trained


def test_training_needs_warmth():
    assert Table(walls=0).refusal(Train("will")) is RefusalReason.TOO_COLD
