"""Runs an attack wave by wave. Each meets the traps, the guns, the defenders and the wall, in that order."""

from collections import Counter
from collections.abc import Sequence

from game.engine.commands import Decision, Step
from game.engine.dice import die, throw
from game.sunset.components import Attack, Cause, Held
from game.sunset.content.stats import Resource
from game.sunset.events import AttackBegan, AttackRepelled, BarricadeFell, BarricadeHit, GearFailed, Lost
from game.sunset.rules.attacks import attack_packs, largest_squad, release_attackers, wave_packs
from game.sunset.rules.combat import enemies_attack
from game.sunset.rules.defence_odds import packs_at_wall
from game.sunset.rules.enemies import kinds_in
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.packing import pack_for_trip
from game.sunset.rules.packs import kill_enemies, merge_smallest
from game.sunset.rules.posts import postable_survivors
from game.sunset.rules.supplies import available, spend
from game.sunset.rules.triggers import raise_event
from game.sunset.rules.volleys import Volley, traps_left_after, volley, wrecks_of
from game.sunset.rules.will import lose_will
from game.sunset.state import State


class AskJobs(Decision, frozen=True):
    """Asks what the defenders do in a later wave. The first wave's jobs come with the posts."""

    attack: int


def follow_the_people(game: State, attack: Attack) -> None:
    """Turns a hunt onto the largest squad, unless it is at a wall that someone can get behind."""
    if attack.hunts and (attack.target not in game.held or not postable_survivors(game)):
        attack.target = largest_squad(game)


class WaveArrivesStep(Step, frozen=True):
    """Brings an attack's next wave up to its target, past the traps and the mounted guns."""

    attack: int

    def run(self, game: State) -> None:
        attack = game.world.get(self.attack, Attack)
        attack.wave += 1
        follow_the_people(game, attack)
        lot, packs = attack.target, wave_packs(game, self.attack, attack.wave)
        if packs:
            coming, held = kinds_in(game, packs), game.held.get(lot) or Held(0)
            met = volley(game, held.traps, held.guns, len(coming), available(game, lot, "ammo"))
            source = game.world.lot_of(packs[-1])
            game.emit(AttackBegan(lot, source, coming, met.trapped, met.shot, attack.wave, attack.waves))
            _use_up(game, lot, held, met)
            if met.trapped:
                raise_event(game, "trap", lot, ())
            kill_enemies(game, packs, lot, met.trapped + met.shot)
        rules = game.rules.packs
        merge_smallest(game, attack_packs(game, self.attack, attack.wave), rules.most, rules.crowd)


def _use_up(game: State, lot: int, held: Held, met: Volley) -> None:
    held.traps = traps_left_after(held.traps, met.trapped)
    spend(game, lot, "ammo", met.ammo)
    for gun in met.guns:
        gun.durability -= 1
        if not gun.works:
            game.emit(GearFailed(None, gun.kind, "broke"))
            held.guns.remove(gun)
            game.group.stock.gear.append(gun)


class MeetWaveStep(Step, frozen=True):
    """Asks for jobs in a later wave, if anyone is there to do one."""

    attack: int

    def run(self, game: State) -> None:
        lot = game.world.get(self.attack, Attack).target
        if lot in game.held and game.able_on(lot) and attack_packs(game, self.attack):
            game.schedule(AskJobs(self.attack))
        else:
            game.schedule(BatterStep(self.attack))


class BatterStep(Step, frozen=True):
    """The packs that nobody has beaten batter the wall or, where there is none, fall on the people."""

    attack: int

    def run(self, game: State) -> None:
        lot = game.world.get(self.attack, Attack).target
        packs = list(packs_at_wall(game, self.attack))
        game.schedule(WaveOverStep(self.attack))
        if packs and lot in game.held:
            held, dice = game.held[lot], game.dice("batter", lot)
            wrecks = wrecks_of(game, kinds_in(game, packs))
            throws = [throw(die(game.rules.barricades.damage, times=times), dice) for times in wrecks]
            damage = sum(each.worth for each in throws)
            held.barricade = max(0, held.barricade - damage)
            game.emit(BarricadeHit(lot, tuple(each.face for each in throws), damage, held.barricade))
            if not held.barricade:
                _lose_building(game, lot, kinds_in(game, packs))
        if packs and lot not in game.held:
            for pack in packs:
                game.world.move(pack, lot)
            observe_lot(game, lot)
            if game.people_on(lot):
                enemies_attack(game, lot, packs, Cause.OVERRUN)


class WaveOverStep(Step, frozen=True):
    attack: int

    def run(self, game: State) -> None:
        attack = game.world.get(self.attack, Attack)
        lot, stands = attack.target, attack.target in game.held
        if attack.wave < attack.waves and attack_packs(game, self.attack) and (stands or attack.hunts):
            game.schedule(WaveArrivesStep(self.attack), MeetWaveStep(self.attack))
            return
        if stands:
            game.emit(AttackRepelled(lot))
            raise_event(game, "repelled", lot, game.people_on(lot))
        release_attackers(game, self.attack, None if stands else lot)
        game.world.delete(self.attack)


def _lose_building(game: State, lot: int, invaders: Sequence[str]) -> None:
    group, building, day = game.group, game.buildings[lot], game.clock.day
    first_tonight = all(each.fell_on != day for each in game.buildings.values())
    building.fell_on = day
    building.pile.gear += game.held[lot].guns
    game.world.remove(game.building_entity(lot), Held)
    game.emit(BarricadeFell(lot))
    raise_event(game, "fall", lot, game.people_on(lot))
    group.buildings_lost += 1
    group.strain += game.rules.pacing.lost_building
    wanted: Counter[Resource] = Counter()
    for kind in invaders:
        wanted.update(game.content.enemies[kind].steals)
    if stolen := {
        resource: taken for resource, count in wanted.items() if (taken := group.stock.take(resource, count))
    }:
        game.emit(Lost("stolen", stolen))
    if not game.held:  # The stock lies where it was, but for what they can snatch up.
        pack_for_trip(
            game, game.people_on(lot), {"tools": 1, "materials": game.rules.capture.materials.medium}
        )
        group.stock.empty_into(building.pile)
    if first_tonight:
        lose_will(game, dict.fromkeys(game.survivors.values(), game.rules.will.lost_building), "building")
