"""This tests the replay player, and the viewer that shows it."""

import json

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.engine.codec import decoder
from game.engine.commands import Command
from game.speedrun.replay_player import ReplayPlayer, ReplayPosition
from game.storage.replay import read_replay
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.spans import plain
from tests.speedrun.helpers import at_title_as_new_player, short_replay
from tests.storage.runs import mod, other_rules, play, resign
from tools.headless.driver import library
from tools.headless.files import document, written
from tools.headless.launch import SIZES, bot_playthrough


@pytest.fixture
def path(tmp_path, campaign):
    return written(tmp_path / "run.json.gz", short_replay(campaign))


@pytest.fixture
def open_viewer(tmp_path, campaign, close_afterwards):
    def opened(path, longer_text=False):
        player = close_afterwards(at_title_as_new_player(tmp_path, campaign, longer_text))
        watch(player.app, player.launcher, path)
        player.playback = player.app.top.playback
        return player

    return opened


def test_each_step_both_ways_is_the_state_and_the_log_that_the_player_had(path, campaign):
    replay = read_replay(path)
    run, playback = (
        CAMPAIGNS[campaign].start(library(), replay.setup),
        ReplayPlayer(replay, library(), CAMPAIGNS[campaign]),
    )
    truth = [ReplayPosition(run.state, 0, len(run.journal.log))]
    for number, move in enumerate(replay.commands, 1):
        run.do(decoder(Command, type(run.game))(move.command))
        truth.append(ReplayPosition(run.state, number, len(run.journal.log)))
    for expected in truth:
        assert playback.position == expected
        playback.forward()
    assert playback.at_end
    for expected in reversed(truth):
        assert playback.position == expected
        playback.back()


def test_under_other_content_it_goes_by_whole_turns(tmp_path, path, campaign):
    replay = read_replay(path)
    playback = ReplayPlayer(
        replay, load([mod(tmp_path, "other", other_rules(campaign))]), CAMPAIGNS[campaign]
    )
    for snapshot in replay.snapshots:
        assert playback.run.game.turn == snapshot.turn
        playback.forward()
    assert playback.at_end
    assert playback.run.hash == replay.hash


def test_each_command_has_the_words_that_the_player_saw_wherever_the_viewer_stands(
    open_viewer, path, campaign
):
    player, replay = open_viewer(path), read_replay(path)
    run, narrator = CAMPAIGNS[campaign].start(library(), replay.setup), player.launcher.frontend.narrator
    labels, choices = [], 0
    for move in replay.commands:
        command = decoder(Command, type(run.game))(move.command)
        labels.append(plain(narrator(player.app.tr, run).label(command)))
        choices += type(command).__name__ == "Choose"
        run.do(command)
    assert choices
    for _ in labels:
        lines = player.lines
        left, top = player.find("Commands")
        rows = [line[left - 2 :].strip(" ►…") for line in lines[top + 1 : player.find("─ Log")[1]]]
        here = next(y for y, line in enumerate(lines[top + 1 :]) if "► " in line[left - 2 :])
        first = player.playback.position.commands - here
        for row, label in zip(filter(None, rows), labels[first:], strict=False):
            assert label.startswith(row)
        player.press("right")


@pytest.mark.parametrize("campaign", ["frost"])
def test_under_other_rules_a_choice_is_not_shown_by_its_id(tmp_path, open_viewer, campaign):
    run = document(short_replay(campaign)) | {"rules_version": 0}
    turn = next(move["turn"] for move in run["commands"] if move["command"]["do"] == "choose")
    player = open_viewer(written(tmp_path / "old.gz", run))
    player.press(*["down"] * turn)
    assert "Make a choice in a scene" in player.text


def test_it_plays_pauses_and_changes_speed(open_viewer, path):
    player = open_viewer(path)
    player.press("space")
    for _ in range(4):
        player.wait(1)
    assert player.playback.position.commands == 4
    player.press("space")
    player.wait(9)
    assert player.playback.position.commands == 4
    player.press(*"[" * 9, "space")
    player.wait(0.6)
    assert player.playback.position.commands == 4
    player.press("space", *"]" * 9, "space")
    for _ in range(60):
        player.wait(0.1)
    assert player.playback.at_end
    assert "Space play" in player.text


def test_any_turn_is_reached_by_keys_or_by_mouse(open_viewer, path):
    player = open_viewer(path)
    last = player.playback.replay.turns
    player.press("g")
    player.type("x")
    player.press("enter", "backspace")
    player.type("2")
    player.press("enter")
    assert f"Turn 2 of {last}" in player.text
    player.press("up")
    assert player.playback.turn == 1
    player.press("end")
    assert player.playback.at_end
    player.click(*player.find("▬"))
    assert player.playback.turn == 0
    player.click_text("later turn")
    player.click_text("step back")
    player.click_text("→ step")
    assert (player.playback.turn, player.playback.step) == (1, 0)


@pytest.mark.parametrize("size", SIZES)
def test_it_fits_in_a_longer_language(open_viewer, path, size):
    player = open_viewer(path, longer_text=True)
    player.resize_cells(*size)
    for key in ("right", "down", "end", "g"):
        player.press(key)
        assert player.faults == []


def test_a_replay_of_other_rules_is_watched_turn_by_turn_whatever_is_left_of_it(
    tmp_path, open_viewer, campaign
):
    run = document(short_replay(campaign)) | {"rules_version": 0}
    run["snapshots"][1]["state"]["components"] = {"Forgotten": []}
    run["log"][0]["event"] = run["commands"][0]["command"] = {"event": "forgotten"}
    player = open_viewer(written(tmp_path / "old.gz", run))
    assert "Other rules" in player.text
    assert "Day 1" in player.text
    player.press("right", "t")
    assert "cannot draw this turn" in player.text
    assert '{"event"' in player.text
    player.press("right")
    assert (player.playback.turn, player.launcher.playthrough) == (2, None)
    assert "Day 1" in player.text


def test_taking_over_is_practice_that_verifies_and_sets_no_record(tmp_path, open_viewer, campaign, cli):
    path = written(tmp_path / "run.gz", document(short_replay(campaign)) | {"category": "set"})
    player, before = open_viewer(path), path.read_bytes()
    player.press("down", "down", "right")
    state = player.playback.position.state
    player.click_text("take over")
    playthrough = player.launcher.playthrough
    assert json.loads(playthrough.run.state) == json.loads(state)
    assert "practice" in player.lines[0]
    resign(play(playthrough, 3))
    assert player.launcher.store.records() == {}
    [verdict] = cli("verify", playthrough.path, "--json").replies
    assert (verdict.get("reason"), verdict.get("practice")) == (None, True)
    assert path.read_bytes() == before


def test_any_replay_can_be_raced_and_stays_the_ghost_after_a_restart(open_viewer, path):
    player = open_viewer(path)
    player.press("r")
    player.hold("f3", 1)
    assert player.launcher.race.ghost.setup.seed == player.launcher.playthrough.run.game.setup.seed == "reel"
    assert "Ghost" in player.lines[0]


def test_the_history_opens_the_viewer(tmp_path, close_afterwards):
    player = close_afterwards(at_title_as_new_player(tmp_path))
    resign(bot_playthrough(player, commands=5))
    player.click_text("History")
    player.click_text("watch")
    assert "Turn 0 of" in player.text
    player.press("esc")
    assert "1 run, 0 won" in player.text
