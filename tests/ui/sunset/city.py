"""Opens After Sunset's city screen on a scenario, and reads it."""

from types import SimpleNamespace

from game.ui.screens.common.confirm import Confirm
from game.ui.screens.sunset.city.confirmations import confirmation_warnings
from game.ui.screens.sunset.city.screen import CityScreen
from game.ui.screens.sunset.scene import SceneScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import plain
from tests.ui.sunset.popups import painter
from tools.headless.driver import drive


def in_scenario(folder, scenario, **settings):
    """Opens the city with no animation and no hints, unless the settings say otherwise."""
    player, run = drive(folder, **{"reduced_motion": True, "hints": False} | settings), scenario.run
    playthrough = SimpleNamespace(run=run, do=run.do, undo=run.undo, save_error=lambda: None, ms=0)
    player.session = SunsetSession(
        player.app, SimpleNamespace(painter=painter(), ghost_lots=tuple), playthrough, confirmation_warnings
    )
    player.city = CityScreen(player.session)
    player.app.push(player.city)
    return player


def side_panel_text(player):
    """Returns the side panel's text, unwrapped."""
    x = player.city.map.viewport.canvas.width if player.lines else 0
    return " ".join(" ".join(line[x:] for line in player.lines[1:-1]).split())


def unwrapped_text(player):
    return " ".join(player.text.replace("│", " ").split())


def tooltip(player, text):
    """Returns what pointing at this text would say."""
    tip = next(spot.tip for spot in player.app.frame().under(player.find(text)) if spot.tip)
    return " ".join(map(plain, tip()))


def take_the_advice(player):
    """Presses one key, as a newcomer would who does whatever the screen offers."""
    app, controller = player.app, player.city.controller
    player.wait(5)
    player.wait(1)  # A scene that has only just opened takes no answer.
    if isinstance(app.top, Confirm):
        player.press("y")
    elif isinstance(app.top, SceneScreen):
        cards = app.top.cards.cards
        player.press(str(next(number for number, card in enumerate(cards, 1) if card.reason is None)))
    elif app.top is not player.city or controller.draft:
        player.press("enter")
    else:
        ending = f"{app.tr('Space')} {app.tr('End the turn')}"
        player.press("space" if ending in side_panel_text(player) else "enter")
