"""This tests speedrun mode through its screens."""

import json
import os
import re
import subprocess
import sys

import pytest

from game.bots.registry import BOTS
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.speedrun.categories import speedrun_setup
from game.speedrun.splits import format_time
from game.storage.replay import read_replay
from game.storage.seeds import daily_seed
from game.sunset.ai.standing_orders import EndTurn
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.common.notice import NoticeScreen
from game.ui.screens.common.speedrun.labels import new_record
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.spans import plain
from tests.speedrun.helpers import at_title_as_new_player, bot_run, fake_summary, start_speedrun, winning_game
from tests.storage.runs import resign
from tools.headless.launch import SIZES, given
from tools.headless.sunset import KeyboardInput, play_on
from tools.mass_verify import ROOT, VERIFYING


@pytest.fixture
def player(tmp_path, close_afterwards):
    return close_afterwards(at_title_as_new_player(tmp_path))


def setup_of(player):
    return player.launcher.playthrough.run.game.setup


def keyboard_and_bot(player):
    player.city = player.app.stack[0]
    player.session = player.city.session
    return KeyboardInput(player), BOTS["sunset"]["advised"](PlayerApi(player.session.run), "hands")


@pytest.mark.parametrize(
    ("entry", "pasted", "category"),
    [("New speedrun", None, "random"), ("New speedrun", "oak", "set"), ("Daily seed", None, "daily")],
)
def test_each_category_starts_from_the_title_by_mouse(player, entry, pasted, category):
    player.click_text("Speedrun")
    player.click_text(entry)
    if pasted:
        player.app.clipboard.copy(pasted)
        player.click_text("paste a seed")
    player.click_text("Start")
    assert setup_of(player).category == category
    assert "Turns 0 │ Commands 0" in player.lines[0]
    player.click_text("splits")
    player.click_text("copy the seed")
    assert player.app.clipboard.paste() == ("" if category == "random" else setup_of(player).seed)
    assert (setup_of(player).seed == daily_seed()) == (category == "daily")


def test_a_random_seed_is_hidden_everywhere_until_the_run_ends(player, cli, monkeypatch):
    monkeypatch.setattr("game.cli.options.load", lambda mods: player.app.library)
    player.launcher.start(player.app, speedrun_setup(Setup("sunset", ""), None))
    playthrough, seed = player.launcher.playthrough, setup_of(player).seed

    def is_hidden():
        return "hidden" in player.text and seed not in player.text + player.app.clipboard.paste()

    for key in ("f6", "esc"):
        player.press(key, "c")
        assert is_hidden()
        player.press("esc")
    playthrough.do(EndTurn())
    player.launcher.leave(player.app)
    assert is_hidden()
    player.click_text("Saved games")
    assert is_hidden()
    watch(player.app, player.launcher, playthrough.path)
    player.press("r", "t", "c", "1", "2", "esc")
    assert is_hidden()
    assert player.launcher.playthrough is None
    for command in (["verify"], ["splits"], ["share", "--route"], ["play", "--ghost"]):
        assert seed not in cli(*command, playthrough.path).out
    player.launcher.leave(player.app)
    player.click_text("Continue")
    player.hold("f4", 0.4)
    [leaderboard] = player.launcher.store.records().values()
    watch(player.app, player.launcher, leaderboard.attempts[0].path)
    assert seed in player.text


def test_a_rescue_is_announced_under_its_own_name_and_not_as_the_record(player):
    start_speedrun(player, "oak")
    told = {
        it: plain(new_record(player.app, player.launcher.race, fake_summary(outcome=it)))
        for it in ("held", "rescued")
    }
    assert told == {
        "held": "A new record! The city is yours: best time and turns",
        "rescued": "The army has come: best time and turns",
    }


def test_a_daily_is_a_first_try_once_even_if_it_was_only_looked_at(player):
    player.launcher.start(player.app, speedrun_setup(Setup("sunset", ""), daily_seed()))
    assert "Daily, first try" in player.lines[0]
    player.hold("f3", 0.4)
    assert "Daily seed" in player.lines[0]
    assert (
        not player.launcher.store.start(speedrun_setup(Setup("frost", ""), daily_seed())).summary().repeated
    )


def test_the_long_frost_opens_no_report(tmp_path, close_afterwards):
    player = close_afterwards(at_title_as_new_player(tmp_path, "frost"))
    run = start_speedrun(player, "oak").run
    city, bot = player.app.stack[0], BOTS["frost"]["careful"](PlayerApi(run), "oak")
    while not {"DawnCame", "SceneEnded"} <= {type(entry.event).__name__ for entry in run.journal.log}:
        city.session.give(bot.choose())
        while isinstance(upcoming := city.popup_queue.next(), list):
            pass
        assert not isinstance(upcoming, NoticeScreen)


def test_a_held_key_restarts_once_and_a_tap_does_not(tmp_path, campaign, close_afterwards):
    player = close_afterwards(at_title_as_new_player(tmp_path, campaign))
    first = start_speedrun(
        player, "oak", [move.command for move in bot_run(campaign, "oak", 5).journal.moves]
    )
    player.hold("f3", 0.1)
    player.wait(1)
    assert player.launcher.playthrough is first
    player.press("f3")
    player.wait(0.4)
    second = player.launcher.playthrough
    assert (setup_of(player).seed, second.run.journal.moves) == ("oak", [])
    player.press("f3", repeat=True)
    player.wait(1)
    assert player.launcher.playthrough is second
    player.hold("f4", 0.4)
    assert (setup_of(player).category, setup_of(player).difficulty) == ("random", "easy")
    assert len(player.launcher.store.saves()) == 1
    [leaderboard] = player.launcher.store.records().values()
    assert [read_replay(each.path).command_count for each in leaderboard.attempts] == [5]


