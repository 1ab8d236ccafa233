"""Estimates whether a wall stands through waves that have yet to reach it. It decides nothing.

Each wave is met in the way that is best for the whole night, so a higher wall never does worse.
"""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from game.engine.commands import Query
from game.engine.dice import chance_of_any, chances_of_totals
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.sunset.components import Attack
from game.sunset.preview import DefenceOdds, JobKind
from game.sunset.rules.attacks import announced_attacks, wave_packs
from game.sunset.rules.barricades import barricade_materials, max_barricade
from game.sunset.rules.checks import bonus_with_tools
from game.sunset.rules.defence_odds import PURPOSE_OF_JOB, SKILL_OF_JOB, chore_die, shot_die, wall_bonus
from game.sunset.rules.fight_odds import fight_odds, fight_roll
from game.sunset.rules.lures import can_be_lured
from game.sunset.rules.packs import size_of
from game.sunset.rules.pushes import reserve_of
from game.sunset.rules.volleys import chance_to_fall, past_the_volleys, wrecks_of
from game.sunset.rules.weapons import WeaponChoice, ammo_spent, line_up, weapon_choices_for
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor, able_among

_Packs: TypeAlias = tuple[tuple[str, ...], ...]

_TOO_RISKY, _SAFE = 0.5, 0.95
"""With waves to come, the suggested jobs shun a risky fight. Its weight rises between these odds."""
_NEGLIGIBLE = 0.002
"""The night is not followed past a turn of events that is less likely than this."""


class _Wall(NamedTuple):
    """Describes a wall as a wave reaches it. The first of `waves` includes those left from before."""

    attack: int
    people: Party
    waves: tuple[_Packs, ...]
    height: int
    ammo: int
    pushed: bool = False
    """The pushes were spent on an earlier wave."""


class _Outcome(NamedTuple):
    chance: float
    left: _Packs
    carried: _Packs
    """These join the next wave. After shots they are those left on average, to keep the sums few."""
    pushed: bool = False


class _Way(NamedTuple):
    """Describes one way to meet a wave."""

    outcomes: list[_Outcome]
    ammo: int = 0
    mended: int = 0
    drawn_off: int = 0


def _thinned(packs: _Packs, count: int) -> _Packs:
    """Returns the packs without their first so many members."""
    while packs and count >= len(packs[0]):
        count, packs = count - len(packs[0]), packs[1:]
    return (packs[0][count:], *packs[1:]) if packs else ()


@cached_per_state
def _usual_work(game: State, worker: Survivor, kind: JobKind) -> int:
    faces = chore_die(game, kind, bonus_with_tools(game, worker, PURPOSE_OF_JOB[kind]))
    return round(sum(faces) / len(faces)) if worker.levels[SKILL_OF_JOB[kind]] else 0


def _fights(
    game: State, wall: _Wall, people: Party, guns: WeaponChoice, bonus: int, drawn_off: int = 0
) -> Iterator[_Way]:
    """Yields a line's fights: with every pack, the largest, or the rest."""
    line, packs = line_up(game, people, guns, bonus), wall.waves[0]
    spent = ammo_spent(game, line)
    pushes = 0 if wall.pushed else reserve_of(game, line, wall.ammo - spent).most
    *others, largest = sorted(packs, key=len)
    rest = tuple(others)
    for fought, left in [(packs, ()), *([((largest,), rest), (rest, (largest,))] if rest else [])]:
        roll = fight_roll(game, line, list(chain(*fought)))
        clean, win = roll.chance(), roll.chance_with(pushes)
        weight = min(1.0, (win - _TOO_RISKY) / (_SAFE - _TOO_RISKY)) if wall.waves[1:] else 1.0
        if weight > 0:
            outcomes = [
                _Outcome(weight * clean, left, left),
                _Outcome(weight * (win - clean), left, left, pushed=True),
                _Outcome(weight * (1 - win), packs, packs, pushed=True),
            ]
            yield _Way(outcomes, spent, drawn_off=drawn_off)


