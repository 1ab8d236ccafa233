"""Tests getting through a night: laying a fire, knocking at a door, and despair."""

import pytest

from game.frost.actions.end_turn import EndTurn
from game.frost.actions.knock import Knock
from game.frost.actions.light_fire import LightFire
from game.frost.actions.move import Move
from game.frost.components import Household
from game.frost.events import DiceRolled
from game.frost.refusals import RefusalReason
from tests.frost.scenario import EVENING, Scenario

FIRES = {"fire": {"bare": 1, "most": 3}}
DESPAIR = {"despair": {"difficulty": [0, 2]}, "recovery": {"warm_night": {"energy": 0}}}


@pytest.mark.parametrize(
    ("knowledge", "faces", "warmth"),
    [(4, (1, 1, 1, 1), 1), (4, (5, 1, 1, 1), 2), (4, (5, 5, 5, 5), 3), (2, (5, 5), 3), (1, (5,), 2)],
)
def test_each_success_adds_warmth_to_a_fire_up_to_the_most(knowledge, faces, warmth):
    scenario = Scenario(goods={"wood": 2}, cold=4, walls=0, knowledge=knowledge, energy=0, rules=FIRES)
    scenario.roll(*faces)
    scenario.do(LightFire())
    assert (scenario.view.exposure.warmth, bool(scenario.events_of(DiceRolled))) == (warmth, bool(faces))


@pytest.mark.parametrize(("walls", "need"), [(2, None), (1, 1), (0, 2)])
def test_a_fire_is_as_hard_as_tonight_makes_it(walls, need):
    plan = Scenario(goods={"wood": 1}, cold=2, walls=walls, rules=FIRES).plan(LightFire())
    assert (plan.roll and plan.roll.need) == need


@pytest.mark.parametrize(("turn", "need"), [(0, 1), (EVENING, None)])
def test_by_day_a_fire_must_also_make_up_for_the_bedding(turn, need):
    scenario = Scenario(goods={"wood": 1}, cold=2, walls=0, turn=turn, rules=FIRES)
    scenario.item("quilt", grants={"night_warmth": 2})
    plan = scenario.plan(LightFire())
    assert (plan.roll and plan.roll.need, plan.exposure.short) == (need, 0)


def at_a_door(**figures):
    scenario = Scenario(cold=2, walls=0, turn=EVENING, social=2, energy=0, rules=DESPAIR, **figures)
    scenario.add_here(Household())
    return scenario


@pytest.mark.parametrize(("faces", "gifts", "fire"), [((1, 1), 0, 0), ((5, 1), 2, 3), ((5, 6), 4, 3)])
def test_a_household_hears_one_knock_and_gives_for_each_success(faces, gifts, fire):
    scenario = at_a_door()
    scenario.roll(*faces)
    scenario.do(Knock())
    assert (sum(scenario.goods.values()), scenario.view.sectors[0].fire) == (gifts, fire)
    assert scenario.refusal(Knock()) is RefusalReason.NO_HOUSEHOLD


def test_a_guest_is_spared_despair_there_and_for_that_night():
    scenario = at_a_door(goods={"food": 1})
    scenario.roll(5, 1)
    scenario.do(Knock())
    assert scenario.view.despair is None
    scenario.do(Move(1))
    assert scenario.view.despair
    scenario.stand_on(0)
    scenario.do(EndTurn())
    assert (len(scenario.events_of(DiceRolled)), scenario.view.despair.pool.need) == (1, 2)


@pytest.mark.parametrize(
    ("cold", "faces", "sanity", "statuses"),
    [(1, (), 6, set()), (2, (5, 5), 6, set()), (2, (5, 1), 5, set()), (2, (1, 1), 4, {"depressed"})],
)
def test_a_deep_winter_night_ends_in_a_will_test(cold, faces, sanity, statuses):
    scenario = Scenario(goods={"food": 1}, cold=cold, turn=EVENING, will=2, energy=0, rules=DESPAIR)
    scenario.roll(*faces)
    scenario.do(EndTurn())
    assert (scenario.now["sanity"], scenario.statuses, scenario.view.day) == (sanity, statuses, 2)


def test_it_takes_three_successes_against_despair_to_wake_inspired():
    scenario = Scenario(goods={"food": 1}, cold=2, turn=EVENING, rules=DESPAIR)
    scenario.roll(5, 5, 5)
    scenario.do(EndTurn())
    assert scenario.statuses == {"inspired"}


@pytest.mark.parametrize(("cold", "alone", "together"), [(1, None, None), (2, 3, 2)])
def test_despair_is_harder_alone_but_comes_no_sooner(cold, alone, together):
    scenario = Scenario(cold=cold, rules={"despair": {"difficulty": [0, 2], "alone": 1}})
    assert (scenario.view.despair and scenario.view.despair.pool.need) == alone
    scenario.ally()
    assert (scenario.view.despair and scenario.view.despair.pool.need) == together


def test_sleeping_shows_the_odds_of_madness():
    scenario = Scenario(goods={"food": 1}, cold=2, turn=EVENING, will=2, sanity=1, energy=0, rules=DESPAIR)
    assert scenario.plan(EndTurn()).madness == pytest.approx(4 / 9)
    scenario.roll(1, 1)
    scenario.do(EndTurn())
    assert scenario.view.ending == "madness"
