"""The game as `after-sunset` wires it, with no window."""

from pathlib import Path

from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.engine.commands import Setup
from game.storage.save_store import SaveStore
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.startup import new_launcher
from tools.headless.driver import Driver, drive


def open_game(folder: Path) -> tuple[Driver, RunLauncher]:
    """With reduced motion, so that all that a command changes falls in the one frame after it."""
    player = drive(folder, reduced_motion=True, hints=False)
    launcher = new_launcher(SaveStore(folder, player.app.library, CAMPAIGNS), FRONTENDS)
    return player, launcher


def begin(player: Driver, launcher: RunLauncher, setup: Setup) -> None:
    launcher.enter(player.app, launcher.store.start(setup))
    player.app.frame()
