"""These modules write the log's lines. Each registers its events with `describes`, and names its commands."""

from game.ui.narration.sunset.events import (
    buildings,
    calls,
    chores,
    factions,
    fights,
    lives,
    night,
    people,
    projects,
    story,
    streets,
    supplies,
)
from game.ui.narration.sunset.events.describe import EVENT_WORDS

__all__ = [
    "EVENT_WORDS",
    "buildings",
    "calls",
    "chores",
    "factions",
    "fights",
    "lives",
    "night",
    "people",
    "projects",
    "story",
    "streets",
    "supplies",
]
