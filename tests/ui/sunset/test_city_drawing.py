"""These tests check how the city screen looks and moves."""

import random

import pytest

from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.overlays import OVERLAYS
from tests.sunset.scenario import Scenario
from tests.ui.midgame import in_midgame
from tests.ui.sunset.city import in_scenario, side_panel_text, tooltip
from tests.ui.sunset.popups import SHELTER, crowd, faults_at_any_size
from tools.headless.launch import given
from tools.headless.sunset import cell_of


def troubled():
    """Returns one squad of sixteen on the evening of an attack, with something of everything to hand."""
    scenario = crowd(48, turn=2, blocked=[(1, SHELTER)])
    scenario.stock.resources |= {"medicine": 12, "materials": 130, "tools": 10, "fuel": 10, "food": 140}
    scenario.attack(SHELTER, *["walker"] * 12)
    scenario.car(SHELTER, running=True)
    scenario.add_enemies(5, "walker", "runner", "crawler", "screamer", *["brute"] * 3)
    for _ in range(4):
        scenario.person(5, ap=2, medic=3, gear=["pistol", "bat"], will=30)
    return scenario


@pytest.mark.parametrize("lot", [SHELTER, 5])
def test_nothing_is_cut_off_with_any_order_open(tmp_path, painted_once, lot):
    player = in_scenario(tmp_path, troubled(), hints=True)
    opened = 0
    for kind in KINDS:
        player.city.controller.select(lot)
        player.act("down", f"city.{kind}" if kind != "walk" else "down")
        player.app.toasts.shown.clear()
        if player.city.controller.draft or kind == "walk":
            opened += 1
            assert faults_at_any_size(player) == [], kind
    assert opened >= 5


@pytest.mark.parametrize("key", ["k", "a", "n", "p"])
def test_nothing_is_cut_off_in_the_lists(tmp_path, key):
    player = in_scenario(tmp_path, troubled())
    player.press(key)
    assert faults_at_any_size(player) == []


def test_the_last_of_sixteen_can_be_picked_by_keys(tmp_path):
    player = in_scenario(tmp_path, troubled())
    selection = player.city.controller.selection
    player.press("p", "end", "up", "enter", "esc")
    assert len(selection.members) == 16
    assert selection.party == selection.members[-1:]


def test_a_real_city_fits_under_every_overlay_and_scrolls_in_a_small_window(tmp_path):
    player = in_midgame(tmp_path)
    for _ in OVERLAYS:
        player.press("v")
        assert faults_at_any_size(player) == []
    player.resize_cells(80, 24)
    player.press(*["right"] * 8, *["down"] * 6)
    corner = max(player.session.view.lots)
    assert cell_of(player, corner)[0] < player.city.map.viewport.canvas.width
    before = cell_of(player, corner)
    player.click_text("◄")
    assert cell_of(player, corner)[0] > before[0]
    player.app.close()


def test_a_noisy_order_says_so_and_how_many_can_hear(tmp_path):
    scenario = Scenario(
        "[shelter] . .", stock={"materials": 5}, rules={"noise": {"hammering": 20, "pull": [50, 25]}}
    )
    scenario.person(0)
    scenario.add_enemies(1, *["walker"] * 10)
    scenario.add_enemies(2, *["walker"] * 4)
    player = in_scenario(tmp_path, scenario)
    player.press("b")
    assert "within earshot: 14." in tooltip(player, "Loud: it may draw the dead")


def test_the_panel_does_not_give_a_fights_end_away_while_it_is_played_back(tmp_path):
    scenario = Scenario("[shelter] . .")
    for _ in range(3):
        scenario.person(1, fighter=3)
    scenario.add_enemies(1, "walker")
    player = in_scenario(tmp_path, scenario, reduced_motion=False)
    player.press("f", "f")
    player.wait(0.1)
    assert "1 walker" in side_panel_text(player)
    player.press("left", "right")
    assert "Clear of the dead" in side_panel_text(player)


def test_no_input_breaks_it(tmp_path):
    player, dice = in_midgame(tmp_path), random.Random("one")
    player.app.change(reduced_motion=False, hints=True)
    keys = [*"wdfsgcbtlhomrezapnvuk.,12345y", "tab", "space", *["enter", "up", "down", "left", "right"] * 3]
    start = len(given(player))
    for _ in range(150):
        if player.session.run.outcome:
            break
        if dice.random() < 0.2:
            player.click(dice.randrange(128), dice.randrange(35))
        else:
            player.press(dice.choice(keys))
        player.wait(dice.random())
        assert player.faults == []
        if player.app.top is not player.city and not player.session.view.question and dice.random() < 0.5:
            player.press("esc")
    assert len(given(player)) > start
    player.app.close()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_key_of_the_bar_has_its_label(tmp_path, language):
    player = in_scenario(tmp_path, crowd(1), language=language)
    assert player.lines[-1].rstrip().endswith("Q " + player.app.tr("squads"))
