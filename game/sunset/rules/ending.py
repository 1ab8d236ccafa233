"""Ends the game, and keeps the daily record and the score."""

from game.engine.commands import Step
from game.engine.game import LOST
from game.sunset.components import DayTally
from game.sunset.content.endings import OUTCOMES
from game.sunset.events import GameEnded
from game.sunset.state import State


def end_game(game: State, why: str) -> None:
    if not game.outcome:
        game.end(game.content.outcome_of(why))
        game.emit(GameEnded(game.outcome or LOST, why))


class RecordDayStep(Step, frozen=True):
    def run(self, game: State) -> None:
        game.group.days.append(DayTally(len(game.held), len(game.survivors), game.group.stock.count("food")))


def most_held(game: State) -> int:
    return max([len(game.held), *(tally.held for tally in game.group.days)])


def _worth(game: State, survivors: int, buildings: int) -> int:
    return game.rules.score.survivor * survivors + game.rules.score.building * buildings


def little_is_saved(game: State) -> bool:
    """Returns whether the group has no building left, or less in all than it began with."""
    first = game.group.days[0]
    return not game.held or score(game) < _worth(game, first.survivors, first.held)


def score(game: State) -> int:
    """Returns how much has been saved. A lost game saves nothing."""
    rules, early = game.rules.score, max(0, game.group.army_day - game.clock.day)
    saved = _worth(game, len(game.survivors), len(game.held))
    reached_a_goal = game.outcome not in (None, OUTCOMES["rescued"])
    return 0 if game.outcome == LOST else saved + (rules.held + rules.day_early * early) * reached_a_goal
