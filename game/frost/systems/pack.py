"""Resources and items, the one heavy load, and the parts that are hauled to their machines."""

from collections.abc import Mapping

from game.engine.commands import Command, Refusal, Step
from game.frost.events import Channel, GoodsChanged, LoadLeft, LoadTaken, PartFitted
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems import statuses
from game.frost.systems.boons import collapsed, stat
from game.frost.systems.figures import load_of


def add_to(store: dict[str, int], good: str, change: int) -> None:
    store[good] = store.get(good, 0) + change
    if not store[good]:
        del store[good]


def require_goods(store: Mapping[str, int], goods: Mapping[str, int]) -> None:
    for good, need in goods.items():
        if store.get(good, 0) < need:
            raise Refusal(Why.LACKS, good=good, need=need, have=store.get(good, 0))


def give_up(game: State, goods: Mapping[str, int], channel: Channel = "spent") -> None:
    """As much of them as there is."""
    changes = {good: -lost for good, count in goods.items() if (lost := min(count, game.count(good)))}
    for good, change in changes.items():
        add_to(game.survivor.goods, good, change)
    if changes:
        game.emit(GoodsChanged(changes, channel))


def receive(game: State, goods: Mapping[str, int], channel: Channel) -> None:
    if goods := {good: count for good, count in goods.items() if count > 0}:
        game.emit(GoodsChanged(dict(goods), channel))
    for good, count in goods.items():
        if good in game.content.items and game.content.items[good].heavy:
            for _ in range(count):
                if load_of(game):
                    _leave(game, good)
                else:
                    add_to(game.survivor.goods, good, 1)
        else:
            add_to(game.survivor.goods, good, count)


def _leave(game: State, item: str) -> None:
    game.here.ground.append(item)
    game.emit(LoadLeft(item, game.here.lot))


def mind_the_load(game: State) -> None:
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


class Haul(Command, frozen=True):
    """Takes up a heavy item that lies here, and puts down the one that you had. It is free."""

    item: str

    def plan(self, game: State) -> Preview:
        if self.item not in game.here.ground:
            raise Refusal(Why.NONSENSE)
        return Preview(steps=(ChangingLoad(self.item),))


class PutDown(Command, frozen=True):
    """Leaves the heavy item here. It is free."""

    def plan(self, game: State) -> Preview:
        if not load_of(game):
            raise Refusal(Why.NONSENSE)
        return Preview(steps=(ChangingLoad(None),))


class ChangingLoad(Step, frozen=True):
    item: str | None

    def run(self, game: State) -> None:
        if load := load_of(game):
            add_to(game.survivor.goods, load, -1)
            _leave(game, load)
        if self.item:
            game.here.ground.remove(self.item)
            add_to(game.survivor.goods, self.item, 1)
            game.emit(LoadTaken(self.item))
