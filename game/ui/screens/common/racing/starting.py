"""The ways into a speedrun from another run: restarting it, or racing its ghost."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from game.speedrun.categories import on_seed
from game.speedrun.course import course_of
from game.speedrun.ghost import Ghost
from game.speedrun.race import Race
from game.storage.errors import Unreadable
from game.storage.playthrough import Playthrough
from game.storage.records import Standing, division_of
from game.storage.replay import read_replay
from game.ui.app import App

if TYPE_CHECKING:
    from game.ui.screens.common.lobby import Lobby


def race_of(app: App, lobby: "Lobby", playthrough: Playthrough[Any, Any], ghost: Ghost | None = None) -> Race:
    run = playthrough.summary()
    division = division_of(run)
    standing = lobby.shelf.records().get(division, Standing()) if division else Standing()
    best = standing.fastest or standing.shortest
    if best and app.settings.ghost and not ghost:
        with suppress(Unreadable):  # A record stands when its replay has been deleted.
            ghost = Ghost.of_replay(read_replay(best.path))
    return Race(playthrough, course_of(app.library, run.campaign), standing, ghost)


def restart(app: App, lobby: "Lobby", *, same_seed: bool) -> None:
    assert lobby.playthrough
    setup = lobby.playthrough.run.game.setup
    lobby.playthrough.abandon()
    lobby.start(app, on_seed(setup, setup.seed if same_seed else None), lobby.rival if same_seed else None)


def race_ghost(app: App, lobby: "Lobby", ghost: Ghost) -> None:
    lobby.start(app, on_seed(ghost.setup, ghost.setup.seed), ghost)
