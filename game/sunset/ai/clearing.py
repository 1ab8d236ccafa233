"""Chooses the fights and the lures that clear a lot. Standing orders, previews and advice all use it."""

from collections.abc import Iterator, Mapping
from itertools import chain, combinations
from operator import attrgetter
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.engine.commands import Query, Refusal
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.sunset.actions.fight import Fight
from game.sunset.people import ids
from game.sunset.preview import FightOdds
from game.sunset.refusals import RefusalReason
from game.sunset.rules.enemies import total_threat
from game.sunset.rules.fight_odds import fight_odds
from game.sunset.rules.knowledge import known_packs
from game.sunset.rules.packs import share_out
from game.sunset.rules.supplies import available
from game.sunset.rules.weapons import WeaponChoice, line_up, weapon_choices_for
from game.sunset.state import State
from game.sunset.survivor import Party, able_among

Kinds: TypeAlias = tuple[str, ...]

# What the squad gives up to avoid each of these, with the time of one fight as 1.
_DEFEAT_COST = 120.0
_PUSH_COST = 1.5
_AMMO_COST = 0.5
_HUNTED_COST = 2.0
"""Shots that a known bloodhound can hear bring on its pack."""
_MOST_WEIGHED = 4
"""With more packs than this, they are fought one by one."""


class Limits(Struct, frozen=True, cache_hash=True):
    least_odds: int
    ammo: int
    """This much is at hand, for guns and for pushes."""
    most_fired: int
    """The guns may spend this much of it unasked."""
    clean: bool = False
    """The least odds must be met with no push."""
    overheard: bool = False
    """An enemy that hunts by ear is known to be within its hearing."""

    def chance(self, odds: FightOdds) -> float:
        return odds.win if self.clean else odds.win_pushed


class ChosenFight(Struct, frozen=True):
    packs: tuple[int, ...]
    """These are places in the list of packs that was weighed."""
    choice: WeaponChoice
    odds: FightOdds
    price: float


class Clearing(Struct, frozen=True):
    fights: tuple[ChosenFight, ...] = ()
    splits: tuple[int, ...] = ()
    """The packs in these places must be split before their halves are fought."""
    short: float | None = None
    """If the squad cannot clear the lot, this is its best chance against the pack that stops it."""

    @property
    def price(self) -> float:
        return float_sum([fight.price for fight in self.fights])

    @property
    def ammo(self) -> int:
        return sum([fight.odds.ammo for fight in self.fights])


def percent_short(chance: float, least_odds: int) -> int:
    """Returns a chance in percent, never rounded up to the odds that it fails to meet."""
    return min(round(chance * 100), least_odds - 1)


def odds_too_low(chance: float, least_odds: int, ambush_at: int | None = None) -> Refusal:
    """Returns the refusal for a fight or, with `ambush_at`, for the ambush that is risked on that lot."""
    where = {} if ambush_at is None else {"lot": ambush_at}
    return Refusal(
        RefusalReason.ODDS_SHORT, odds=percent_short(chance, least_odds), least=least_odds, **where
    )


def fight_price(odds: FightOdds, limits: Limits) -> float:
    wins = limits.chance(odds)
    shooting = _AMMO_COST * odds.ammo + _HUNTED_COST * (limits.overheard and odds.ammo > 0)
    return 1 + _DEFEAT_COST * (1 - wins) + _PUSH_COST * (wins - odds.win) + shooting


@cached_per_state
def is_overheard(game: State, lot: int) -> bool:
    """Returns whether a counted enemy on another lot would come to any noise on this one."""
    enemies = game.content.enemies
    farthest = max(it.hears for it in enemies.values())
    return any(
        0 < distance <= enemies[kind].hears
        for other, distance in game.roads.spread([lot], farthest).items()
        for pack in known_packs(game, other)
        for kind in pack.enemies
    )


