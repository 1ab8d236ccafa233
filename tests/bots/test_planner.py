"""The planner, which is the screen's advice and every bot, picks sensible moves from what a player sees."""

import pytest

from game.bots.registry import BOTS
from game.engine.run import PlayerApi
from game.sunset.actions.operate import Operate
from game.sunset.actions.resign import Resign
from game.sunset.actions.scout import Scout
from game.sunset.ai.planner.moves import next_move
from game.sunset.ai.planner.strategy import Strategy, Why
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take
from tests.sunset.scenario import Scenario


def street(materials=20, **more):
    return Scenario(". [shelter] .", stock={"materials": materials, "tools": 2, "food": 50}, **more)


def people(scenario, count, lot=1, **skills):
    return {scenario.person(lot, ap=2, **skills).id for _ in range(count)}


def move(scenario, teaches=False):
    return next_move(PlayerApi(scenario.run), scenario.game.rules, Strategy(teaches=teaches))


def takes(scenario):
    """Follows the advice for as long as it gives Take orders, and returns each lot's team."""
    teams = {}
    while isinstance(command := move(scenario).command, Take):
        teams.setdefault(command.lot, set()).update(command.who)
        scenario.do(command)
    return teams


def test_it_counts_the_dead_before_it_sends_anyone():
    scenario = street()
    people(scenario, 1, technician=3), people(scenario, 3, fighter=3)
    assert isinstance(move(scenario).command, Scout)


def test_everyone_goes_to_the_one_lot_that_can_be_taken_and_then_the_turn_ends():
    scenario = street()
    scenario.add_enemies(0, *["walker"] * 4)
    scenario.add_enemies(2, *["brute"] * 16)
    everyone = people(scenario, 1, technician=3) | people(scenario, 3, fighter=4) | people(scenario, 4)
    assert takes(scenario) == {0: everyone}
    assert move(scenario).command == EndTurn()


def test_a_newcomer_is_led_through_the_first_building_order_by_order():
    scenario = street()
    scenario.add_enemies(0, *["walker"] * 3)
    scenario.add_enemies(2, *["brute"] * 16)
    people(scenario, 1, technician=3), people(scenario, 3, fighter=5)
    given = []
    while len(scenario.game.held) == 1:
        given.append(move(scenario, teaches=True).command)
        scenario.do(given[-1])
    orders = [type(it).__name__ for it in given if not isinstance(it, EndTurn)]
    assert list(dict.fromkeys(orders)) == ["Walk", "Fight", "Capture"]


def test_a_large_group_with_two_technicians_takes_two_easy_lots_at_once():
    scenario = street()
    for lot in (0, 2):
        scenario.add_enemies(lot, *["walker"] * 3)
    leads, _ = people(scenario, 2, technician=3), people(scenario, 6, fighter=3)
    assert [len(team & leads) for team in takes(scenario).values()] == [1, 1]


def test_it_advises_no_take_that_is_not_safe():
    scenario = street()
    for lot in (0, 2):
        scenario.add_enemies(lot, *["brute"] * 12)
    people(scenario, 1, technician=3), people(scenario, 3, fighter=1)
    assert move(scenario).why not in (Why.TAKE, Why.JOIN)


def test_an_operation_comes_before_a_building():
    scenario = street()
    scenario.stock.add("medicine", 5)
    scenario.add_enemies(0)
    people(scenario, 1, technician=3), people(scenario, 1, medic=3)
    patient = scenario.person(1, ap=2, infection=40)
    assert isinstance(command := move(scenario).command, Operate) and command.patient == patient.id


@pytest.mark.parametrize(("day", "without", "resigns"), [(19, None, 0), (20, None, 1), (20, "resets", 0)])
def test_the_speedrunner_resets_a_slow_run(day, without, resigns):
    scenario = street(day=day)
    people(scenario, 2, technician=3)
    command = BOTS["sunset"]["speedrunner"](PlayerApi(scenario.run), "1", without).choose()
    assert (command == Resign()) == resigns


@pytest.mark.parametrize(("turn", "lot"), [(2, 2), (2, 3), (1, 4)])
def test_it_never_ends_a_turn_that_would_leave_people_outside_with_a_bed_in_reach(turn, lot):
    scenario = Scenario("[shelter] . . . .", stock={"food": 50}, turn=turn)
    people(scenario, 3, lot)
    for each in range(1, 5):
        scenario.add_enemies(each)
    assert move(scenario).why is Why.COME_HOME


def test_the_best_fighter_does_not_tend_while_a_medic_fights():
    scenario = Scenario("[shelter] .", stock={"medicine": 5, "food": 50}, turn=2)
    best = scenario.person(fighter=4, medic=1)
    scenario.person(fighter=3, health=60)
    for _ in range(5):
        scenario.person(fighter=2, medic=3)
    scenario.attack(0, "walker", "walker")
    scenario.end_turn()
    jobs = {job.who: job.kind for job in move(scenario).command.jobs}
    assert (jobs[best.id], "tend" in jobs.values()) == ("fight", True)
