"""Resolves an attack, which meets the traps, the guns, the defenders and the barricade in that order."""

from collections import Counter

from game.engine.commands import Decision, Step
from game.engine.dice import throw
from game.sunset.components import OFF_MAP, Attack, Cause, Held
from game.sunset.content.stats import Resource
from game.sunset.events import AttackBegan, AttackRepelled, BarricadeFell, BarricadeHit, GearFailed, Lost
from game.sunset.rolls import percent_of
from game.sunset.rules.attacks import attackers
from game.sunset.rules.combat import enemies_attack
from game.sunset.rules.defence_odds import DefenceForecast, damage_dice, volley
from game.sunset.rules.enemies import disperse_enemies, enemy_kinds, kill_enemies
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.supplies import spend
from game.sunset.rules.triggers import raise_event
from game.sunset.rules.will import lose_will
from game.sunset.state import State


class BeginAttackStep(Step, frozen=True):
    attack: int

    def run(self, game: State) -> None:
        attack = game.world.get(self.attack, Attack)
        lot, coming = attack.target, attackers(game, attack)
        held, first = game.held[lot], volley(game, lot, len(coming))
        game.emit(AttackBegan(lot, attack.source, enemy_kinds(game, coming), first.trapped, first.shot))
        attack.begun = True
        del held.traps[: first.traps]
        for gun in first.guns:
            spend(game, lot, "ammo", game.content.weapons[gun.kind].ammo)
            gun.durability -= 1
            if not gun.works:
                game.emit(GearFailed(None, gun.kind, "broke"))
                held.guns.remove(gun)
                game.group.stock.gear.append(gun)
        kill_enemies(game, coming[: first.trapped + first.shot], lot)
        if DefenceForecast(game, attack, game.people_on(lot)).outnumbered:
            game.world.delete(self.attack)
            _repel(game, attack, outnumbered=True)
            return
        game.schedule(HitBarricadeStep(self.attack))
        if attackers(game, attack) and game.able_on(lot):
            game.schedule(AskDefence(self.attack))


class AskDefence(Decision, frozen=True):
    attack: int


class HitBarricadeStep(Step, frozen=True):
    attack: int

    def run(self, game: State) -> None:
        attack = game.world.get(self.attack, Attack)
        lot, left = attack.target, attackers(game, attack)
        game.world.delete(self.attack)
        held = game.held[lot]
        if left:
            throws = [throw(faces, game.dice) for faces in damage_dice(game, enemy_kinds(game, left))]
            damage = sum(each.worth for each in throws)
            held.barricade = max(0, held.barricade - damage)
            game.emit(BarricadeHit(lot, tuple(each.face for each in throws), damage, held.barricade))
        if held.barricade:
            _repel(game, attack)
        else:
            _lose_building(game, lot, left)


def _repel(game: State, attack: Attack, *, outnumbered: bool = False) -> None:
    game.emit(AttackRepelled(attack.target, outnumbered))
    outsiders = [entity for entity in attackers(game, attack) if game.world.lot_of(entity) == OFF_MAP]
    for entity in sorted(outsiders)[percent_of(len(outsiders), game.rules.night.lingering) :]:
        game.world.delete(entity)
    disperse_enemies(game, attackers(game, attack), attack.source)


def _lose_building(game: State, lot: int, invaders: list[int]) -> None:
    group, building, day = game.group, game.buildings[lot], game.clock.day
    first_tonight = all(each.fell_on != day for each in game.buildings.values())
    building.fell_on = day
    building.pile.gear += game.held[lot].guns
    game.world.remove(game.building_entity(lot), Held)
    game.emit(BarricadeFell(lot))
    raise_event(game, "fall", lot, game.people_on(lot))
    group.buildings_lost += 1
    group.strain += game.rules.pacing.lost_building
    disperse_enemies(game, invaders, lot)
    observe_lot(game, lot)
    wanted: Counter[Resource] = Counter()
    for kind in enemy_kinds(game, invaders):
        wanted.update(game.content.enemies[kind].steals)
    if stolen := {
        resource: taken for resource, count in wanted.items() if (taken := group.stock.take(resource, count))
    }:
        game.emit(Lost("stolen", stolen))
    if first_tonight:
        lose_will(game, dict.fromkeys(game.survivors.values(), game.rules.will.lost_building), "building")
    if game.people_on(lot):
        enemies_attack(game, lot, game.able_on(lot), invaders, Cause.OVERRUN)
