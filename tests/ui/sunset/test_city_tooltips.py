"""Every number on the city screen explains itself."""

import re

import pytest

from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.overlays import OVERLAYS
from tests.sunset.scenario import Scenario, conversions
from tests.ui.midgame import in_midgame
from tests.ui.sunset.city import in_scenario, take_the_advice
from tests.ui.sunset.popups import SHELTER
from tests.ui.sunset.test_city_drawing import troubled
from tools.headless.sunset import in_game


def unexplained(player):
    """Returns the rows that have a number with no tooltip, apart from keys, headings and the log."""
    app, city = player.app, player.city
    app.toasts.shown.clear()
    app.refresh()
    player.wait(9)
    player.wait(9)  # The turn's banner comes once the dice have been shown.
    if app.top is not city:
        return set()
    frame, pane = app.frame(), city.map.viewport.canvas.rect
    return {
        (number[0], line)
        for y, line in enumerate(frame.lines())
        for number in re.finditer(r"\d+", line)
        if y < pane.y + pane.height or number.start() >= pane.width
        if tuple(frame.console.fg[y, number.start()]) != app.tones["accent"]
        if not any(spot.tip and spot.tip() for spot in frame.under((number.start(), y)))
    }


@pytest.mark.parametrize("lot", [SHELTER, 5])
def test_with_any_order_open(tmp_path, lot):
    player = in_scenario(tmp_path, troubled())
    for kind in KINDS:
        player.city.controller.select(lot)
        player.act("down", "down" if kind == "walk" else f"city.{kind}")
        assert unexplained(player) == set(), kind


def test_on_any_lot_and_under_any_overlay(tmp_path):
    player = in_midgame(tmp_path)
    for _ in OVERLAYS:
        player.act("city.overlay")
        assert unexplained(player) == set()
    for lot in list(player.session.view.lots)[::3]:
        player.city.controller.aim(lot)
        player.app.refresh()
        assert unexplained(player) == set()


def test_while_following_the_advice(tmp_path):
    player = in_game(tmp_path, seed="b")
    while player.session.view.day < 3:
        assert unexplained(player) == set()
        take_the_advice(player)


@pytest.mark.parametrize("kind", ["house", *sorted(conversions())])
def test_in_a_house_and_in_all_that_it_can_become(tmp_path, kind):
    scenario = Scenario(f"[shelter] [{kind}] .", stock={"materials": 20, "food": 20, "medicine": 3})
    scenario.person(1)
    player = in_scenario(tmp_path, scenario)
    assert unexplained(player) == set()
    player.act("city.act")
    for _ in scenario.content.buildings[kind].actions:
        assert unexplained(player) == set()
        player.act("down")
