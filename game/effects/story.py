"""Holds what scenes, effects and triggers remember from turn to turn."""

from dataclasses import dataclass, field

from game.effects.vocabulary import Cast


@dataclass(slots=True)
class Sequel:
    scene: str
    day: int
    cast: Cast


@dataclass(slots=True)
class Story:
    played: list[str] = field(default_factory=list)
    sequels: list[Sequel] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    last_used: dict[str, int] = field(default_factory=dict)
    """This has the turn or the day on which each repeatable scene, and each `once_per`, was last used."""
