import random

import pytest
import tcod.event
from tcod.event import Point

from game.ui.events import Press
from game.ui.grid import Grid
from game.ui.keyboard import SCANCODES
from game.ui.screens.common.settings import SettingsScreen
from game.ui.spans import Span
from game.ui.widgets.panel import popup
from tests.ui.stub_screen import StubScreen, drive_stub
from tools.headless.driver import library


@pytest.mark.parametrize(
    ("window", "cells"),
    [
        ((1280, 720), (10, 128, 36)),
        ((1920, 1080), (15, 128, 36)),
        ((3840, 2160), (30, 128, 36)),
        ((3440, 1440), (20, 172, 36)),
        ((800, 600), (8, 100, 37)),
        ((1, 1), (4, 80, 24)),
    ],
)
def test_the_largest_cell_that_fits(window, cells):
    grid = Grid(*window)
    assert (grid.cell, grid.columns, grid.rows) == cells


def test_text_grows_until_the_least_layout_and_comes_back(tmp_path):
    player = drive_stub(tmp_path)
    player.press(*"+" * 20)
    assert (player.app.grid.cell, len(player.lines[0]), len(player.lines)) == (15, 85, 24)
    player.press(*"-" * 5)
    assert (player.app.settings.text_size, len(player.lines[0])) == (0, 128)


def test_the_pointer_allows_for_margins_and_display_scale():
    grid = Grid(2570, 1450, density=2)  # cells of 20 x 40, and 5 pixels of margin
    assert [grid.cell_at(x, 23) for x in (2, 3, 12, 13, 1283)] == [None, (0, 1), (0, 1), (1, 1), None]


def test_keys_become_actions(tmp_path):
    player = drive_stub(tmp_path)
    player.press("kp_8", "shift+tab", "shift+3", "ctrl+3", "f1", "?", "y")
    player.right_click()
    player.press("down", repeat=True)
    assert player.app.top.actions == ["up", "previous", "3", None, "help", "help", None, "back", "down"]
    assert player.app.top.events[-1] == Press("down", "down", repeat=True)


def test_no_default_keys_conflict(tmp_path):
    keymap = drive_stub(tmp_path).app.keymap
    clashes = [
        (action, key) for action, keys in keymap.keys.items() for key in keys if keymap.conflicts(action, key)
    ]
    assert clashes == []


def test_a_popup_dims_its_parent_and_takes_all_input(tmp_path):
    clicks = []
    player = drive_stub(tmp_path, lambda c: c.print(0, 0, Span("below", click=lambda: clicks.append(1))))
    parent, bright = player.app.top, player.colour_of("below")
    player.app.push(popup := StubScreen(player.app, overlay=True))
    player.press("up")
    player.click(0, 0)
    assert (popup.actions, parent.actions, clicks) == (["up"], [], [])
    assert sum(player.colour_of("below")) < sum(bright) / 2


def test_nothing_is_drawn_again_until_something_changes(tmp_path):
    player = drive_stub(tmp_path)
    player.hover(3, 3)
    frame = player.app.frame()
    player.send(tcod.event.MouseMotion(position=Point(31, 61)))
    player.wait(60)
    assert (player.app.frame(), player.app.idle_time()) == (frame, None)


def test_a_clock_redraws_itself(tmp_path):
    def draw(canvas):
        canvas.write(f"time {player.now}")
        canvas.redraw_in(1)

    player = drive_stub(tmp_path, draw)
    player.wait(0)
    player.wait(0.5)
    assert "time 0.0" in player.text
    player.wait(0.5)
    assert "time 1.0" in player.text


def test_an_animation_runs_to_its_end_and_then_the_app_sleeps(tmp_path):
    player, ended = drive_stub(tmp_path), []
    animation = player.app.animate(1, lambda: ended.append(True))
    player.wait(0.25)
    assert (animation.progress, ended) == (0.25, [])
    player.wait(1)
    assert (animation.running, ended, player.app.idle_time()) == (False, [True], None)


