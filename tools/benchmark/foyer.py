"""The game as `after-sunset` wires it, with no window."""

from pathlib import Path

from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.engine.commands import Setup
from game.storage.shelf import Shelf
from game.ui.screens.common.lobby import Lobby
from tests.ui.driver import Driver, drive


def open_game(folder: Path) -> tuple[Driver, Lobby]:
    """With reduced motion, so that all that a command changes falls in the one frame after it."""
    player = drive(folder, reduced_motion=True, hints=False)
    lobby = Lobby(Shelf(folder, player.app.library, CAMPAIGNS), FRONTENDS)
    return player, lobby


def begin(player: Driver, lobby: Lobby, setup: Setup) -> None:
    lobby.enter(player.app, lobby.shelf.start(setup))
    player.app.frame()