@cached_per_state
def _best_way(game: State, people: Party, enemies: Kinds, limits: Limits) -> ChosenFight | float:
    """Returns the cheapest way to fight them that meets the odds or, if none does, the best chance."""
    ways = [
        (choice, fight_odds(game, line_up(game, people, choice), enemies, limits.ammo))
        for choice in weapon_choices_for(game, people, min(limits.ammo, limits.most_fired))
    ]
    safe = [
        ChosenFight((), choice, odds, fight_price(odds, limits))
        for choice, odds in ways
        if limits.chance(odds) * 100 >= limits.least_odds
    ]
    return min(safe, key=attrgetter("price")) if safe else max([limits.chance(odds) for _, odds in ways])


def _groupings(places: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Yields each set of packs that could be fought together with the last and largest."""
    for count in range(len(places) if len(places) <= _MOST_WEIGHED else 1):
        yield from ((*others, places[-1]) for others in combinations(places[:-1], count))


def _fights(
    game: State, people: Party, packs: Mapping[int, Kinds], limits: Limits, most_left: int
) -> Clearing:
    if total_threat(game, chain(*packs.values())) <= most_left:
        return Clearing()
    ways, short = [], 0.0
    for group in _groupings(tuple(packs)):
        way = _best_way(game, people, tuple(chain(*map(packs.__getitem__, group))), limits)
        if not isinstance(way, ChosenFight):
            if len(group) == 1:
                return Clearing(short=way)
            continue
        fired = way.odds.ammo
        then = replace(limits, ammo=limits.ammo - fired, most_fired=limits.most_fired - fired)
        rest = _fights(game, people, {at: it for at, it in packs.items() if at not in group}, then, most_left)
        if rest.short is None:
            ways.append(Clearing((replace(way, packs=group), *rest.fights)))
        short = max(short, rest.short or 0)
    return min(ways, key=attrgetter("price"), default=Clearing(short=short))


@cached_per_state
def plan_clearing(
    game: State,
    people: Party,
    packs: tuple[Kinds, ...],
    limits: Limits,
    splittable: tuple[int, ...] = (),
    most_left: int = 0,
) -> Clearing:
    """Returns the cheapest fights that leave no more threat than `most_left`, if nothing changes meanwhile.

    `packs` has the smallest first. One that is `splittable` is split only if it cannot be fought whole.
    """
    whole = _fights(game, people, dict(enumerate(packs)), limits, most_left)
    splits = tuple(
        [at for at in splittable if not isinstance(_best_way(game, people, packs[at], limits), ChosenFight)]
    )
    if whole.short is None or not splits:
        return whole
    parts = {at: kinds for at, kinds in enumerate(packs) if at not in splits}
    for at in splits:  # A half's place is beyond the list, since it is not yet a pack.
        for half in share_out(packs[at], len(packs[at]) * game.rules.lures.share // 100):
            parts[len(packs) + len(parts)] = tuple(half)
    by_size = dict(sorted(parts.items(), key=lambda part: len(part[1])))
    halved = _fights(game, people, by_size, limits, most_left)
    return replace(halved, splits=splits) if halved.short is None else whole


def fight_command(game: State, people: Party, lot: int, chosen: ChosenFight) -> Fight:
    packs = known_packs(game, lot)
    return Fight(ids(people), tuple([packs[at].id for at in sorted(chosen.packs)]), chosen.choice.shooters)


class BestFight(Query[Fight], frozen=True):
    """Asks which fight these people should start with on their lot, for a screen to preselect."""

    who: tuple[int, ...]

    def answer(self, game: State) -> Fight:
        people = able_among([game.survivors[who] for who in self.who])
        if not people or not (packs := known_packs(game, lot := people[0].lot)):
            return Fight(self.who)
        ammo, kinds = available(game, lot, "ammo"), tuple([pack.enemies for pack in packs])
        limits = Limits(0, ammo, ammo, overheard=is_overheard(game, lot))
        fights = plan_clearing(game, people, kinds, limits).fights
        if all(it.odds.win_pushed * 100 < game.rules.caution.win for it in fights):
            # One hopeless fight is priced lower than two, but is no place to start.
            ways = (_best_way(game, people, pack, limits) for pack in kinds)
            fights = tuple(
                [replace(it, packs=(at,)) for at, it in enumerate(ways) if isinstance(it, ChosenFight)]
            )
        return fight_command(game, people, lot, max(fights, key=lambda it: round(it.odds.win_pushed, 2)))
