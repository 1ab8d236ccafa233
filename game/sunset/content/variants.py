"""Defines what is chosen before a run of After Sunset."""

from game.sunset.content.definitions import Modifier


class Start(Modifier):
    """Who sets out, from where and with what. What it leaves out is as in the plain start."""


class City(Modifier):
    """A city with a shape and a problem of its own."""


class Omen(Modifier):
    """One rule for the whole run, which cuts both ways."""


class Level(Modifier):
    """A hardship. A run at level 3 has the first three."""
