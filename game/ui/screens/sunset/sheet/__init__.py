"""The sheet shows one survivor's condition, skills, gear and promotions."""

from game.ui.screens.sunset.sheet.promotion import PromotionScreen
from game.ui.screens.sunset.sheet.screen import SheetScreen

__all__ = ["PromotionScreen", "SheetScreen"]
