"""The odds of an attack on a held building, for each way of meeting it."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.engine.odds import Die, chance_of_at_least, die
from game.sunset.components import Attack, Gear
from game.sunset.preview import DefenceOdds, FightOdds, Size
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems import dead
from game.sunset.systems.arms import Orders, arms_of, front_rank, line_up, ways_to_arm
from game.sunset.systems.attacks import attackers
from game.sunset.systems.barricades import gun_kills
from game.sunset.systems.combat import fight_odds, reflex_odds
from game.sunset.systems.crew import ids
from game.sunset.systems.stores import available

# What the suggested defence gives up for each of these, with the building itself as 1.
_A_DEATH = 3.0
_A_ROUND = 0.012
_A_MISSILE = 0.05
_A_POINT_OF_BARRICADE = 0.003


class Volley(NamedTuple):
    """What the traps and mounted guns will do."""

    traps: int
    trapped: int
    guns: list[Gear]
    shot: int


def volley(game: State, lot: int, count: int) -> Volley:
    """Each is used only while there are attackers left."""
    held, ammo = game.held[lot], available(game, lot, "ammo")
    traps = trapped = shot = 0
    guns = []
    for kills in held.traps:
        if trapped < count:
            traps, trapped = traps + 1, min(count, trapped + kills)
    for gun in held.guns:
        rounds = game.book.weapons[gun.kind].ammo
        if trapped + shot < count and gun.works and rounds <= ammo:
            ammo, shot = ammo - rounds, min(count - trapped, shot + gun_kills(game, gun.kind))
            guns.append(gun)
    return Volley(traps, trapped, guns, shot)


def at_the_wall(game: State, attack: Attack) -> tuple[str, ...]:
    """Those who will get past the traps and mounted guns."""
    enemies = dead.kinds_of(game, attackers(game, attack))
    if attack.begun:
        return enemies
    first = volley(game, attack.target, len(enemies))
    return enemies[first.trapped + first.shot :]


def damage_dice(game: State, enemies: Sequence[str]) -> list[Die]:
    return [die(game.rules.barricades.damage, times=game.book.enemies[kind].wrecks) for kind in enemies]


class Stance(NamedTuple):
    size: Size | None = None
    orders: Orders = Orders()


def defence_odds(
    game: State, attack: Attack, enemies: tuple[str, ...], inside: Sequence[Survivor], stance: Stance
) -> DefenceOdds:
    barricade, able = game.held[attack.target].barricade, [each for each in inside if each.able]
    fight: FightOdds | None = None
    left = enemies
    if stance.size:
        engaged = stance.size.of(len(enemies))
        edge = (
            barricade // game.rules.barricades.per_bonus + game.rules.machines.floodlights * attack.floodlit
        )
        fight = fight_odds(
            game, line_up(game, front_rank(game, able), stance.orders, edge), enemies[:engaged]
        )
        left = enemies[engaged:]
    # A beaten defence runs, so it is those who won, or never fought, who can be caught inside.
    stands = fight.win if fight else 1.0
    rest, everyone = damage_dice(game, left), damage_dice(game, enemies)
    falls_on_them = stands * chance_of_at_least(rest, barricade)
    falls = falls_on_them + (1 - stands) * chance_of_at_least(everyone, barricade)
    damage = stands * sum(map(fmean, rest)) + (1 - stands) * sum(map(fmean, everyone))
    overrun = falls_on_them if inside else 0.0
    last_stand = reflex_odds(game, able, left) if overrun and able else None
    return DefenceOdds(
        attack.target, ids(inside), enemies, stance.size, fight, 1 - falls, damage, overrun, last_stand
    )


def merit(odds: DefenceOdds) -> float:
    deaths = odds.overrun * (odds.overrun_fight.death if odds.overrun_fight else 1)
    worth = odds.holds - _A_POINT_OF_BARRICADE * odds.damage
    if fight := odds.fight:
        deaths += fight.death
        worth -= _A_ROUND * fight.ammo + _A_MISSILE * sum(each.role == "thrown" for each in fight.line)
    return worth - _A_DEATH * deaths


def stances(game: State, attack: Attack, inside: Sequence[Survivor]) -> list[tuple[Stance, DefenceOdds]]:
    """Every way of meeting the attack, the suggested one first."""
    rank = front_rank(game, [each for each in inside if each.able])
    enemies, options = at_the_wall(game, attack), [Stance()]
    if rank and enemies:
        ways = ways_to_arm([arms_of(game, each) for each in rank], available(game, attack.target, "ammo"))
        sizes = {size.of(len(enemies)): size for size in Size}
        options += [Stance(size, orders) for size in sizes.values() for orders in ways]
    weighed = [(stance, defence_odds(game, attack, enemies, inside, stance)) for stance in options]
    return sorted(weighed, key=lambda pair: -merit(pair[1]))
