"""The night: who is posted where, how each attack is met, and the report at dawn."""

from game.ui.screens.sunset.night.dawn import DawnReport
from game.ui.screens.sunset.night.defence import DefenceScreen
from game.ui.screens.sunset.night.posts import PostsScreen

__all__ = ["DawnReport", "DefenceScreen", "PostsScreen"]
