"""Tests the dice tray, through real keys and clicks."""

import pytest

from game.frost.actions.reroll import Accept, Reroll
from game.frost.components import Household
from game.frost.rolls import Source
from game.frost.rules.skill_tests import ENERGY
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.frost.city.screen import CityScreen
from game.ui.screens.frost.tray.screen import TrayScreen
from tests.frost.scenario import Scenario
from tests.ui.frost.city import in_scenario
from tests.ui.sunset.city import unwrapped_text
from tools.headless.frost import wait_for_input
from tools.headless.launch import SIZES, given

CHARM = Source("item", "charm")


def at_tray(folder, *faces, scenario=None, key="e", **settings):
    scenario = scenario or Scenario(attention=len(faces))
    player = in_scenario(folder, scenario, **settings)
    scenario.roll(*faces)
    player.press(key)
    assert isinstance(wait_for_input(player).app.top, TrayScreen)
    return player, scenario


def with_free_reroll(reach, **figures):
    """Returns a survivor who is two short of the cold, and has a free reroll."""
    scenario = Scenario(cold=2, walls=0, **figures)
    scenario.item("charm", reroll={"dice": reach})
    return scenario


def in_the_cold(folder, reach, *faces, **figures):
    scenario = with_free_reroll(reach, agility=len(faces), **figures)
    player = in_scenario(folder, scenario)
    scenario.roll(*faces)
    player.press("space", "y")
    return wait_for_input(player), scenario


def row_of(player, text):
    return next(line for line in player.lines[1:] if text in line)


def test_it_shows_the_stake_and_each_rerolls_cost_and_exact_chance(tmp_path):
    player, scenario = at_tray(tmp_path, 1, 2, 3)
    assert "Successes 0, needed 1" in player.text
    assert f"You find {scenario.view.sectors[0].finds} things" in player.text
    assert "33%" in row_of(player, "one die") and "1 Energy" in row_of(player, "one die")
    assert f"Rerolling up to 5 times passes: {1 - (2 / 3) ** 5:.0%}" in player.text


def test_a_reroll_is_one_press_and_a_passed_test_closes_the_tray(tmp_path):
    player, scenario = at_tray(tmp_path, 1, 2, 3)
    scenario.roll(6)
    player.press("r")
    assert given(player)[-1] == Reroll(ENERGY, (0,))
    assert scenario.now["energy"] == 4 and isinstance(wait_for_input(player).app.top, CityScreen)


def test_the_failures_are_picked_and_a_key_or_a_click_changes_that(tmp_path):
    player, _ = in_the_cold(tmp_path, "any", 5, 1, 2, 3)
    tray = player.app.top
    assert tray.reroll == Reroll(CHARM, (1, 2, 3)) and "70%" in row_of(player, "any dice")
    player.press("4")
    assert tray.reroll.dice == (1, 2) and "56%" in row_of(player, "any dice")
    x, y = player.find("[2]")
    player.click(x, y - 3)
    player.click_text("R reroll")
    assert given(player)[-1] == Reroll(CHARM, (2,))


def test_a_reroll_of_all_the_dice_tells_its_risk_and_cannot_be_narrowed(tmp_path):
    player, _ = in_the_cold(tmp_path, "all", 5, 1, 2)
    assert "Advised: More is at stake" in player.text and player.app.top.reroll.source != CHARM
    player.press("up")
    assert f"It leaves you worse off: {(2 / 3) ** 3:.0%}" in player.text
    player.press("1")
    assert player.app.top.reroll.dice == (0, 1, 2)


def test_a_click_chooses_a_reroll_and_only_a_second_pays_for_it(tmp_path):
    player, scenario = in_the_cold(tmp_path, "any", 1, 2, 3)
    player.hover_text("one die")
    assert player.app.top.reroll.source == CHARM
    player.click_text("one die")
    assert scenario.now["energy"] == 5
    player.click_text("one die")
    assert scenario.now["energy"] == 4


@pytest.mark.parametrize("key", ["r", "a"])
def test_a_key_typed_ahead_or_held_neither_rerolls_nor_accepts(tmp_path, key):
    scenario = Scenario()
    player = in_scenario(tmp_path, scenario, reduced_motion=False)
    scenario.roll(1, 2, 3)
    player.press("e", key, key)
    assert isinstance(player.app.top, TrayScreen)
    wait_for_input(player).press(key, key, repeat=True)
    assert len(given(player)) == 1


def test_no_order_of_the_city_answers_the_tray(tmp_path):
    player, _ = at_tray(tmp_path, 1, 2, 3)
    keys = player.app.keymap.keys
    orders = [key for action in keys if action.startswith("frost.") for key in keys[action]]
    player.press(*(key for key in orders if key not in keys["asking.people"]))
    assert len(given(player)) == 1 and "R rerolls, and A accepts" in player.text


