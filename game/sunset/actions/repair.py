"""Repair: makes a weapon or a machine work again."""

from collections.abc import Iterator
from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.components import Gear
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.costs import plan_action, require_ability, require_survivor
from game.sunset.rules.supplies import require_gear
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class GearRepaired(Event, frozen=True):
    who: int
    gear: str
    durability: int


class Repair(SquadCommand, frozen=True):
    """Makes a weapon work again. Repairing `fully` takes a Technician, and is the only way for an item."""

    who: int
    gear: int
    fully: bool = False

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        for gear in squad.gear():
            item, new = squad.content.items.get(gear.kind), squad.content.gear[gear.kind]
            if not item and (gear.jammed or not gear.durability):
                yield cls(squad.best("fighter", "mends_weapons"), gear.id)
            if (not item or item.repairable) and gear.durability < new.durability:
                yield cls(squad.restorer(), gear.id, fully=True)

    def plan(self, game: State) -> Preview:
        survivor = require_survivor(game, self.who)
        gear = require_gear(game, survivor.lot, self.gear).gear
        whole, is_weapon = game.content.gear[gear.kind].durability, gear.kind in game.content.weapons
        if not self._needs_repair(game, gear):
            raise Refusal(RefusalReason.NOT_DAMAGED)
        if is_weapon:
            require_ability(game, [survivor], "restores_weapons" if self.fully else "mends_weapons")
        else:
            require_ability(game, [survivor], "repairs_equipment")
        durability = whole if self.fully else max(1, gear.durability)
        cost = game.rules.machines.restore_cost if self.fully else None
        step = RepairStep(self.who, self.gear, durability)
        return plan_action(game, [survivor], step, cost=cost, gain=(durability, durability))

    def _needs_repair(self, game: State, gear: Gear) -> bool:
        worn = gear.durability < game.content.gear[gear.kind].durability
        if item := game.content.items.get(gear.kind):
            return self.fully and item.repairable and worn
        return worn if self.fully else not gear.works


class RepairStep(Step, frozen=True):
    who: int
    gear: int
    durability: int

    def run(self, game: State) -> None:
        stored = require_gear(game, game.survivors[self.who].lot, self.gear)
        stored.gear.durability, stored.gear.jammed = self.durability, False
        game.emit(GearRepaired(self.who, stored.gear.kind, self.durability))
