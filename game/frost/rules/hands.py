"""Chooses and checks what the survivor holds for a test."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from game.engine.commands import Refusal
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.frost.content.definitions import Item
from game.frost.content.stats import Stat
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.boons import dice_from, items_of, reroll_applies
from game.frost.rules.conditions import FrostContext, context_for
from game.frost.state import State

HANDS = 2
_STAT_OF_A_TEST: dict[str, Stat] = {"attack": "damage", "dodge": "armour", "heal": "healing"}
_REROLL_IN_DICE, _BURNING_IN_DICE = 0.9, 1.5
"""The preselection counts a reroll, and having to use something up, as so many dice."""


def attack_cost(game: State, hands: Grip) -> dict[str, int]:
    """Returns the goods that an attack with these items uses up."""
    return dict(sum((Counter(game.content.items[name].burns) for name in hands), Counter()))


def _usefulness(item: Item, tags: Collection[str]) -> float:
    stats = sum(item.grants.get(stat, 0) for tag, stat in _STAT_OF_A_TEST.items() if tag in tags)
    return (
        dice_from(item, tags)
        + stats
        + _REROLL_IN_DICE * bool(item.reroll and reroll_applies(item.reroll, tags))
    )


@cached_per_state
def grips(game: State, tags: tuple[str, ...], context: FrostContext | None = None) -> tuple[Grip, ...]:
    """Returns each way to hold what matters to a test, best first. Empty hands are always among them."""
    context, attacking = context or context_for(game), "attack" in tags
    merits = {
        name: merit - _BURNING_IN_DICE * (attacking and bool(item.burns))
        for name, item in items_of(game).items()
        if item.hands and (merit := _usefulness(item, tags)) > 0 and context.allows(item.when)
    }
    ways = [
        grip
        for size in range(HANDS + 1)
        for grip in combinations(sorted(merits), size)
        if sum(game.content.items[name].hands for name in grip) <= HANDS
        and not (attacking and any(game.count(good) < need for good, need in attack_cost(game, grip).items()))
    ]
    return tuple(sorted(ways, key=lambda grip: -float_sum(merits[name] for name in grip)))


def require_holdable(game: State, hands: Sequence[str]) -> Grip:
    """Returns the player's own choice of hands, or refuses it."""
    items = items_of(game)
    if len(set(hands)) < len(hands) or any(name not in items or not items[name].hands for name in hands):
        raise Refusal(RefusalReason.NONSENSE)
    if sum(items[name].hands for name in hands) > HANDS:
        raise Refusal(RefusalReason.HANDS_FULL)
    return tuple(hands)
