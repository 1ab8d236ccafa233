"""`Resign` gives the game up."""

from game.engine.commands import Command, Step
from game.frost.preview import Preview
from game.frost.rules.ending import end_game
from game.frost.state import State


class Resign(Command, frozen=True):
    """Ends the game. It is legal whenever no question is open, but never offered."""

    def plan(self, game: State) -> Preview:
        return Preview(steps=(ResignStep(),))


class ResignStep(Step, frozen=True):
    def run(self, game: State) -> None:
        end_game(game, "resigned")
