"""The par bot sends each building whoever can take it soonest."""

import pytest
from game.bots.sunset.dispatch import Dispatcher
from game.bots.sunset.situation import Situation, Strategy

from game.bots.registry import BOTS
from game.engine.run import PlayerApi
from game.sunset.actions.fight import Fight
from game.sunset.actions.resign import Resign
from tests.sunset.scenario import Scenario


def street(materials=20, **more):
    return Scenario(". [shelter] .", stock={"materials": materials, "tools": 2, "food": 50}, **more)


def crews(scenario):
    situation = Situation(PlayerApi(scenario.run), scenario.game.rules, Strategy(hurries=True))
    return {team.target: set(team.who) for team in Dispatcher().regroup(situation)}


def people(scenario, count, lot=1, **skills):
    return {scenario.person(lot, ap=2, **skills).id for _ in range(count)}


def test_the_fighters_clear_one_building_while_the_weak_capture_another():
    scenario = street()
    scenario.add_enemies(0)
    scenario.add_enemies(2, *["walker"] * 5)
    weak, strong = (
        people(scenario, 1, 0, technician=3) | people(scenario, 2, 0),
        people(scenario, 4, fighter=4),
    )
    assert crews(scenario) == {0: weak, 2: strong}


@pytest.mark.parametrize(("materials", "jobs"), [(2, 1), (4, 2)])
def test_it_begins_no_more_captures_than_it_can_pay_for(materials, jobs):
    scenario = street(materials)
    for lot in (0, 2):
        scenario.add_enemies(lot)
        scenario.game.buildings[lot].searched = 100
        people(scenario, 1, lot, technician=3), people(scenario, 2, lot)
    assert len(crews(scenario)) == jobs


def test_the_weak_are_not_sent_to_a_fight_of_their_own():
    scenario = street()
    scenario.add_enemies(0, *["walker"] * 4)
    scenario.add_enemies(2, *["brute"] * 6)
    everyone = people(scenario, 1, technician=3) | people(scenario, 3, fighter=4) | people(scenario, 4)
    assert crews(scenario) == {0: everyone}


def test_spare_time_goes_on_the_last_of_the_dead():
    scenario = street()
    scenario.add_enemies(0, "walker")
    scenario.add_enemies(2, *["brute"] * 9)
    for skills in ({"technician": 3}, {"fighter": 3}, {"fighter": 3}):
        scenario.person(0, ap=1, **skills)
    assert isinstance(BOTS["sunset"]["speedrunner"](PlayerApi(scenario.run), "1").choose(), Fight)


@pytest.mark.parametrize(("day", "without", "resigns"), [(15, None, 0), (16, None, 1), (16, "resets", 0)])
def test_it_resets_a_run_on_day_sixteen(day, without, resigns):
    scenario = street(day=day)
    people(scenario, 2, technician=3)
    assert (
        BOTS["sunset"]["speedrunner"](PlayerApi(scenario.run), "1", without).choose() == Resign()
    ) == resigns
