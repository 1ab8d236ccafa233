"""Converts buildings, carries people between them and sharpens weapons, for the effects that do so."""

from collections.abc import Sequence

from game.engine.commands import Event
from game.sunset.rules.movement import move_survivors
from game.sunset.state import State
from game.sunset.survivor import Survivor


class Converted(Event, frozen=True):
    reveals = True  # It may have become a lookout.
    lot: int
    into: str


class Sharpened(Event, frozen=True):
    weapons: tuple[str, ...]


def convert(game: State, lot: int, kind: str) -> None:
    """Changes a held building's kind. It stays so if it falls, and works again once it is retaken."""
    if lot in game.held:
        game.buildings[lot].kind = kind
        game.emit(Converted(lot, kind))


def ride(game: State, people: Sequence[Survivor], lot: int) -> None:
    """Puts people in a held building. Those who are taking another keep that order."""
    if riders := [each for each in people if each.lot != lot]:
        takes = [each.task if each.task and each.task.kind == "take" else None for each in riders]
        move_survivors(game, riders, lot, "drive")
        for each, task in zip(riders, takes, strict=True):
            each.task = task


def sharpen(game: State, people: Sequence[Survivor], amount: int) -> None:
    """Adds durability to the melee weapons that these people carry, up to that of a new one."""
    weapons, mended = game.content.weapons, []
    for gear in (gear for each in people for gear in each.pack.gear if gear.kind in weapons):
        weapon = weapons[gear.kind]
        if weapon.kind == "melee" and gear.durability < weapon.durability and amount > 0:
            gear.durability = min(weapon.durability, gear.durability + amount)
            mended.append(gear.kind)
    game.emit(Sharpened(tuple(mended)))
