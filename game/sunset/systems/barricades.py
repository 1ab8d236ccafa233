"""Fortifying a held building: barricades, traps and mounted guns."""

from collections.abc import Sequence

from game.engine.commands import Command, Refusal, Step
from game.sunset.components import Held
from game.sunset.content.stats import Resource
from game.sunset.events import Barricaded, GunMounted, TrapSet
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems.checks import effort_range, exert
from game.sunset.systems.crew import one, order, within
from game.sunset.systems.noise import make_noise
from game.sunset.systems.stores import available, find_gear, spend, take_out


def hammering(game: State, crew: Sequence[Survivor]) -> tuple[Sound, ...]:
    return () if any(each.stat("quiet_work") > 0 for each in crew) else (Sound(game.rules.noise.hammering),)


def hammer(game: State, crew: Sequence[Survivor], lot: int) -> None:
    make_noise(game, lot, sum(sound.noise for sound in hammering(game, crew)))


def strongest(game: State, lot: int) -> int:
    """How high the barricade can be built."""
    return game.rules.barricades.most[game.kind_at(lot).size] + game.shared_stats.get("barricade_cap", 0)


def reinforce(game: State, lot: int, amount: int) -> int:
    """Changes a barricade within its bounds, and says by how much."""
    held = game.held[lot]
    change = max(1 - held.barricade, min(amount, max(0, strongest(game, lot) - held.barricade)))
    held.barricade += change
    return change


def held_at(game: State, lot: int) -> Held:
    if lot not in game.held:
        raise Refusal(RefusalReason.NOT_HELD)
    return game.held[lot]


def materials_for(game: State, lot: int, total: int) -> int:
    rules = game.rules.barricades
    thrifty = total >= rules.thrifty_total or available(game, lot, "tools")
    return rules.thrifty_materials if thrifty else rules.materials


class Barricade(Command, frozen=True):
    who: int
    lot: int

    def plan(self, game: State) -> Preview:
        builder = one(game, self.who)
        held = held_at(game, self.lot)
        within(game, builder, self.lot, max(0, builder.stat("foreman")))
        most = strongest(game, self.lot)
        if held.barricade >= most:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=most)
        totals = effort_range(game, [builder], "building")
        return order(
            game,
            [builder],
            Barricading(self.who, self.lot),
            later={"materials": materials_for(game, self.lot, totals[0])},
            lot=self.lot,
            purpose="building",
            gain=tuple(
                min(most - held.barricade, game.rules.barricades.strength + total) for total in totals
            ),
            sounds=hammering(game, [builder]),
        )


class Barricading(Step, frozen=True):
    who: int
    lot: int

    def run(self, game: State) -> None:
        builder = game.survivors[self.who]
        (die,), total = exert(game, [builder], "building")
        spent = spend(game, self.lot, "materials", materials_for(game, self.lot, total))
        change = reinforce(game, self.lot, game.rules.barricades.strength + total)
        game.emit(Barricaded(self.lot, change, game.held[self.lot].barricade, die, spent))
        hammer(game, [builder], self.lot)


def _trap_kills(game: State, total: int) -> int:
    return 1 + total // game.rules.barricades.trap_points_per_kill


class SetTrap(Command, frozen=True):
    who: int

    def plan(self, game: State) -> Preview:
        trapper, rules = one(game, self.who), game.rules.barricades
        if len(held_at(game, trapper.lot).traps) >= rules.traps:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=rules.traps)
        cost = dict(rules.trap_cost)
        if trapper.stat("free_traps") > 0:
            cost.pop("tools", None)
        kills = tuple(_trap_kills(game, total) for total in effort_range(game, [trapper], "trapping"))
        return order(game, [trapper], SettingTrap(self.who, cost), later=cost, purpose="trapping", gain=kills)


class SettingTrap(Step, frozen=True):
    who: int
    cost: dict[Resource, int]

    def run(self, game: State) -> None:
        trapper = game.survivors[self.who]
        (die,), total = exert(game, [trapper], "trapping")
        # Paid after the roll, so that the last Tool still gives the bonus that the preview counted.
        for resource, amount in self.cost.items():
            spend(game, trapper.lot, resource, amount)
        game.held[trapper.lot].traps.append(_trap_kills(game, total))
        game.emit(TrapSet(trapper.lot, _trap_kills(game, total), die))


def gun_kills(game: State, kind: str) -> int:
    return 1 + max(0, game.content.weapons[kind].power) // game.rules.barricades.gun_power_per_kill


class Mount(Command, frozen=True):
    """Fixes a firearm to fire at attackers by itself or, if it is mounted, takes it down."""

    who: int
    gear: int

    def plan(self, game: State) -> Preview:
        fitter, most = one(game, self.who), game.rules.barricades.guns
        held, step = held_at(game, fitter.lot), Mounting(fitter.lot, self.gear)
        if any(gun.id == self.gear for gun in held.guns):
            return order(game, [fitter], step, ap=0)
        gun = find_gear(game, fitter.lot, self.gear).gear
        if gun.kind not in game.content.weapons or game.content.weapons[gun.kind].kind != "firearm":
            raise Refusal(RefusalReason.NO_WEAPON, who=self.who)
        if not gun.works:
            raise Refusal(RefusalReason.BROKEN)
        if len(held.guns) >= most:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=most)
        return order(game, [fitter], step, gain=(gun_kills(game, gun.kind),) * 2)


class Mounting(Step, frozen=True):
    lot: int
    gear: int

    def run(self, game: State) -> None:
        guns = game.held[self.lot].guns
        mounted = next((gun for gun in guns if gun.id == self.gear), None)
        gun = mounted or take_out(game, find_gear(game, self.lot, self.gear))
        gun.pinned = False
        if mounted:
            guns.remove(gun)
            game.group.stock.gear.append(gun)
        else:
            guns.append(gun)
        game.emit(GunMounted(self.lot, gun.kind, not mounted))
