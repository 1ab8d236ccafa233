"""Walks through the screens. Each yields its driver whenever there is something new to read."""

from functools import partial

from game.effects.director import CastScene
from game.engine.commands import Refusal
from game.engine.run import PlayerApi
from game.sunset.actions.choose import Choose, SceneEnded
from game.sunset.ai.planner.moves import next_move
from game.sunset.ai.planner.strategy import Strategy
from game.sunset.components import Cause
from game.sunset.rules.health import remove_from_group
from game.sunset.rules.scenes import open_scene
from game.ui.screens.common.keys import KeysScreen
from game.ui.screens.common.settings import SettingsScreen
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.screens.sunset.city.defeat_report import DefeatReport
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.overlays import OVERLAYS
from game.ui.screens.sunset.night import NightScreen
from game.ui.screens.sunset.questions import question_screen
from game.ui.screens.sunset.scene import SceneOutcome, SceneScreen
from game.ui.screens.sunset.sheet import PromotionScreen
from tests.modding import helpers as modding
from tests.modding.test_screens import TYPO
from tests.speedrun.helpers import at_title_as_new_player, short_replay, start_speedrun, winning_game
from tests.sunset.scenario import Scenario, ids, shipped
from tests.ui.midgame import in_midgame, midgame
from tests.ui.sunset.city import in_scenario, take_the_advice
from tests.ui.sunset.fights import beaten_at_the_wall, fought
from tests.ui.sunset.popups import SHELTER, TOWN, crowd, opened
from tests.ui.sunset.test_city_clarity import evening_of
from tests.ui.sunset.test_city_drawing import troubled
from tests.ui.sunset.test_city_siege import dawn, town
from tests.ui.sunset.test_night import after_the_waves, at_dawn, siege, until_the_next_wave
from tests.ui.sunset.test_projects import offered
from tests.ui.sunset.test_questions import after_defeat
from tests.ui.sunset.test_sheet import promotable, sheet
from tests.ui.test_creation import POINTS, SPEND, begin, hardy_seed
from tests.ui.test_ending import PAGES
from tools.headless.driver import drive
from tools.headless.files import written
from tools.headless.launch import at_ending, at_title, bot_playthrough
from tools.headless.sunset import in_game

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
    bot_playthrough(player, SEED), bot_playthrough(player, SEED * 2)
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
    broken = modding.write_mod(folder, "Мод", TYPO)
    yield modding.open_game(folder, broken)
    yield from clicking(modding.open_game(folder), "Mods", "enter")


def creation(folder):
    player = at_title(folder)
    begin(player, hardy_seed(player))
    yield from pressing(player, *SPEND, "end", "enter", "enter", "end")
    begin(player)
    player.click_text(player.app.tr("Companions"))
    player.app.top.levels |= POINTS
    yield from clicking(player, "Begin")


def first_days(folder):
    player = in_game(folder, seed=SEED, difficulty="normal")
    player.app.change(hints=True)
    while player.session.view.day < 4 and not player.session.run.outcome:
        assert player.presses < 500, f"stuck:\n{player.text}"
        yield player
        take_the_advice(player)


def late_city(folder):
    player = in_midgame(folder)
    yield from pressing(player, "0", *["v"] * len(OVERLAYS))
    for action in ("city.log", "city.squads", "city.signs", "city.sheet"):
        player.act(action)
        yield from pressing(player, "esc")
    player.press("esc")
    yield from clicking(player, "Resign", "n", "esc")


def developer(folder):
    yield from pressing(modding.start_run(folder), "f8", "y", "tab", "tab", "tab")


def orders(folder):
    player = in_scenario(folder, troubled())
    for lot in (SHELTER, 5):
        for kind in KINDS:
            player.city.controller.select(lot)
            player.act("down", "down" if kind == "walk" else f"city.{kind}")
            yield player
            player.app.toasts.shown.clear()
    for key in "kanp":
        yield from pressing(in_scenario(folder, troubled()), key)


