"""Heals and slows infection within the rulebook's limits, for items and scenes."""

from collections.abc import Iterable

from game.engine.commands import Event
from game.sunset.components import SlowedInfection
from game.sunset.rules.health import change_health, turns_slowed
from game.sunset.state import State
from game.sunset.survivor import Survivor


class InfectionSlowed(Event, frozen=True):
    who: int
    turns: int
    """It does not grow for this many turns in all."""


def heal(game: State, people: Iterable[Survivor], health: int) -> None:
    for survivor in people:
        if health > 0 and survivor.treatable:
            change_health(game, survivor, health)


def slow_infection(game: State, people: Iterable[Survivor], turns: int) -> None:
    for survivor in people:
        if turns > 0 and survivor.infection:
            slowed = SlowedInfection(turns_slowed(game, survivor) + turns)
            game.world.add(survivor.id, slowed)
            game.emit(InfectionSlowed(survivor.id, slowed.turns))
