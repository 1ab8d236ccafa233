"""A newcomer must not miss the gravest trouble, a wasted turn, a new survivor or a hidden risk."""

import pytest

from game.sunset.actions.operate import Operate
from game.sunset.actions.search import Search
from game.sunset.actions.walk import Walk
from game.sunset.ai.take import Take
from game.ui.narration.number_format import percent
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.sunset.city.arrival_report import ArrivalReport
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text, unwrapped_text
from tools.headless.launch import given

STREET = "[shelter] . . . ."
FED = {"food": 30}


def with_patient(medicine):
    scenario = Scenario("[shelter] . pharmacy", stock=FED | {"medicine": medicine})
    medic = scenario.person(0, medic=6)
    scenario.person(0, health=35)
    return scenario, medic, scenario.person(0, infection=98)


def test_someone_about_to_turn_comes_before_a_wound_with_the_price_of_the_operation(tmp_path):
    scenario, _, patient = with_patient(medicine=9)
    player = in_scenario(tmp_path, scenario)
    assert "is infected: 1 turn left. Operate now." in side_panel_text(player)
    player.press("h")
    assert "4 Medicine" in side_panel_text(player)
    command = player.city.controller.draft.command
    assert (type(command), command.patient) == (Operate, patient.id)


def test_with_too_little_medicine_it_says_where_to_look(tmp_path):
    player = in_scenario(tmp_path, with_patient(medicine=1)[0])
    assert "An operation takes 4 Medicine: 1 at hand. There may be some at" in side_panel_text(player)
    player.click_text("operation takes")
    assert (player.city.controller.selection.cursor, player.faults) == (2, [])


def test_a_click_on_the_lack_of_food_shows_where_to_look(tmp_path):
    scenario = Scenario("[shelter] . grocery", stock={"food": 0})
    scenario.person(0)
    player = in_scenario(tmp_path, scenario)
    player.click_text("Food runs out")
    assert player.city.controller.selection.cursor == 2


@pytest.mark.parametrize(("spent", "asked"), [(0, True), (1, False)])
def test_ending_a_turn_in_which_nothing_was_done_asks_first(tmp_path, spent, asked):
    scenario = Scenario(STREET, stock=FED)
    scenario.person(0, ap=scenario.game.rules.carrying.action_points - spent)
    player = in_scenario(tmp_path, scenario)
    player.press("space")
    assert (isinstance(player.app.top, Confirm), scenario.view.turn) == (asked, int(not asked))


def test_a_search_shows_the_chance_of_a_mishap_and_of_a_scratch(tmp_path):
    scenario = Scenario(STREET, stock=FED)
    scenario.person(1), scenario.person(1), scenario.person(1), scenario.person(1, grants={"sure_footed": 1})
    player = in_scenario(tmp_path, scenario)
    player.press("g")
    assert "Mishap 27%, infection 10%" in side_panel_text(player)


def test_someone_found_on_the_last_ap_gets_a_page(tmp_path):
    scenario = Scenario(STREET, stock=FED)
    scenario.person(1, ap=1)
    scenario.waiting(1)
    scenario.add_enemies(1)
    player = in_scenario(tmp_path, scenario)
    player.press("g", "g")
    player.wait(5)
    assert (type(player.app.top), player.faults) == (ArrivalReport, [])
    player.press("enter")
    assert player.app.top is player.city


def test_someone_left_walking_alone_is_asked_about(tmp_path):
    scenario = Scenario(STREET, stock=FED)
    squad = [scenario.person(0, ap=1) for _ in range(3)]
    scenario.do(Walk(ids(*squad), 4))
    scenario.do(Search(ids(*squad[:2])), 5, 5)
    player = in_scenario(tmp_path, scenario)
    player.press("space")
    assert "Staying behind" in unwrapped_text(player)


def test_a_take_shows_its_turns_its_hardest_fight_and_its_lures(tmp_path):
    scenario = Scenario("[shelter] .", stock=FED | {"materials": 20, "tools": 2}, day=2)
    for _ in range(4):
        scenario.person(0, fighter=3, explorer=3, technician=3, gear=["axe"])
    scenario.add_enemies(1, *["walker"] * 14)
    player = in_scenario(tmp_path, scenario)
    player.press("t")
    take, panel = player.city.controller.draft.plan.take, side_panel_text(player)
    assert (
        f"About {take.turns} turns, 2 fights At worst {percent(min(it.win for it in take.fights))} clean"
        in panel
    )
    assert f"First 1 lure: {percent(take.lures[0].chance())} to succeed" in panel


def test_regrouping_brings_everyone_who_is_free_to_the_cursor(tmp_path):
    scenario = Scenario("[shelter] [.] [.] .", stock=FED)
    for lot in range(3):
        scenario.person(lot)
    player = in_scenario(tmp_path, scenario)
    player.act("city.orders")
    player.click_text("Regroup")
    assert (len(given(player)), list(scenario.view.squads())) == (2, [0])


def test_neither_a_long_notice_nor_an_ellipsis_hides_the_orders(tmp_path):
    scenario = Scenario(STREET, stock=FED)
    scenario.person(1, ap=0), scenario.person(0)
    player = in_scenario(tmp_path, scenario)
    player.city.controller.select(1)
    player.app.refresh()
    before = side_panel_text(player)
    player.app.notify("word " * 50)
    assert "word word" in player.text
    assert side_panel_text(player) == before
    assert "…" not in before


@pytest.mark.parametrize("free", [0, 2])
def test_a_new_target_leaves_a_team_to_its_order_or_says_that_it_calls_them_off(tmp_path, free):
    scenario = Scenario(". [shelter] .", stock=FED | {"materials": 20, "tools": 2}, day=2)
    people = [scenario.person(1, fighter=3, technician=3) for _ in range(2 + free)]
    scenario.add_enemies(0), scenario.add_enemies(2)
    scenario.do(Take(ids(*people[:2]), 0, 95))
    player = in_scenario(tmp_path, scenario)
    player.press("right", "t")
    assert player.city.controller.draft.command.who == ids(*(people[2:] or people))
    assert ("Calls Mara and Owen off" in side_panel_text(player)) == (not free)


def test_those_past_the_ninth_can_be_picked_by_keyboard(tmp_path):
    scenario = Scenario(STREET, stock=FED)
    people = [scenario.person(0) for _ in range(12)]
    player = in_scenario(tmp_path, scenario)
    player.press("p", *["down"] * 10, "enter", "p")
    assert (player.app.top, player.city.controller.selection.picked) == (player.city, {people[10].id})
