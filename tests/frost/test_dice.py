"""Tests skill tests, rerolls and training."""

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
from tests.frost.scenario import Scenario


def searching(*faces, locked=False, **context):
    scenario = Scenario(attention=len(faces), **context)
    if locked:
        scenario.content.buildings["house"] = scenario.content.buildings["house"].model_copy(
            update={"locked": True}
        )
    scenario.roll(*faces)
    return scenario


def passed(scenario):
    return scenario.events_of(Searched)[-1].passed


@pytest.mark.parametrize("skill", range(1, 7))
def test_as_many_dice_are_rolled_as_the_skill(skill):
    scenario = Scenario(attention=skill)
    scenario.do(Explore())
    assert len(scenario.events_of(DiceRolled)[0].faces) == skill


@pytest.mark.parametrize(("face", "success"), [(1, 0), (2, 0), (3, 0), (4, 0), (5, 1), (6, 1)])
def test_a_five_or_a_six_is_a_success(face, success):
    scenario = searching(face, energy=0)
    assert scenario.do(Explore()).passed == passed(scenario) == success


@pytest.mark.parametrize(("faces", "passes"), [((5, 1, 1), False), ((5, 6, 1), True), ((5, 6, 5), True)])
def test_the_successes_must_reach_the_difficulty(faces, passes):
    scenario = searching(*faces, locked=True, energy=0)
    scenario.do(Explore())
    assert passed(scenario) == passes


@pytest.mark.parametrize(("dice", "on", "need"), list(product(range(1, 5), (4, 5, 6), range(1, 4))))
def test_the_odds_equal_counting_every_throw(dice, on, need):
    hits = [sum(face >= on for face in faces) for faces in product(range(1, 7), repeat=dice)]
    pool = Pool(dice, on, need)
    assert pool.chance() == pytest.approx(sum(each >= need for each in hits) / 6**dice)
    assert pool.chance_to_miss(2) == pytest.approx(sum(need - each >= 2 for each in hits) / 6**dice)


def test_one_energy_rerolls_any_one_die_and_the_last_roll_is_judged():
    scenario = searching(1, 2, 3)
    assert scenario.do(Explore()).passed is False
    assert scenario.refusal(Reroll(ENERGY, (0, 1))) is RefusalReason.WRONG_DICE
    assert scenario.plan(Reroll(ENERGY, (1,))).reroll.passes == pytest.approx(1 / 3)
    scenario.roll(4, 6)
    scenario.do(Reroll(ENERGY, (1,)))
    assert (scenario.view.question.faces, scenario.now["energy"]) == ((1, 4, 3), 4)
    assert scenario.do(Reroll(ENERGY, (1,))).passed
    assert passed(scenario) and scenario.now["energy"] == 3


def test_a_reroll_of_all_takes_the_successes_too():
    scenario = searching(6, 1, 1, locked=True)
    scenario.item("coin", reroll={"dice": "all"})
    scenario.do(Explore())
    coin = Source("item", "coin")
    assert scenario.refusal(Reroll(coin, (1, 2))) is RefusalReason.WRONG_DICE
    odds = scenario.plan(Reroll(coin, (0, 1, 2))).reroll
    assert (odds.passes, odds.worse) == pytest.approx((7 / 27, 8 / 27))
    scenario.roll(1, 1, 1)
    scenario.do(Reroll(coin, (0, 1, 2)))
    assert scenario.view.question.successes == 0


def test_every_source_can_be_stacked_on_one_test_but_a_boon_works_once():
    scenario = searching(1, 1, 1, goods={"leads": 1})
    scenario.item("charm", reroll={"dice": "any", "spent": True})
    scenario.ability("knack", reroll={"dice": "one", "cost": {"sanity": 1}})
    friend = scenario.ally(reroll={"dice": "all"})
    scenario.do(Explore())
    assert scenario.plan(Reroll(Source("item", "charm"), (0, 2))).reroll.passes == pytest.approx(5 / 9)
    rerolls = [
        Reroll(Source("item", "charm"), (0, 2)),
        Reroll(Source("ability", "knack"), (1,)),
        Reroll(Source("ally", "friend"), (0, 1, 2)),
        Reroll(LEAD, (0,)),
    ]
    scenario.roll(*[2] * 7)
    scenario.do(*rerolls)
    assert [scenario.refusal(each) for each in rerolls] == [
        *[RefusalReason.NONSENSE] * 3,
        RefusalReason.LACKS,
    ]
    assert (scenario.goods, scenario.now["sanity"], scenario.view.people[friend].now["energy"]) == ({}, 4, 1)
    scenario.roll(5)
    scenario.do(Reroll(ENERGY, (0,)))
    assert passed(scenario) and scenario.events_of(DiceSettled)[0].rerolls == 5


