"""Defines the components of named households, crises, wishes, and what allies think of the survivor."""

from typing import Literal

from msgspec import Struct

from game.city.streets import Street

Standing = Literal["in_need", "helped", "robbed"]
ErrandOutcome = Literal["resolved", "lapsed"]


class Residents(Struct):
    """A household of the content lives here, or did."""

    kind: str
    last_day: int
    """Unless they are helped, their window goes dark when this day is over."""
    standing: Standing = "in_need"
    met_on: int | None = None
    stays: int = 0
    """The survivor has come back as a friend this many times."""
    dark_on: int | None = None


class Errand(Struct):
    """A crisis or an ally's wish is on the map, or was."""

    key: str
    """This is its key in the content's `errands`, such as "crises.ice_jam"."""
    last_day: int
    street: Street | None = None
    """A `block` effect closes this street."""
    outcome: ErrandOutcome | None = None


class Regard(Struct):
    """Holds what an ally thinks of the survivor. It is added when that first changes, or they first speak."""

    points: int
    said: list[str] = []
