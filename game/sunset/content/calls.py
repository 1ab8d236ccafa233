"""Defines calls, which appear on the map with a clock, and landmarks, which stand on it from the start."""

from typing import Annotated

from pydantic import Field

from game.city.blueprint import BuildingId
from game.city.definitions import Named, Range
from game.content.model import Count, Positive, Ref, Table
from game.effects.vocabulary import Condition, Effect
from game.sunset.content.definitions import EnemyId, Modifier
from game.sunset.content.stats import ResourceId, Skill

SceneId = Annotated[str, Ref("scenes")]


class CallKind(Named):
    """Something that happens on a lot, and can be answered there until its clock runs out."""

    weight: Positive = 10
    """How likely it is, beside the others."""
    when: list[Condition] = Field(default=[])
    """All of these must hold for it to come."""
    faction: Annotated[str, Ref("factions")] | None = None
    """It stands on a lot of this faction's, and only while they are at peace."""
    repeat_after: Positive | None = None
    """It can come again after this many days. Without this, it comes once in a run."""
    distance: Range = Field(default=[2, 2])
    """The least and the most lots from the nearest held building."""
    turns: Positive = 3
    """Its clock. A call comes in the morning, so 3 is until nightfall."""
    people: Positive = 1
    """It takes at least this many."""
    skills: dict[Skill, Positive] = Field(default={})
    """For each of these, one of them must have this level."""
    ap: Positive = 1
    """Action points that it takes each of them, once they are there."""
    cost: dict[ResourceId, Positive] = Field(default={})
    """Paid once, when the first team sets out."""
    effects: list[Effect] = Field(default=[])
    """What answering brings. Those who answer are the "squad"."""
    scene: SceneId | None = None
    """Played after that, by those who answer. Mark it `sequel`, so that it plays nowhere else."""
    missed: list[Effect] = Field(default=[])
    """What happens when the clock runs out."""


class Landmark(Modifier):
    """A far place with a guardian. From its first capture the group has its prize, which `about` tells."""

    building: BuildingId
    """The kind of building that it is. No district should build that kind."""
    guardian: EnemyId
    """Give this enemy `guards`, and more `threat` than a capture allows."""
    escort: dict[EnemyId, Annotated[int, Field(ge=1, le=50)]] = Field(default={})
    """These stand in the guardian's pack."""
    scene: SceneId | None = None
    """Played when it is taken. Mark it `sequel`, so that it plays nowhere else."""
    worth: Count = 8
    """What the planner thinks of the prize. An ordinary building is worth 9."""


class CallRules(Table):
    first_day: Positive
    together_from: Positive
    together: Annotated[int, Field(ge=0, le=10)]
    every: Positive
    last_day: Count


class LandmarkRules(Table):
    count: Count
    buildings_each: Positive
    distance: Range
    apart: Positive
