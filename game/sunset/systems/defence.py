"""Midnight: each attack meets the traps, the mounted guns, the defenders and the barricade, in that order."""

from collections import Counter

from game.engine.commands import Command, Decision, Refusal, Step
from game.engine.dice import throw
from game.engine.world import Processor
from game.sunset.components import OFF_MAP, Attack, Cause, Held
from game.sunset.content.stats import Resource
from game.sunset.events import AttackBegan, AttackRepelled, BarricadeFell, BarricadeHit, GearFailed, Lost
from game.sunset.preview import DefenceOdds, Preview, Size
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import share
from game.sunset.state import Moment, State
from game.sunset.systems import dead
from game.sunset.systems.arms import Orders, sounds_of
from game.sunset.systems.attacks import attackers, attacks_tonight
from game.sunset.systems.combat import clash, set_upon
from game.sunset.systems.forecast import Stance, Wall, damage_dice, volley
from game.sunset.systems.knowledge import see
from game.sunset.systems.stores import require, spend
from game.sunset.systems.will import shock


class AttacksCome(Processor):
    moment = Moment.MIDNIGHT

    def run(self, game: State) -> None:
        game.schedule(*(Assault(entity) for entity, _ in attacks_tonight(game)))


class Assault(Step, frozen=True):
    attack: int

    def run(self, game: State) -> None:
        attack = game.world.get(self.attack, Attack)
        lot, coming = attack.target, attackers(game, attack)
        held, first = game.held[lot], volley(game, lot, len(coming))
        game.emit(AttackBegan(lot, attack.source, dead.kinds_of(game, coming), first.trapped, first.shot))
        attack.begun = True
        del held.traps[: first.traps]
        for gun in first.guns:
            spend(game, lot, "ammo", game.content.weapons[gun.kind].ammo)
            gun.durability -= 1
            if not gun.works:
                game.emit(GearFailed(None, gun.kind, "broke"))
                held.guns.remove(gun)
                game.group.stock.gear.append(gun)
        dead.kill(game, coming[: first.trapped + first.shot], lot)
        if Wall(game, attack, game.people_on(lot)).outnumbered:
            game.world.delete(self.attack)
            _repel(game, attack, outnumbered=True)
            return
        game.schedule(Battering(self.attack))
        if attackers(game, attack) and game.able_on(lot):
            game.schedule(AskDefence(self.attack))


class AskDefence(Decision, frozen=True):
    attack: int

    def answers(self, game: State) -> list[Command]:
        attack = game.world.get(self.attack, Attack)
        weighed = Wall(game, attack, game.people_on(attack.target)).stances()
        return [Defend(stance.size, *stance.orders) for stance, _ in weighed]


def _odds(game: State, attack: Attack, stance: Stance) -> DefenceOdds:
    return Wall(game, attack, game.people_on(attack.target)).odds(stance)


class Defend(Command, frozen=True):
    """Fights some of the attackers at the wall or, with no size, stays behind it."""

    answers = AskDefence
    size: Size | None = None
    shooters: tuple[int, ...] = ()
    throwers: tuple[int, ...] = ()

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskDefence)
        attack = game.world.get(asked.attack, Attack)
        odds = _odds(game, attack, Stance(self.size, Orders(self.shooters, self.throwers)))
        if not (self.size and (fight := odds.fight)):
            if self.shooters or self.throwers:
                raise Refusal(RefusalReason.NONSENSE)
            return Preview(steps=(), who=odds.inside, lot=attack.target, defences=(odds,))
        cost: dict[Resource, int] = {"ammo": fight.ammo} if fight.ammo else {}
        require(game, attack.target, cost)
        return Preview(
            steps=(Defending(asked.attack, self.size, self.shooters, self.throwers),),
            roll=fight.roll,
            who=tuple(fighter.who for fighter in fight.line),
            cost=cost,
            lot=attack.target,
            fight=fight,
            sounds=sounds_of(game, fight.line, fight.enemies),
            defences=(odds,),
        )


class Defending(Step, frozen=True):
    attack: int
    size: Size
    shooters: tuple[int, ...]
    throwers: tuple[int, ...]

    def run(self, game: State) -> None:
        attack = game.world.get(self.attack, Attack)
        fight = _odds(game, attack, Stance(self.size, Orders(self.shooters, self.throwers))).fight
        assert fight
        clash(game, attack.target, fight, attackers(game, attack)[: len(fight.enemies)], Cause.DEFENCE)


class Battering(Step, frozen=True):
    attack: int

    def run(self, game: State) -> None:
        attack = game.world.get(self.attack, Attack)
        lot, left = attack.target, attackers(game, attack)
        game.world.delete(self.attack)
        held = game.held[lot]
        if left:
            throws = [throw(faces, game.dice) for faces in damage_dice(game, dead.kinds_of(game, left))]
            damage = sum(each.worth for each in throws)
            held.barricade = max(0, held.barricade - damage)
            game.emit(BarricadeHit(lot, tuple(each.face for each in throws), damage, held.barricade))
        if held.barricade:
            _repel(game, attack)
        else:
            _fall(game, lot, left)


def _repel(game: State, attack: Attack, *, outnumbered: bool = False) -> None:
    game.emit(AttackRepelled(attack.target, outnumbered))
    outsiders = [entity for entity in attackers(game, attack) if game.zombies[entity].lot == OFF_MAP]
    for entity in sorted(outsiders)[share(len(outsiders), game.rules.night.lingering) :]:
        dead.remove(game, entity)
    dead.disperse(game, attackers(game, attack), attack.source)


def _fall(game: State, lot: int, invaders: list[int]) -> None:
    group, building, day = game.group, game.buildings[lot], game.clock.day
    first_tonight = all(each.fell_on != day for each in game.buildings.values())
    building.fell_on = day
    building.pile.gear += game.held[lot].guns
    game.world.remove(game.entity_at[lot], Held)
    game.holdings_changed()
    game.emit(BarricadeFell(lot))
    group.buildings_lost += 1
    group.strain += game.rules.pacing.lost_building
    dead.disperse(game, invaders, lot)
    see(game, lot)
    wanted: Counter[Resource] = Counter()
    for kind in dead.kinds_of(game, invaders):
        wanted.update(game.content.enemies[kind].steals)
    if stolen := {
        resource: taken for resource, count in wanted.items() if (taken := group.stock.take(resource, count))
    }:
        game.emit(Lost("stolen", stolen))
    if first_tonight:
        shock(game, dict.fromkeys(game.survivors.values(), game.rules.will.lost_building), "building")
    if game.people_on(lot):
        set_upon(game, lot, game.able_on(lot), invaders, Cause.OVERRUN)
