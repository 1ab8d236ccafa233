"""Winning and losing, and what becomes of each ally."""

from collections.abc import Collection
from typing import get_args

from game.engine.commands import Command, Step
from game.engine.game import LOST
from game.engine.world import Processor
from game.frost.components import DayRecord
from game.frost.content.story import Ending, Win
from game.frost.events import GameEnded
from game.frost.preview import Preview
from game.frost.state import Moment, State
from game.frost.systems.exposure import exposure


def record_day(game: State) -> None:
    now, day, weather = game.body.now, game.clock.day, exposure(game, night=game.clock.dark)
    record = DayRecord(
        day,
        now["health"],
        now["sanity"],
        now["energy"],
        weather.cold,
        weather.warmth,
        game.count("food"),
        len(game.allies),
    )
    game.progress.days = [*(each for each in game.progress.days if each.day != day), record]


def end(game: State, ending: Ending, passengers: Collection[int] = ()) -> None:
    if game.outcome:
        return
    record_day(game)
    for who, ally in game.allies.items():
        ally.until = game.clock.day
        if ending == "left":
            ally.fate = "left" if who in passengers else "abandoned"
        else:
            ally.fate = "relit" if ending == "relit" else "stranded"
    outcome = ending if ending in get_args(Win) else LOST
    game.progress.ending = ending
    game.end(outcome)
    game.emit(GameEnded(outcome, ending))


class DayIsJudged(Processor):
    moment = Moment.TICK

    def run(self, game: State) -> None:
        if game.clock.dark:
            record_day(game)
            if game.clock.day + 1 >= game.rules.weather.great_frost:
                end(game, "frost")


class Resign(Command, frozen=True):
    """Legal whenever no question is open, but never offered."""

    def plan(self, game: State) -> Preview:
        return Preview(steps=(Resigning(),))


class Resigning(Step, frozen=True):
    def run(self, game: State) -> None:
        end(game, "resigned")
