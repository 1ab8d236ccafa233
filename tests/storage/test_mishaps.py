"""Damage, a failing disk, a second copy of the game and a killed process lose nothing."""

import errno
import os
import random
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from game.content.library import load
from game.engine.records import Setup
from game.storage.errors import Unreadable
from game.storage.replay import read_replay
from game.storage.writer import Writer
from tests.storage.runs import document, mod, play, recorder, renaming, resign, shelf_in, written

KILLS = int(os.environ.get("KILLS", "3"))
VICTIM = """
import sys, pathlib, game.storage.writer
from game.engine.records import Setup
from tests.storage.runs import play, shelf_in
game.storage.writer.PATIENCE = 60  # A busy test machine is not a slow disk.
game = shelf_in(pathlib.Path(sys.argv[1])).start(Setup(*sys.argv[2:]))
while not game.run.outcome:
    print(len(play(game, 1).run.journal.moves), flush=True)
"""


def closed_game(shelf, campaign):
    game = play(shelf.start(Setup(campaign, "1")), 5)
    game.close()
    return game


def test_the_save_before_is_used_when_the_newest_is_damaged(shelf, campaign):
    game = closed_game(shelf, campaign)
    for damaged in (game.path.read_bytes()[:-40], b""):
        written(game.path, damaged)
        shelf.told.clear()
        reopened = shelf.resume(shelf.saves()[0].path)
        assert reopened.run.hash == game.run.journal.moves[-2].hash
        assert shelf.told == ["The newest save was damaged, so the one before it was opened."]
        assert damaged in [path.read_bytes() for path in game.path.parent.glob("*.damaged-*")]
        play(reopened, 1).close()


def test_a_death_between_the_two_renames_leaves_the_save_before(shelf, campaign):
    game = closed_game(shelf, campaign)
    game.path.unlink()
    draft = written(game.path.with_name(f".{game.path.name}.abc.tmp"), b"half")
    assert len(shelf.resume(shelf.saves()[0].path).run.journal.moves) == 4
    assert not draft.exists()


def test_a_save_from_a_newer_release_is_not_traded_for_the_one_before(shelf, campaign):
    path = closed_game(shelf, campaign).path
    newer = written(path, document(path.read_bytes()) | {"version": 2}).read_bytes()
    with pytest.raises(Unreadable, match="newer release"):
        shelf.resume(path)
    assert shelf.saves() == shelf.saves() == []
    assert [each.path for each in shelf.unreadable] == [path]
    assert len(shelf.told) == 1
    assert path.read_bytes() == newer


def test_a_full_disk_is_told_once_and_saving_resumes_when_there_is_room(shelf, campaign, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = play(shelf.start(Setup(campaign, "1")), 2)
    game.flush()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(game, 1).flush()
        assert game.trouble().errno == errno.ENOSPC
        play(game, 2).flush()
        assert game.trouble() is None
        assert read_replay(game.path).command_count == 2
    game.close()
    assert read_replay(game.path).command_count == 5
    assert not list(game.path.parent.glob("*.tmp"))


def test_play_goes_on_where_nothing_can_be_written(tmp_path, campaign):
    shelf = shelf_in(written(tmp_path / "a file", b"") / "home")
    game = play(shelf.start(Setup(campaign, "1")), 3)
    resign(game)
    game.close()
    assert isinstance(game.trouble(), OSError)
    assert shelf.saves() == shelf.history() == []


def test_a_stalled_disk_does_not_stall_play_and_gets_only_the_latest_write():
    writer, disk, done = Writer(), threading.Event(), []
    writer.submit(disk.wait)
    for number in range(3):
        writer.submit(lambda number=number: done.append(number))
    disk.set()
    writer.close()
    assert done == [2]


def test_two_copies_cannot_open_one_save_and_both_keep_their_history(shelf, campaign, tmp_path):
    other = shelf_in(tmp_path)
    game = shelf.start(Setup(campaign, "mine"))
    game.flush()
    with pytest.raises(Unreadable, match="another window"):
        other.resume(game.path)
    resign(other.start(Setup(campaign, "theirs")))
    game.close()
    resign(other.resume(game.path))
    assert [past.setup.seed for past in other.history()] == ["mine", "theirs"]


def test_a_damaged_history_entry_is_set_aside_and_the_rest_are_listed(shelf, campaign, tmp_path):
    resign(shelf.start(Setup(campaign, "1")))
    written(tmp_path / "history" / "bad.json", b'{"version": 1, "se')
    assert len(shelf.history()) == len(shelf.history()) == 1
    assert (tmp_path / "history" / "bad.json.damaged-1").read_bytes() == b'{"version": 1, "se'
    assert len(shelf.told) == 1


@pytest.mark.parametrize(("now", "told"), [(None, "mod Tweak, which is not on"), ("B", "Tweak has changed")])
def test_a_missing_or_changed_mod_is_named_and_the_save_is_left_alone(tmp_path, campaign, now, told):
    def shelf_with(name):
        return shelf_in(tmp_path, load([mod(tmp_path, "Tweak", renaming(campaign, name))] if name else []))

    path = closed_game(shelf_with("A"), campaign).path
    before, shelf = path.read_bytes(), shelf_with(now)
    game = play(shelf.resume(path), 3)
    game.close()
    assert told in shelf.told[0]
    assert path.read_bytes() == before
    assert read_replay(game.path).altered


@pytest.mark.parametrize("kill", range(KILLS))
def test_a_killed_game_continues_from_its_last_or_last_but_one_command(tmp_path, campaign, kill):
    dice, seed = random.Random(kill), str(kill)
    command = [sys.executable, "-c", VICTIM, str(tmp_path), campaign, seed]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as victim:
        given = [victim.stdout.readline() for _ in range(dice.randint(1, 30))]
        time.sleep(dice.random() / 100)
        victim.kill()
        last = max(map(int, b"".join([*given, victim.stdout.read()]).split()))
    shelf = shelf_in(tmp_path)
    run = shelf.recall(shelf.history()[0]) if shelf.history() else shelf.resume(shelf.saves()[0].path).run
    shelf.close()
    assert len(run.journal.moves) >= last - 1
    assert run.hash == play(recorder(campaign, seed).run, len(run.journal.moves)).hash
    assert shelf.told == []