def _ways(game: State, wall: _Wall) -> Iterator[_Way]:
    """Yields the usual ways: a line by hand, a line with guns, a line less a decoy, and no line at all."""
    attack, people = game.world.get(wall.attack, Attack), wall.people
    bonus, guns = wall_bonus(game, attack, wall.height), weapon_choices_for(game, people, wall.ammo)[-1]
    lurable = len(wall.waves) > 1 and any(can_be_lured(game, it) for it in wall.waves[1])
    draws = {each.id: _usual_work(game, each, "draw_off") * lurable for each in people}
    if people and wall.waves[0]:
        for choice in dict.fromkeys((WeaponChoice(), guns)):
            yield from _fights(game, wall, people, choice, bonus)
        decoy = max(draws, key=draws.__getitem__)
        if draws[decoy] and (others := tuple([each for each in people if each.id != decoy])):
            yield from _fights(game, wall, others, WeaponChoice(), bonus, draws[decoy])
    shooters = [it for it in line_up(game, people, guns, bonus) if it.role == "firearm" and wall.waves[0]]
    free = [each for each in people if each.id not in [it.who for it in shooters]]
    mends = {each.id: _usual_work(game, each, "mend") for each in free}
    affordable = game.group.stock.count("materials") // max(1, barricade_materials(game, attack.target, 0))
    menders = sorted(filter(mends.get, mends), key=lambda who: -mends[who])[: affordable // len(wall.waves)]
    kills = chances_of_totals([shot_die(game, each) for each in shooters])
    usual = _thinned(wall.waves[0], round(float_sum(count * chance for count, chance in kills.items())))
    yield _Way(
        [_Outcome(chance, _thinned(wall.waves[0], count), usual) for count, chance in kills.items()],
        ammo=ammo_spent(game, shooters),
        mended=sum([mends[who] for who in menders]),
        drawn_off=sum([draws[each.id] for each in free if each.id not in menders]),
    )


def _holds_by(game: State, wall: _Wall, way: _Way) -> float:
    """Returns the chance to hold every wave if the first is met in this way. Later ones meet mean damage."""
    sides, later = game.rules.barricades.damage, wall.waves[1:]
    most = max_barricade(game, game.world.get(wall.attack, Attack).target)
    height = max(wall.height, min(most, wall.height + way.mended))
    holds = 0.0
    for chance, left, carried, pushed in way.outcomes:
        stands = chance * (1 - chance_to_fall(sides, wrecks_of(game, chain(*left)), height))
        if later:
            waves = (carried + _thinned(later[0], way.drawn_off), *later[1:])
            battered = max(1, height - sum(wrecks_of(game, chain(*carried))) * (sides + 1) // 2)
            after = _Wall(
                wall.attack, wall.people, waves, battered, wall.ammo - way.ammo, wall.pushed or pushed
            )
            stands *= _holds(game, after) if stands > _NEGLIGIBLE else 0
        holds += stands
    return holds


@cached_per_state
def _holds(game: State, wall: _Wall) -> float:
    if not wall.waves:
        return 1.0
    best = 0.0
    for way in _ways(game, wall):
        if (best := max(best, _holds_by(game, wall, way))) > 1 - _NEGLIGIBLE:
            return 1.0
    return best


def _waves_to_come(game: State, attack: int) -> tuple[_Packs, ...]:
    """Returns the packs of each wave that will reach the wall. Traps and guns take the first of them."""
    waves, past = [], game.world.get(attack, Attack).wave
    for wave, enemies in enumerate(past_the_volleys(game)[attack][past:], past + 1):
        packs: _Packs = ()
        for pack in reversed(wave_packs(game, attack, wave)):
            if size := min(len(enemies), size_of(game, pack)):
                packs, enemies = (enemies[-size:], *packs), enemies[:-size]
        waves.append(packs)
    return tuple(waves)


def holds_ahead(game: State, odds: DefenceOdds) -> list[float]:
    """Returns the chance to hold each wave after this one, if those before it are held."""
    if not odds.coming:
        return []
    people = able_among([game.survivors[who] for who in odds.inside])
    left: _Packs = ()
    for pack in odds.packs:
        standing = round(float_sum(count * chance for count, chance in pack.left))
        left += _thinned((pack.enemies,), len(pack.enemies) - standing)
    mended, drawn_off = (
        sum([sum(it.gain) for it in odds.chores if it.kind == kind]) // 2 for kind in ("mend", "draw_off")
    )
    height = max(1, round(game.held[odds.lot].barricade - odds.damage + mended))
    first, *later = _waves_to_come(game, odds.attack)
    waves, ammo = (left + _thinned(first, drawn_off), *later), game.group.stock.count("ammo")
    through = [
        _holds(game, _Wall(odds.attack, people, waves[: last + 1], height, ammo))
        for last in range(len(waves))
    ]
    return [min(1.0, after / before) if before else 0.0 for before, after in pairwise([1.0, *through])]


class HoldsAhead(Query[list[float]], frozen=True):
    """Asks for the chance to hold each wave after this one."""

    odds: DefenceOdds

    def answer(self, game: State) -> list[float]:
        return holds_ahead(game, self.odds)


def _before_the_attack(game: State, lot: int, night: int, who: tuple[int, ...]) -> _Wall:
    attack = next(key for key, it in announced_attacks(game).items() if (it.target, it.night) == (lot, night))
    people, ammo = able_among([game.survivors[each] for each in who]), game.group.stock.count("ammo")
    return _Wall(attack, people, _waves_to_come(game, attack), game.held[lot].barricade, ammo)


class Outlook(Struct, frozen=True):
    holds: float
    death: float
    """This is the chance that someone dies, if all of them fight each wave before the wall."""


class DefendedBy(Query[Outlook], frozen=True):
    """Asks how an announced attack on a building would go, if these people defend it."""

    lot: int
    night: int
    who: tuple[int, ...]

    def answer(self, game: State) -> Outlook:
        wall = _before_the_attack(game, self.lot, self.night, self.who)
        bonus = wall_bonus(game, game.world.get(wall.attack, Attack))
        line = line_up(game, wall.people, WeaponChoice(), bonus)
        fights = [fight_odds(game, line, tuple(chain(*it)), wall.ammo) for it in wall.waves if it and line]
        return Outlook(_holds(game, wall), chance_of_any([it.death for it in fights]))


class HoldsManned(Query[float], frozen=True):
    """Asks for the chance to hold a building through an announced attack, if everyone defends it."""

    lot: int
    night: int

    def answer(self, game: State) -> float:
        return _holds(game, _before_the_attack(game, self.lot, self.night, tuple(game.survivors)))
