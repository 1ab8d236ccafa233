"""Estimates whether a wall stands through waves that have yet to reach it. It decides nothing."""

from collections.abc import Iterator, Sequence
from math import prod

from msgspec import Struct

from game.engine.commands import Query
from game.engine.dice import chance_of_any, chances_of_totals
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.sunset.components import Attack
from game.sunset.preview import DefenceOdds
from game.sunset.rules.attacks import announced_attacks
from game.sunset.rules.defence_odds import shot_die, wall_bonus
from game.sunset.rules.fight_odds import fight_odds
from game.sunset.rules.volleys import chance_to_fall, past_the_volleys, wrecks_of
from game.sunset.rules.weapons import WeaponChoice, ammo_spent, line_up, weapon_choices_for
from game.sunset.state import State
from game.sunset.survivor import Party, able_among


class Outlook(Struct, frozen=True):
    holds: float
    death: float
    """This is the chance that someone dies, if all of them fight before the wall."""


def _holds_by_wave(
    game: State, entity: int, people: Party, left: Sequence[str], height: float, ammo: int, drawn_off: int = 0
) -> Iterator[Outlook]:
    """Yields the chance to hold each wave to come, by the better of all fighting and the armed shooting.

    Each wave meets the wall, and joins the attackers, that the one before leaves on average.
    """
    attack, sides = game.world.get(entity, Attack), game.rules.barricades.damage
    bonus = wall_bonus(game, attack)
    for wave in past_the_volleys(game)[entity][attack.wave :]:
        enemies, drawn_off = (*left, *wave[drawn_off:]), 0
        ways: list[tuple[dict[int, float], int]] = [({0: 1.0}, 0)]
        death = 0.0
        if people and enemies:
            fight = fight_odds(game, line_up(game, people, WeaponChoice(), bonus), enemies, ammo)
            line = line_up(game, people, weapon_choices_for(game, people, ammo)[-1], bonus)
            shots = [shot_die(game, each) for each in line if ammo_spent(game, (each,))]
            win, death = fight.win_pushed, fight.death
            ways = [({len(enemies): win, 0: 1 - win}, 0), (chances_of_totals(shots), ammo_spent(game, line))]
        holds, killed, spent = max(
            (*_outcome(game, enemies, kills, max(1, round(height))), spent) for kills, spent in ways
        )
        yield Outlook(holds, death)
        left, ammo = enemies[round(killed) :], ammo - spent
        height -= sum(wrecks_of(game, left)) * (sides + 1) / 2


def _outcome(
    game: State, enemies: Sequence[str], kills: dict[int, float], height: int
) -> tuple[float, float]:
    """Returns the chance that the wall stands, and how many are killed on average."""
    sides = game.rules.barricades.damage
    falls = float_sum(
        chance * chance_to_fall(sides, wrecks_of(game, enemies[count:]), height)
        for count, chance in kills.items()
    )
    return max(0.0, 1 - falls), float_sum(count * chance for count, chance in kills.items())


class HoldsAhead(Query[list[float]], frozen=True):
    """Asks for the chance to hold each wave after this one."""

    odds: DefenceOdds

    def answer(self, game: State) -> list[float]:
        odds = self.odds
        if not odds.coming:
            return []
        people = able_among([game.survivors[who] for who in odds.inside])
        left: list[str] = []
        for pack in odds.packs:
            standing = round(float_sum(count * chance for count, chance in pack.left))
            left += pack.enemies[len(pack.enemies) - standing :]
        mended, drawn_off = (
            sum([sum(it.gain) for it in odds.chores if it.kind == kind]) // 2 for kind in ("mend", "draw_off")
        )
        height, ammo = game.held[odds.lot].barricade - odds.damage + mended, game.group.stock.count("ammo")
        return [it.holds for it in _holds_by_wave(game, odds.attack, people, left, height, ammo, drawn_off)]


@cached_per_state
def _holds_manned(game: State, lot: int, night: int, who: tuple[int, ...]) -> Outlook:
    entity = next(key for key, it in announced_attacks(game).items() if (it.target, it.night) == (lot, night))
    people, ammo = able_among([game.survivors[each] for each in who]), game.group.stock.count("ammo")
    waves = list(_holds_by_wave(game, entity, people, (), game.held[lot].barricade, ammo))
    return Outlook(prod(it.holds for it in waves), chance_of_any([it.death for it in waves]))


class DefendedBy(Query[Outlook], frozen=True):
    """Asks how an announced attack on a building would go, if these people defend it."""

    lot: int
    night: int
    who: tuple[int, ...]

    def answer(self, game: State) -> Outlook:
        return _holds_manned(game, self.lot, self.night, self.who)


class HoldsManned(Query[float], frozen=True):
    """Asks for the chance to hold a building through an announced attack, if everyone defends it."""

    lot: int
    night: int

    def answer(self, game: State) -> float:
        return _holds_manned(game, self.lot, self.night, tuple(game.survivors)).holds
