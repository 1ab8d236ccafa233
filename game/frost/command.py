"""Defines the base of the commands that The Long Frost offers to the player."""

from typing import Self

from game.engine.commands import Command
from game.frost.state import State


class OfferedCommand(Command, frozen=True):
    @classmethod
    def offers(cls, game: State) -> list[Self]:
        """Returns the variants of this command that are worth offering now. Some may be refused."""
        return [cls()]
