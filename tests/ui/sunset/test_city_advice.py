"""The city screen's advice is the planner's next move, in words."""

import pytest

from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.strategy import Why
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take
from game.ui.screens.sunset import session
from game.ui.screens.sunset.city import advice
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text
from tools.headless.launch import given

STOCK = {"food": 90, "materials": 20, "tools": 2}


def four_by(*dead, drawing="[shelter] ."):
    scenario = Scenario(drawing, stock=STOCK, day=3)
    team = [scenario.person(0, ap=2, fighter=3, technician=3, gear=["axe"]) for _ in range(4)]
    scenario.add_enemies(len(drawing.split()) - 1, *dead)
    return scenario, team


def test_every_reason_has_words():
    assert advice.REASONS.keys() == set(Why) - {Why.ANSWER}


def test_the_planner_is_asked_once_for_each_state(tmp_path, monkeypatch):
    asked, next_move = [], session.next_move
    monkeypatch.setattr(session, "next_move", lambda *args: asked.append(args) or next_move(*args))
    player = in_scenario(tmp_path, four_by("walker")[0], hints=True)
    player.press("right", "left", "t", "esc", "v")
    assert (bool(player.text), len(asked)) == (True, 1)


def test_with_nothing_left_to_do_enter_says_how_to_end_the_turn_and_a_click_ends_it(tmp_path):
    scenario, team = four_by("walker")
    scenario.do(Take(ids(*team), 1, 95))
    player = in_scenario(tmp_path, scenario)
    player.press("enter", "enter")
    assert "Space ends the turn." in player.text and len(given(player)) == 1
    player.click_text("Standing orders go on")
    assert given(player)[1] == EndTurn()


def test_the_advice_for_another_squad_selects_it_and_shows_its_walk(tmp_path):
    scenario = Scenario("[shelter] . . . .", stock=STOCK, turn=2)
    scenario.person(0, technician=3)
    stray = scenario.person(2, ap=1)
    scenario.add_enemies(1)
    player = in_scenario(tmp_path, scenario)
    assert "Night is coming" in side_panel_text(player)
    player.press("enter")
    assert (player.city.controller.selection.lot, given(player)) == (2, [])
    player.press("enter")
    assert given(player) == [Walk(ids(stray), 1)]


@pytest.mark.parametrize("drawing", ["[shelter] .", "[shelter] [.] [.] [.] [.] ."])
def test_bolder_odds_are_always_shown_first_and_do_not_become_the_players_own(tmp_path, drawing):
    for count in range(2, 9):
        scenario, _ = four_by(*["raider"] * count, drawing=drawing)
        player = in_scenario(tmp_path, scenario)
        usual = player.session.least_odds = 99
        if (take := player.session.advised.command).least_odds < usual:
            break
    assert f"Nothing near is worth taking at {usual}%" in side_panel_text(player)
    player.press("enter")
    assert given(player) == []
    player.press("enter")
    assert (given(player), player.session.least_odds) == ([take], usual)
