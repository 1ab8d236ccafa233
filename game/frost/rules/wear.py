"""Wears gear down with use, and takes away what is worn out."""

from collections.abc import Iterable

from game.frost.events import WornOut
from game.frost.rules.inventory import change_count, gain_goods
from game.frost.state import State


def uses_left(game: State) -> dict[str, int]:
    """Returns the uses that are left in each item that wears. A spare waits until the first is worn out."""
    items = game.content.items
    return {
        name: max(0, lasts - game.survivor.wear.get(name, 0))
        for name in game.goods
        if name in items and (lasts := items[name].lasts)
    }


def wear(game: State, items: Iterable[str]) -> None:
    for name in items:
        if game.content.items[name].lasts:
            change_count(game.survivor.wear, name, 1)


def drop_worn_out(game: State) -> None:
    for name, left in uses_left(game).items():
        if not left:
            del game.survivor.wear[name]
            change_count(game.goods, name, -1)
            game.emit(WornOut(name))
            if remains := game.content.items[name].remains:
                gain_goods(game, {remains: 1}, "effect")
