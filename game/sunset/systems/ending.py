"""Winning and losing."""

from game.engine.commands import Command, Step
from game.engine.game import LOST
from game.engine.world import Processor
from game.sunset.components import DayTally
from game.sunset.content.definitions import Ending
from game.sunset.events import GameEnded
from game.sunset.preview import Preview
from game.sunset.rolls import share
from game.sunset.state import Moment, State


def end(game: State, why: Ending) -> None:
    if not game.outcome:
        game.end(why if why in ("held", "rescued") else LOST)
        game.emit(GameEnded(game.outcome or LOST, why))


class Tallying(Step, frozen=True):
    def run(self, game: State) -> None:
        game.group.days.append(DayTally(len(game.held), len(game.survivors), game.group.stock.count("food")))


def most_held(game: State) -> int:
    return max([len(game.held), *(tally.held for tally in game.group.days)])


def fewest_to_go_on(game: State, day: int) -> int:
    """With fewer buildings at that day's dawn the game is lost. Only the siege is fought to the last door."""
    goal, most = game.rules.goal, most_held(game)
    routable = most >= goal.rout_from and day < game.rules.night.siege_from
    return max(1, share(most, goal.rout_share)) if routable else 1


class DawnJudges(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        group = game.group
        Tallying().run(game)
        if not game.held:
            end(game, "no_shelter")
        elif group.roused and len(game.held) >= game.rules.goal.buildings:
            end(game, "held")
        elif game.clock.day >= group.army_day:
            end(game, "rescued")
        elif len(game.held) < fewest_to_go_on(game, game.clock.day):
            end(game, "routed")
        group.roused = False


class Resign(Command, frozen=True):
    """Legal whenever no question is open, but never offered."""

    def plan(self, game: State) -> Preview:
        return Preview(steps=(Resigning(),))


class Resigning(Step, frozen=True):
    def run(self, game: State) -> None:
        end(game, "resigned")
