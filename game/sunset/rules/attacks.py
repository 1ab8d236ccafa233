"""Keeps track of the attacks that have been announced. Each is made of packs that stand on the map."""

from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.sunset.components import Attack, Attacking, Pack
from game.sunset.events import AttackAnnounced
from game.sunset.people import by_lot
from game.sunset.refusals import RefusalReason
from game.sunset.rules.enemies import kinds_in
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.packs import merge_smallest, merge_surplus, size_of
from game.sunset.state import State


def attack_packs(game: State, attack: int, up_to_wave: int | None = None) -> list[int]:
    """Returns an attack's packs, by wave and then the smallest first."""
    rows = [
        (attacking.wave, len(pack.members), entity)
        for entity, pack, attacking in game.world.query(Pack, Attacking)
        if attacking.attack == attack and (up_to_wave is None or attacking.wave <= up_to_wave)
    ]
    return [entity for _, _, entity in sorted(rows)]


def marching_packs(game: State, attack: int) -> list[int]:
    """Returns the packs that move with a horde, which are all but those that wait at its target."""
    return [pack for pack in attack_packs(game, attack) if not game.world.get(pack, Attacking).waits]


def wave_packs(game: State, attack: int, wave: int) -> list[int]:
    return [pack for pack in attack_packs(game, attack) if game.world.get(pack, Attacking).wave == wave]


@cached_per_state
def announced_attacks(game: State) -> dict[int, Attack]:
    """Returns the attacks that still have attackers, by id. One of several waves comes last."""
    live = {attacking.attack for _, attacking in game.world.query(Attacking)}
    rows = [(entity, attack) for entity, attack in game.world.query(Attack) if entity in live]
    return dict(sorted(rows, key=lambda row: row[1].waves > 1))


def attacks_tonight(game: State) -> dict[int, Attack]:
    return {entity: it for entity, it in announced_attacks(game).items() if it.night == game.clock.day}


def require_attack_tonight(game: State, lot: int) -> Attack:
    for attack in attacks_tonight(game).values():
        if attack.target == lot and lot in game.held:
            return attack
    raise Refusal(RefusalReason.NO_ATTACK)


def source_of(game: State, attack: int) -> int:
    """Returns the lot on which the attack's largest pack stands. A horde is where its marchers are."""
    marching = marching_packs(game, attack) if game.world.get(attack, Attack).horde else []
    packs = marching or attack_packs(game, attack)
    return game.world.lot_of(max(packs, key=lambda pack: size_of(game, pack)))


def approaches(game: State, lot: int) -> list[int]:
    return [other for other in game.roads.neighbours[lot] if other not in game.held]


def quietest_approach(game: State, lot: int, start: int | None = None) -> int:
    """Returns the lot next to a target on which attackers gather: the nearest with no survivors on it."""
    distances = game.roads.distances(lot if start is None else start)
    return min(approaches(game, lot) or [lot], key=lambda it: (bool(game.people_on(it)), distances[it]))


def ways_to(game: State, lot: int, reach: int | None = None) -> dict[int, int]:
    """Returns how far each lot is from this one for the dead, who cannot pass a held building."""
    held = game.held
    return game.roads.spread([lot], reach, through=lambda other: other not in held)


def largest_squad(game: State) -> int:
    return max(by_lot(game.survivors.values()).items(), key=lambda squad: len(squad[1]))[0]


def attack_on(game: State, target: int, night: int) -> int:
    """Returns the attack on a lot that is due that night, and makes one if there is none."""
    due = (
        entity for entity, it in announced_attacks(game).items() if (it.target, it.night) == (target, night)
    )
    return next(due, None) or game.world.create(Attack(night, target))


def join_attack(game: State, attack: int, pack: int, wave: int | None = None, *, waits: bool = False) -> None:
    """Adds a pack to a wave, which by default is the weakest. Small packs of one wave and lot merge."""
    if wave is None:
        waves = range(1, game.world.get(attack, Attack).waves + 1)
        wave = min(waves, key=lambda each: len(kinds_in(game, wave_packs(game, attack, each))))
    game.world.add(pack, Attacking(attack, wave, waits))
    observe_lot(game, lot := game.world.lot_of(pack))
    beside = [other for other in wave_packs(game, attack, wave) if game.world.lot_of(other) == lot]
    if game.world.get(attack, Attack).horde:
        beside = [other for other in beside if game.world.get(other, Attacking).waits == waits]
    merge_smallest(game, beside, game.rules.packs.most, game.rules.packs.crowd)


def announce_attack(game: State, entity: int, joined: int = 0) -> None:
    it = game.world.get(entity, Attack)
    if count := len(kinds_in(game, attack_packs(game, entity))):
        game.emit(AttackAnnounced(it.target, count, it.night, it.horde, it.waves, it.hunts, joined))


def send_against(game: State, pack: int, target: int, night: int) -> None:
    """Announces a pack's attack on a lot, or that it joins the one that is due there."""
    attack = attack_on(game, target, night)
    joined = size_of(game, pack) if attack_packs(game, attack) else 0
    join_attack(game, attack, pack, waits=True)
    announce_attack(game, attack, joined)


def absorb_other_attack(game: State, entity: int) -> None:
    """Takes in the attack that was due at this one's target already, since defenders can meet only one."""
    attack = game.world.get(entity, Attack)
    for other, it in announced_attacks(game).items():
        if other != entity and (it.target, it.night) == (attack.target, attack.night):
            joined = _hand_over(game, attack_packs(game, other), it, entity)
            game.world.delete(other)
            announce_attack(game, entity, joined)


def turn_horde(game: State, entity: int, target: int) -> None:
    """Gives a horde a new target. Those who waited for it at the old one attack that by themselves."""
    horde, marching = game.world.get(entity, Attack), marching_packs(game, entity)
    former, horde.target = horde.target, target
    if waiting := [pack for pack in attack_packs(game, entity) if pack not in marching]:
        _hand_over(game, waiting, horde, left := attack_on(game, former, horde.night))
        announce_attack(game, left)
    absorb_other_attack(game, entity)


def _hand_over(game: State, packs: list[int], former: Attack, entity: int) -> int:
    """Moves packs to another attack, with the lure and the lights spent on them, and counts their members."""
    attack, count = game.world.get(entity, Attack), len(kinds_in(game, packs))
    attack.lured_on = max(attack.lured_on, former.lured_on)
    attack.floodlit |= former.floodlit
    for pack in packs:
        join_attack(game, entity, pack, waits=True)
    return count


def release_attackers(game: State, attack: int, lot: int | None = None) -> None:
    """Ends an attack. Its packs stay where they stand, or move to `lot`."""
    packs = attack_packs(game, attack)
    for pack in packs:
        game.world.remove(pack, Attacking)
        if lot is not None:
            game.world.move(pack, lot)
    for where in sorted({game.world.lot_of(pack) for pack in packs}):
        merge_surplus(game, where)
