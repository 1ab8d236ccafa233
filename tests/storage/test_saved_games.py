"""Saves can be told apart and deleted, and a game that was only looked at does not take over Continue."""

import pytest

from game.engine.commands import Setup
from tests.modding.helpers import SPADE, open_game, start_run, top_screen_name, write_mod
from tests.storage.runs import play
from tools.headless.files import written


def saved_games(home):
    player = open_game(home)
    player.press("down", "enter")
    assert top_screen_name(player) == "SavedGamesScreen"
    return player


def test_a_game_with_no_command_does_not_take_over_continue(store, campaign):
    play(store.start(Setup(campaign, "played")), 1)
    store.start(Setup(campaign, "looked at"))
    assert [save.summary.seed for save in store.saves()] == ["played", "looked at"]


def test_rows_show_the_date_and_the_mods(tmp_path):
    for given in ([], [write_mod(tmp_path, "Spades", SPADE, 'version = "1.2"')]):
        start_run(tmp_path, *given).app.close()
    player = saved_games(tmp_path)
    date = f"{player.app.top.files[0].summary.date.astimezone():%Y-%m-%d %H:}"
    rows = [line for line in player.text.splitlines() if "After Sunset" in line and "×" in line]
    assert ["Spades 1.2" in row for row in rows] == [True, False]
    assert date in rows[0]


@pytest.mark.parametrize("key", ["n", "esc", "enter", "delete"])
def test_a_save_is_deleted_only_after_a_yes(store, key):
    play(store.start(Setup("sunset", "1")), 2).close()
    player = saved_games(store.folder)
    player.press("delete", key)
    assert len(store.saves()) == 1
    if top_screen_name(player) != "Confirm":
        player.press("delete")
    player.press("y")
    assert list((store.folder / "games").iterdir()) == []
    assert "Continue" not in player.text and top_screen_name(player) == "TitleScreen"


def test_an_unreadable_save_can_be_deleted_and_an_open_one_cannot(store):
    game = play(store.start(Setup("sunset", "1")), 1)
    game.flush()
    broken = written(store.folder / "games" / "broken.json.gz", b"?")
    player = saved_games(store.folder)
    player.press("delete", "y")
    assert "This game is open" in player.text
    player.press("down", "delete", "y")
    assert (game.path.exists(), broken.exists()) == (True, False)
