"""Words the log. Each module registers the events of its subject with `describes`."""

from game.ui.narration.frost.events import (
    days,
    fights,
    goods,
    hardship,
    neighbours,
    people,
    skill_tests,
    story,
    streets,
)
from game.ui.narration.frost.events.describe import EVENT_WORDS

__all__ = [
    "EVENT_WORDS",
    "days",
    "fights",
    "goods",
    "hardship",
    "neighbours",
    "people",
    "skill_tests",
    "story",
    "streets",
]
