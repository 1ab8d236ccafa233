"""The night's screens post the defenders, meet each wave, and report at dawn."""

from game.ui.screens.sunset.night.aftermath import aftermath
from game.ui.screens.sunset.night.dawn import DawnReport
from game.ui.screens.sunset.night.night_screen import NightScreen

__all__ = ["DawnReport", "NightScreen", "aftermath"]
