"""Defines what the player knows of named households, crises and wishes."""

from msgspec import Struct

from game.city.streets import Street
from game.frost.people_components import ErrandOutcome, Standing
from game.frost.rolls import SkillTest


class HouseholdView(Struct, frozen=True):
    lot: int
    standing: Standing
    days_left: int | None
    """Their window is lit for this many days, counting today. It is None once they are helped, or dark."""
    met_on: int | None
    stays: int
    """The survivor has come back as a friend this many times. The first brings their gift."""
    dark_on: int | None


class ErrandView(Struct, frozen=True):
    """Describes a crisis, or an ally's wish."""

    lot: int
    days_left: int
    """It can be answered for this many days, counting today."""
    street: Street | None
    """This street or bridge is at stake."""
    outcome: ErrandOutcome | None
    """It is None while the clock runs."""


class Way(Struct, frozen=True):
    """Describes one choice of a scene that has not been opened, with the dice as they would be now."""

    choice: str
    cost: dict[str, int]
    test: SkillTest | None
    open: bool
    """It is false while one of the choice's conditions does not hold."""
