"""Puts The Long Frost's events, commands and refusals into words."""

from game.ui.narration.frost.narrator import FrostNarrator

__all__ = ["FrostNarrator"]
