"""These tests take a building and shore up from the city screen, and check the odds of an ambush."""

import pytest

from game.sunset.actions.barricade import Barricade
from game.sunset.actions.lure import Lure
from game.sunset.actions.promote import Promote
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.ai.take import Take
from game.sunset.rules.ambush_odds import WorstAmbush
from game.sunset.rules.experience import gain_experience
from game.ui.narration.number_format import percent
from game.ui.screens.common.confirm import Confirm
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text, unwrapped_text
from tools.headless.launch import given
from tools.headless.sunset import cell_of

STOCK = {"food": 90, "materials": 20, "tools": 2}


def second_day(people=4, drawing=". [shelter] [.] .", **how):
    scenario = Scenario(drawing, stock=STOCK, day=2, **how)
    team = [scenario.person(1, ap=2, fighter=3, technician=3, gear=["axe"]) for _ in range(people)]
    scenario.add_enemies(0, *["walker"] * 7)
    scenario.add_enemies(3, *["walker"] * 3)
    return scenario, team


@pytest.mark.parametrize("key", ["enter", "t"])
def test_two_presses_send_the_squad_to_the_safest_building(tmp_path, key):
    scenario, team = second_day()
    player = in_scenario(tmp_path, scenario)
    player.press(key)
    assert "The least odds, with pushes" in side_panel_text(player)
    assert player.faults == []
    player.press(key)
    assert given(player) == [Take(ids(*team), 3, player.session.least_odds)]


def test_the_advice_is_still_shown_first_once_five_buildings_have_been_held(tmp_path):
    scenario = Scenario(". [shelter] [.] [.] [.] [.] .", stock=STOCK, day=2)
    team = [scenario.person(1, ap=2, fighter=3, technician=3, gear=["axe"]) for _ in range(4)]
    scenario.add_enemies(0, *["walker"] * 3)
    scenario.add_enemies(6, *["walker"] * 7)
    player = in_scenario(tmp_path, scenario)
    player.press("enter")
    assert given(player) == []
    player.press("enter")
    assert given(player) == [Take(ids(*team), 0, player.session.least_odds)]


def test_the_mouse_chooses_another_building_and_the_odds_are_remembered(tmp_path):
    scenario, team = second_day()
    player = in_scenario(tmp_path, scenario)
    boldest = player.session.tuning.takes.odds[-1]
    player.click_text("Take a building")
    player.click(*cell_of(player, 0))
    player.click_text(f"{boldest}%")
    player.click_text("do it")
    assert given(player) == [Take(ids(*team), 0, boldest)]
    assert player.session.least_odds == player.session.situation.strategy.odds[0] == boldest


@pytest.mark.parametrize(("taken", "kept"), [(99, 99), (80, 95)])
def test_a_saved_game_keeps_careful_odds_and_not_bold_ones(tmp_path, taken, kept):
    scenario, team = second_day()
    scenario.do(Take(ids(*team), 3, taken))
    assert in_scenario(tmp_path, scenario).session.least_odds == kept


def test_a_crowd_with_two_technicians_is_sent_as_two_teams(tmp_path):
    scenario, team = second_day(8)
    player = in_scenario(tmp_path, scenario)
    player.press(*["enter"] * 4)
    first, second = given(player)
    assert ({first.lot, second.lot}, sorted(first.who + second.who)) == ({0, 3}, sorted(ids(*team)))


def test_the_advice_sends_a_stray_after_the_team(tmp_path):
    scenario, team = second_day(drawing=". [shelter] [grocery] .")  # In a house, there is building to do.
    scenario.do(Take(ids(*team), 3, 95))
    stray = scenario.person(2, ap=2)
    player = in_scenario(tmp_path, scenario)
    player.press("enter", "enter")
    assert given(player)[1:] == [Take(ids(stray), 3, 95)]


