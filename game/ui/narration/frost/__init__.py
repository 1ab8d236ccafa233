"""The words of The Long Frost."""

from game.ui.narration.frost.narrator import Narrator

__all__ = ["Narrator"]
