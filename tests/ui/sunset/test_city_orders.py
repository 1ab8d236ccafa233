"""These tests give orders on the city screen."""

import pytest

from game.sunset.actions.capture import Capture
from game.sunset.actions.drive import Drive
from game.sunset.actions.operate import Operate
from game.sunset.actions.scout import Scout
from game.sunset.actions.walk import Walk
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.suggestions import commands_for
from game.sunset.preview import Preview
from game.ui.narration.number_format import percent
from game.ui.screens.sunset.city.defeat_report import DefeatReport
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.sheet import PromotionScreen
from tests.sunset.scenario import Scenario, ids
from tests.ui.midgame import in_midgame
from tests.ui.sunset.city import in_scenario, side_panel_text, unwrapped_text
from tools.headless.launch import given
from tools.headless.sunset import cell_of, in_game

STREET = "[shelter] . . . ."


def squad_on(lot, count=3, drawing=STREET, ap=6, **how):
    scenario = Scenario(drawing, **{"stock": {"food": 20}} | how)
    return scenario, [scenario.person(lot, ap=ap, fighter=2) for _ in range(count)]


def test_the_cursor_shows_a_walk_and_enter_takes_it(tmp_path):
    scenario, people = squad_on(0)
    scenario.add_enemies(1, *["walker"] * 6)
    walk, player = Walk(ids(*people), 2), in_scenario(tmp_path, scenario)
    player.press("right")
    assert f"Ambush {percent(scenario.plan(Walk(ids(*people), 1)).ambush.high)}" in side_panel_text(player)
    player.press("right")
    assert "2 AP" in side_panel_text(player)
    assert given(player) == []
    player.press("enter")
    assert given(player) == [walk]


def test_a_click_aims_and_a_second_click_walks(tmp_path):
    scenario, people = squad_on(0)
    player = in_scenario(tmp_path, scenario)
    player.click(*cell_of(player, 1))
    assert given(player) == []
    player.click(*cell_of(player, 1))
    assert given(player) == [Walk(ids(*people), 1)]


def test_pointing_at_a_lot_inspects_it_until_the_pointer_leaves(tmp_path):
    scenario, _ = squad_on(0)
    scenario.add_enemies(3, "walker", "walker")
    player = in_scenario(tmp_path, scenario)
    player.hover(*cell_of(player, 3))
    assert "2 walkers" in side_panel_text(player)
    player.hover(0, 0)
    assert "2 walkers" not in side_panel_text(player)


def test_a_letter_previews_and_the_same_letter_gives_it_to_the_best(tmp_path):
    scenario, _ = squad_on(0)
    scout = scenario.person(0, explorer=3)
    player = in_scenario(tmp_path, scenario)
    player.press("right", "s")
    assert f"{percent(scenario.plan(Scout(scout.id, 1)).roll.chance())} to succeed" in side_panel_text(player)
    assert given(player) == []
    player.press("s")
    assert given(player) == [Scout(scout.id, 1)]


def test_a_cancelled_order_costs_and_records_nothing(tmp_path):
    scenario, _ = squad_on(1)
    scenario.add_enemies(1, *["brute"] * 8)
    player = in_scenario(tmp_path, scenario)
    before = scenario.run.hash
    player.press("g", "esc", "f", "3", "f", "n", "esc", "right", "esc")
    assert (scenario.run.hash, given(player), player.app.top) == (before, [], player.city)


def test_a_refused_order_says_what_it_lacks(tmp_path):
    scenario, _ = squad_on(1)
    scenario.add_enemies(1, *["walker"] * 5)
    player = in_scenario(tmp_path, scenario)
    assert "C Capture Needs danger 10% or less: now 25%" in side_panel_text(player)
    assert player.colour_of("Capture") == player.app.tones["disabled"]
    player.press("c", "c")
    assert given(player) == []
    assert "refuse" in player.sounds


@pytest.mark.parametrize(
    "pick", [lambda it: it.press("2"), lambda it: it.click_text("Owen"), lambda it: it.press("p", "2", "esc")]
)
def test_picking_someone_splits_the_squad(tmp_path, pick):
    scenario, people = squad_on(0)
    player = in_scenario(tmp_path, scenario)
    pick(player)
    player.press("right")
    assert "Left behind: Mara and Ines" in side_panel_text(player)
    player.press("enter")
    assert given(player) == [Walk(ids(people[1]), 1)]
    assert player.city.controller.selection.lot == 1


def test_those_at_work_stay_when_the_rest_walk_off(tmp_path):
    scenario, people = squad_on(1, count=2, stock={"tools": 2, "materials": 9})
    technician = scenario.person(1, technician=3)
    scenario.add_enemies(1)
    scenario.do(Capture(ids(technician)), 1)
    player = in_scenario(tmp_path, scenario)
    player.press("left", "enter")
    assert given(player)[-1] == Walk(ids(*people), 0)