def test_a_squad_that_stops_is_selected_and_says_why(tmp_path):
    scenario = Scenario("[shelter] [.] .", stock=STOCK, day=2)
    scenario.person(0, ap=2)
    team = [scenario.person(1, ap=2, fighter=3, technician=3) for _ in range(4)]
    scenario.add_enemies(2, *["brute"] * 9, scouted=False)
    scenario.do(Take(ids(*team), 2, 80))
    player = in_scenario(tmp_path, scenario)
    player.press("space")
    assert player.city.controller.selection.lot == 1
    assert "the 80% that you accept" in unwrapped_text(player)


def test_a_remedy_in_the_stock_is_advised_for_the_infected(tmp_path):
    scenario, team = second_day(gear=["antibiotics"])
    scenario.define("items", "antibiotics", use={"effects": [{"do": "infection", "who": "user", "by": -35}]})
    team[2].infection = 90
    in_scenario(tmp_path, scenario).press("enter", "enter")
    assert team[2].infection < 90


def test_shoring_up_is_advised_and_takes_two_presses(tmp_path):
    scenario, _ = second_day(turn=2)
    scenario.attack(2, *["brute"] * 6)
    player = in_scenario(tmp_path, scenario)
    player.press("enter")
    assert "% if all defend it" in side_panel_text(player)
    player.press("enter")
    assert [type(it) for it in given(player)] == [ShoreUp]


def test_shoring_up_shows_the_odds_and_gains_of_its_orders(tmp_path):
    scenario = Scenario(". [shelter] [.] .", stock=STOCK, day=2, turn=2)
    lurer, builder = scenario.person(2, ap=2, explorer=3), scenario.person(2, ap=2, technician=3)
    pack = scenario.attack(2, *["brute"] * 6)
    lure, (least, most) = scenario.plan(Lure(lurer.id, pack)), scenario.plan(Barricade(builder.id, 2)).gain
    player = in_scenario(tmp_path, scenario)
    player.act("city.shore")
    assert f"Mara lures {lure.gain[0]} away: {percent(lure.roll.chance())}" in side_panel_text(player)
    assert f"Owen barricades ×2: +{least}-{most} each time" in side_panel_text(player)
    assert "Leaving" not in side_panel_text(player) and player.faults == []


def test_shoring_up_says_who_will_leave_the_others(tmp_path):
    scenario, _ = second_day(turn=2)
    scenario.attack(2, *["brute"] * 6)
    player = in_scenario(tmp_path, scenario)
    player.act("city.shore")
    assert "Leaving their squad: Mara" in side_panel_text(player)


def test_no_promotion_opens_unasked_after_another(tmp_path):
    scenario, team = second_day()
    for each in team[:2]:
        gain_experience(scenario.game, each, "explorer", scenario.game.rules.experience.thresholds[0])
    scenario.do(Take(ids(*team), 3, 95))
    player = in_scenario(tmp_path, scenario)
    player.press("enter", "1")
    assert player.app.top is player.city
    player.press("enter", "1")
    assert given(player)[1:] == [Promote(each.id, "explorer") for each in team[:2]]
    assert player.app.top is player.city


@pytest.mark.parametrize(("fighters", "asked"), [(1, True), (4, False)])
def test_a_walk_shows_the_fight_of_an_ambush_and_asks_if_it_is_deadly(tmp_path, fighters, asked):
    scenario = Scenario(stock=STOCK)
    for _ in range(fighters):
        scenario.person(0, fighter=3, gear=["axe"])
    scenario.add_enemies(1, *["runner"] * 12)
    player = in_scenario(tmp_path, scenario)
    player.press("right")
    fight = scenario.run.ask(WorstAmbush(player.city.controller.preview)).fight
    assert f"If so, {percent(fight.win_pushed)} to beat a pack of {len(fight.enemies)}" in side_panel_text(
        player
    )
    player.press("enter")
    assert (isinstance(player.app.top, Confirm), len(given(player))) == (asked, int(not asked))
