"""These tests hold on, switch restoring off, and read marks and refusals on the city screen."""

import pytest

from game.sunset.actions.capture import Capture
from game.sunset.actions.operate import Operate
from game.sunset.actions.restore_at_dawn import RestoreAtDawn
from game.sunset.actions.treat import Treat
from game.sunset.ai.hold_on import HoldOn
from game.ui.screens.common.confirm import Confirm
from game.ui.spans import plain
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text, tooltip
from tools.headless.launch import given


def test_holding_on_stops_before_a_night_outside_and_then_asks(tmp_path):
    scenario = Scenario(stock={"food": 50})
    scenario.person(3, ap=2)
    player = in_scenario(tmp_path, scenario)
    player.press("shift+space")
    assert given(player) == [HoldOn()] and "may have to sleep outside" in player.text
    player.click_text("hold on")
    assert isinstance(player.app.top, Confirm) and "Sleeping outside" in player.text


def test_the_dawn_report_says_what_was_restored_and_it_can_be_switched_off(tmp_path):
    scenario = Scenario(stock={"food": 3, "materials": 20}, gear=["bat"])
    scenario.person(technician=2)
    scenario.stock.gear[0].durability = 0
    player = in_scenario(tmp_path, scenario)
    player.act("city.hold_on")
    assert "Dawn, day 2" in player.text and "Mara repairs" in tooltip(player, "As usual")
    player.wait(1)
    player.press("enter")
    player.act("city.orders")
    player.click_text("Repair weapons at dawn")
    assert given(player) == [HoldOn(), RestoreAtDawn(on=False)]


def test_the_lot_panel_and_the_log_show_help_for_the_infected(tmp_path):
    scenario = Scenario(stock={"food": 50}, rules={"infection_help": {"farthest": 1}})
    scenario.person(infection=30)
    scenario.end_turn()
    player = in_scenario(tmp_path, scenario)
    player.press("right")
    assert "A Medic is hiding here" in side_panel_text(player)
    assert "Medicine for a cure" in side_panel_text(player)
    assert "the Medic whom Mara needs" in player.text


@pytest.mark.parametrize(
    ("expert", "cause"),
    [
        ({"ap": 0}, "has too few AP left"),
        ({"lot": 0}, "is elsewhere"),
        ({"health": 10}, "is dying"),
        ({}, "is not taking part"),
    ],
)
def test_a_refusal_says_what_keeps_the_expert_away(tmp_path, expert, cause):
    scenario = Scenario()
    novice, patient = scenario.person(1), scenario.person(1, health=40, infection=10)
    scenario.person(**{"lot": 1, "medic": 3, "technician": 3} | expert)
    scenario.add_enemies(1)
    session = in_scenario(tmp_path, scenario).session
    for command in (Operate(ids(novice), patient.id), Treat(novice.id, patient.id), Capture(ids(novice))):
        assert f"Ines could do it, but {cause}" in plain(session.obstacle(command))


@pytest.mark.parametrize(
    ("patient", "other", "cause"),
    [({"medic": 3}, {}, "Mara is the patient"), ({}, {"medic": 3, "ap": 0}, "Owen needs 2 AP")],
)
def test_the_offered_operation_is_refused_for_its_real_cause(tmp_path, patient, other, cause):
    scenario = Scenario(stock={"medicine": 9})
    people = scenario.person(infection=10, **patient), scenario.person(**other)
    session = in_scenario(tmp_path, scenario).session
    [operation] = session.squad(ids(*people)).suggest(Operate)
    assert cause in plain(session.obstacle(operation))
