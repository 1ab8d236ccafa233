"""Starts a speedrun from another run, by restarting it or by racing its ghost."""

from game.speedrun.categories import speedrun_setup
from game.speedrun.ghost import Ghost
from game.ui.app import App
from game.ui.screens.common.launcher import RunLauncher


def restart(app: App, launcher: RunLauncher, *, same_seed: bool) -> None:
    assert launcher.playthrough
    setup = launcher.playthrough.run.game.setup
    launcher.playthrough.abandon()
    launcher.start(
        app, speedrun_setup(setup, setup.seed if same_seed else None), launcher.rival if same_seed else None
    )


def race_ghost(app: App, launcher: RunLauncher, ghost: Ghost) -> None:
    launcher.start(app, speedrun_setup(ghost.setup, ghost.setup.seed), ghost)