def test_a_reroll_is_only_for_its_own_tests_and_never_costs_the_last_sanity():
    scenario = searching(1, sanity=1)
    scenario.item("flask", reroll={"dice": "any", "on": ["will"]})
    scenario.ability("knack", reroll={"dice": "any", "cost": {"sanity": 1}})
    scenario.do(Explore())
    assert [command for command, _ in scenario.run.options()] == [Accept(), Reroll(ENERGY, (0,))]


@pytest.mark.parametrize(
    ("faces", "energy", "asks"),
    [((5, 5, 1), 5, False), ((5, 1, 1), 0, False), ((1, 1, 1), 1, False), ((1, 1, 1), 2, True)],
)
def test_a_test_that_is_passed_or_cannot_be_saved_does_not_ask(faces, energy, asks):
    scenario = searching(*faces, locked=True, energy=energy)
    scenario.do(Explore())
    assert bool(scenario.view.question) == asks


def test_a_hopeless_test_still_asks_when_each_success_counts():
    scenario = Scenario(cold=3, walls=0, agility=1, energy=1)
    scenario.roll(1)
    scenario.do(EndTurn())
    assert scenario.plan(Reroll(ENERGY, (0,))).reroll.better == pytest.approx(1 / 3)


def test_a_roll_that_is_not_a_test_cannot_be_rerolled():
    scenario = searching(6)
    scenario.do(Explore())
    assert scenario.goods and scenario.run.plan(Reroll(ENERGY, (0,))).reason == "not_asked"


def test_a_save_in_the_middle_of_a_reroll_reopens_on_the_same_dice():
    scenario = searching(1, 2, 3, 4)
    scenario.do(Explore())
    one, other = scenario.reloaded(), scenario.reloaded()
    assert one.view().question == scenario.view.question and one.view().question.faces == (1, 2, 3, 4)
    assert one.do(Reroll(ENERGY, (2,))) == other.do(Reroll(ENERGY, (2,)))
    assert not scenario.run.can_undo


def test_a_reroll_cannot_spend_what_the_command_itself_will_take():
    scenario = Scenario(goods={"scrap": 3}, energy=0)
    scenario.item("box", reroll={"dice": "any", "cost": {"scrap": 1}})
    scenario.roll(1, 1, 1)
    scenario.do(Craft("shield"))
    assert scenario.view.question is None
    scenario = Scenario(energy=3)
    scenario.roll(1, 1, 1)
    scenario.do(Move(1), Move(2), Move(4))
    scenario.roll(1)
    scenario.do(Reroll(ENERGY, (0,)))
    assert (scenario.view.lot, scenario.now["energy"]) == (4, 0)


def test_training_adds_one_die_until_a_test_of_that_skill_is_failed():
    scenario = Scenario(energy=0)
    scenario.roll(6, 1, 1, 1, 1, 1, 1, 1)
    scenario.do(Train("attention"), Explore(), EndTurn())
    assert scenario.plan(Explore()).roll.dice == 4
    scenario.goods.clear()  # A lead among the finds would offer a reroll.
    scenario.do(Explore(), Move(1))
    assert scenario.plan(Explore()).roll.dice == 3


def test_at_most_one_skill_is_trained_a_day():
    scenario = Scenario(goods={"food": 1})
    scenario.do(Train("will"), EndTurn())
    assert scenario.refusal(Train("social")) is RefusalReason.DONE_TODAY
    scenario.do(EndTurn(), EndTurn())
    assert scenario.refusal(Train("will")) is RefusalReason.ALREADY_TRAINED
    scenario.do(Train("social"))
    assert scenario.view.skills["will"].trained and scenario.view.skills["social"].trained


def test_training_needs_warmth():
    assert Scenario(walls=0).refusal(Train("will")) is RefusalReason.TOO_COLD
