import pytest

from game.cli.campaigns import CAMPAIGNS
from game.content.loader import Library
from game.engine.commands import Setup
from game.storage.save_store import SaveStore
from game.ui.screens.common.pause import PauseMenu
from game.ui.screens.common.startup import new_launcher
from game.ui.screens.common.title import TitleScreen
from game.ui.screens.sunset.frontend import SunsetFrontend
from tools.headless.driver import drive
from tools.headless.launch import SIZES, at_title, bot_playthrough


@pytest.fixture
def player(tmp_path):
    player = at_title(tmp_path)
    yield player
    player.app.close()


def setup_of(player):
    return player.launcher.playthrough.run.game.setup


def paused(player, playthrough):
    resigned = []
    player.launcher.enter(player.app, playthrough)
    player.app.frame()
    player.app.push(PauseMenu(player.app, player.launcher, lambda: resigned.append(True)))
    return resigned


def test_a_first_game_starts_with_two_presses_on_a_random_seed(player):
    assert "Continue" not in player.text
    player.press("enter")
    seed = player.app.top.random
    assert seed in player.text
    player.press("enter")
    assert setup_of(player) == Setup("sunset", seed, "normal", rolled=False)


def test_a_held_enter_starts_nothing(player):
    player.press("enter")
    player.press("enter", "enter", repeat=True)
    assert player.launcher.playthrough is None


def test_a_seed_is_typed_as_text_and_not_as_keys(player):
    player.press("enter", "up")
    player.type("x+ {город}?")
    player.press("up", "right", "enter")
    assert setup_of(player) == Setup("sunset", "x+ {город}?", "hard", rolled=False)


def test_the_mouse_alone_picks_a_difficulty_and_pastes_a_seed(player):
    player.app.clipboard.copy(" K7QD \n")
    player.click_text("New game")
    player.click(player.find("◄")[0], player.find("Difficulty")[1])
    player.click_text("paste a seed")
    player.click_text("Start")
    assert setup_of(player) == Setup("sunset", "K7QD", "easy", rolled=False)


def test_continue_names_the_newest_run_and_restores_it(player):
    state = bot_playthrough(player, "river", commands=3).run.hash
    player.launcher.leave(player.app)
    assert "Easy · Day 1" in player.text
    assert "river" in player.text
    player.press("enter")
    assert player.launcher.playthrough.run.hash == state


def test_any_unfinished_run_can_be_picked(player):
    bot_playthrough(player, "first")
    bot_playthrough(player, "second")
    player.launcher.leave(player.app)
    player.click_text("Saved games")
    player.click_text("first")
    assert setup_of(player).seed == "first"


def test_an_unreadable_save_says_why_and_is_kept(player):
    playthrough = bot_playthrough(player)
    player.launcher.leave(player.app)
    playthrough.close()
    playthrough.path.write_bytes(b"not a save")
    player.press("enter")
    assert isinstance(player.app.top, TitleScreen)
    assert playthrough.path.name in player.text
    player.launcher.leave(player.app)
    player.wait(60)
    player.click_text("Saved games")
    player.click_text("Unreadable")
    assert player.sounds[-1] == "refuse"
    assert playthrough.path.read_bytes() == b"not a save"


def test_leaving_keeps_the_run_and_lets_go_of_it(player):
    playthrough = bot_playthrough(player, commands=2)
    paused(player, playthrough)
    player.click_text("Save and go to the title")
    assert player.app.on_close == []
    player.click_text("Continue")
    assert player.launcher.playthrough.run.hash == playthrough.run.hash


def test_resigning_takes_a_yes(player):
    resigned = paused(player, bot_playthrough(player))
    player.press("6", "enter", "n")
    assert not resigned
    player.press("6", "y")
    assert resigned
    assert not isinstance(player.app.top, PauseMenu)


def test_nobody_resigns_with_a_question_open(player):
    resigned = paused(player, player.launcher.store.start(Setup("sunset", "1", rolled=False)))
    player.press("6", "y")
    assert not resigned
    assert "Answer the open question first." in player.text


@pytest.mark.parametrize("size", SIZES)
def test_longer_words_fit(tmp_path, size):
    player = at_title(tmp_path, longer_text=True)
    player.resize_cells(*size)
    bot_playthrough(player, "a very long seed " * 9)
    playthrough = bot_playthrough(player, "another " * 9)
    player.launcher.leave(player.app)
    keys = ["down", "enter", "esc", "down", "enter", "up", "up", "up", "esc", "down", "enter", "esc"]
    for key in keys:
        assert player.faults == []
        player.press(key)
    paused(player, playthrough)
    assert player.faults == []
    player.app.close()


def test_a_second_campaign_is_offered_with_its_own_difficulties(tmp_path):
    player = drive(tmp_path)
    tables = player.app.library.tables
    other = tables["sunset"] | {"name": "Thaw", "difficulties": {"mild": {"name": "Mild", "about": "Wet."}}}
    campaigns = dict.fromkeys(("sunset", "thaw"), CAMPAIGNS["sunset"])
    store = SaveStore(tmp_path, Library(tables | {"thaw": other}), campaigns)
    player.app.use_library(store.library)
    player.launcher = new_launcher(store, dict.fromkeys(campaigns, SunsetFrontend()))
    player.app.push(TitleScreen(player.app, player.launcher))
    player.click_text("Help")
    player.click_text("Thaw")
    assert "First steps" in player.text
    player.press("esc")
    player.click_text("New game")
    player.click_text("Campaign")
    player.press("enter")
    assert (setup_of(player).campaign, setup_of(player).difficulty) == ("thaw", "mild")
    player.app.close()


def test_a_toast_leaves_the_picture_as_it_was(tmp_path):
    player = at_title(tmp_path)
    sky = player.app.frame().art[:10].copy()
    player.app.notify("News.")
    assert (player.app.frame().art[:10] == sky).all()
