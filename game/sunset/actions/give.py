"""Give: moves a piece of gear into a pack, or out of it."""

from collections.abc import Iterator
from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.costs import require_member
from game.sunset.rules.supplies import remove_gear, require_gear, store_at
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class GearGiven(Event, frozen=True):
    gear: str
    to: int | None


class Give(SquadCommand, frozen=True):
    """Puts gear within reach into their pack or, with `stow`, out of it. It then stays there."""

    who: int
    gear: int
    stow: bool = False

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        shared = squad.view.stores_at(squad.lot)[len(squad.present) :]
        loose = {gear.kind: gear for store in shared for gear in store.gear}.values()
        for each in squad.people:
            yield from (cls(each.id, gear.id) for gear in loose)
            yield from (cls(each.id, gear.id, stow=True) for gear in each.pack.gear)

    def plan(self, game: State) -> Preview:
        survivor = require_member(game, self.who)
        if not game.able_on(survivor.lot):
            raise Refusal(RefusalReason.DYING, who=self.who)
        stored = require_gear(game, survivor.lot, self.gear)
        if (stored.holder == survivor) != self.stow:
            raise Refusal(RefusalReason.ALREADY_DONE)
        if not self.stow:
            if not stored.gear.works and survivor.supplied:
                raise Refusal(RefusalReason.BROKEN)
            if survivor.room < game.content.gear[stored.gear.kind].slots:
                raise Refusal(RefusalReason.NO_ROOM, who=self.who)
        return Preview(steps=(GiveStep(self.who, self.gear, self.stow),), who=(self.who,))


class GiveStep(Step, frozen=True):
    who: int
    gear: int
    stow: bool

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        gear = remove_gear(game, require_gear(game, survivor.lot, self.gear))
        gear.pinned = True
        (store_at(game, survivor.lot) if self.stow else survivor.pack).gear.append(gear)
        game.emit(GearGiven(gear.kind, None if self.stow else self.who))
