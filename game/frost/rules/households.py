"""Settles the named households in the city, and records what is done for them and to them."""

from collections.abc import Sequence

from game.engine.commands import Event
from game.engine.world import Position
from game.frost.components import Welcome
from game.frost.people_components import Errand, Residents
from game.frost.rules.fire import light_fire
from game.frost.rules.remarks import witness
from game.frost.state import State


class HouseholdHelped(Event, frozen=True):
    household: str


class HouseholdRobbed(Event, frozen=True):
    household: str


class WindowWentDark(Event, frozen=True):
    household: str
    lot: int


def settle_households(game: State, lots: Sequence[int]) -> None:
    """Spreads the households over these lots. The nearer to home one is, the sooner its need runs out."""
    rules, home = game.rules.households, game.town.layout.home
    kinds = game.streams["residents"].shuffled(game.content.households)[: min(rules.named, len(lots))]
    homes: list[int] = []
    for _ in kinds:
        crowding = game.map.ways.spread([home, *homes])
        homes.append(max((it for it in lots if it not in homes), key=lambda it: min(crowding[it], 2)))
    homes.sort(key=game.map.ways.distances(home).__getitem__)
    first, last = rules.last_days
    for index, (kind, lot) in enumerate(zip(kinds, homes, strict=True)):
        last_day = first + (last - first) * index // max(1, len(kinds) - 1)
        game.world.create(Position(lot), Residents(kind, last_day))


def residents_at(game: State, lot: int) -> Residents | None:
    """Returns the named household on a lot, if its window is lit."""
    return next((it for _, it in game.world.at(lot, Residents) if it.dark_on is None), None)


def welcome(game: State) -> None:
    game.world.add(game.sector_entity(game.lot), Welcome())
    light_fire(game, game.rules.households.fire)


def help_household(game: State, lot: int) -> None:
    if (residents := residents_at(game, lot)) and residents.standing != "helped":
        residents.standing = "helped"
        game.emit(HouseholdHelped(residents.kind))
        witness(game, "helped")


def rob_household(game: State, lot: int) -> None:
    if residents := residents_at(game, lot):
        residents.standing, residents.last_day = "robbed", game.clock.day
        game.emit(HouseholdRobbed(residents.kind))
        witness(game, "robbed")


def darken(game: State, lot: int) -> None:
    """Puts a window out for good. A crisis of that household has then nobody left to save."""
    if not (residents := residents_at(game, lot)):
        return
    residents.dark_on = game.clock.day
    game.emit(WindowWentDark(residents.kind, lot))
    for entity, errand in game.world.at(lot, Errand):
        if not errand.outcome and game.content.errands[errand.key].place == "household":
            game.world.delete(entity)
    witness(game, "dark")
