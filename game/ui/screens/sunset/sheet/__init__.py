"""All about one survivor: their condition, skills and gear, and their promotions."""

from game.ui.screens.sunset.sheet.promotion import PromotionScreen
from game.ui.screens.sunset.sheet.screen import SheetScreen

__all__ = ["PromotionScreen", "SheetScreen"]
