"""The ways into a speedrun from another run: restarting it, or racing its ghost."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from game.speedrun.categories import speedrun_setup
from game.speedrun.definitions import course_of
from game.speedrun.ghost import Ghost
from game.speedrun.race import Race
from game.storage.errors import UnreadableFile
from game.storage.playthrough import Playthrough
from game.storage.records import Leaderboard, record_class_of
from game.storage.replay import read_replay
from game.ui.app import App

if TYPE_CHECKING:
    from game.ui.screens.common.launcher import RunLauncher


def race_of(
    app: App, launcher: "RunLauncher", playthrough: Playthrough[Any, Any], ghost: Ghost | None = None
) -> Race:
    run = playthrough.summary()
    record_class = record_class_of(run)
    leaderboard = launcher.store.records().get(record_class, Leaderboard()) if record_class else Leaderboard()
    best = leaderboard.fastest or leaderboard.shortest
    if best and app.settings.ghost and not ghost:
        with suppress(UnreadableFile):  # A record stands when its replay has been deleted.
            ghost = Ghost.of_replay(read_replay(best.path))
    return Race(playthrough, course_of(app.library, run.campaign), leaderboard, ghost)


def restart(app: App, launcher: "RunLauncher", *, same_seed: bool) -> None:
    assert launcher.playthrough
    setup = launcher.playthrough.run.game.setup
    launcher.playthrough.abandon()
    launcher.start(
        app, speedrun_setup(setup, setup.seed if same_seed else None), launcher.rival if same_seed else None
    )


def race_ghost(app: App, launcher: "RunLauncher", ghost: Ghost) -> None:
    launcher.start(app, speedrun_setup(ghost.setup, ghost.setup.seed), ghost)
