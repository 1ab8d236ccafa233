"""Announces the night's attacks. Nothing comes at night that was not shown by day."""

from game.city.clock import Phase
from game.engine.world import Processor
from game.sunset.components import OFF_MAP, Attack, Enemy, Massing
from game.sunset.content.rules import nth
from game.sunset.events import CityRoused
from game.sunset.rolls import percent_of
from game.sunset.rules.attacks import (
    announce_attack,
    approaches,
    attackers,
    attacks_tonight,
    fullest_approach,
    next_horde_night,
)
from game.sunset.rules.ending import most_held
from game.sunset.rules.enemies import disperse_enemies, enemies_on, random_enemy_kind, spawn_enemy
from game.sunset.state import Moment, State


def _pick_target(game: State, night: int) -> int | None:
    """Picks a building on the border, and prefers one that is not yet under attack."""
    border, noise = game.border(), game.town.noise
    taken = {attack.target for _, attack in game.world.query(Attack) if attack.night == night}
    weights = {
        lot: 1
        + int(noise[lot])
        + sum(len(game.world.at(other, Enemy)) + int(noise[other]) for other in approaches(game, lot))
        for lot in [lot for lot in border if lot not in taken] or border
    }
    return game.streams["night"].weighted(weights) if weights else None


def _spawn_outsiders(game: State, count: int) -> list[int]:
    return [spawn_enemy(game, random_enemy_kind(game, game.streams["night"]), OFF_MAP) for _ in range(count)]


def _announce(game: State, size: int) -> None:
    """Announces an attack tonight by so many from outside, and a share of the fullest lot next door."""
    day = game.clock.day
    if (target := _pick_target(game, day)) is not None:
        there = enemies_on(game, fullest_approach(game, target))
        idle = [entity for entity in there if not game.world.has(entity, Massing)]
        locals_ = idle[: len(idle) * game.rules.night.neighbours_share // 100]
        announce_attack(game, target, day, _spawn_outsiders(game, size) + locals_)


class HordeSightingSystem(Processor):
    """Announces the next horde some days before it comes."""

    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        rules, night = game.rules.night, next_horde_night(game)
        sighted = any(attack.horde for _, attack in game.world.query(Attack))
        due = night - game.clock.day <= rules.horde_warning and game.clock.phase is Phase.MORNING
        if due and not sighted and (target := _pick_target(game, night)) is not None:
            size = nth(rules.hordes, night // rules.horde_every - 1)
            announce_attack(game, target, night, _spawn_outsiders(game, size), horde=True)


class AttackAnnouncementSystem(Processor):
    """Announces the night's attacks in the evening."""

    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        if game.clock.phase is not Phase.EVENING:
            return
        rules, day, held = game.rules.night, game.clock.day, len(game.held)
        self._aim_again(game)
        size = nth(rules.sizes, game.week)
        count = -(-held // rules.held_per_attack)
        if day >= rules.siege_from:
            count = percent_of(held, rules.siege_share)
            size += rules.siege_size + most_held(game) * rules.siege_growth // 100
        count *= day >= rules.first_attack
        game.group.roused = held >= game.rules.goal.buildings
        if game.group.roused:
            game.emit(CityRoused())
            count, size = max(count, rules.roused_attacks), size + rules.roused_size
        for _ in range(count):
            _announce(game, size)

    def _aim_again(self, game: State) -> None:
        """Turns an attack that was sighted earlier elsewhere, if its target has left the border."""
        for entity, attack in attacks_tonight(game):
            if attack.target not in game.border():
                game.world.delete(entity)
                if (target := _pick_target(game, attack.night)) is None:
                    disperse_enemies(game, attackers(game, attack), attack.source)
                else:
                    coming = attackers(game, attack)
                    announce_attack(
                        game, target, attack.night, coming, horde=attack.horde, lured=attack.lured
                    )
            elif attack.source in game.held:
                attack.source = fullest_approach(game, attack.target)
