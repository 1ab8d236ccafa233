"""Defines what is chosen before a run of The Long Frost."""

from game.frost.content.definitions import Modifier


class City(Modifier):
    """A city with a shape and a problem of its own."""


class Omen(Modifier):
    """A kind of winter: one rule for the whole run, which cuts both ways."""


class Level(Modifier):
    """A hardship. A run at level 3 has the first three."""
