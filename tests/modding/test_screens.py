"""The mods screen, the list of faults, and saves that name their mods."""

import shutil

import pytest

from tests.modding.bench import ARMED, SPADE, mod, on, opened, playing, top
from tests.ui.foyer import SIZES

TYPO = "[sunset.weapons.bat]\npowr = 3\n"


def test_a_mod_is_switched_on_with_what_it_needs_and_stays_on(home):
    mod(home, "Base", SPADE)
    mod(home, "Addon", "[sunset.weapons.spade]\npower = 9\n", 'needs = ["Base"]')
    player = opened(home)
    player.click_text("Mods")
    player.click_text("Addon")
    assert on(player) == on(opened(home)) == ["Base", "Addon"]
    assert player.launcher.store.library.tables["sunset"]["weapons"]["spade"]["power"] == 9
    assert "Both Base and Addon set this. Addon loads last, and wins." in player.text
    player.click_text("[x] Base")
    assert on(player) == on(opened(home)) == []


@pytest.mark.parametrize("size", SIZES)
def test_a_broken_mod_stays_off_and_says_why(home, size):
    mod(home, "Broken", TYPO)
    player = opened(home)
    player.resize_cells(*size)
    player.click_text("New game")
    player.press("m", "enter")
    assert on(player) == player.app.settings.mods == []
    assert "Broken/a.toml:2: sunset.weapons.bat.powr" in player.text
    assert "did you mean `power`?" in player.text
    assert player.faults == []
    mod(home, "Broken", SPADE)
    player.press("f5", "enter")
    assert on(player) == ["Broken"]


@pytest.mark.parametrize("size", SIZES)
def test_the_game_offers_to_start_without_a_broken_mod(home, size):
    player = opened(home, mod(home, "Good", SPADE), mod(home, "Bad", TYPO))
    player.resize_cells(*size)
    assert "Cannot be loaded: Bad." in player.text
    assert "Bad/a.toml:2" in player.text
    assert player.faults == []
    player.press("enter")
    assert (top(player), on(player)) == ("TitleScreen", ["Good"])


def test_a_mod_that_broke_while_it_was_on_can_be_mended_or_switched_off(home):
    mod(home, "Mine", TYPO)
    opened(home).app.change(mods=["Mine"])
    mended, dropped = opened(home), opened(home)
    dropped.press("enter")
    assert top(opened(home)) == "TitleScreen"
    mod(home, "Mine", SPADE)
    mended.press("f5")
    assert (top(mended), on(mended)) == ("TitleScreen", ["Mine"])


def test_continue_puts_on_the_mods_of_its_save_for_that_run_only(home):
    playing(home, mod(home, "Armed", ARMED)).app.close()
    player = opened(home)
    player.click_text("Continue")
    assert (top(player), on(player)) == ("CityScreen", ["Armed"])
    player.launcher.leave(player.app)
    assert on(player) == []
    assert len(player.launcher.store.saves()) == 1


def test_a_save_whose_mod_is_gone_names_it_and_is_left_as_it_was(home):
    playing(home, folder := mod(home, "Armed", ARMED)).app.close()
    shutil.rmtree(folder)
    player = opened(home)
    [save] = player.launcher.store.saves()
    before = save.path.read_bytes()
    player.click_text("Continue")
    assert top(player) == "TitleScreen"
    assert "Armed" in player.text
    assert save.path.read_bytes() == before
