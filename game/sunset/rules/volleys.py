"""Works out what a building's traps, guns and bare wall do against an attack."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import chance_of_at_least, die
from game.engine.memo import cached_per_state
from game.sunset.components import Attack, Gear
from game.sunset.rules.attacks import announced_attacks, marching_packs, wave_packs
from game.sunset.rules.barricades import gun_kills
from game.sunset.rules.enemies import kinds_in
from game.sunset.rules.hordes import horde_route
from game.sunset.rules.supplies import available
from game.sunset.state import State


class Volley(Struct, frozen=True):
    """Describes what the traps and mounted guns do to one wave."""

    trapped: int
    guns: tuple[Gear, ...]
    shot: int
    ammo: int


def traps_left_after(traps: Sequence[int], killed: int) -> list[int]:
    """Spends the traps in order. One that meets fewer than it can kill keeps the rest of its kills."""
    totals = zip(traps, accumulate(traps), strict=True)
    return [min(kills, total - killed) for kills, total in totals if total > killed]


def volley(game: State, traps: Sequence[int], guns: Sequence[Gear], count: int, at_hand: int) -> Volley:
    """Uses each trap and gun while there are attackers left."""
    trapped, shot, ammo = min(count, sum(traps)), 0, 0
    fired = []
    for gun in guns:
        rounds = game.content.weapons[gun.kind].ammo
        if trapped + shot < count and gun.works and rounds <= max(0, at_hand - ammo):
            ammo, shot = ammo + rounds, min(count - trapped, shot + gun_kills(game, gun.kind))
            fired.append(gun)
    return Volley(trapped, tuple(fired), shot, ammo)


@cached_per_state
def past_the_volleys(game: State) -> dict[int, list[tuple[str, ...]]]:
    """Returns, for each attack on a held building, who of each wave will reach the wall.

    Each meets what the earlier ones have left of the traps, the guns and the Ammo.
    """
    spent, reaching = 0, dict[int, list[tuple[str, ...]]]()
    defences: dict[int, tuple[list[int], list[Gear]]] = {}
    for entity, attack in sorted(announced_attacks(game).items(), key=lambda row: row[1].night):
        if not (held := game.held.get(attack.target)):
            continue
        traps, guns = defences.setdefault(
            attack.target, (list(held.traps), [replace(it) for it in held.guns])
        )
        in_the_street = sum([sum(game.buildings[lot].traps) for lot in horde_route(game, entity)])
        reaching[entity], marching = [], marching_packs(game, entity)
        for wave in range(1, attack.waves + 1):
            packs = wave_packs(game, entity, wave)
            coming = list(kinds_in(game, packs))
            for kind in kinds_in(game, [pack for pack in packs if pack in marching])[:in_the_street]:
                coming.remove(kind)
                in_the_street -= 1
            ammo = available(game, attack.target, "ammo") - spent
            met = volley(game, traps, guns, len(coming) * (wave > attack.wave), ammo)
            spent += met.ammo
            traps[:] = traps_left_after(traps, met.trapped)
            for gun in met.guns:
                gun.durability -= 1
            reaching[entity].append(tuple(coming[met.trapped + met.shot :]))
    return reaching


def wrecks_of(game: State, enemies: Iterable[str]) -> tuple[int, ...]:
    """Returns the multiplier of each enemy's damage, sorted so that equal crowds share their odds."""
    return tuple(sorted([game.content.enemies[kind].wrecks for kind in enemies]))


@lru_cache(maxsize=4096)
def chance_to_fall(sides: int, wrecks: tuple[int, ...], barricade: int) -> float:
    return chance_of_at_least([die(sides, times=times) for times in wrecks], barricade)


def holds_unmanned(game: State, entity: int) -> float:
    """Returns the chance that a wall stands with nobody behind it. Each wave batters it to the end."""
    attack, waves = game.world.get(entity, Attack), past_the_volleys(game).get(entity)
    if waves is None:
        return 0.0
    blows = [
        kind
        for wave, kinds in enumerate(waves, 1)
        for kind in kinds * (attack.waves + 1 - max(wave, attack.wave))
    ]
    return 1 - chance_to_fall(
        game.rules.barricades.damage, wrecks_of(game, blows), game.held[attack.target].barricade
    )
