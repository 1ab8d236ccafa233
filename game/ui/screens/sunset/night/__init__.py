"""The night's screens post the defenders, meet each attack, and report at dawn."""

from game.ui.screens.sunset.night.dawn import DawnReport
from game.ui.screens.sunset.night.defence import DefenceScreen
from game.ui.screens.sunset.night.posts import PostsScreen

__all__ = ["DawnReport", "DefenceScreen", "PostsScreen"]
