"""Uses each kind of file as a player would. Each function returns whether the file was accepted."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from unittest import mock

from game.bots.random_play import RandomBot
from game.cli import main, status
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.ui.screens.common.history import HistoryScreen
from game.ui.screens.common.keys import KeysScreen
from game.ui.screens.common.settings import SettingsScreen
from game.ui.screens.common.speedrun.records import RecordsScreen
from game.ui.screens.common.speedrun.viewer import Viewer, watch
from tools.headless.driver import Driver
from tools.reliability.headless_game import at_title, continue_saved

COMMANDS = 30


def save(folder: Path, path: Path, rng: Random) -> bool:
    with at_title(folder, language="en", reduced_motion=True) as player:
        if not continue_saved(player):
            assert path.name in player.text, "no cause was given"
            return False
        play_on(player, rng)
        return True


def play_on(player: Driver, rng: Random) -> None:
    """Plays on and saves, since a file that was accepted must not fail at some later turn."""
    launcher, playthrough = player.launcher, player.launcher.playthrough
    run, bot = playthrough.run, RandomBot(PlayerApi(playthrough.run), str(rng.random()))
    for _ in range(COMMANDS):
        if not run.outcome:
            playthrough.recorder.do(bot.choose(), 0)
    launcher.frontend.chronicle(player.app.tr, run) if run.outcome else run.options()
    playthrough.recorder.write(played := launcher.store.folder / "played.json.gz")
    launcher.store.resume(played, lambda it: launcher.try_entering(player.app, it))


def replay(folder: Path, path: Path, rng: Random) -> bool:
    run_commands(folder, path, "verify", "splits")
    with at_title(folder, language="en", reduced_motion=True) as player:
        _perform(player, HistoryScreen(player.app, player.launcher), "confirm")
        watch(player.app, player.launcher, path)
        if not isinstance(player.app.top, Viewer):
            return False
        step_through(player, rng)
        return True


def run_commands(folder: Path, path: Path, *commands: str) -> None:
    with mock.patch.dict("os.environ", AFTER_SUNSET_HOME=str(folder)):
        for command in commands:
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                result = main([command, str(path)])
            assert result != status.BUG, next(folder.glob("reports/*/report.txt")).read_text("utf-8")


def step_through(player: Driver, rng: Random) -> None:
    """Steps through the open viewer, and then takes the run over or races it."""
    steps = ["right", "right", "down", "left", "down", "right", "last", "left"]
    _perform(player, None, *steps, rng.choice(("viewer.take_over", "viewer.race")))
    if player.launcher.playthrough:
        play_on(player, rng)


def history(folder: Path, path: Path, rng: Random) -> bool:
    """Opens the history and the records, which are read from it, and races against each record."""
    with at_title(folder, language="en", reduced_motion=True) as player:
        app, launcher = player.app, player.launcher
        listed = launcher.store.history() or launcher.store.records()
        assert path.exists() or player.told, "no notice was given"
        _perform(player, HistoryScreen(app, launcher), "confirm", "menus.watch", "menus.again")
        _perform(player, RecordsScreen(app, launcher), "down", "confirm")
        for record_class in launcher.store.records():
            if record_class.difficulty in launcher.cover(record_class.campaign).difficulties:
                setup = Setup(
                    record_class.campaign, record_class.seed or "", record_class.difficulty, category="set"
                )
                launcher.enter(app, launcher.store.start(setup))
                _perform(player, None, "race.splits")
        return bool(listed)


def settings(folder: Path, path: Path, rng: Random) -> bool:
    with at_title(folder) as player:
        app, accepted = player.app, path.exists()
        assert accepted or "damaged-1" in player.text, "no notice was given"
        _perform(player, KeysScreen(app), "last")
        _perform(player, SettingsScreen(app))
        app.change(volume=3)
        assert json.loads(path.read_bytes())["volume"] == 3
        return accepted


def _perform(player: Driver, screen, *actions: str) -> None:
    app = player.app
    if screen:
        app.push(screen)
    app.frame()
    for action in actions:
        app.perform(action)
        app.refresh()
        app.frame()
