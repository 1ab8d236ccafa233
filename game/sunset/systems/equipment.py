"""Handing gear over, repairing it, and using an item."""

from game.effects.director import unmet
from game.engine.commands import Command, Refusal, Step
from game.sunset.components import Gear
from game.sunset.content.definitions import Use
from game.sunset.content.vocabulary import USER
from game.sunset.events import GearGiven, GearRepaired, ItemUsed
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.systems.crew import member, one, order, require_ability, within
from game.sunset.systems.effects import Stage, apply
from game.sunset.systems.figures import Troupe, refusal_for
from game.sunset.systems.stores import find_gear, gear_changed, store_at, take_out, wear


class Give(Command, frozen=True):
    """Puts gear within reach into their pack or, with `stow`, out of it. It then stays there."""

    who: int
    gear: int
    stow: bool = False

    def plan(self, game: State) -> Preview:
        survivor = member(game, self.who)
        if not game.able_on(survivor.lot):
            raise Refusal(RefusalReason.DYING, who=self.who)
        kept = find_gear(game, survivor.lot, self.gear)
        if (kept.holder is survivor) != self.stow:
            raise Refusal(RefusalReason.ALREADY_DONE)
        if not self.stow:
            if not kept.gear.works and survivor.supplied:
                raise Refusal(RefusalReason.BROKEN)
            if survivor.room < game.content.gear[kept.gear.kind].slots:
                raise Refusal(RefusalReason.NO_ROOM, who=self.who)
        return Preview(steps=(Giving(self.who, self.gear, self.stow),), who=(self.who,))


class Giving(Step, frozen=True):
    who: int
    gear: int
    stow: bool

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        gear = take_out(game, find_gear(game, survivor.lot, self.gear))
        gear.pinned = True
        (store_at(game, survivor.lot) if self.stow else survivor.pack).gear.append(gear)
        survivor.changed()
        game.emit(GearGiven(gear.kind, None if self.stow else self.who))


class Repair(Command, frozen=True):
    """A Fighter makes a weapon work again. `fully` is a Technician's job, and the only way for an item."""

    who: int
    gear: int
    fully: bool = False

    def plan(self, game: State) -> Preview:
        survivor = one(game, self.who)
        gear = find_gear(game, survivor.lot, self.gear).gear
        whole, is_weapon = game.content.gear[gear.kind].durability, gear.kind in game.content.weapons
        if not self._wants_it(game, gear):
            raise Refusal(RefusalReason.NOT_DAMAGED)
        if is_weapon:
            require_ability([survivor], "restores_weapons" if self.fully else "mends_weapons")
        else:
            require_ability([survivor], "repairs_equipment")
        durability = whole if self.fully else max(1, gear.durability)
        cost = game.rules.machines.restore_cost if self.fully else None
        step = Repairing(self.who, self.gear, durability)
        return order(game, [survivor], step, cost=cost, gain=(durability, durability))

    def _wants_it(self, game: State, gear: Gear) -> bool:
        worn = gear.durability < game.content.gear[gear.kind].durability
        if item := game.content.items.get(gear.kind):
            return self.fully and item.repairable and worn
        return worn if self.fully else not gear.works


class Repairing(Step, frozen=True):
    who: int
    gear: int
    durability: int

    def run(self, game: State) -> None:
        kept = find_gear(game, game.survivors[self.who].lot, self.gear)
        kept.gear.durability, kept.gear.jammed = self.durability, False
        gear_changed(game, kept)
        game.emit(GearRepaired(self.who, kept.gear.kind, self.durability))


def _use_of(game: State, gear: Gear) -> Use:
    item = game.content.items.get(gear.kind)
    if item is None or item.use is None:
        raise Refusal(RefusalReason.NONSENSE)
    if not gear.works:
        raise Refusal(RefusalReason.BROKEN)
    return item.use


class UseItem(Command, frozen=True):
    who: int
    gear: int
    target: int | None = None
    """A lot, for an item with a reach."""

    def plan(self, game: State) -> Preview:
        user = one(game, self.who)
        use = _use_of(game, find_gear(game, user.lot, self.gear).gear)
        target = user.lot if self.target is None else self.target
        within(game, user, target, use.reach)
        if condition := unmet(use.when, {USER: user.id}, Troupe(game)):
            raise refusal_for(condition, {USER: user.id})
        sounds = tuple(Sound(effect.by) for effect in use.effects if effect.do == "noise")
        step = UsingItem(self.who, self.gear, target)
        return order(game, [user], step, ap=use.ap, cost=use.cost, lot=target, sounds=sounds)


class UsingItem(Step, frozen=True):
    who: int
    gear: int
    target: int

    def run(self, game: State) -> None:
        user = game.survivors[self.who]
        kept = find_gear(game, user.lot, self.gear)
        use = _use_of(game, kept.gear)
        wear(game, kept)
        game.emit(ItemUsed(self.who, kept.gear.kind))
        apply(game, use.effects, Stage(user.lot, {USER: user.id}, self.target))
