"""Defines the events of scenes, of triggers, and of news of the army."""

from game.engine.commands import Event


class SceneBegan(Event, frozen=True):
    scene: str
    cast: dict[str, int]
    lot: int


class Triggered(Event, frozen=True):
    """A trigger fired."""

    reveals = True
    owner: str
    lot: int
    who: int | None = None
    after: str = ""
    """This event set it off."""
    effects: int = 0
    """This many of the events that follow are its effects."""


class ArmyDayChanged(Event, frozen=True):
    change: int
    day: int
