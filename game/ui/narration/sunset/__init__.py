"""The words of After Sunset."""

from game.ui.narration.sunset.narrator import Narrator

__all__ = ["Narrator"]