def test_nothing_waits_and_every_key_typed_ahead_is_played(player):
    """The clock of the screens never moves here, so any guard would swallow a key."""
    start_speedrun(player, "oak")
    keyboard, bot = keyboard_and_bot(player)
    player.wait = lambda seconds: None
    keys, press = [], player.press

    def watched(*pressed):
        for key in pressed:
            keys.append(key)
            press(key)
            player.app.frame()
            assert not (
                isinstance(player.app.top, Confirm | NoticeScreen)
                or player.app._animations
                or player.city.hints.current
            )

    player.press = watched
    play_on(keyboard, bot, until=lambda view: view.day > 4)
    first = given(player)
    assert "Choose" in {type(command).__name__ for command in first}
    start_speedrun(player, "oak")
    keyboard_and_bot(player)
    press(*keys)
    assert given(player) == first


def test_a_turn_is_ended_by_one_press_even_straight_after_another_has_ended_itself(player):
    start_speedrun(player, "oak")
    keyboard_and_bot(player)
    player.city._ended_itself = True
    player.press("space")
    assert given(player) == [EndTurn()]


def test_a_win_sets_a_record_whose_ghost_the_next_run_races(tmp_path, campaign, close_afterwards):
    player = close_afterwards(at_title_as_new_player(tmp_path, campaign))
    seed, commands = winning_game(campaign)
    start_speedrun(player, seed, commands)
    assert "best time and turns" in player.lines[0]
    again, ahead = start_speedrun(player, seed), iter(commands)
    while len(again.run.game.gains()) < 2 or again.run.game.decision:
        again.run.do(next(ahead))
    player.launcher.reopen(player.app)
    assert "you are level" in player.lines[0]
    assert set(player.launcher.ghost_lots()) & set(again.run.game.gains())
    with_ghost = player.app.frame()
    player.launcher.race.ghost = None
    player.app.refresh()
    assert (with_ghost.art != player.app.frame().art).any()
    assert with_ghost.lines()[1:] == player.lines[1:]
    player.launcher.leave(player.app)
    for text in ("Speedrun", "Records", "Set seed", "Watch the fastest win"):
        player.click_text(text)
    assert player.app.top.playback.replay.command_count == len(commands)


def test_the_splits_show_a_record_as_soon_as_it_is_set(player):
    seed, commands = winning_game("sunset")
    start_speedrun(player, seed, commands[:5])
    player.press("f6")
    assert "There is no record yet" in player.text
    won = start_speedrun(player, seed, commands)
    player.press("f6")
    assert "There is no record yet" not in player.text
    assert f"the fewest turns so far: {won.run.game.turn}." in player.text
    assert any("best time and turns" in line for line in player.lines[1:])
    [win] = (line for line in player.lines[1:] if "The win" in line)
    assert re.search(rf"{format_time(won.ms)} .* {format_time(won.ms)} ", win)


@pytest.mark.slow
def test_the_ending_shows_the_par_as_it_is_played_and_offers_its_ghost(player):
    resign(start_speedrun(player, "oak"))
    while "splits and par" not in player.text:
        player.press("enter")
    player.press("p")
    assert "the bot is playing" in player.text
    while "the bot is playing" in player.text:
        player.wait(1)
    par = bot_run("sunset", "oak", bot="speedrunner", without="resets")
    assert f"this seed {'after' if par.outcome == 'lost' else 'in'} {par.game.turn} turns" in player.text
    player.click_text("Race the par's ghost")
    assert player.launcher.race.ghost.turns == par.game.turn
    assert (setup_of(player).seed, setup_of(player).category) == ("oak", "set")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.slow
def test_its_screens_fit_in_a_longer_language(tmp_path, close_afterwards, size):
    player = close_afterwards(at_title_as_new_player(tmp_path, longer_text=True))
    player.resize_cells(*size)
    seed, commands = winning_game("sunset")
    for count in (None, len(commands) // 2):
        start_speedrun(player, seed, commands[:count])
        assert player.faults == []
        player.press("f6")
        assert player.faults == []
    player.launcher.leave(player.app)
    player.click_text("Speedrun")
    for key in ("up", "up", "up", "up", "up", "up", "down", "down", "enter", "enter"):
        player.press(key)
        assert player.faults == []


def test_a_run_with_undo_a_cancelled_command_and_a_reload_verifies_elsewhere(player):
    start_speedrun(player, "oak")
    keyboard, bot = keyboard_and_bot(player)
    while (
        not player.session.run.can_undo or player.app.top is not player.city or player.session.view.question
    ):
        count = len(given(player))
        play_on(keyboard, bot, until=lambda view, count=count: len(given(player)) > count)
    count = len(given(player))
    player.act("city.undo")
    assert len(given(player)) == count - 1
    assert any(player.act(f"city.{kind}") or player.city.controller.draft for kind in KINDS)
    player.act("back")
    assert (player.city.controller.draft, len(given(player))) == (None, count - 1)
    keyboard, bot = keyboard_and_bot(player)
    play_on(keyboard, bot, until=lambda view: view.day > 2)
    player.launcher.leave(player.app)
    player.click_text("Continue")
    assert "continued" in player.lines[0]
    play_on(*keyboard_and_bot(player), until=lambda view: view.day > 3)
    playthrough = player.launcher.playthrough
    resign(playthrough)
    playthrough.flush()
    command = [sys.executable, "run.py", "verify", "--json", playthrough.path]
    env = os.environ | VERIFYING | {"PYTHONHASHSEED": "77"}
    verdict = json.loads(subprocess.check_output(command, cwd=ROOT, env=env))
    assert (verdict["valid"], verdict["continued"], verdict["hash"]) == (True, True, playthrough.run.hash)
