"""Ends the game, and keeps the daily record that decides a rout."""

from game.engine.commands import Step
from game.engine.game import LOST
from game.sunset.components import DayTally
from game.sunset.content.definitions import Ending
from game.sunset.events import GameEnded
from game.sunset.rolls import percent_of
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


def fewest_buildings_allowed(game: State, day: int) -> int:
    """Returns how many buildings must be held at that day's dawn. In the siege one is enough."""
    goal, most = game.rules.goal, most_held(game)
    routable = most >= goal.rout_from and day < game.rules.night.siege_from
    return max(1, percent_of(most, goal.rout_share)) if routable else 1
