"""Defines the bots, each of which is the game's own planner with a strategy."""

from game.engine.commands import Command
from game.engine.run import PlayerApi
from game.engine.streams import Stream
from game.sunset.actions.resign import Resign
from game.sunset.ai.night_jobs import NightStyle
from game.sunset.ai.planner.moves import next_move
from game.sunset.ai.planner.strategy import Strategy
from game.sunset.preview import Preview
from game.sunset.view import View

MECHANISMS = (
    "scouting",
    "barricades",
    "firearms",
    "medicine",
    "lures",
    "cars",
    "splitting",
    "risks",
    "pushes",
    "projects",
    "calls",
    "landmarks",
)
_AT_NIGHT = {"barricades": "mend", "medicine": "tend", "lures": "draw_off", "pushes": "push"}
_DAYS_A_BUILDING = 1.0
"""The speedrunner resigns a run that is slower than this."""


class SunsetBot:
    def __init__(
        self, api: PlayerApi[View, Preview], strategy: Strategy, last_day: int | None = None
    ) -> None:
        self._api, self._strategy, self._last_day = api, strategy, last_day

    def choose(self) -> Command:
        view = self._api.view()
        if self._last_day and view.day >= self._last_day and not view.question:
            return Resign()
        return next_move(self._api, self._api.rules, self._strategy).command


def advised(api: PlayerApi[View, Preview], seed: str, without: str | None) -> SunsetBot:
    """Returns a bot that does exactly what the screen advises."""
    return SunsetBot(api, Strategy())


def careful(api: PlayerApi[View, Preview], seed: str, without: str | None) -> SunsetBot:
    night = NightStyle(without=(_AT_NIGHT[without],) if without in _AT_NIGHT else ())
    odds = (99,) if without == "risks" else (95, 90, 80)
    theme = Stream(seed, "theme").pick(list(api.content.themes) or [None])
    return SunsetBot(api, Strategy(odds=odds, night=night, teaches=False, theme=theme, without=without))


def speedrunner(api: PlayerApi[View, Preview], seed: str, without: str | None) -> SunsetBot:
    """Returns a bot that plays for speed, and resigns a slow run unless `without` is "resets"."""
    strategy = Strategy(
        odds=(90, 80), death=30, push=0.4, recruit=5, loot=0.6, smallest_team=3, safe_night=80, teaches=False
    )
    return SunsetBot(
        api, strategy, None if without == "resets" else round(_DAYS_A_BUILDING * api.view().goal)
    )


def turtle(api: PlayerApi[View, Preview], seed: str, without: str | None) -> SunsetBot:
    return SunsetBot(api, Strategy(odds=(95, 90), most_held=3))


def reckless(api: PlayerApi[View, Preview], seed: str, without: str | None) -> SunsetBot:
    return SunsetBot(api, Strategy(wary=False))
