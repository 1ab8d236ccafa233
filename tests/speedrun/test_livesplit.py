"""This tests the `.lss` export, and the LiveSplit link against the test's own server on a loopback port."""

import socket
import threading
from xml.etree import ElementTree

import pytest

from game.speedrun.livesplit import LiveSplit
from game.storage.pace import GainTime
from game.storage.settings import Settings
from tests.speedrun.helpers import at_title_as_new_player, short_replay, start_speedrun, winning_game
from tools.headless.files import document, written

START = ["reset", "starttimer", "pausegametime", "setgametime 0"]
TIMEOUT = 20


@pytest.fixture
def server():
    """It holds its port, and refuses connections until it is told to listen."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        bound.settimeout(TIMEOUT)
        yield bound


def received_lines(server, count=None):
    """Accepts a connection, reads that many of its lines or all of them, and closes it."""
    connection, _ = server.accept()
    connection.settimeout(TIMEOUT)
    with connection, connection.makefile(encoding="utf-8") as lines:
        return [next(lines).strip() for _ in range(count)] if count else [line.strip() for line in lines]


def wait_for_first_try(link):
    pause = threading.Event()
    assert any(link.connected is not None or pause.wait(0.01) for _ in range(TIMEOUT * 100))
    return link.connected


def test_it_is_off_and_on_loopback_unless_the_player_says_otherwise():
    assert (Settings().livesplit, Settings().livesplit_host) == (False, "127.0.0.1")


def test_splits_are_sent_once_and_skipped_and_taken_back(server):
    server.listen()
    link, first = LiveSplit(*server.getsockname()), GainTime(1, 61_250)
    for splits in ([first, None, None], [first, None, None], [None] * 3, [first, None, GainTime(9, 70_000)]):
        link.follow(splits)
    link.close()
    split = ["setgametime 61.250", "split"]
    assert received_lines(server) == [
        *START,
        *split,
        "unsplit",
        *split,
        "skipsplit",
        "setgametime 70.000",
        "split",
    ]


def test_a_server_that_comes_late_or_comes_back_is_told_the_whole_run(server):
    link = LiveSplit(*server.getsockname())
    assert not wait_for_first_try(link)
    server.listen()
    link.follow([GainTime(1, 1000), None])
    assert received_lines(server, 6) == [*START, "setgametime 1.000", "split"]
    link.follow([GainTime(1, 1000), None], lost=True)
    link.close()
    assert received_lines(server) == [*START, "setgametime 1.000", "split", "pause"]


def test_a_server_that_hangs_holds_up_nothing(server, monkeypatch):
    freed, connect = threading.Event(), socket.create_connection
    monkeypatch.setattr(socket, "create_connection", lambda *how: freed.wait(TIMEOUT) and connect(*how))
    server.listen()
    link = LiveSplit(*server.getsockname())
    link.follow([GainTime(1, 1000)])
    link.close()
    assert link.connected is None
    freed.set()
    assert received_lines(server)[-1] == "split"


def test_a_speedrun_drives_it_only_when_the_setting_is_on(tmp_path, server, close_afterwards):
    server.listen()
    player = close_afterwards(at_title_as_new_player(tmp_path))
    player.app.change(livesplit_port=server.getsockname()[1])
    start_speedrun(player, "oak")
    assert player.app.timer.livesplit is None
    player.app.change(livesplit=True)
    ms = start_speedrun(player, *winning_game("sunset")).ms
    assert "A new record" in player.text
    player.launcher.leave(player.app)
    lines = received_lines(server)
    assert lines[:4] == START
    assert lines.count("split") + lines.count("skipsplit") == 6
    assert lines[-2:] == [f"setgametime {ms / 1000:.3f}", "split"]


def test_splits_prints_an_lss(tmp_path, cli):
    pace = [[0, 0], [3, 61_250], *[[9, 90_000_000]] * 3]
    edits = {"pace": pace, "outcome": "rescued", "ms": 90_000_001, "seed": "<a&\x01>", "category": "set"}
    result = cli("splits", written(tmp_path / "run.gz", document(short_replay("sunset")) | edits))
    run = ElementTree.fromstring(result.out)
    assert (result.status, run.findtext("CategoryName")) == (0, "Set seed · The army has come")
    assert run.findtext(".//Variable[@name='Seed']") == r"<a&\x01>"
    times = ("Name", "SplitTimes/SplitTime[@name='Personal Best']/RealTime", "BestSegmentTime/GameTime")
    assert [tuple(map(segment.findtext, times)) for segment in run.iter("Segment")] == [
        ("2 buildings", "00:01:01.2500000", "00:01:01.2500000"),
        ("5 buildings", "1.01:00:00.0000000", "1.00:58:58.7500000"),
        *((f"{count} buildings", None, None) for count in (10, 15, 20)),
        ("The win", "1.01:00:00.0010000", None),
    ]


@pytest.mark.parametrize("command", [("splits",), ("watch",), ("play", "--ghost")])
def test_a_file_that_is_no_replay_is_refused(tmp_path, cli, command):
    result = cli(*command, written(tmp_path / "junk", b"junk"))
    assert (result.status, result.out) == (2, "")
    assert "not a save or a replay" in result.err
