"""Works out the odds of an attack on a held building, for each way of meeting it."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Die, chance_of_at_least, die
from game.engine.memo import cached_per_state
from game.sunset.components import Attack, Gear
from game.sunset.people import ids
from game.sunset.preview import DefenceOdds, Fighter, FightOdds, Size, distinct_sizes
from game.sunset.rules.attacks import attackers
from game.sunset.rules.barricades import gun_kills
from game.sunset.rules.combat import automatic_fight_odds, engaged_count, fight_odds
from game.sunset.rules.enemies import enemy_kinds
from game.sunset.rules.supplies import available
from game.sunset.rules.weapons import WeaponChoice, front_rank, front_size, line_up, weapon_choices_for
from game.sunset.state import State
from game.sunset.survivor import Survivor, able_among

# What the suggested defence gives up for each of these, with the building itself as 1.
_DEATH_COST = 5.0
_AMMO_COST = 0.012
_MISSILE_COST = 0.05
_DAMAGE_COST = 0.003


class Volley(Struct, frozen=True):
    """Describes what the traps and mounted guns will do."""

    traps: int = 0
    trapped: int = 0
    guns: tuple[Gear, ...] = ()
    shot: int = 0
    ammo: int = 0


def volley(game: State, lot: int, count: int, spent: int = 0) -> Volley:
    """Uses each trap and gun while there are attackers left. `spent` Ammo will be gone by then."""
    held, at_hand = game.held[lot], available(game, lot, "ammo") - spent
    traps = trapped = shot = ammo = 0
    guns = []
    for kills in held.traps:
        if trapped < count:
            traps, trapped = traps + 1, min(count, trapped + kills)
    for gun in held.guns:
        rounds = game.content.weapons[gun.kind].ammo
        if trapped + shot < count and gun.works and rounds <= max(0, at_hand - ammo):
            ammo, shot = ammo + rounds, min(count - trapped, shot + gun_kills(game, gun.kind))
            guns.append(gun)
    return Volley(traps, trapped, tuple(guns), shot, ammo)


@cached_per_state
def ammo_fired_before(game: State, attack: Attack) -> int:
    """Returns the Ammo that mounted guns will spend on the earlier attacks of the same night."""
    spent = 0
    for _, other in game.world.query(Attack):
        if other is attack:
            break
        held = game.held.get(other.target)
        if other.night == attack.night and held and held.guns and not other.begun:
            spent += volley(game, other.target, len(attackers(game, other)), spent).ammo
    return spent


@cached_per_state
def _supplied_once_fallen(game: State, lot: int) -> bool:
    near = game.footways.around(lot, game.supply_reach)
    return any(other in game.held for other in near if other != lot)


def damage_dice(game: State, enemies: Sequence[str]) -> list[Die]:
    return _dice_of(game.rules.barricades.damage, [game.content.enemies[kind].wrecks for kind in enemies])


def _dice_of(sides: int, wrecks: Sequence[int]) -> list[Die]:
    dice = {times: die(sides, times=times) for times in set(wrecks)}
    return [dice[times] for times in wrecks]


class Stance(Struct, frozen=True):
    size: Size | None = None
    choice: WeaponChoice = WeaponChoice()


class _BarricadeDamage(Struct, frozen=True):
    falls: float
    damage: float
    least: int
    most: int
    last_stand: FightOdds | None = None


def _barricade_damage(game: State, enemies: Sequence[str], barricade: int) -> _BarricadeDamage:
    wrecks = tuple(sorted([game.content.enemies[kind].wrecks for kind in enemies]))
    return _damage_odds(game.rules.barricades.damage, wrecks, barricade)


@lru_cache(maxsize=256)
def _damage_odds(sides: int, wrecks: tuple[int, ...], barricade: int) -> _BarricadeDamage:
    dice = _dice_of(sides, wrecks)
    least, most = sum(map(min, dice)), sum(map(max, dice))
    return _BarricadeDamage(chance_of_at_least(dice, barricade), sum(map(sum, dice)) / sides, least, most)


@cached_per_state
def _past_the_volley(game: State, attack: Attack, spent: int) -> tuple[tuple[str, ...], int]:
    """Returns the enemies who reach the wall, and the Ammo that the mounted guns spend on the rest."""
    coming = enemy_kinds(game, attackers(game, attack))
    first = Volley() if attack.begun else volley(game, attack.target, len(coming), spent)
    return coming[first.trapped + first.shot :], first.ammo


class DefenceForecast:
    """Works out the odds of one attack, with these people inside, for each stance."""

    def __init__(
        self, game: State, attack: Attack, inside: Sequence[Survivor] = (), spent: int | None = None
    ) -> None:
        """Takes `spent` Ammo off the shared stock first. By default that is what other guns fire."""
        self._game, self._lot, self._inside = game, attack.target, ids(inside)
        self._able = able_among(inside)
        self._rank = front_rank(game, self._able)
        spent = ammo_fired_before(game, attack) if spent is None else spent
        self._enemies, self.gunfire = _past_the_volley(game, attack, spent)
        self._ammo = max(0, available(game, self._lot, "ammo") - spent - self.gunfire) if self._able else 0
        self._barricade = game.held[attack.target].barricade
        self._edge = self._barricade // game.rules.barricades.per_bonus
        self._edge += game.rules.machines.floodlights * attack.floodlit
        self._front = front_size(game, self._able)
        # The living are not put off by numbers, and a wrecker counts for as many as it hits like.
        kinds = [game.content.enemies[kind] for kind in self._enemies]
        weight = 0 if any(it.living for it in kinds) else sum(it.wrecks for it in kinds)
        self._to_push_off = weight + game.rules.night.outnumbering if weight else None
        self.outnumbered = self._to_push_off is not None and self._to_push_off <= len(self._rank)
        self._lines: dict[WeaponChoice, tuple[Fighter, ...]] = {}
        self._damages: dict[int, _BarricadeDamage] = {}

    def _damage_after(self, killed: int) -> _BarricadeDamage:
        if killed not in self._damages:
            left = self._enemies[killed:]
            blows = _barricade_damage(self._game, left, self._barricade)
            last_stand = None
            if blows.falls and self._able:
                ammo = self._ammo * _supplied_once_fallen(self._game, self._lot)
                last_stand = automatic_fight_odds(self._game, self._able, left, ammo=ammo)
            self._damages[killed] = replace(blows, last_stand=last_stand) if last_stand else blows
        return self._damages[killed]

    def odds(self, stance: Stance) -> DefenceOdds:
        if self.outnumbered:
            return DefenceOdds(
                self._lot, self._inside, self._enemies, None, None, 1.0, 0, 0, None, outnumbered=True
            )
        game, size, choice, fight = self._game, stance.size, stance.choice, None
        if size:
            if choice not in self._lines:
                self._lines[choice] = line_up(game, self._rank, choice, self._edge)
            line = self._lines[choice]
            fight = fight_odds(
                game, line, self._enemies[: engaged_count(game, size, line, len(self._enemies))]
            )
        stands = fight.win if fight else 1.0
        rest, everyone = self._damage_after(len(fight.enemies) if fight else 0), self._damage_after(0)
        return DefenceOdds(
            lot=self._lot,
            inside=self._inside,
            attackers=self._enemies,
            size=size,
            fight=fight,
            holds=1 - stands * rest.falls - (1 - stands) * everyone.falls,
            damage=stands * rest.damage + (1 - stands) * everyone.damage,
            # A beaten defence runs, so it is those who won, or never fought, who can be caught inside.
            overrun=stands * rest.falls if self._inside else 0.0,
            overrun_fight=rest.last_stand,
            damage_range=((rest if stands else everyone).least, (everyone if stands < 1 else rest).most),
            to_push_off=self._to_push_off,
            front=self._front,
        )

    def stances(self) -> list[tuple[Stance, DefenceOdds]]:
        """Returns every way of meeting the attack, the suggested one first."""
        game, options = self._game, [Stance()]
        if self._rank and self._enemies and not self.outnumbered:
            ways = weapon_choices_for(game, self._rank, self._ammo)
            sizes = distinct_sizes(len(self._enemies), game.rules.combat.fewest_met(len(self._rank)))
            options += [Stance(size, choice) for size in sizes.values() for choice in ways]
        return sorted(
            ((stance, self.odds(stance)) for stance in options), key=lambda pair: -defence_score(pair[1])
        )


@cached_per_state
def holds_unmanned(game: State, attack: Attack) -> float:
    enemies, _ = _past_the_volley(game, attack, ammo_fired_before(game, attack))
    return 1 - _barricade_damage(game, enemies, game.held[attack.target].barricade).falls


def defence_score(odds: DefenceOdds, a_death: float = _DEATH_COST, a_missile: float = _MISSILE_COST) -> float:
    worth = odds.holds - _DAMAGE_COST * odds.damage
    if fight := odds.fight:
        worth -= _AMMO_COST * fight.ammo + a_missile * [each.role for each in fight.line].count("thrown")
    return worth - a_death * odds.death
