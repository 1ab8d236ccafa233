"""Restore at dawn: says whether a Technician restores worn weapons unasked. It costs nothing."""

from game.engine.commands import Command, Event, Refusal, Step
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import State


class RestoringSwitched(Event, frozen=True):
    on: bool


class RestoreAtDawn(Command, frozen=True):
    """It is never among the offers, since a script that takes them could switch it for ever."""

    on: bool

    def plan(self, game: State) -> Preview:
        if self.on == game.group.restores_weapons:
            raise Refusal(RefusalReason.ALREADY_DONE)
        return Preview(steps=(RestoreAtDawnStep(self.on),))


class RestoreAtDawnStep(Step, frozen=True):
    on: bool

    def run(self, game: State) -> None:
        game.group.restores_weapons = self.on
        game.emit(RestoringSwitched(self.on))
