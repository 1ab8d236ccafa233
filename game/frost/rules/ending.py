"""Ends the game, and settles what becomes of each ally."""

from game.engine.game import LOST
from game.frost.components import DayRecord
from game.frost.content.definitions import Fate
from game.frost.content.story import Ending
from game.frost.events import GameEnded
from game.frost.rules.allies import remove_from_party
from game.frost.rules.exposure import exposure
from game.frost.state import State

_FATES: dict[Ending, Fate] = {"relit": "relit", "left": "left"}


def record_day(game: State) -> None:
    now, day, weather = game.reserves.now, game.clock.day, exposure(game, night=game.clock.dark)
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


def end_game(game: State, ending: Ending) -> None:
    if game.outcome:
        return
    record_day(game)
    outcome = ending if game.content.wins(ending) else LOST
    for who in game.allies:
        remove_from_party(game, who, _FATES.get(ending, "stranded" if outcome == LOST else "won"))
    game.progress.ending = ending
    game.end(outcome)
    game.emit(GameEnded(outcome, ending))
