"""Opens The Long Frost's screens: on a situation set out by hand, or on a real game."""

from types import SimpleNamespace

from game.ui.screens.frost.city.screen import CityScreen
from game.ui.screens.frost.frontend import FrostFrontend
from game.ui.screens.frost.play import Play
from tests.ui.driver import drive
from tests.ui.foyer import at_title, played
from tests.ui.sunset.popups import painter


def _seated(player):
    player.city = player.app.stack[0]
    player.play, player.board = player.city.play, player.city.board
    return settled(player)


def at_table(folder, table, **settings):
    """With no animation and no hints, unless the settings say otherwise."""
    player, run = drive(folder, **{"reduced_motion": True, "hints": False} | settings), table.run
    playthrough = SimpleNamespace(run=run, do=run.do, undo=run.undo, trouble=lambda: None, ms=0)
    play = Play(player.app, SimpleNamespace(painter=painter(), ghost_lots=tuple), playthrough)
    player.app.push(CityScreen(play))
    return _seated(player)


def in_game(folder, wordy=False, **how):
    """After a bot has given `commands` commands."""
    player = at_title(folder, wordy, {"frost": FrostFrontend()})
    player.launcher.enter(player.app, played(player, campaign="frost", **how))
    return _seated(player)


def settled(player):
    """Lets what is due open, and waits until it takes an answer."""
    player.wait(5)
    player.wait(5)
    return player
