"""Lowers and raises Will."""

from collections.abc import Iterable, Mapping

from game.sunset.events import WillChanged, WillReason
from game.sunset.state import State
from game.sunset.survivor import Survivor

FULL = 100


def lose_will(game: State, losses: Mapping[Survivor, int], why: WillReason) -> None:
    _change(game, {each: -each.resisted(loss, "shock_resistance") for each, loss in losses.items()}, why)


def spend_will(game: State, people: Iterable[Survivor], amount: int, why: WillReason) -> None:
    """Takes Will that is paid freely, and so is not resisted."""
    _change(game, dict.fromkeys(people, -amount), why)


def gain_will(game: State, people: Iterable[Survivor], amount: int, why: WillReason) -> None:
    """Raises a survivor's Will, unless they are shaken. Only a sedative helps then."""
    _change(game, {each: amount for each in people if each.mood == "steady"}, why)


def sedate(game: State, people: Iterable[Survivor], amount: int) -> None:
    _change(game, dict.fromkeys(people, amount), "sedative")


def _change(game: State, wanted: Mapping[Survivor, int], why: WillReason) -> None:
    changes = {}
    for survivor, change in wanted.items():
        before = survivor.body.will
        survivor.body.will = max(0, min(FULL, before + change))
        if survivor.body.will != before:
            changes[survivor.id] = survivor.body.will - before
    if changes:
        game.emit(WillChanged(changes, why))
