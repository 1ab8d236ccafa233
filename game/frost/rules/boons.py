"""Which items, allies and abilities help now, and what to hold for a test."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from game.engine.commands import Refusal
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.frost.components import Ally, InParty, Reserves
from game.frost.content.definitions import Boon, Item, Reroll
from game.frost.content.stats import Stat
from game.frost.refusals import RefusalReason
from game.frost.rolls import Source
from game.frost.rules.conditions import FrostContext, context_for
from game.frost.state import State

HANDS = 2
Grip: TypeAlias = tuple[str, ...]

_STAT_OF_A_TEST: dict[str, Stat] = {"attack": "damage", "dodge": "armour", "heal": "healing"}
_REROLL_IN_DICE, _BURNING_IN_DICE = 0.9, 1.5
"""How the preselection weighs a reroll, and having to use something up."""


class Helping(NamedTuple):
    source: Source
    boon: Boon


def collapsed(game: State, who: int) -> bool:
    reserves = game.world.get(who, Reserves)
    health = reserves.now["health"]
    return who != game.you and health <= game.rules.recovery.collapses_at and health < reserves.most["health"]


@cached_per_state
def items_of(game: State) -> dict[str, Item]:
    items = game.content.items
    return {good: items[good] for good in game.goods if good in items}


@cached_per_state
def _at_hand(game: State, hands: Grip) -> list[Helping]:
    found: list[Helping] = []
    worn: dict[str, tuple[str, Item]] = {}
    for name, item in items_of(game).items():
        if not item.worn:
            if not item.hands or name in hands:
                found.append(Helping(Source("item", name), item))
        elif item.worn not in worn or item.value > worn[item.worn][1].value:
            worn[item.worn] = name, item
    found += [Helping(Source("item", name), item) for name, item in worn.values()]
    for who, ally, reserves, _ in game.world.query(Ally, Reserves, InParty):
        if reserves.now["energy"] and not collapsed(game, who):
            found.append(Helping(Source("ally", ally.kind), game.content.allies[ally.kind]))
    found += [
        Helping(Source("ability", name), game.content.abilities[name]) for name in game.survivor.abilities
    ]
    return found


@cached_per_state
def helping(game: State, hands: Grip = (), context: FrostContext | None = None) -> list[Helping]:
    context = context or context_for(game)
    return [each for each in _at_hand(game, hands) if not each.boon.when or context.allows(each.boon.when)]


@cached_per_state
def stat(game: State, name: Stat, hands: Grip = ()) -> int:
    return sum(boon.grants.get(name, 0) for _, boon in helping(game, hands))


def dice_from(boon: Boon, tags: Collection[str]) -> int:
    """`tags` are a test's skill and its purpose."""
    return sum([dice for tag, dice in boon.dice.items() if tag in tags]) if boon.dice else 0


def works_on(reroll: Reroll, tags: Collection[str]) -> bool:
    return not reroll.on or any(tag in tags for tag in reroll.on)


def burnt_by(game: State, hands: Grip) -> dict[str, int]:
    """What an attack with these uses up."""
    return dict(sum((Counter(game.content.items[name].burns) for name in hands), Counter()))


def _merit(item: Item, tags: Collection[str]) -> float:
    stats = sum(item.grants.get(stat, 0) for tag, stat in _STAT_OF_A_TEST.items() if tag in tags)
    return dice_from(item, tags) + stats + _REROLL_IN_DICE * bool(item.reroll and works_on(item.reroll, tags))


@cached_per_state
def grips(game: State, tags: tuple[str, ...], context: FrostContext | None = None) -> tuple[Grip, ...]:
    """Each way to hold what matters to a test, best first. Empty hands are always among them."""
    context, attacking = context or context_for(game), "attack" in tags
    merits = {
        name: merit - _BURNING_IN_DICE * (attacking and bool(item.burns))
        for name, item in items_of(game).items()
        if item.hands and (merit := _merit(item, tags)) > 0 and context.allows(item.when)
    }
    ways = [
        grip
        for size in range(HANDS + 1)
        for grip in combinations(sorted(merits), size)
        if sum(game.content.items[name].hands for name in grip) <= HANDS
        and not (attacking and any(game.count(good) < need for good, need in burnt_by(game, grip).items()))
    ]
    return tuple(sorted(ways, key=lambda grip: -float_sum(merits[name] for name in grip)))


def held(game: State, hands: Sequence[str]) -> Grip:
    """The player's own choice of hands, checked."""
    items = items_of(game)
    if len(set(hands)) < len(hands) or any(name not in items or not items[name].hands for name in hands):
        raise Refusal(RefusalReason.NONSENSE)
    if sum(items[name].hands for name in hands) > HANDS:
        raise Refusal(RefusalReason.HANDS_FULL)
    return tuple(hands)
