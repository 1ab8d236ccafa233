"""Getting through a night: laying a fire, knocking at a door, and despair."""

import pytest

from game.frost.actions.end_turn import EndTurn
from game.frost.actions.knock import Knock
from game.frost.actions.light_fire import LightFire
from game.frost.actions.move import Move
from game.frost.components import Household
from game.frost.events import DiceRolled
from game.frost.refusals import RefusalReason
from tests.frost.table import EVENING, Table

FIRES = {"fire": {"bare": 1}, "limits": {"fire": [1, 2, 3]}}
DESPAIR = {"despair": {"difficulty": [0, 2]}, "recovery": {"warm_night": {"energy": 0}}}


@pytest.mark.parametrize(
    ("knowledge", "faces", "warmth"),
    [(4, (1, 1, 1, 1), 1), (4, (5, 1, 1, 1), 2), (4, (5, 5, 5, 5), 3), (2, (5, 5), 2), (1, (), 1)],
)
def test_each_success_adds_warmth_to_a_fire_as_far_as_knowledge_allows(knowledge, faces, warmth):
    table = Table(goods={"wood": 2}, cold=4, walls=0, knowledge=knowledge, energy=0, rules=FIRES)
    table.roll(*faces)
    table.do(LightFire())
    assert (table.view.exposure.warmth, bool(table.told(DiceRolled))) == (warmth, bool(faces))


@pytest.mark.parametrize(("walls", "need"), [(2, None), (1, 1), (0, 2)])
def test_a_fire_is_as_hard_as_tonight_makes_it(walls, need):
    plan = Table(goods={"wood": 1}, cold=2, walls=walls, rules=FIRES).plan(LightFire())
    assert (plan.roll and plan.roll.need) == need


@pytest.mark.parametrize(("turn", "need"), [(0, 1), (EVENING, None)])
def test_by_day_a_fire_must_also_make_up_for_the_bedding(turn, need):
    table = Table(goods={"wood": 1}, cold=2, walls=0, turn=turn, rules=FIRES)
    table.item("quilt", grants={"night_warmth": 2})
    plan = table.plan(LightFire())
    assert (plan.roll and plan.roll.need, plan.exposure.short) == (need, 0)


def at_a_door(**figures):
    table = Table(cold=2, walls=0, turn=EVENING, social=2, energy=0, rules=DESPAIR, **figures)
    table.add_here(Household())
    return table


@pytest.mark.parametrize(("faces", "gifts", "fire"), [((1, 1), 0, 0), ((5, 1), 2, 3), ((5, 6), 4, 3)])
def test_a_household_hears_one_knock_and_gives_for_each_success(faces, gifts, fire):
    table = at_a_door()
    table.roll(*faces)
    table.do(Knock())
    assert (sum(table.goods.values()), table.view.sectors[0].fire) == (gifts, fire)
    assert table.refusal(Knock()) is RefusalReason.NO_HOUSEHOLD


def test_a_guest_is_spared_despair_there_and_for_that_night():
    table = at_a_door(goods={"food": 1})
    table.roll(5, 1)
    table.do(Knock())
    assert table.view.despair is None
    table.do(Move(1))
    assert table.view.despair
    table.stand_on(0)
    table.do(EndTurn())
    assert (len(table.told(DiceRolled)), table.view.despair.pool.need) == (1, 2)


@pytest.mark.parametrize(
    ("cold", "faces", "sanity", "statuses"),
    [(1, (), 6, set()), (2, (5, 5), 6, {"inspired"}), (2, (5, 1), 5, set()), (2, (1, 1), 4, {"depressed"})],
)
def test_a_deep_winter_night_ends_in_a_will_test(cold, faces, sanity, statuses):
    table = Table(goods={"food": 1}, cold=cold, turn=EVENING, will=2, energy=0, rules=DESPAIR)
    table.roll(*faces)
    table.do(EndTurn())
    assert (table.now["sanity"], table.statuses, table.view.day) == (sanity, statuses, 2)


@pytest.mark.parametrize(("cold", "alone", "together"), [(1, None, None), (2, 3, 2)])
def test_despair_is_harder_alone_but_comes_no_sooner(cold, alone, together):
    table = Table(cold=cold, rules={"despair": {"difficulty": [0, 2], "alone": 1}})
    assert (table.view.despair and table.view.despair.pool.need) == alone
    table.ally()
    assert (table.view.despair and table.view.despair.pool.need) == together


def test_sleeping_shows_the_odds_of_madness():
    table = Table(goods={"food": 1}, cold=2, turn=EVENING, will=2, sanity=1, energy=0, rules=DESPAIR)
    assert table.plan(EndTurn()).madness == pytest.approx(4 / 9)
    table.roll(1, 1)
    table.do(EndTurn())
    assert table.view.ending == "madness"
