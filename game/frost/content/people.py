"""Defines households, and what crises and allies' wishes share: a place, a clock and a scene."""

from typing import Annotated, Literal

from pydantic import Field

from game.city.blueprint import BuildingId
from game.city.definitions import Named, Range
from game.content.model import Plain, Positive, Ref, Signed, Table
from game.effects.vocabulary import Effect

OwnScene = Annotated[str, Ref("scenes")]
Lines = Annotated[list[Plain], Field(min_length=1)]
Deed = Literal["helped", "robbed", "dark", "answered", "abandoned", "hungry", "kill", "talked", "chapter"]
"""`dark`: a window goes dark. `answered` and `abandoned` are of a crisis. `hungry`: they went unfed."""


class HouseholdDefinition(Named):
    scene: OwnScene
    """Played at each knock, until a `help` or a `rob` effect."""
    again: Plain
    """Stands for the scene's text when you come back on a later day."""
    thanks: Plain
    """What you find when you first come back, having helped."""
    gift: list[Effect] = Field(default=[])
    """What they have for you then."""
    dark: Plain
    """What became of them, if their window went dark."""
    lived: Plain
    """What became of them, if it was lit when the boiler fired."""


class Doors(Table):
    opened: Lines
    """A household with no name takes you in."""
    shut: Lines
    """It does not."""
    guest: Lines
    """One that you have helped takes you in again."""


class ErrandDefinition(Named):
    scene: OwnScene
    """Played at its place, once a turn, until a `resolve` or an `abandon` effect."""
    days: Positive = 3
    """Its clock, counting the day on which it begins."""
    place: Literal["any", "street", "bridge", "riverside", "trader", "household"] = "any"
    """What it needs. A street or a bridge is one without which every sector can still be walked to."""
    buildings: list[BuildingId] = Field(default=[])
    """It is placed in one of these kinds, if any is within its `distance`."""
    distance: Range = Field(default=[1, 3])
    """In moves from you, by street or ice."""
    lost: Plain
    """What you hear when the clock runs out."""
    lapse: list[Effect] = Field(default=[])
    """What then happens, at its place."""


class Remark(Table):
    text: Plain
    """Said the first time."""
    regard: Signed = 0
    """Added to their regard for you, every time."""
