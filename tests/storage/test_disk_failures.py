"""Damage, a failing disk and a second copy of the game lose nothing."""

import errno
import os
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest
from filelock import FileLock

from game.engine.commands import Setup
from game.storage import playthrough
from game.storage.errors import UnreadableFile
from game.storage.migrations import VERSION
from game.storage.replay import read_replay
from game.storage.settings import SettingsFile
from game.storage.slot import PREVIOUS
from game.storage.writer import Writer
from game.ui.app import App
from tests.storage.runs import BUSY_MACHINE, choice, play, resign
from tools.headless.files import document, store_in, written
from tools.reliability.headless_game import at_title, continue_saved


def closed_game(store, campaign):
    game = play(store.start(Setup(campaign, "1")), 5)
    game.close()
    return game


def test_a_run_that_is_taken_over_has_a_save_before_its_first_command(store, campaign):
    game = closed_game(store, campaign)
    practice = store.take_over(game.path, read_replay(game.path))
    assert practice.path != game.path
    assert store.resume(practice.path).run.hash == practice.run.hash


def test_the_save_before_is_used_when_the_newest_is_damaged(store, campaign):
    game = closed_game(store, campaign)
    for damaged in (game.path.read_bytes()[:-40], b""):
        written(game.path, damaged)
        store.told.clear()
        reopened = store.resume(store.saves()[0].path)
        assert reopened.run.hash == game.run.journal.moves[-2].hash
        assert store.told == ["The newest save was damaged, so the one before it was opened."]
        assert damaged in [path.read_bytes() for path in game.path.parent.glob("*.damaged-*")]
        play(reopened, 1).close()


def test_the_save_before_is_used_when_it_is_all_that_is_left(store, campaign):
    game = closed_game(store, campaign)
    game.path.unlink()
    draft = written(game.path.with_name(f".{game.path.name}.abc.tmp"), b"half")
    assert len(store.resume(store.saves()[0].path).run.journal.moves) == 4
    assert not draft.exists()


@pytest.mark.parametrize("undrawable", [[5], [4, 5]])
def test_a_save_that_cannot_be_drawn_is_not_a_good_one(store, campaign, monkeypatch, undrawable):
    def compose(app):
        game = player.launcher.playthrough
        assert not (game and len(game.run.journal.moves) in undrawable), "a bug in a screen"
        return draw(app)

    path, draw = closed_game(store, campaign).path, App.frame
    before = path.read_bytes()
    with at_title(store.folder, language="en") as player:
        monkeypatch.setattr(App, "frame", compose)
        game = continue_saved(player)
        if len(undrawable) == 1:
            assert len(game.run.journal.moves) == 4
            assert player.told == ["The newest save was damaged, so the one before it was opened."]
            with pytest.raises(UnreadableFile, match="another window"):
                store.resume(path)
        else:
            assert (game, path.read_bytes()) == (None, before)
            assert "Continue" in player.text and path.name in player.text
    assert len(list(store.folder.glob("reports/*/replay.json.gz"))) == len(undrawable)


def test_a_save_from_a_newer_release_is_not_traded_for_the_one_before(store, campaign):
    path = closed_game(store, campaign).path
    newer = written(path, document(path.read_bytes()) | {"version": VERSION + 1}).read_bytes()
    with pytest.raises(UnreadableFile, match="newer release"):
        store.resume(path)
    assert store.saves() == store.saves() == []
    assert [each.path for each in store.unreadable] == [path]
    assert len(store.told) == 1
    assert path.read_bytes() == newer


def test_a_full_disk_is_told_once_and_saving_resumes_when_there_is_room(store, campaign, monkeypatch):
    def full(_source, _target):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = play(store.start(Setup(campaign, "1")), 2)
    game.flush()
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", full)
        play(game, 1).flush()
        assert game.save_error().errno == errno.ENOSPC
        play(game, 2).flush()
        assert game.save_error() is None
        assert read_replay(game.path).command_count == 2
    game.close()
    assert read_replay(game.path).command_count == 5
    assert not list(game.path.parent.glob("*.tmp"))


