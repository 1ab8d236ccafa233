"""This package is the narration of After Sunset."""

from game.ui.narration.sunset.narrator import SunsetNarrator

__all__ = ["SunsetNarrator"]
