"""Opens The Long Frost's city screen on a scenario."""

from types import SimpleNamespace

from game.ui.screens.frost.city.screen import CityScreen
from game.ui.screens.frost.session import FrostSession
from tests.ui.sunset.popups import painter
from tools.headless.driver import drive
from tools.headless.frost import with_city_screen


def in_scenario(folder, scenario, **settings):
    """Opens the screen with no animation and no hints, unless the settings say otherwise."""
    player, run = drive(folder, **{"reduced_motion": True, "hints": False} | settings), scenario.run
    playthrough = SimpleNamespace(run=run, do=run.do, undo=run.undo, save_error=lambda: None, ms=0)
    session = FrostSession(player.app, SimpleNamespace(painter=painter(), ghost_lots=tuple), playthrough)
    player.app.push(CityScreen(session))
    return with_city_screen(player)
