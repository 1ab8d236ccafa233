"""Opens one of the screens that lie over the city, on a situation that was set out by hand."""

from functools import cache
from types import SimpleNamespace

from game.cli.campaigns import CAMPAIGNS
from game.content.text import Catalogue
from game.storage.save_store import SaveStore
from game.ui.app import Screen
from game.ui.art import Painter
from game.ui.screens.common.startup import new_launcher
from game.ui.screens.sunset.city.confirmations import confirmation_warnings
from game.ui.screens.sunset.frontend import SunsetFrontend
from game.ui.screens.sunset.session import SunsetSession
from tests.sunset.scenario import Scenario
from tools.headless.driver import drive, library
from tools.headless.launch import LongerTranslations

SIZES = ((128, 36), (100, 30), (80, 24))
TOWN = """
    .  .          .          .          .
    .  [shelter]  [grocery]  [church]   .
    .  [.]        [.]        [hospital] .
    .  .          .          .          .
"""
SHELTER, GROCERY, CHURCH = 6, 7, 8


class BlankScreen(Screen):
    def draw(self, canvas):
        canvas.write("the city")

    def handle(self, event):
        pass


@cache
def painter():
    return Painter(library())


def opened(folder, scenario, screen):
    """Returns a driver with `screen(session)` on top. The driver keeps that session."""
    player, run = drive(folder, BlankScreen), scenario.run
    launcher = new_launcher(SaveStore(folder, library(), CAMPAIGNS), {"sunset": SunsetFrontend()})
    launcher.painter = painter()
    launcher.playthrough = SimpleNamespace(run=run, do=run.do, save_error=lambda: None, ms=0)
    player.session = SunsetSession(player.app, launcher, launcher.playthrough, confirmation_warnings)
    player.app.push(screen(player.session))
    return player


def closed(player):
    return len(player.app.stack) == 1


def faults_at_any_size(player, unscrolled=False):
    """Lists the layout faults at each size. `unscrolled` also counts a scroll bar at full size."""
    faults, english = [], player.app.tr
    for player.app.tr in (Catalogue("en", LongerTranslations()), english):
        for size in reversed(SIZES):
            player.resize_cells(*size)
            faults += [(size, fault) for fault in player.faults]
        faults += ["it scrolls"] if unscrolled and "┃" in player.text else []
    for spot in player.app.frame().hotspots:
        assert not spot.tip or spot.tip(), f"an empty tooltip at {spot.rect}"
    return faults


def crowd(count=20, **settings):
    """Returns a town with this many people, in every kind of trouble, on three lots."""
    scenario = Scenario(TOWN, stock={"food": 30, "ammo": 3}, gear=["axe", "bat", "bat"], **settings)
    troubles = ({}, {"health": 45, "hunger": 2}, {"infection": 60, "will": 20}, {"will": 45}, {})
    for index in range(count):
        lot, gear = (SHELTER, GROCERY, CHURCH)[index % 3], ["pistol", "bat"][index % 2 :]
        scenario.person(lot, ap=2, fighter=index % 4, gear=gear, **troubles[index % len(troubles)])
    return scenario
