"""The size of a portrait, and pictures drawn larger."""

from game.ui.art import Pixels

PORTRAIT_SIZE = (6, 3)  # in cells


def magnified(pixels: Pixels, scale: int) -> Pixels:
    return pixels.repeat(scale, axis=0).repeat(scale, axis=1)
