"""Adds to and takes from the survivor's goods."""

from collections.abc import Mapping

from game.engine.commands import Refusal
from game.frost.events import GoodsChanged, GoodsChannel
from game.frost.refusals import RefusalReason
from game.frost.rules.loads import drop_load, hauled_item
from game.frost.state import State


def change_count(store: dict[str, int], good: str, change: int) -> None:
    store[good] = store.get(good, 0) + change
    if not store[good]:
        del store[good]


def require_goods(store: Mapping[str, int], goods: Mapping[str, int]) -> None:
    for good, need in goods.items():
        if store.get(good, 0) < need:
            raise Refusal(RefusalReason.LACKS, good=good, need=need, have=store.get(good, 0))


def lose_goods(game: State, goods: Mapping[str, int], channel: GoodsChannel = "spent") -> None:
    """Takes these goods from the survivor, or as much of them as there is."""
    changes = {good: -lost for good, count in goods.items() if (lost := min(count, game.count(good)))}
    for good, change in changes.items():
        change_count(game.goods, good, change)
    if changes:
        game.emit(GoodsChanged(changes, channel))


def gain_goods(game: State, goods: Mapping[str, int], channel: GoodsChannel) -> None:
    if goods := {good: count for good, count in goods.items() if count > 0}:
        game.emit(GoodsChanged(dict(goods), channel))
    for good, count in goods.items():
        if not game.count(good):
            game.survivor.wear.pop(good, None)  # The worn one was sold or lost.
        if good in game.content.items and game.content.items[good].heavy:
            for _ in range(count):
                if hauled_item(game):
                    drop_load(game, good)
                else:
                    change_count(game.goods, good, 1)
        else:
            change_count(game.goods, good, count)
