"""Unlock: picks a locked door quietly, or forces it loudly."""

from collections.abc import Iterator
from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.checks import require_possible_check, roll_check
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.noise import certain_noise, make_noise
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class DoorOpened(Event, frozen=True):
    lot: int


class Unlock(SquadCommand, frozen=True):
    who: int
    force: bool = False

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        if squad.here.locked:
            yield cls(squad.best("locks"))
            yield cls(squad.best("forcing"), force=True)

    def plan(self, game: State) -> Preview:
        survivor, rules = require_survivor(game, self.who), game.rules.searching
        if not game.buildings[survivor.lot].locked:
            raise Refusal(RefusalReason.NOT_LOCKED)
        purpose, difficulty = ("forcing", rules.force) if self.force else ("locks", rules.pick)
        check, noise = (
            require_possible_check(game, survivor, purpose, difficulty),
            rules.force_noise * self.force,
        )
        step = UnlockStep(self.who, purpose, check, noise)
        return plan_action(game, [survivor], step, roll=check, purpose=purpose, sounds=certain_noise(noise))


class UnlockStep(Step, frozen=True):
    who: int
    purpose: str
    check: Check
    noise: int

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        if roll_check(game, survivor, self.purpose, self.check):
            game.buildings[survivor.lot].locked = False
            game.emit(DoorOpened(survivor.lot))
        make_noise(game, survivor.lot, self.noise)
