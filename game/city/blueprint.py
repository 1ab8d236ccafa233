"""Defines the content from which a city is generated."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.model import Count, Plain, Positive, Problem, Ref, Table
from game.content.text import N_

Size = Literal["small", "medium", "large"]
BuildingId = Annotated[str, Ref("buildings")]
LONGEST_SIDE = 60


class BuildingKind(Table):
    name: Plain
    """What kind of place it is."""
    names: list[Plain] = Field(default=[])
    """Proper names. Each is used once before any is used again."""
    size: Size
    """It also picks the picture of a kind that has none."""
    at_least: Count = 0
    """How many every city has."""
    at_most: Count | None = None
    """The most that a city has, while its district has others to choose from."""


class District(Table):
    name: Plain
    """What the player calls it."""
    buildings: Annotated[dict[BuildingId, Positive], Field(min_length=1)]
    """How common each kind is here."""


class Blueprint(Table):
    width: Annotated[int, Field(ge=3, le=LONGEST_SIDE)]
    """In lots. A river takes one column."""
    height: Annotated[int, Field(ge=3, le=LONGEST_SIDE)]
    """In lots."""
    bridges: Annotated[list[Count], Field(min_length=1)]
    """The number of bridges is one of these. 0 means a city with no river."""
    blocked_streets: Count
    """How many streets are blocked. None is, if it would cut the city in two."""
    districts: Annotated[dict[str, District], Field(min_length=1)]
    """The first is the one that home is in."""
    home: BuildingId
    """The kind of building in which the game starts."""
    near_home: list[BuildingId] = Field(default=[])
    """Kinds that are always close to home."""
    near: Positive = 2
    """How many lots away "close" is."""

    def building_count(self) -> int:
        """Returns the fewest buildings that a city can have."""
        return (self.width - any(self.bridges)) * self.height

    def problems(self) -> Iterator[Problem]:
        if max(self.bridges) > self.height:
            yield Problem(("bridges",), N_("more bridges than the city has rows"))
