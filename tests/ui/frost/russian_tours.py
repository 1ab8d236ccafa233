"""Walks through The Long Frost's screens. Each yields its driver whenever there is something new to read."""

from game.ui.screens.common.notice import NoticeScreen
from tests.frost.scenario import shipped
from tests.ui.frost.city import in_scenario
from tests.ui.frost.test_frost_campaign import bot_for
from tests.ui.frost.test_frost_city import with_everything
from tests.ui.frost.test_frost_creation_ending_help import PAGES, TO_SKILLS, at_ending, at_frost_title, begin
from tests.ui.russian_tours import SEED, pressing
from tools.headless.frost import KeyboardInput, in_game, play_on, wait_for_input
from tools.headless.launch import given


def frost_creation(folder):
    player = at_frost_title(folder)
    begin(player)
    pasts = ["right"] * len(shipped().backstories)
    yield from pressing(player, *TO_SKILLS[1:], *pasts, *["down"] * 6, "r")


def frost_help(folder):
    player = at_frost_title(folder)
    player.press("?")
    yield from pressing(player, *["down"] * len(player.app.top.articles))


def frost_game(folder):
    player = in_game(folder, seed=SEED, difficulty="normal")
    player.app.change(hints=True)
    keyboard, bot = KeyboardInput(player), bot_for(player.session.run)
    while (
        len(given(player)) < 120 or len(player.session.view.abilities) < 2
    ) and not player.session.run.outcome:
        yield wait_for_input(player)
        if isinstance(player.app.top, NoticeScreen):
            player.act("report.go_on")
        else:
            play_on(keyboard, bot, most=len(given(player)) + 1)


def frost_popups(folder):
    scenario = with_everything()
    player = in_scenario(folder, scenario)
    for keys in ("c", "t", "v", "f", "q", "w", "j", "i", "i tab", "i tab tab", "tab", "f10"):
        player.press(*keys.split())
        yield player
        player.press("esc")
    scenario.roll(*[6] * 12)
    player.press("b")
    yield from pressing(wait_for_input(player), "right", "p")
    scenario.enemy(1)
    player.press("l")
    player.city_panes.set_cursor(1)
    player.press("enter")
    yield from pressing(wait_for_input(player), "m")


def frost_ending(folder):
    player = at_frost_title(folder)
    at_ending(player, "relit", played=True)
    yield from pressing(player, *["tab"] * PAGES)
