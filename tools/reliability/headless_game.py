"""Opens the game at its title screen, with no real window."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest import mock

from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.cli.sections import SECTIONS
from game.storage.installed_mods import InstalledMods
from game.storage.save_store import SaveStore
from game.ui.app import App
from game.ui.art import Painter
from game.ui.screens.common.startup import new_launcher, start_up
from game.ui.screens.common.title import TitleScreen
from tools.headless.driver import Driver, library

SAVE = Path("games", "run.json.gz")


@cache
def _painter() -> Painter:
    return Painter(library())


@contextmanager
def at_title(folder: Path, **settings: object) -> Iterator[Driver]:
    """Yields a driver that has `launcher`, and in `told` every notice from the save store."""
    player = Driver(app := App(library(), folder, **settings))
    player.told = []

    def notify(notice):
        player.told.append(notice.worded(app.tr))
        app.notify(player.told[-1])

    player.launcher = launcher = new_launcher(
        SaveStore(folder, library(), CAMPAIGNS, notify), FRONTENDS, InstalledMods(folder, SECTIONS)
    )
    launcher.painter = _painter()  # Its pictures are most of the cost of a start.
    with _isolated(player), closing(launcher.store), closing(app):
        start_up(app, launcher, lambda: app.push(TitleScreen(app, launcher)))
        app.frame()
        yield player


@contextmanager
def _isolated(player: Driver) -> Iterator[None]:
    """Replaces the clock and random seeds, so that a case repeats, and shuts out any real LiveSplit."""
    today = mock.Mock(now=lambda zone: datetime(2027, 3, 1, tzinfo=zone))
    with (
        mock.patch("game.speedrun.livesplit.Thread"),
        mock.patch("game.storage.seeds.datetime", today),
        mock.patch("game.storage.seeds.secrets", Random(0)),
        mock.patch("game.storage.playthrough.time", SimpleNamespace(monotonic=lambda: player.now)),
        mock.patch("game.bots.par.time", SimpleNamespace(monotonic=count(step=0.005).__next__)),
    ):
        yield


def continue_saved(player: Driver):
    """Chooses Continue. Returns the playthrough, unless there is none to choose or it is refused."""
    if player.app.top.saves:
        player.app.perform("confirm")
        player.app.frame()
    return player.launcher.playthrough
