"""Tests that orders keep their word, and that nothing is lost or left without a word."""

import pytest

from game.sunset.actions.post import Post
from game.sunset.actions.search import Search
from game.sunset.ai.night_jobs import BestNight
from game.sunset.ai.take import Take
from game.sunset.events import AttackBegan, LeftLying
from game.sunset.rules.volleys import past_the_volleys, traps_left_after
from tests.sunset.scenario import Scenario, ids

EVENING = 2
STOCK = {"food": 30, "materials": 4, "tools": 2}


@pytest.mark.parametrize(("dead", "together"), [(3, True), (0, False)])
def test_a_take_leaves_nobody_behind_among_the_dead(dead, together):
    scenario = Scenario(". [shelter] .", stock=STOCK)
    team = [scenario.person(0, ap=ap, fighter=4, technician=3, gear=["axe"]) for ap in (1, 1, 1, 0)]
    scenario.add_enemies(0, *["walker"] * dead)
    scenario.add_enemies(2)
    scenario.do(Take(ids(*team), 2, 95))
    scenario.end_turn()
    assert (len({each.lot for each in team}) == 1) is together
    scenario.end_turn()
    assert 0 not in {each.lot for each in team}


@pytest.mark.parametrize(("found", "left"), [(1, False), (40, True)])
def test_what_does_not_fit_the_packs_is_reported_once(found, left):
    scenario = Scenario("[shelter] . . . . .")
    mara = scenario.person(5)
    scenario.add_enemies(5)
    scenario.hide(5, 1, "food", found)
    scenario.do(Search((mara.id,)), 5)
    lying = {"food": found - mara.pack.count("food")}
    assert scenario.events_of(LeftLying) == [LeftLying(5, lying)] * left


@pytest.mark.parametrize(("killed", "left"), [(0, [5, 3]), (2, [3, 3]), (5, [3]), (6, [2]), (8, [])])
def test_traps_are_spent_kill_by_kill(killed, left):
    assert traps_left_after([5, 3], killed) == left


def test_a_trap_makes_the_rest_of_its_kills_in_the_next_wave():
    scenario = Scenario(turn=EVENING, stock=STOCK, barricade=40)
    scenario.person()
    scenario.game.held[0].traps = [5]
    scenario.waves(0, ["walker"] * 2, ["walker"] * 4)
    assert [list(map(len, it)) for it in past_the_volleys(scenario.game).values()] == [[0, 1]]
    scenario.end_turn()
    scenario.do(Post())
    assert (scenario.only_event(AttackBegan).trapped, scenario.game.held[0].traps) == (3, [])


def test_the_suggested_posts_keep_a_captures_materials_when_the_wall_is_safe():
    scenario = Scenario(turn=EVENING, stock=STOCK, barricade=1)
    for _ in range(6):
        scenario.person(fighter=4, technician=4, gear=["axe"])
    scenario.attack(0, "runner")
    scenario.end_turn()
    plan = scenario.plan(scenario.run.ask(BestNight()))
    assert plan.defences[0].holds > 0.99
    assert STOCK["materials"] - plan.cost.get("materials", 0) >= scenario.game.rules.capture.materials.medium
