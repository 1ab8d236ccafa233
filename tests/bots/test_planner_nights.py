"""The advice keeps people in reach of a threatened wall, prepares it, and heeds hunger."""

import pytest

from game.sunset.actions.halt import Halt
from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.strategy import Why
from game.sunset.ai.shore_up import ShoreUp, attacks_in_doubt
from game.sunset.components import Task
from game.sunset.refusals import RefusalReason
from game.sunset.rules.barricades import max_barricade
from tests.bots.test_planner import move, people, takes
from tests.sunset.scenario import Scenario, ids

MORNING, EVENING = 0, 2


def town(drawing="[shelter] . . . .", turn=EVENING, gear=(), **stock):
    scenario = Scenario(drawing, stock={"food": 50} | stock, turn=turn, gear=gear)
    for lot in scenario.game.buildings.keys() - scenario.game.held.keys():
        scenario.add_enemies(lot)
    return scenario


@pytest.mark.parametrize(("turn", "infection", "goes"), [(EVENING, 5, 0), (EVENING, 95, 1), (MORNING, 5, 1)])
def test_medicine_is_fetched_at_nightfall_only_for_someone_who_cannot_wait(turn, infection, goes):
    scenario = town("[shelter] . pharmacy", turn)
    scenario.person(0, ap=2, infection=infection), scenario.person(0, ap=2, medic=3)
    assert (move(scenario).why is Why.FIND_HELP) == goes


def test_a_team_leaves_its_take_in_the_morning_to_fetch_medicine():
    scenario = town(". [shelter] . pharmacy", MORNING)
    for each in (scenario.person(1, ap=2, infection=5), scenario.person(1, ap=2, medic=3)):
        each.task = Task("take", 0, least_odds=95)
    assert move(scenario).why is Why.FIND_HELP


@pytest.mark.parametrize("kind", ["take", "search", "capture"])
def test_a_threatened_wall_comes_before_a_standing_order(kind):
    scenario = town()
    team = [scenario.person(2, ap=2, technician=3) for _ in range(3)]
    for each in team:
        each.task = Task(kind, 2, least_odds=95)
    scenario.attack(0, *["walker"] * 8)
    assert move(scenario).command == Walk(ids(*team), 1)


def test_a_journey_that_would_leave_a_threatened_wall_is_halted():
    scenario = town()
    walker = scenario.person(0, ap=2)
    walker.task = Task("walk", 4)
    scenario.attack(0, *["walker"] * 8)
    assert move(scenario).command == Halt(ids(walker))


@pytest.mark.parametrize(("ap", "doubtful"), [(0, True), (2, False)])
def test_only_those_who_can_get_back_are_counted_on_tonight(ap, doubtful):
    scenario = town()
    for _ in range(5):
        scenario.person(2, ap=ap, fighter=5)
    scenario.attack(0, *["walker"] * 5)
    assert bool(attacks_in_doubt(scenario.game, 95)) == doubtful


def test_a_full_wall_that_may_fall_gets_traps_and_a_gun():
    scenario = town(turn=MORNING, gear=["pistol"], materials=10, tools=4, ammo=9)
    held = scenario.game.held[0]
    held.barricade = max_barricade(scenario.game, 0)
    scenario.person(1, ap=6, explorer=-9)
    scenario.waves(0, *[["walker"] * 14] * 2, source=4)
    assert scenario.refusal_reason(ShoreUp(95)) is RefusalReason.WALLS_ARE_FULL
    while (advised := move(scenario)).why in (Why.SET_TRAP, Why.MOUNT_GUN):
        scenario.do(advised.command)
    assert (len(held.traps), len(held.guns)) == (scenario.game.rules.barricades.traps, 1)


@pytest.mark.parametrize(("food", "lot"), [(60, 0), (8, 2)])
def test_a_hungry_group_takes_the_grocery(food, lot):
    scenario = town("gas_station [shelter] grocery", MORNING, food=food, materials=20, tools=2)
    scenario.add_enemies(2, *["walker"] * 3)
    people(scenario, 1, technician=3), people(scenario, 3, fighter=4)
    assert list(takes(scenario)) == [lot]