def test_play_goes_on_where_nothing_can_be_written(tmp_path, campaign):
    store = store_in(written(tmp_path / "a file", b"") / "home")
    game = play(store.start(Setup(campaign, "1")), 3)
    game.flush()
    assert isinstance(game.save_error(), OSError)
    resign(game)
    game.close()  # The run is about to be lost, so it is told again.
    assert isinstance(game.save_error(), OSError)
    assert store.saves() == store.history() == []


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_takes_nothing_is_told_on_screen_and_play_goes_on(store, campaign, monkeypatch, number):
    closed_game(store, campaign)
    monkeypatch.setattr(tempfile, "mkstemp", Mock(side_effect=OSError(number, os.strerror(number))))
    with at_title(store.folder, language="en", reduced_motion=True) as player:
        game = continue_saved(player)
        for _ in range(2):
            player.app.stack[0].session._do(choice(game.run), None)
            game.flush()
        player.launcher.reopen(player.app)  # The commands went past whatever popup was open.
        assert len(game.run.journal.moves) == 7
        assert "The game cannot be saved" in player.text
        player.launcher.leave(player.app)
        assert "could not be saved" in player.text
    assert read_replay(game.path).command_count == 5


@pytest.mark.parametrize("error", [OSError(errno.ENOLCK, "No locks available"), NotImplementedError()])
def test_a_disk_that_has_no_locks_still_holds_saves(store, campaign, monkeypatch, error):
    monkeypatch.setattr(FileLock, "acquire", Mock(side_effect=error))
    game = play(store.resume(closed_game(store, campaign).path), 1)
    game.close()
    assert (game.save_error(), read_replay(game.path).command_count) == (None, 6)


def test_settings_that_another_program_holds_are_not_taken_for_damaged(tmp_path, monkeypatch):
    SettingsFile(tmp_path).change(volume=1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", Mock(side_effect=PermissionError))
        file = SettingsFile(tmp_path)
        with pytest.raises(PermissionError):
            file.change(hints=False)
    assert file.problems and not list(tmp_path.glob("*.damaged-*"))
    file.change(language="ru")
    kept = SettingsFile(tmp_path).settings
    assert (kept.volume, kept.hints, kept.language) == (1, False, "ru")


def test_a_stalled_disk_does_not_stall_play_and_gets_only_the_latest_write():
    writer, begun, disk, done = Writer(0.01), threading.Event(), threading.Event(), []
    writer.submit(lambda: (begun.set(), disk.wait()))
    begun.wait()
    for number in range(3):
        writer.submit(lambda number=number: done.append(number))
    disk.set()
    writer.close()
    assert done == [2]


def test_a_command_never_waits_for_the_disk_to_sync(store, campaign, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(playthrough, "PATIENCE", BUSY_MACHINE)
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk.wait())
    try:
        game = play(store.start(Setup(campaign, "1")), 5)
        assert read_replay(game.path).command_count >= 4
    finally:
        disk.set()
    game.close()
    assert read_replay(game.path.with_name(game.path.name + PREVIOUS)).command_count == 4


def test_ctrl_c_while_a_save_is_handed_over_loses_nothing(store, campaign, monkeypatch):
    game = play(store.start(Setup(campaign, "1")), 2)
    game.flush()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(ThreadPoolExecutor, "submit", Mock(side_effect=KeyboardInterrupt))
        play(game, 1)
    game.close()
    assert read_replay(game.path).command_count == 3


def test_two_copies_keep_each_others_settings(tmp_path):
    one, other = SettingsFile(tmp_path), SettingsFile(tmp_path)
    one.change(volume=1, mods=["\udcff is no Unicode"])
    other.change(language="ru")
    kept = SettingsFile(tmp_path).settings
    assert (kept.volume, kept.mods, kept.language) == (1, ["\udcff is no Unicode"], "ru")


def test_two_copies_cannot_open_one_save_and_both_keep_their_history(store, campaign, tmp_path):
    other = store_in(tmp_path)
    game = store.start(Setup(campaign, "mine"))
    game.flush()
    with pytest.raises(UnreadableFile, match="another window"):
        other.resume(game.path)
    resign(other.start(Setup(campaign, "theirs")))
    game.close()
    resign(other.resume(game.path))
    assert [past.summary.seed for past in other.history()] == ["mine", "theirs"]


def test_a_damaged_history_entry_is_set_aside_and_the_rest_are_listed(store, campaign, tmp_path):
    resign(store.start(Setup(campaign, "1")))
    written(tmp_path / "history" / "bad.json", b'{"version": 1, "se')
    assert len(store.history()) == len(store.history()) == 1
    assert (tmp_path / "history" / "bad.json.damaged-1").read_bytes() == b'{"version": 1, "se'
    assert len(store.told) == 1
