"""The city screen tells all that an order sets off, once, and keeps up with the game."""

import re

from game.sunset.actions.fight import Fight
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take
from game.sunset.rules.bonds import bind
from game.ui.screens.sunset.city.advice import reason_for
from game.ui.spans import plain
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, painter, side_panel_text

STOCK = {"food": 90, "materials": 20, "tools": 2}


def four_on(lot, drawing="[shelter] .", **how):
    scenario = Scenario(drawing, stock=STOCK, day=3, **how)
    return scenario, [scenario.person(lot, ap=2, fighter=3, technician=3) for _ in range(4)]


def test_the_noise_of_a_burglar_alarm_is_in_a_take_and_on_the_map(tmp_path):
    scenario, _ = four_on(1)
    scenario.add_enemies(1)
    scenario.game.acquire("omens.power")
    player = in_scenario(tmp_path, scenario)
    player.press("t")
    assert "+40 noise" in side_panel_text(player)
    player.press("esc", "c")
    assert re.search(r"Noise (5.)?45", player.text)


def test_a_trigger_that_several_people_have_takes_one_line(tmp_path):
    scenario, team = four_on(1)
    bind(scenario.game, *ids(*team[:2]), "rivals"), bind(scenario.game, *ids(*team[2:]), "rivals")
    plan = scenario.plan(Fight(ids(*team), scenario.add_enemies(1, "walker")))
    [line] = map(plain, in_scenario(tmp_path, scenario).session.words.triggers(plan))
    assert all(each.person.name in line for each in team)


def test_the_night_is_played_back_under_the_holdings_of_that_night(tmp_path):
    scenario, team = four_on(1, ". . [shelter] .", turn=2)
    scenario.add_enemies(1), scenario.attack(2, "walker", source=3)
    scenario.do(Take(ids(*team), 1, 95))
    player = in_scenario(tmp_path, scenario, reduced_motion=False)
    assert "Held 1/" in player.lines[0]
    player.session.give(EndTurn())
    player.wait(30)
    player.press("enter")
    assert player.app.top is player.city and "Held 2/" in player.lines[0]


def test_the_advice_says_who_cannot_get_back(tmp_path):
    scenario, team = four_on(4, "[shelter] . . . .", turn=2)
    scenario.add_enemies(4), scenario.add_enemies(3, *["raider"] * 20)
    player = in_scenario(tmp_path, scenario)
    ending = reason_for(player.session, Move(EndTurn(), Why.END_TURN))
    assert plain(ending).startswith(f"No safe way back tonight for {team[0].person.name}")


def test_people_who_drew_the_same_face_look_different_and_a_newcomer_changes_nobody():
    faces = painter().distinct_faces(((7, "male"),) * 3)
    assert (len(set(faces)), painter().distinct_faces(((7, "male"),) * 2)) == (3, faces[:2])
