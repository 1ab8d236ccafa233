"""Use an item: carries out the effects that its content lists."""

from collections.abc import Iterator
from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.components import Gear
from game.sunset.content.definitions import Use
from game.sunset.content.stats import USER
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.conditions import context_for
from game.sunset.rules.costs import plan_action, require_in_range, require_survivor
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.effects_on_lots import noise_of
from game.sunset.rules.supplies import require_gear, wear_gear
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class ItemUsed(Event, frozen=True):
    who: int
    gear: str


def _require_use(game: State, gear: Gear) -> Use:
    item = game.content.items.get(gear.kind)
    if item is None or item.use is None:
        raise Refusal(RefusalReason.NONSENSE)
    if not gear.works:
        raise Refusal(RefusalReason.BROKEN)
    return item.use


class UseItem(SquadCommand, frozen=True):
    who: int
    gear: int
    target: int | None = None
    """An item with a reach is aimed at this lot."""

    @classmethod
    def by(cls, squad: Squad, target: int | None = None) -> Iterator[Self]:
        """Yields each usable item, used by each person. Those with a reach are aimed at `target`."""
        for gear, use in squad.usable():
            yield from [cls(each.id, gear.id, target if use.reach else None) for each in squad.people]

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [use for target in squad.next_door for use in cls.by(squad, target)]

    def plan(self, game: State) -> Preview:
        user = require_survivor(game, self.who)
        gear = require_gear(game, user.lot, self.gear).gear
        use = _require_use(game, gear)
        target = user.lot if self.target is None else self.target
        require_in_range(game, user, target, use.reach)
        context = context_for(game, user.lot, {USER: user.id}, target=target)
        context.require([*game.content.items[gear.kind].when, *use.when])
        return plan_action(
            game,
            [user],
            UseItemStep(self.who, self.gear, target),
            ap=use.ap,
            cost=use.cost,
            lot=target,
            sounds=noise_of(context, use.effects, target),
        )


class UseItemStep(Step, frozen=True):
    who: int
    gear: int
    target: int

    def run(self, game: State) -> None:
        user = game.survivors[self.who]
        stored = require_gear(game, user.lot, self.gear)
        use = _require_use(game, stored.gear)
        wear_gear(game, stored)
        game.emit(ItemUsed(self.who, stored.gear.kind))
        REGISTRY.apply(context_for(game, user.lot, {USER: user.id}, target=self.target), use.effects)
