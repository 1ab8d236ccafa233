"""Mount: fixes a firearm to a barricade, or takes it down."""

from collections.abc import Iterator
from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.barricades import gun_kills, require_held
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.supplies import remove_gear, require_gear
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class GunMounted(Event, frozen=True):
    lot: int
    gear: str
    mounted: bool


class Mount(SquadCommand, frozen=True):
    """Fixes a firearm to fire at attackers by itself or, if it is mounted, takes it down."""

    who: int
    gear: int

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        if held := squad.here.held:
            weapons = squad.content.weapons
            guns = [it for it in squad.gear() if it.kind in weapons and weapons[it.kind].kind == "firearm"]
            yield from (cls(squad.ready()[0].id, gun.id) for gun in (*guns, *held.guns))

    def plan(self, game: State) -> Preview:
        fitter, most = require_survivor(game, self.who), game.rules.barricades.guns
        held, step = require_held(game, fitter.lot), MountStep(fitter.lot, self.gear)
        if any(gun.id == self.gear for gun in held.guns):
            return plan_action(game, [fitter], step, ap=0)
        gun = require_gear(game, fitter.lot, self.gear).gear
        if gun.kind not in game.content.weapons or game.content.weapons[gun.kind].kind != "firearm":
            raise Refusal(RefusalReason.NO_WEAPON, who=self.who)
        if not gun.works:
            raise Refusal(RefusalReason.BROKEN)
        if len(held.guns) >= most:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=most)
        return plan_action(game, [fitter], step, gain=(gun_kills(game, gun.kind),) * 2)


class MountStep(Step, frozen=True):
    lot: int
    gear: int

    def run(self, game: State) -> None:
        guns = game.held[self.lot].guns
        mounted = next((gun for gun in guns if gun.id == self.gear), None)
        gun = mounted or remove_gear(game, require_gear(game, self.lot, self.gear))
        gun.pinned = False
        if mounted:
            guns.remove(gun)
            game.group.stock.gear.append(gun)
        else:
            guns.append(gun)
        game.emit(GunMounted(self.lot, gun.kind, not mounted))