def test_tab_skips_squads_with_nothing_to_do_and_an_exhausted_squad_stays_selected(tmp_path):
    scenario = Scenario("[shelter] [.] [.] [.] .")
    scenario.person(0, ap=1), scenario.person(1, ap=0), scenario.person(2, ap=1)
    player = in_scenario(tmp_path, scenario)
    selection = player.city.controller.selection
    player.press("tab")
    assert selection.lot == 2
    player.press("right", "enter")
    assert selection.lot == 3
    player.press("tab")
    assert selection.lot == 0


def test_a_running_car_is_offered(tmp_path):
    scenario, people = squad_on(0, stock={"fuel": 2})
    scenario.car(0, running=True)
    player = in_scenario(tmp_path, scenario)
    player.press("right", "right")
    assert "D drive" in side_panel_text(player)
    player.press("d", "right")
    assert "1 Fuel" in side_panel_text(player)
    player.press("d")
    assert given(player) == [Drive(ids(*people), 3)]


def test_undo_takes_a_walk_back(tmp_path):
    scenario, _ = squad_on(0, drawing="[shelter] [.] .")
    player = in_scenario(tmp_path, scenario)
    player.press("right", "enter", "u")
    assert (given(player), player.city.controller.selection.cursor) == ([], 0)


def test_a_held_key_ends_no_turn_and_gives_no_order(tmp_path):
    scenario, _ = squad_on(0)
    player = in_scenario(tmp_path, scenario)
    player.press("space", "s")
    player.press("space", "s", "enter", "space", repeat=True)
    assert given(player) == [EndTurn()]


def test_a_turn_that_ends_by_itself_is_announced_and_not_followed_by_another_out_of_habit(tmp_path):
    scenario, _ = squad_on(0, ap=1)
    player = in_scenario(tmp_path, scenario)
    player.press("right")
    assert "this ends the turn" in side_panel_text(player)
    player.press("enter")
    assert "DAY 1 · AFTERNOON" in player.text
    player.press("space", "space")
    assert scenario.view.turn == 1
    player.press("y")
    assert scenario.view.turn == 2


def test_a_defeat_by_daylight_gets_a_page(tmp_path):
    scenario, _ = squad_on(1, count=1)
    scenario.person(0)
    scenario.add_enemies(1, "walker")
    player = in_scenario(tmp_path, scenario)
    scenario.roll(1, 10, 6)
    player.press("f", "f")
    player.wait(0), player.wait(1)
    player.press("enter")
    assert "Mara" in unwrapped_text(player)
    assert isinstance(player.app.top, DefeatReport)


def test_an_alert_opens_the_order_that_helps(tmp_path):
    scenario = Scenario("[shelter] [.] .", stock={"medicine": 5, "food": 30})
    scenario.person(0, technician=3)
    medic, patient = scenario.person(1, medic=3), scenario.person(1, health=10, ap=0)
    player = in_scenario(tmp_path, scenario)
    player.click_text("is dying")
    player.press("enter")
    assert given(player) == [Operate(ids(medic), patient.id)]


def test_an_infection_opens_its_operation_even_if_only_a_bandage_is_possible(tmp_path):
    scenario = Scenario(stock={"medicine": 5, "food": 30})
    scenario.person(0, technician=3, medic=2), scenario.person(0, health=90, infection=30)
    player = in_scenario(tmp_path, scenario)
    player.click_text("is infected")
    assert isinstance(player.city.controller.draft.command, Operate)
    assert "Medic 3" in side_panel_text(player)


def test_an_attack_in_the_list_sends_the_best_builder_in_reach(tmp_path):
    scenario = Scenario("[shelter] [.] [.] .", stock={"food": 30}, turn=2)
    scenario.person(0), scenario.person(0, technician=4, ap=1)
    builder = scenario.person(0, technician=3)
    scenario.attack(2, *["walker"] * 8)
    player = in_scenario(tmp_path, scenario)
    player.press("n", "1", "enter")
    assert given(player) == [Walk(ids(builder), 2)]


def test_a_promotion_is_reached_from_the_list(tmp_path):
    scenario = Scenario(stock={"food": 30, "tools": 1})
    scenario.person(0, technician=3).skills.experience["fighter"] = scenario.game.rules.experience.thresholds[
        0
    ]
    player = in_scenario(tmp_path, scenario)
    player.press("n", "1")
    assert isinstance(player.app.top, PromotionScreen)


@pytest.mark.parametrize("opened", [in_game, in_midgame])
def test_every_suggested_order_has_its_key(tmp_path, opened):
    player = opened(tmp_path)
    selection, view = player.city.controller.selection, player.session.view
    for lot in view.squads():
        selection.select_lot(lot)
        reachable = set()
        for selection.cursor in view.footways.around(lot, 2):
            reachable |= {command for kind in KINDS for command in KINDS[kind].variants(selection)}
        elsewhere = (
            "Give",
            "Promote",
            "Walk",
            "Drive",
            "UseItem",
            "Act",
        )  # on the sheet, by the cursor for whoever is picked, and by the likeliest user
        missing = [
            it
            for it in commands_for(selection.squad)
            if it not in reachable and type(it).__name__ not in elsewhere
        ]
        assert [it for it in missing if isinstance(player.session.plan(it), Preview)] == []
    player.app.close()