def people(folder):
    scenario = crowd(5)
    yield from pressing(sheet(folder, scenario, scenario.game.people_on(SHELTER)[0]), *["tab"] * 5, "enter")
    scenario = Scenario()
    yield from pressing(sheet(folder, scenario, scenario.person(gear=["firecrackers"])), "enter", "enter")
    scenario, mara = promotable(2)
    yield opened(folder, scenario, partial(PromotionScreen, who=mara.id))
    yield after_defeat(folder)[1]
    scenario = crowd()
    remove_from_group(scenario.game, scenario.game.survivors[scenario.game.group.leader], "died", Cause.FIGHT)
    scenario.game.run_agenda()
    yield opened(folder, scenario, question_screen)


def projects(folder):
    yield from pressing(offered(folder)[1], "right", "f7")


def announcement(folder):
    yield evening_of(folder, 25, 9)


def defeat(folder):
    player = fought(folder, 5, 1, 5, 1, 1, hints=True)
    player.wait(1)
    yield from pressing(player, "r", "y")
    player.wait(1)
    yield from pressing(player, "enter")
    assert isinstance(player.app.top, DefeatReport)


def later_fight(folder):
    player = beaten_at_the_wall(folder)
    player.press("enter")
    player.wait(5), player.wait(1)
    yield from pressing(player, "enter")


def arrival(folder):
    scenario = Scenario()
    scenario.person(1)
    scenario.waiting(1)
    scenario.add_enemies(1)
    yield from pressing(in_scenario(folder, scenario), "g", "g")


def grave_news(folder):
    scenario = Scenario()
    scenario.person(1)
    scenario.add_enemies(1)
    scenario.roll(1)
    scenario.dice.picks.append("scratch")
    yield from pressing(in_scenario(folder, scenario), "g", "g")


def night(folder):
    scenario = siege()
    yield from pressing(opened(folder, scenario, NightScreen), "v", "0")
    until_the_next_wave(scenario)
    yield from pressing(opened(folder, scenario, NightScreen), "l", "up", "tab")
    scenario.until_dawn()
    yield from (opened(folder, scenario, screen) for screen in (after_the_waves, at_dawn))


def last_nights(folder):
    for day in (12, 20, 26):
        yield in_scenario(folder, town(day, people=2), hints=True)
        yield dawn(folder, town(day))


def scenes(folder):
    for name, scene in shipped().scenes.items():
        scenario = Scenario(TOWN, stock=dict.fromkeys(shipped().resources, 9))
        cast = ids(*[scenario.person(SHELTER, gear=["bat"]) for _ in range(4)])
        open_scene(scenario.game, CastScene(name, dict(zip(scene.cast, cast, strict=False))))
        player = opened(folder, scenario, SceneScreen)
        yield player
        choice = next(
            it for it in map(Choose, scene.choices) if not isinstance(scenario.run.plan(it), Refusal)
        )
        events = scenario.do(choice).events
        while not any(isinstance(it, SceneEnded) for it in events):  # Its fight asks a question first.
            events = scenario.do(
                next_move(PlayerApi(scenario.run), scenario.game.rules, Strategy()).command
            ).events
        player.app.replace(SceneOutcome(player.session, events))
        yield player


def ending(folder):
    player = at_title(folder)
    at_ending(player, midgame(player))
    yield from pressing(player, *["tab"] * PAGES, "esc")
    yield from clicking(player, "History", "enter", "esc", "esc")
    yield from clicking(player, "Codex", *["tab"] * 8)


def speedrun(folder):
    player, (seed, commands) = at_title_as_new_player(folder), winning_game("sunset")
    for count in (None, len(commands) // 2):
        start_speedrun(player, seed, commands[:count])
        yield from pressing(player, "f6")
    player.launcher.leave(player.app)
    yield from clicking(player, "Speedrun", *["up"] * 6, "down", "down", "enter", "enter")


def viewer(folder):
    player = at_title_as_new_player(folder)
    watch(player.app, player.launcher, written(folder / "run.json.gz", short_replay("sunset")))
    yield from pressing(player, "right", "down", "end", "g")
