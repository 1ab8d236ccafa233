"""The par bot sends each building whoever can take it soonest."""

import pytest

from game.bots.registry import BOTS
from game.bots.sunset.dispatch import Dispatcher
from game.bots.sunset.situation import Situation, Strategy
from game.engine.run import PlayerApi
from game.sunset.actions.fight import Fight
from game.sunset.actions.resign import Resign
from tests.sunset.table import Table


def street(materials=20, **more):
    return Table(". [shelter] .", stock={"materials": materials, "tools": 2, "food": 50}, **more)


def crews(table):
    situation = Situation(PlayerApi(table.run), table.game.rules, Strategy(hurries=True))
    return {team.target: set(team.who) for team in Dispatcher().regroup(situation)}


def people(table, count, lot=1, **skills):
    return {table.person(lot, ap=2, **skills).id for _ in range(count)}


def test_the_fighters_clear_one_building_while_the_weak_capture_another():
    table = street()
    table.dead(0)
    table.dead(2, *["walker"] * 5)
    weak, strong = people(table, 1, 0, technician=3) | people(table, 2, 0), people(table, 4, fighter=4)
    assert crews(table) == {0: weak, 2: strong}


@pytest.mark.parametrize(("materials", "jobs"), [(2, 1), (4, 2)])
def test_it_begins_no_more_captures_than_it_can_pay_for(materials, jobs):
    table = street(materials)
    for lot in (0, 2):
        table.dead(lot)
        table.game.buildings[lot].searched = 100
        people(table, 1, lot, technician=3), people(table, 2, lot)
    assert len(crews(table)) == jobs


def test_the_weak_are_not_sent_to_a_fight_of_their_own():
    table = street()
    table.dead(0, *["walker"] * 4)
    table.dead(2, *["brute"] * 6)
    everyone = people(table, 1, technician=3) | people(table, 3, fighter=4) | people(table, 4)
    assert crews(table) == {0: everyone}


def test_spare_time_goes_on_the_last_of_the_dead():
    table = street()
    table.dead(0, "walker")
    table.dead(2, *["brute"] * 9)
    for skills in ({"technician": 3}, {"fighter": 3}, {"fighter": 3}):
        table.person(0, ap=1, **skills)
    assert isinstance(BOTS["sunset"]["speedrunner"](PlayerApi(table.run), "1").choose(), Fight)


@pytest.mark.parametrize(("day", "without", "resigns"), [(15, None, 0), (16, None, 1), (16, "resets", 0)])
def test_it_resets_a_run_on_day_sixteen(day, without, resigns):
    table = street(day=day)
    people(table, 2, technician=3)
    assert (BOTS["sunset"]["speedrunner"](PlayerApi(table.run), "1", without).choose() == Resign()) == resigns
