"""Opens The Long Frost's screens: on a situation set out by hand, or on a real game."""

from types import SimpleNamespace

from game.ui.screens.frost.city.screen import CityScreen
from game.ui.screens.frost.frontend import FrostFrontend
from game.ui.screens.frost.play import Play
from tests.ui.driver import drive
from tests.ui.launch import at_title, bot_playthrough
from tests.ui.sunset.popups import painter


def _with_city_screen(player):
    player.city = player.app.stack[0]
    player.play, player.board = player.city.play, player.city.board
    return wait_for_input(player)


def in_scenario(folder, scenario, **settings):
    """With no animation and no hints, unless the settings say otherwise."""
    player, run = drive(folder, **{"reduced_motion": True, "hints": False} | settings), scenario.run
    playthrough = SimpleNamespace(run=run, do=run.do, undo=run.undo, trouble=lambda: None, ms=0)
    play = Play(player.app, SimpleNamespace(painter=painter(), ghost_lots=tuple), playthrough)
    player.app.push(CityScreen(play))
    return _with_city_screen(player)


def in_game(folder, longer_text=False, **how):
    """After a bot has given `commands` commands."""
    player = at_title(folder, longer_text, {"frost": FrostFrontend()})
    player.launcher.enter(player.app, bot_playthrough(player, campaign="frost", **how))
    return _with_city_screen(player)


def wait_for_input(player):
    """Lets what is due open, and waits until it takes an answer."""
    player.wait(5)
    player.wait(5)
    return player
