"""One key takes up what has been edited, and loses nothing if it cannot."""

import gc
import weakref

import pytest

from game.storage.replay import read_replay
from tests.modding.helpers import SPADE_AT_START, start_run, top_screen_name, write_mod


def power(player):
    return player.launcher.playthrough.run.game.content.weapons["spade"].power


def saved(player):
    [save] = player.launcher.store.saves()
    return read_replay(save.path)


def test_the_run_goes_on_with_new_numbers_colours_and_art(home):
    player = start_run(home, write_mod(home, "Mine", SPADE_AT_START))
    state, painter = player.launcher.playthrough.run.state, player.launcher.painter
    write_mod(home, "Mine", SPADE_AT_START.replace("7", "8") + '[ui.palettes.standard]\naccent = "#010203"\n')
    player.press("f5")
    assert (top_screen_name(player), power(player), player.app.tones["accent"]) == (
        "CityScreen",
        8,
        (1, 2, 3),
    )
    assert player.launcher.playthrough.run.state == state
    assert player.launcher.painter is not painter
    assert saved(player).altered


@pytest.mark.parametrize("campaign", ["sunset", "frost"])
@pytest.mark.slow
def test_reloading_keeps_nothing_of_the_old_content_in_memory(home, campaign):
    player = start_run(home, write_mod(home, "Mine", SPADE_AT_START), campaign=campaign)
    old = weakref.WeakValueDictionary()
    for number in range(2):
        assert top_screen_name(player) == "CityScreen"
        old[number, "library"] = player.app.library
        old[number, "content"] = player.launcher.playthrough.run.game.content
        old[number, "painter"] = player.launcher.painter
        old[number, "screen"] = player.app.top
        player.press("right", "f5")
    assert "reloaded" in player.text
    gc.collect()
    assert list(old) == []


def test_a_reload_that_changes_nothing_leaves_the_run_fair(home):
    player = start_run(home)
    player.press("f5")
    replay = saved(player)
    assert "reloaded" in player.text
    assert not (replay.altered or replay.continued or replay.developer)


def test_broken_content_is_listed_and_the_old_is_kept(home):
    player = start_run(home, write_mod(home, "Mine", SPADE_AT_START))
    write_mod(home, "Mine", SPADE_AT_START.replace("7", '"8"'))
    player.press("f5")
    assert "Mine/a.toml:4" in player.text
    assert power(player) == 7
    write_mod(home, "Mine", SPADE_AT_START.replace("7", "8"))
    player.press("f5")
    assert (top_screen_name(player), power(player)) == ("CityScreen", 8)


def test_content_that_the_run_does_not_fit_is_refused(home):
    player = start_run(home, write_mod(home, "Mine", SPADE_AT_START))
    library = player.app.library
    write_mod(home, "Mine", "")
    player.press("f5")
    assert "spade" in player.text
    assert (player.app.library, power(player)) == (library, 7)
    assert not saved(player).altered
