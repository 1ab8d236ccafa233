"""The log's lines. Each module registers the events of its subject with `tell`."""

from game.ui.narration.sunset.events.telling import tell

__all__ = ["tell"]
