"""The commands that open the window, with a player's script in place of the window's loop."""

import signal

import pytest
import tcod.event

from game.engine.run import Run
from game.storage.recorder import Recorder
from game.storage.replay import read_replay
from game.storage.save_store import SaveStore
from game.storage.writer import Writer
from game.ui import window
from game.ui.controls import dispatch
from tests.storage.runs import play
from tools.headless.files import store_in


@pytest.fixture
def in_window(monkeypatch):
    """Runs `script(app, playthrough)` where the window would first wait for input."""
    opened = []
    start = SaveStore.start
    monkeypatch.setattr(SaveStore, "start", lambda *arguments: opened.append(start(*arguments)) or opened[-1])

    def install(script):
        class Scripted:
            def __init__(self, app):
                self.show = app.frame
                self.listen = lambda: script(app, opened[-1] if opened else None)
                self.close = lambda: None

        monkeypatch.setattr(window, "Window", Scripted)

    return install


def test_the_bare_command_opens_the_title_full_screen(cli, in_window):
    seen = []
    in_window(lambda app, _: (seen.append((type(app.top).__name__, app.settings.full_screen)), app.quit()))
    assert cli() == cli("--windowed") == (0, "", "")
    assert seen == [("TitleScreen", True), ("TitleScreen", False)]


def test_a_second_ctrl_c_breaks_in_and_loses_no_finished_command(cli, campaign, in_window, home):
    def script(app, game):
        play(game, 3)
        raise KeyboardInterrupt

    in_window(script)
    assert cli("play", "--campaign", campaign, "--seed", "x", "--difficulty", "hard") == (0, "", "")
    saved = read_replay(store_in(home).saves()[0].path)
    assert (saved.seed, saved.difficulty, saved.command_count) == ("x", "hard", 3)


@pytest.mark.parametrize(
    "moment", [(Run, "run_agenda"), (Recorder, "as_json"), (Writer, "submit"), (Writer, "close")]
)
def test_ctrl_c_in_the_middle_of_a_command_lets_it_finish(cli, in_window, home, monkeypatch, moment):
    def script(app, game):
        play(game, 2)
        monkeypatch.setattr(*moment, interrupted)
        play(game, 1)
        if moment == (Writer, "close"):
            app.quit()

    def interrupted(*arguments):
        monkeypatch.setattr(*moment, usual)
        signal.raise_signal(signal.SIGINT)
        return usual(*arguments)

    usual, inherited = getattr(*moment), signal.signal(signal.SIGINT, signal.default_int_handler)
    in_window(script)
    try:
        assert cli("play", "--seed", "x") == (0, "", "")
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, inherited)
    assert read_replay(store_in(home).saves()[0].path).command_count == 3


def test_closing_the_window_loses_nothing(cli, campaign, in_window, home):
    in_window(lambda app, game: (play(game, 3), dispatch(app, tcod.event.Quit())))
    assert cli("play", "--campaign", campaign, "--seed", "x") == (0, "", "")
    assert read_replay(store_in(home).saves()[0].path).command_count == 3


def test_an_error_keeps_the_last_good_save_and_leaves_a_report(cli, campaign, in_window, home, monkeypatch):
    def script(app, game):
        play(game, 3)
        with monkeypatch.context() as patch:
            patch.setattr(Run, "run_agenda", lambda run: 1 / 0)
            play(game, 1)

    in_window(script)
    result = cli("play", "--campaign", campaign, "--seed", "1")
    [report] = (home / "reports").iterdir()
    assert result.status == 70
    assert str(report) in result.err
    assert "Traceback" not in result.err
    text = (report / "report.txt").read_text("utf-8")
    assert "ZeroDivisionError" in text
    assert 'The command that failed: {"do":' in text
    for path in (report / "replay.json.gz", store_in(home).saves()[0].path):
        assert cli("verify", path, "--json").replies[0]["commands"] == 3


@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_with_no_display_one_line_points_to_simulate(cli, monkeypatch, home, arguments):
    def screenless(app):
        raise window.NoDisplay

    monkeypatch.setattr(window, "Window", screenless)
    result = cli(*arguments)
    [line] = result.err.splitlines()
    assert result.status == 2
    assert "simulate" in line
    assert store_in(home).saves() == []
