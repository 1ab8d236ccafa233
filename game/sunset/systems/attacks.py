"""Announcing the night's attacks. Nothing comes at night that was not shown by day."""

from game.city.clock import Phase
from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.engine.world import Processor
from game.sunset.components import OFF_MAP, Attack
from game.sunset.content.rules import nth
from game.sunset.events import AttackAnnounced, CityRoused
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import share
from game.sunset.state import Moment, State
from game.sunset.systems import dead
from game.sunset.systems.ending import most_held


def attacks_tonight(game: State) -> list[tuple[int, Attack]]:
    return [(entity, attack) for entity, attack in game.world.query(Attack) if attack.night == game.clock.day]


def attack_tonight(game: State, lot: int) -> Attack:
    for _, attack in attacks_tonight(game):
        if attack.target == lot:
            return attack
    raise Refusal(RefusalReason.NO_ATTACK)


@cached_per_state
def attackers(game: State, attack: Attack) -> list[int]:
    """Those of them that have not been killed by day, the most eager first."""
    return dead.in_order(game, [entity for entity in attack.attackers if entity in game.zombies])


def next_horde(game: State) -> int:
    every = game.rules.night.horde_every
    return -(-game.clock.day // every) * every


def _approaches(game: State, lot: int) -> list[int]:
    return [other for other in game.roads.neighbours[lot] if other not in game.held]


def _fullest_approach(game: State, lot: int) -> int:
    return max(
        _approaches(game, lot) or game.roads.neighbours[lot], key=lambda other: len(game.dead_on[other])
    )


def _pick_target(game: State, night: int) -> int | None:
    """One that is not yet under attack, while there is one."""
    border, noise = game.border(), game.town.noise
    taken = {attack.target for _, attack in game.world.query(Attack) if attack.night == night}
    weights = {
        lot: 1
        + int(noise[lot])
        + sum(len(game.dead_on[other]) + int(noise[other]) for other in _approaches(game, lot))
        for lot in [lot for lot in border if lot not in taken] or border
    }
    return game.streams["night"].weighted(weights) if weights else None


def send(
    game: State, target: int, night: int, enemies: list[int], *, horde: bool = False, lured: bool = False
) -> None:
    """Two attacks on one building in one night are one attack."""
    if not enemies:
        return
    for entity in enemies:
        game.zombies[entity].massing = True
    attack = next(
        (it for _, it in game.world.query(Attack) if (it.target, it.night) == (target, night)), None
    )
    if attack is None:
        attack = Attack(night, target, _fullest_approach(game, target), [])
        game.world.create(attack)
    attack.attackers += enemies
    attack.horde |= horde
    attack.lured |= lured
    game.emit(AttackAnnounced(target, len(attackers(game, attack)), night, attack.horde))


def _outsiders(game: State, count: int) -> list[int]:
    return [dead.spawn(game, dead.any_kind(game, game.streams["night"]), OFF_MAP) for _ in range(count)]


def _announce(game: State, size: int) -> None:
    """An attack tonight: so many from outside, and a share of the fullest lot next to its target."""
    day = game.clock.day
    if (target := _pick_target(game, day)) is not None:
        there = dead.on_lot(game, _fullest_approach(game, target))
        idle = [entity for entity in there if not game.zombies[entity].massing]
        locals_ = idle[: len(idle) * game.rules.night.neighbours_share // 100]
        send(game, target, day, _outsiders(game, size) + locals_)


class HordeIsSighted(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        rules, night = game.rules.night, next_horde(game)
        sighted = any(attack.horde for _, attack in game.world.query(Attack))
        due = night - game.clock.day <= rules.horde_warning and game.clock.phase is Phase.MORNING
        if due and not sighted and (target := _pick_target(game, night)) is not None:
            size = nth(rules.hordes, night // rules.horde_every - 1)
            send(game, target, night, _outsiders(game, size), horde=True)


class AttacksAreAnnounced(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        if game.clock.phase is not Phase.EVENING:
            return
        rules, day, held = game.rules.night, game.clock.day, len(game.held)
        self._aim_again(game)
        size = nth(rules.sizes, game.week)
        count = -(-held // rules.held_per_attack)
        if day >= rules.siege_from:
            count = share(held, rules.siege_share)
            size += rules.siege_size + most_held(game) * rules.siege_growth // 100
        count *= day >= rules.first_attack
        game.group.roused = held >= game.rules.goal.buildings
        if game.group.roused:
            game.emit(CityRoused())
            count, size = max(count, rules.roused_attacks), size + rules.roused_size
        for _ in range(count):
            _announce(game, size)

    def _aim_again(self, game: State) -> None:
        """An attack sighted earlier turns elsewhere if its target is no longer on the border."""
        for entity, attack in attacks_tonight(game):
            if attack.target not in game.border():
                game.world.delete(entity)
                if (target := _pick_target(game, attack.night)) is None:
                    dead.disperse(game, attackers(game, attack), attack.source)
                else:
                    coming = attackers(game, attack)
                    send(game, target, attack.night, coming, horde=attack.horde, lured=attack.lured)
            elif attack.source in game.held:
                attack.source = _fullest_approach(game, attack.target)
