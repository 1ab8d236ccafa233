"""Every screen of both campaigns, in Russian at 128 x 36."""

import inspect
import re

import pytest

from game.content.text import PLACEHOLDER
from game.ui.app import App, Screen
from game.ui.keyboard import SCANCODES, Layout
from game.ui.spans import plain
from tests.ui import russian_tours as tours
from tests.ui.frost import russian_tours as frost
from tools.headless.driver import library

SHOWN = {
    tours.title: "TitleScreen NewGameScreen SavedGamesScreen",
    tours.settings: "SettingsScreen KeysScreen KeyPrompt",
    tours.help_pages: "HelpScreen",
    tours.mods: "ModsScreen FaultScreen",
    tours.developer: "DeveloperPanel",
    tours.creation: "LeaderForm CapScreen CompanionForm IntroductionScreen",
    tours.first_days: "CityScreen",
    tours.late_city: "LogScreen SquadsScreen MapKeyScreen PauseMenu Confirm",
    tours.orders: "Chooser",
    tours.people: "SheetScreen GearScreen AimScreen PromotionScreen CarryScreen LeaderScreen",
    tours.defeat: "PushScreen DefeatScreen DefeatReport",
    tours.later_fight: "DefeatScreen LaterFight",
    tours.arrival: "ArrivalReport",
    tours.grave_news: "GraveNews",
    tours.projects: "ProjectScreen InForceScreen",
    tours.announcement: "Announcement",
    tours.night: "NightScreen Aftermath DawnReport",
    tours.last_nights: "CityScreen DawnReport",
    tours.scenes: "SceneScreen SceneOutcome",
    tours.ending: "EndingScreen HistoryScreen ChronicleScreen CodexScreen",
    tours.speedrun: "Timer SplitsScreen SpeedrunScreen RecordsScreen",
    tours.viewer: "Viewer TurnPrompt",
    frost.frost_creation: "CreationScreen",
    frost.frost_help: "HelpScreen",
    frost.frost_game: "CityScreen TrayScreen SceneScreen SceneOutcome DawnReport InsightScreen",
    frost.frost_popups: "GoalsScreen PackScreen BarterScreen FightScreen MapScreen",
    frost.frost_ending: "EndingScreen",
}
LATIN = re.compile(r"[A-Za-z]{2,}|d\d+")
# Paths and keys of files, quoted code, seeds, and the tests' own stand-ins.
UNTRANSLATABLE = re.compile(r"\S+[/\\.]\w\S*|`[^`]*`|daily\S*|reel|^th[e city]*|\b[Tt]hing\b")


@pytest.fixture(autouse=True)
def apps(monkeypatch):
    """Every app that a tour opens speaks Russian from its first frame."""
    opened = []

    def russian(*arguments, **settings):
        opened.append(App(*arguments, **settings | {"language": "ru"}))
        return opened[-1]

    monkeypatch.setattr("tools.headless.driver.App", russian)
    yield
    for app in opened:
        app.close()


@pytest.fixture(scope="module")
def borrowed():
    """The Latin that Russian keeps: the names of keys, and whatever its own sentences spell so."""
    tr = library().catalogue("ru")
    caps = [Layout().label(name, tr) for name in (*SCANCODES, "ctrl+a", "alt+a", "shift+a")]
    sentences = [PLACEHOLDER.sub("", text) for text in tr.translations.values()]
    # A popup may cover either end of a key's name on the screen beneath it.
    halves = [half for cap in caps for at in range(len(cap)) for half in (cap[:at], cap[at:])]
    return latin(caps + halves + sentences)


def latin(lines):
    return {word for line in lines for word in LATIN.findall(UNTRANSLATABLE.sub("", line))}


def latin_on(frame):
    tips = [plain(line) for spot in frame.hotspots if spot.tip for line in spot.tip()]
    return latin(frame.lines() + tips)


@pytest.mark.parametrize("tour", SHOWN, ids=lambda tour: tour.__name__)
def test_nothing_is_cut_off_overlaps_or_stays_english(tmp_path, painted_once, borrowed, tour):
    seen = set()
    if tour is tours.developer:
        ids = (
            name for part in library().tables["sunset"].values() if isinstance(part, dict) for name in part
        )
        borrowed = borrowed | latin(ids)
    for player in tour(tmp_path):
        frame = player.app.frame()
        assert (player.app.grid.columns, player.app.grid.rows) == (128, 36)
        assert frame.faults == [], player.text
        assert latin_on(frame) - borrowed == set(), player.text
        seen |= {type(player.app.top).__name__, type(player.app.timer).__name__}
    assert set(SHOWN[tour].split()) <= seen


def test_the_tours_miss_no_screen():
    def kinds(base):
        return {base}.union(*map(kinds, base.__subclasses__()))

    names = {
        kind.__name__
        for kind in kinds(Screen)
        if kind.__module__.startswith("game.ui.screens")
        and not (inspect.isabstract(kind) or kind.__subclasses__())
    }
    assert names - set(" ".join(SHOWN.values()).split()) == set()
