"""Changes the survivor's goods, and handles the one heavy load."""

from collections.abc import Mapping

from game.engine.commands import Refusal
from game.frost.events import Channel, GoodsChanged, LoadLeft, PartFitted
from game.frost.refusals import RefusalReason
from game.frost.rules import statuses
from game.frost.rules.boons import collapsed, stat
from game.frost.rules.conditions import load_of
from game.frost.state import State


def add_to(store: dict[str, int], good: str, change: int) -> None:
    store[good] = store.get(good, 0) + change
    if not store[good]:
        del store[good]


def require_goods(store: Mapping[str, int], goods: Mapping[str, int]) -> None:
    for good, need in goods.items():
        if store.get(good, 0) < need:
            raise Refusal(RefusalReason.LACKS, good=good, need=need, have=store.get(good, 0))


def lose_goods(game: State, goods: Mapping[str, int], channel: Channel = "spent") -> None:
    """As much of them as there is."""
    changes = {good: -lost for good, count in goods.items() if (lost := min(count, game.count(good)))}
    for good, change in changes.items():
        add_to(game.survivor.goods, good, change)
    if changes:
        game.emit(GoodsChanged(changes, channel))


def gain_goods(game: State, goods: Mapping[str, int], channel: Channel) -> None:
    if goods := {good: count for good, count in goods.items() if count > 0}:
        game.emit(GoodsChanged(dict(goods), channel))
    for good, count in goods.items():
        if good in game.content.items and game.content.items[good].heavy:
            for _ in range(count):
                if load_of(game):
                    drop(game, good)
                else:
                    add_to(game.survivor.goods, good, 1)
        else:
            add_to(game.survivor.goods, good, count)


def drop(game: State, item: str) -> None:
    game.here.ground.append(item)
    game.emit(LoadLeft(item, game.here.lot))


def update_load(game: State) -> None:
    """Fits a part that has arrived, and settles whether you are Overloaded."""
    load = load_of(game)
    if load and (site := game.content.items[load].fits) and game.town.sites[site] == game.here.lot:
        add_to(game.survivor.goods, load, -1)
        game.progress.fitted.append(load)
        game.emit(PartFitted(load, game.here.lot))
        load = None
    loads = bool(load) + sum(collapsed(game, ally) for ally in game.allies.values())
    if loads and loads > stat(game, "hauling"):
        statuses.gain(game, "overloaded")
    else:
        statuses.lose(game, "overloaded")
