"""Keeps track of the attacks that have been announced."""

from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.sunset.components import Attack, Enemy, Massing
from game.sunset.events import AttackAnnounced
from game.sunset.refusals import RefusalReason
from game.sunset.rules.enemies import most_eager_first
from game.sunset.state import State


def attacks_tonight(game: State) -> list[tuple[int, Attack]]:
    return [(entity, attack) for entity, attack in game.world.query(Attack) if attack.night == game.clock.day]


def require_attack_tonight(game: State, lot: int) -> Attack:
    for _, attack in attacks_tonight(game):
        if attack.target == lot:
            return attack
    raise Refusal(RefusalReason.NO_ATTACK)


@cached_per_state
def attackers(game: State, attack: Attack) -> list[int]:
    """Returns the attackers who have not been killed by day, the most eager first."""
    return most_eager_first(game, [entity for entity in attack.attackers if game.world.has(entity, Enemy)])


def next_horde_night(game: State) -> int:
    every = game.rules.night.horde_every
    return -(-game.clock.day // every) * every


def approaches(game: State, lot: int) -> list[int]:
    return [other for other in game.roads.neighbours[lot] if other not in game.held]


def fullest_approach(game: State, lot: int) -> int:
    return max(
        approaches(game, lot) or game.roads.neighbours[lot],
        key=lambda other: len(game.world.at(other, Enemy)),
    )


def announce_attack(
    game: State, target: int, night: int, enemies: list[int], *, horde: bool = False, lured: bool = False
) -> None:
    """Sends enemies against a building. They join any attack on it that is due that night."""
    if not enemies:
        return
    for entity in enemies:
        game.world.add(entity, Massing())
    attack = next(
        (it for _, it in game.world.query(Attack) if (it.target, it.night) == (target, night)), None
    )
    if attack is None:
        attack = Attack(night, target, fullest_approach(game, target), [])
        game.world.create(attack)
    attack.attackers += enemies
    attack.horde |= horde
    attack.lured |= lured
    game.emit(AttackAnnounced(target, len(attackers(game, attack)), night, attack.horde))
