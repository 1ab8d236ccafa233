"""Walks through the screens. Each yields its driver whenever there is something new to read."""

from functools import partial

from game.effects.director import CastScene
from game.engine.commands import Refusal
from game.sunset.actions.choose import Choose
from game.sunset.components import Cause
from game.sunset.rules.health import remove_from_group
from game.sunset.rules.scenes import open_scene
from game.ui.screens.common.keys import KeysScreen
from game.ui.screens.common.settings import SettingsScreen
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.screens.sunset.city.defeat_report import DefeatReport
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.overlays import OVERLAYS
from game.ui.screens.sunset.night import DawnReport, DefenceScreen, PostsScreen
from game.ui.screens.sunset.questions import question_screen
from game.ui.screens.sunset.scene import SceneOutcome, SceneScreen
from game.ui.screens.sunset.sheet import PromotionScreen
from tests.modding import bench
from tests.modding.test_screens import TYPO
from tests.speedrun.track import at_track, racing, short_replay, winning
from tests.storage.runs import written
from tests.sunset.table import Table, ids, shipped
from tests.ui.driver import drive
from tests.ui.foyer import at_ending, at_title, played
from tests.ui.sunset.city import at_table, in_game, take_the_advice
from tests.ui.sunset.popups import SHELTER, TOWN, crowd, opened
from tests.ui.sunset.test_city_drawing import troubled
from tests.ui.sunset.test_city_siege import dawn, town
from tests.ui.sunset.test_night import siege
from tests.ui.sunset.test_questions import routed
from tests.ui.sunset.test_sheet import promotable, sheet
from tests.ui.test_creation import SPEND, begin, hardy_seed
from tests.ui.test_ending import PAGES

SEED = "закат"


def pressing(player, *keys):
    yield player
    for key in keys:
        player.press(key)
        yield player


def clicking(player, english, *keys):
    player.click_text(player.app.tr(english))
    yield from pressing(player, *keys)


def title(folder):
    player = at_title(folder)
    played(player, SEED), played(player, SEED * 2)
    player.launcher.leave(player.app)
    yield from pressing(player, *["down"] * 8)
    yield from clicking(player, "Saved games", "esc")
    player.click_text(player.app.tr("New game"))
    player.press("up")
    player.type(SEED)
    yield from pressing(player, "up", "right", "right", "up")


def settings(folder):
    player = drive(folder, SettingsScreen)
    yield from pressing(player, *["down"] * 9)
    player.app.push(KeysScreen(player.app))
    yield from pressing(player, *["tab"] * len(player.app.top.groups), "enter")


def help_pages(folder):
    player = at_title(folder)
    player.press("?")
    yield from pressing(player, *["down"] * len(player.app.top.articles))


def mods(folder):
    broken = bench.mod(folder, "Мод", TYPO)
    yield bench.opened(folder, broken)
    yield from clicking(bench.opened(folder), "Mods", "enter")


def creation(folder):
    player = at_title(folder)
    begin(player, hardy_seed(player))
    yield from pressing(player, *SPEND, "down", "down", "down", "enter", "enter", "end")


def first_days(folder):
    player = in_game(folder, seed=SEED, difficulty="normal")
    player.app.change(hints=True)
    while player.play.view.day < 4 and not player.play.run.outcome:
        yield player
        take_the_advice(player)


def late_city(folder):
    player = in_game(folder, seed=SEED, commands=120, bot="careful")
    yield from pressing(player, *["v"] * len(OVERLAYS))
    for action in ("city.log", "city.squads", "city.sheet"):
        player.act(action)
        yield from pressing(player, "esc")
    player.press("esc")
    yield from clicking(player, "Resign", "n", "esc")


def developer(folder):
    yield from pressing(bench.playing(folder), "f8", "y", "tab", "tab", "tab")


def orders(folder):
    player = at_table(folder, troubled())
    for lot in (SHELTER, 5):
        for kind in KINDS:
            player.city.controller.select(lot)
            player.act("down", "down" if kind == "walk" else f"city.{kind}")
            yield player
            player.app.toasts.shown.clear()
    for key in "kanp":
        yield from pressing(at_table(folder, troubled()), key)


def people(folder):
    table = crowd(5)
    yield from pressing(sheet(folder, table, table.game.people_on(SHELTER)[0]), *["tab"] * 5, "enter")
    table = Table()
    yield from pressing(sheet(folder, table, table.person(gear=["firecrackers"])), "enter", "enter")
    table, mara = promotable(2)
    yield opened(folder, table, partial(PromotionScreen, who=mara.id))
    yield routed(folder)[1]
    table = crowd()
    remove_from_group(table.game, table.game.survivors[table.game.group.leader], "died", Cause.FIGHT)
    table.game.run_agenda()
    yield opened(folder, table, question_screen)


def defeat(folder):
    table = Table()
    table.person(1), table.person(1), table.person()
    table.dead(1, "brute", "brute")
    player = at_table(folder, table)
    player.city.controller.select(1)
    table.roll(1, 1, 10, 10, 6, 4)
    yield from pressing(player, "f", "f", "y")
    assert isinstance(player.app.top, DefeatReport)


def arrival(folder):
    table = Table()
    table.person(1)
    table.waiting(1)
    table.dead(1)
    yield from pressing(at_table(folder, table), "g", "g")


def night(folder):
    table = siege()
    yield opened(folder, table, PostsScreen)
    events = table.do(table.game.offers()[0]).events
    while table.view.question.kind != "defence":
        events += table.do(table.game.offers()[0]).events
    yield from pressing(opened(folder, table, DefenceScreen), "up", "a", "tab")
    table.until_dawn()
    yield opened(folder, table, partial(DawnReport, since_dusk=events + table.events))


def last_nights(folder):
    for day in (12, 20, 26):
        yield at_table(folder, town(day, people=2), hints=True)
        yield dawn(folder, town(day))


def scenes(folder):
    for name, scene in shipped().scenes.items():
        table = Table(TOWN, stock=dict.fromkeys(shipped().resources, 9))
        cast = ids(*[table.person(SHELTER, gear=["bat"]) for _ in range(4)])
        open_scene(table.game, CastScene(name, dict(zip(scene.cast, cast, strict=False))))
        player = opened(folder, table, SceneScreen)
        yield player
        choice = next(it for it in map(Choose, scene.choices) if not isinstance(table.run.plan(it), Refusal))
        events = table.do(choice).events
        player.app.replace(SceneOutcome(player.play, events))
        yield player


def ending(folder):
    player = at_title(folder)
    at_ending(player, seed=SEED, commands=400)
    yield from pressing(player, *["tab"] * PAGES, "esc")
    yield from clicking(player, "History", "enter")


def speedrun(folder):
    player, (seed, commands) = at_track(folder), winning("sunset")
    for count in (None, len(commands) // 2):
        racing(player, seed, commands[:count])
        yield from pressing(player, "f6")
    player.launcher.leave(player.app)
    yield from clicking(player, "Speedrun", *["up"] * 5, "down", "down", "enter", "enter")


def viewer(folder):
    player = at_track(folder)
    watch(player.app, player.launcher, written(folder / "run.json.gz", short_replay("sunset")))
    yield from pressing(player, "right", "down", "end", "g")
