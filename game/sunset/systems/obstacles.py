"""Locked doors and blocked streets. Each has a quiet way for an Explorer, and a loud one for a Fighter."""

from game.city.streets import Street, street
from game.engine.commands import Command, Refusal, Step
from game.sunset.events import DoorOpened, StreetOpened
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.state import State
from game.sunset.systems.checks import attempt, possible_check
from game.sunset.systems.crew import one, order
from game.sunset.systems.noise import make_noise


def _sounds(noise: int) -> tuple[Sound, ...]:
    return (Sound(noise),) if noise else ()


class Unlock(Command, frozen=True):
    who: int
    force: bool = False

    def plan(self, game: State) -> Preview:
        survivor, rules = one(game, self.who), game.rules.searching
        if not game.buildings[survivor.lot].locked:
            raise Refusal(RefusalReason.NOT_LOCKED)
        purpose, difficulty = ("forcing", rules.force) if self.force else ("locks", rules.pick)
        check, noise = possible_check(game, survivor, purpose, difficulty), rules.force_noise * self.force
        step = Unlocking(self.who, purpose, check, noise)
        return order(game, [survivor], step, roll=check, purpose=purpose, sounds=_sounds(noise))


class Unlocking(Step, frozen=True):
    who: int
    purpose: str
    check: Check
    noise: int

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        if attempt(game, survivor, self.purpose, self.check):
            game.buildings[survivor.lot].locked = False
            game.emit(DoorOpened(survivor.lot))
        make_noise(game, survivor.lot, self.noise)


class OpenStreet(Command, frozen=True):
    """A detour is for people alone. A cleared street lets cars through, and the dead."""

    who: int
    to: int
    clear: bool = False

    def plan(self, game: State) -> Preview:
        survivor, rules = one(game, self.who), game.rules.walking
        way = street(survivor.lot, self.to)
        if way not in game.town.blocked or (way in game.town.detours and not self.clear):
            raise Refusal(RefusalReason.NOT_BLOCKED)
        purpose, difficulty = ("forcing", rules.clear) if self.clear else ("detours", rules.detour)
        check, noise = possible_check(game, survivor, purpose, difficulty), rules.clear_noise * self.clear
        step = OpeningStreet(self.who, way, self.clear, purpose, check, noise)
        return order(game, [survivor], step, roll=check, purpose=purpose, sounds=_sounds(noise))


class OpeningStreet(Step, frozen=True):
    who: int
    way: Street
    clear: bool
    purpose: str
    check: Check
    noise: int

    def run(self, game: State) -> None:
        survivor, town = game.survivors[self.who], game.town
        if attempt(game, survivor, self.purpose, self.check):
            town.detours = [way for way in town.detours if way != self.way]
            if self.clear:
                town.blocked.remove(self.way)
            else:
                town.detours.append(self.way)
            game.streets_changed()
            game.emit(StreetOpened(*self.way, self.clear))
        make_noise(game, survivor.lot, self.noise)
