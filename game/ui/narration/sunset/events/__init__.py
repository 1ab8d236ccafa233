"""The log's lines. Each module registers the events of its subject with `tell`."""

from game.ui.narration.sunset.events import buildings, fights, night, people, story, streets, supplies
from game.ui.narration.sunset.events.telling import tell

__all__ = ["buildings", "fights", "night", "people", "story", "streets", "supplies", "tell"]
