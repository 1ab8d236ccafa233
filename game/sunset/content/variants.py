"""Defines what is chosen before a run of After Sunset."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from game.city.blueprint import BuildingId
from game.city.plan import Plan
from game.content.model import Cosmetic, Count, Percent, Plain, Positive, Problem, Ref, Table
from game.content.text import N_, Gender
from game.effects.vocabulary import Effect
from game.sunset.content.definitions import GearId, Modifier
from game.sunset.content.stats import ResourceId, Skill


class CastMember(Table):
    name: Plain
    """Their first name."""
    gender: Annotated[Gender, Cosmetic]
    """For their face, and the words about them."""
    skills: dict[Skill, Annotated[int, Field(ge=0, le=5)]] = Field(default={})
    """Points in each skill. Their traits add to these."""
    traits: list[Annotated[str, Ref("traits")]] | None = None
    """Left out, they are rolled, among those that lower none of the `skills` given."""
    perks: list[Annotated[str, Ref("perks")]] = Field(default=[])
    """Perks that they begin with."""
    trade: Annotated[str, Ref("trades")] | None = None
    """Left out, it fits their best skill."""
    will: Percent | None = None
    """Left out, it is rolled."""
    carries: dict[ResourceId, Positive] = Field(default={})
    """Resources in their pack."""
    gear: list[GearId] = Field(default=[])
    """Weapons and items in their pack."""


class CastBond(Table):
    id: Annotated[str, Ref("bonds")]
    """The kind of bond."""
    between: Annotated[list[Positive], Field(min_length=2, max_length=2)]
    """Their two places in `survivors`, where the Leader is 1."""


class Start(Modifier):
    """Who sets out, from where and with what. What it leaves out is as in the plain start."""

    home: BuildingId | None = None
    """The kind of building in which they begin."""
    home_name: Plain | None = None
    """Its proper name."""
    home_drawn_as: BuildingId | None = None
    """It is drawn as this kind of building instead."""
    homeless: bool = False
    """The first lot is clear of the dead, but not held. The stock is out of reach until a building is."""
    car: bool = False
    """A running car stands on the first lot."""
    stock: dict[ResourceId, Count] = Field(default={})
    """These resources at home, on Normal. A difficulty or a level changes them by as much as usual."""
    gear: list[GearId] | None = None
    """Weapons and items at home."""
    survivors: Annotated[list[CastMember], Field(max_length=20)] = Field(default=[])
    """The whole first group, the Leader first. With these, nobody is rolled or built."""
    bonds: list[CastBond] = Field(default=[])
    """Bonds that they begin with."""
    effects: list[Effect] = Field(default=[])
    """These happen at home, once the group is there."""

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for index, bond in enumerate(self.bonds):
            if len(set(bond.between)) < 2 or max(bond.between) > len(self.survivors):
                yield Problem(("bonds", index, "between"), N_("expected two different places in `survivors`"))


class City(Plan, Modifier):
    """A city with a shape and a problem of its own."""


class Omen(Modifier):
    """One rule for the whole run, which cuts both ways."""


class Level(Modifier):
    """A hardship. A run at level 3 has the first three."""