def test_enter_follows_the_advice_but_not_in_a_run_of_presses(tmp_path):
    player, scenario = at_tray(tmp_path, 1, 2, 3)
    advised, tray = player.session.advice.command, player.app.top
    tray.restart_delay()
    for _ in range(3):
        player.wait(tray.input_delay * 0.6)
        player.press("enter")
    assert len(given(player)) == 1 and "Enter reroll" in player.text
    scenario.roll(6)
    wait_for_input(player).press("enter")
    assert given(player)[1:] == [advised]


def test_a_passed_knock_says_what_another_success_would_bring(tmp_path):
    scenario = Scenario(social=3)
    scenario.add_here(Household())
    player, _ = at_tray(tmp_path, 6, 1, 5, scenario=scenario, key="o")
    assert f"Each success brings {player.session.rules.households.gifts} gift" in unwrapped_text(player)


def test_the_dice_tumble_and_give_nothing_away_until_they_lie(tmp_path):
    scenario = Scenario()
    player = in_scenario(tmp_path, scenario, reduced_motion=False)
    scenario.roll(6, 6, 6)
    bar = player.lines[0]
    player.press("e")
    assert "Successes 0, needed 1" in player.text and "You find" not in player.text and player.lines[0] == bar
    assert "dice" in player.sounds
    player.wait(player.session.tuning.seconds.roll + 0.01)
    assert "Successes 3, needed 1" in player.text and "You find" in player.text


def test_the_last_energy_and_the_cost_of_accepting_are_spelt_out(tmp_path):
    player, scenario = in_the_cold(tmp_path, "one", 1, 2, 3, energy=1)
    player.press("down")
    assert "you will be Exhausted" in player.text and "accept, and lose 2 Health" in player.text
    player.press("a")
    assert scenario.now["health"] == 3


def test_accepting_dice_that_kill_asks_first(tmp_path):
    player, scenario = in_the_cold(tmp_path, "any", 1, 2, 3, health=2)
    player.press("a", "a", "enter")
    assert isinstance(player.app.top, Confirm) and "end the game. A reroll" in unwrapped_text(player)
    player.press("n")
    assert Accept() not in given(player) and not scenario.run.outcome


def test_a_save_made_at_the_tray_reopens_on_the_same_dice(tmp_path):
    player, scenario = at_tray(tmp_path, 4, 1, 3)
    scenario._run = scenario.reloaded()
    again = in_scenario(tmp_path / "again", scenario)
    assert again.app.top.question.faces == (4, 1, 3) and again.lines[1:20] == player.lines[1:20]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("dice", [1, 5, 6, 9, 13])
def test_any_handful_of_dice_fits_and_each_can_be_clicked(tmp_path, size, dice):
    scenario = Scenario(attention=1, goods={"leads": 1})
    scenario.item(
        "charm", dice={"attention": dice - 1} if dice < 8 else {"attention": 6}, reroll={"dice": "any"}
    )
    scenario.ability("knack", dice={"explore": max(0, min(6, dice - 7))}, reroll={"dice": "all"})
    player, _ = at_tray(tmp_path, *[2] * dice, scenario=scenario, hints=True)
    player.resize_cells(*size)
    assert player.faults == []
    tray = player.app.top
    picks = {
        spot.click.args[0]
        for spot in player.app.frame().hotspots
        if getattr(spot.click, "func", None) == tray._pick
    }
    assert picks == set(range(len(tray.question.faces)))


def test_the_tally_has_no_tick_until_there_are_enough_successes(tmp_path):
    scenario = with_free_reroll("one", agility=3)
    player = in_scenario(tmp_path, scenario, reduced_motion=False)
    scenario.roll(5, 1, 2, 6)
    player.press("space", "y")
    tally = row_of(wait_for_input(player), "Successes 1, needed 2")
    assert "1 short" in tally and "✓" not in tally
    wait_for_input(player).press("r")
    assert "✓" not in row_of(player, "Successes 1, needed 2")
    player.wait(player.session.tuning.seconds.roll + 0.01)
    assert "✓ passed" in row_of(player, "Successes 2, needed 2")


def test_every_die_of_a_large_handful_can_be_picked_by_key(tmp_path):
    scenario = Scenario(attention=6)
    scenario.item("charm", dice={"attention": 6}, reroll={"dice": "any"})
    player, _ = at_tray(tmp_path, *[2] * 12, scenario=scenario)
    assert "[0]" in player.text and "point at a die" in player.text
    player.press("0", "left", "enter", "left", "enter")
    assert player.app.top.reroll == Reroll(CHARM, tuple(range(9)))


def test_the_advice_does_not_call_a_reroll_free_when_it_spends_a_spare_lead(tmp_path):
    scenario = Scenario(attention=3, goods={"leads": 25})
    player, _ = at_tray(tmp_path, 1, 1, 1, scenario=scenario, hints=True)
    assert "More is at stake than the reroll costs." in player.text
