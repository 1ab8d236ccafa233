"""The log's lines. Each module registers the events of its subject with `tell`."""

from game.ui.narration.frost.events import body, days, fights, goods, story, streets, throws
from game.ui.narration.frost.events.telling import tell

__all__ = ["body", "days", "fights", "goods", "story", "streets", "tell", "throws"]
