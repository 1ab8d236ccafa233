"""Ends the game, and keeps the daily record and the score."""

from game.engine.commands import Step
from game.engine.game import LOST
from game.sunset.components import DayTally
from game.sunset.content.definitions import Ending
from game.sunset.events import GameEnded
from game.sunset.state import State


def end_game(game: State, why: Ending) -> None:
    if not game.outcome:
        game.end(why if why in ("held", "rescued") else LOST)
        game.emit(GameEnded(game.outcome or LOST, why))


class RecordDayStep(Step, frozen=True):
    def run(self, game: State) -> None:
        game.group.days.append(DayTally(len(game.held), len(game.survivors), game.group.stock.count("food")))


def most_held(game: State) -> int:
    return max([len(game.held), *(tally.held for tally in game.group.days)])


def score(game: State) -> int:
    """Returns how much has been saved. A lost game saves nothing."""
    rules, early = game.rules.score, game.group.army_day - game.clock.day
    saved = rules.survivor * len(game.survivors) + rules.building * len(game.held)
    return (
        0
        if game.outcome == LOST
        else saved + (rules.held + rules.day_early * early) * (game.outcome == "held")
    )
