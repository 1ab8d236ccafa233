"""Open a street: finds a quiet detour round a blockage, or clears it loudly."""

from collections.abc import Iterator
from typing import Self

from game.city.streets import Street, street
from game.engine.commands import Event, Refusal, Step
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.checks import require_possible_check, roll_check
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.noise import certain_noise, make_noise
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class StreetOpened(Event, frozen=True):
    one: int
    other: int
    cleared: bool


class OpenStreet(SquadCommand, frozen=True):
    """Opens a blocked street. A detour is for people alone, but clearing lets cars and enemies by."""

    who: int
    to: int
    clear: bool = False

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        for way in squad.view.blocked:
            if squad.lot in way:
                beyond = sum(way) - squad.lot
                if way not in squad.view.detours:
                    yield cls(squad.best("detours"), beyond)
                yield cls(squad.best("forcing"), beyond, clear=True)

    def plan(self, game: State) -> Preview:
        survivor, rules = require_survivor(game, self.who), game.rules.walking
        way = street(survivor.lot, self.to)
        if way not in game.town.blocked or (way in game.town.detours and not self.clear):
            raise Refusal(RefusalReason.NOT_BLOCKED)
        purpose, difficulty = ("forcing", rules.clear) if self.clear else ("detours", rules.detour)
        check, noise = (
            require_possible_check(game, survivor, purpose, difficulty),
            rules.clear_noise * self.clear,
        )
        step = OpenStreetStep(self.who, way, self.clear, purpose, check, noise)
        return plan_action(game, [survivor], step, roll=check, purpose=purpose, sounds=certain_noise(noise))


class OpenStreetStep(Step, frozen=True):
    who: int
    way: Street
    clear: bool
    purpose: str
    check: Check
    noise: int

    def run(self, game: State) -> None:
        survivor, town = game.survivors[self.who], game.town
        if roll_check(game, survivor, self.purpose, self.check):
            town.detours = tuple(way for way in town.detours if way != self.way)
            if self.clear:
                town.blocked = tuple(way for way in town.blocked if way != self.way)
            else:
                town.detours += (self.way,)
            game.emit(StreetOpened(*self.way, self.clear))
        make_noise(game, survivor.lot, self.noise)
