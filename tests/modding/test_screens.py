"""The mods screen, the list of faults, and saves that name their mods."""

import pytest

from tests.modding.helpers import (
    SPADE,
    SPADE_AT_START,
    enabled_mods,
    open_game,
    start_run,
    top_screen_name,
    write_mod,
)
from tools.headless.launch import SIZES

TYPO = "[sunset.weapons.bat]\npowr = 3\n"


def test_a_mod_is_switched_on_with_what_it_needs_and_stays_on(home):
    write_mod(home, "Base", SPADE)
    write_mod(home, "Addon", "[sunset.weapons.spade]\npower = 9\n", 'needs = ["Base"]')
    player = open_game(home)
    player.click_text("Mods")
    player.click_text("Addon")
    assert enabled_mods(player) == enabled_mods(open_game(home)) == ["Base", "Addon"]
    assert player.launcher.store.library.tables["sunset"]["weapons"]["spade"]["power"] == 9
    assert "Both Base and Addon set this. Addon loads last, and wins." in player.text
    player.click_text("[x] Base")
    assert enabled_mods(player) == enabled_mods(open_game(home)) == []


@pytest.mark.parametrize("size", SIZES)
def test_a_broken_mod_stays_off_and_says_why(home, size):
    write_mod(home, "Broken", TYPO)
    player = open_game(home)
    player.resize_cells(*size)
    player.click_text("New game")
    player.press("m", "enter")
    assert enabled_mods(player) == player.app.settings.mods == []
    assert "Broken/a.toml:2: sunset.weapons.bat.powr" in player.text
    assert "did you mean `power`?" in player.text
    assert player.faults == []
    write_mod(home, "Broken", SPADE)
    player.press("f5", "enter")
    assert enabled_mods(player) == ["Broken"]


@pytest.mark.parametrize("size", SIZES)
def test_the_game_offers_to_start_without_a_broken_mod(home, size):
    player = open_game(home, write_mod(home, "Good", SPADE), write_mod(home, "Bad", TYPO))
    player.resize_cells(*size)
    assert "Cannot be loaded: Bad." in player.text
    assert "Bad/a.toml:2" in player.text
    assert player.faults == []
    player.press("enter")
    assert (top_screen_name(player), enabled_mods(player)) == ("TitleScreen", ["Good"])


def test_a_mod_that_broke_while_it_was_on_can_be_mended_or_switched_off(home):
    write_mod(home, "Mine", TYPO)
    open_game(home).app.change(mods=["Mine"])
    mended, dropped = open_game(home), open_game(home)
    dropped.press("enter")
    assert top_screen_name(open_game(home)) == "TitleScreen"
    write_mod(home, "Mine", SPADE)
    mended.press("f5")
    assert (top_screen_name(mended), enabled_mods(mended)) == ("TitleScreen", ["Mine"])


def test_continue_puts_on_the_mods_of_its_save_for_that_run_only(home):
    start_run(home, write_mod(home, "Armed", SPADE_AT_START)).app.close()
    player = open_game(home)
    player.click_text("Continue")
    assert (top_screen_name(player), enabled_mods(player)) == ("CityScreen", ["Armed"])
    player.launcher.leave(player.app)
    assert (top_screen_name(player), enabled_mods(player)) == ("TitleScreen", [])
    assert len(player.launcher.store.saves()) == 1