def test_a_key_skips_an_animation_and_is_played_on_what_follows(tmp_path):
    player = drive_stub(tmp_path)
    report = StubScreen(player.app)
    animation = player.app.animate(5, lambda: player.app.push(report))
    player.press("2")
    assert (animation.running, report.actions) == (False, ["2"])


def test_a_click_skips_an_animation_and_is_played(tmp_path):
    clicks = []
    player = drive_stub(
        tmp_path, lambda canvas: canvas.hotspot(click=lambda: clicks.append(animation.running))
    )
    animation = player.app.animate(5)
    player.click(1, 1)
    assert clicks == [False]


def test_reduced_motion_ends_an_animation_at_once(tmp_path):
    assert not drive_stub(tmp_path, reduced_motion=True).app.animate(5).running


def explained(canvas):
    for x, y, name in ((0, 0, "food"), (125, 35, "ammo"), (40, 0, "fuel")):
        canvas.print(x, y, Span("12", tip=lambda name=name: [f"about {name}"]))


def test_hovering_explains_even_in_a_corner(tmp_path):
    player = drive_stub(tmp_path, explained)
    assert "about" not in player.text
    player.hover(126, 35)
    assert "about ammo" in player.text
    assert (player.lines[35][125:127], player.faults) == ("12", [])


def test_the_keyboard_visits_every_tooltip(tmp_path):
    player = drive_stub(tmp_path, explained)
    for key, name in (("x", "food"), ("x", "ammo"), ("tab", "fuel"), ("left", "food"), ("down", "ammo")):
        player.press(key)
        assert f"about {name}" in player.text
    player.press("esc", "x", "1")
    assert "about" not in player.text
    assert player.app.top.actions == ["1"]


def test_what_can_be_clicked_lights_up(tmp_path):
    player = drive_stub(tmp_path, lambda canvas: canvas.print(0, 0, Span("go", click=list)))
    player.hover(0, 0)
    shades = player.app.frame().console.bg[0, :3].sum(axis=1)
    assert shades[0] == shades[1] > shades[2]


def test_a_notice_is_shown_once_and_goes_away(tmp_path):
    player = drive_stub(tmp_path)
    player.app.notify("Disk full")
    player.app.notify("Disk full")
    assert player.text.count("Disk full") == 1
    player.wait(10)
    assert "Disk full" not in player.text


def test_a_notice_covers_nothing(tmp_path):
    def fill(canvas):
        for y in range(canvas.height):
            canvas.print(0, y, f"row {y + 1} of {canvas.height}")

    player = drive_stub(tmp_path, fill)
    player.app.notify("Disk full")
    *rows, notice = (line.strip() for line in player.lines)
    assert rows == [f"row {y} of 35" for y in range(1, 36)] and "Disk full" in notice


def test_a_notice_leaves_a_popup_under_the_pointer(tmp_path):
    player = drive_stub(tmp_path, lambda canvas: popup(canvas, "Box", 10, 4))
    place = player.find("Box")
    player.app.notify("Disk full")
    assert player.find("Box") == place


def test_random_input_breaks_no_screen(tmp_path):
    player, dice = drive_stub(tmp_path), random.Random(1)
    keys = [key for keys in player.app.keymap.keys.values() for key in keys]
    for _ in range(600):
        if len(player.app.stack) == 1:
            player.app.push(SettingsScreen(player.app))
        cell = dice.randrange(player.app.grid.columns), dice.randrange(player.app.grid.rows)
        roll = dice.random()
        if roll < 0.6:
            player.press(dice.choice(keys if roll < 0.5 else list(SCANCODES)))
        elif roll < 0.9:
            player.click(*cell)
        elif roll < 0.95:
            player.wheel(*cell, dice.choice((-1, 1)))
        else:
            player.resize(dice.choice((1, 640, 1280)), dice.choice((1, 400, 720)))
        assert player.faults == []
        assert player.app.tr.language in library().languages
