"""Defines the tables in which content writes its conditions, effects and triggers."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from game.content.model import Signed, Table

Cast: TypeAlias = dict[str, int]
"""A cast gives the person who plays each role."""
Period = Literal["turn", "day", "run"]

EVERYONE = "everyone"

CONDITION_SYNONYMS = {"owns": "has"}
EFFECT_SYNONYMS = {"gear": "item", "enemy": "spawn"}
"""Content may use either name. The code sees only the second."""


class Condition(Table):
    """Holds when a figure is within bounds. With no bounds, it must be 1 or more: "has one", "is so"."""

    of: str
    """The figure to measure."""
    id: str | None = None
    """Which resource, trait or the like, for figures that need one."""
    who: str | None = None
    """Whose figure: a role. Left out, it is the role's own, the `user`'s, or in The Long Frost yours."""
    to: str | None = None
    """A second role, for a figure that is about two people."""
    min: Signed | None = None
    """The least that the figure may be."""
    max: Signed | None = None
    """The most that it may be."""

    @property
    def name(self) -> str:
        """Returns its name in the registry. `of` stays as written, since a refusal quotes it."""
        return CONDITION_SYNONYMS.get(self.of, self.of)

    def allows(self, figure: int) -> bool:
        if self.min is None and self.max is None:
            return figure >= 1
        return (self.min is None or figure >= self.min) and (self.max is None or figure <= self.max)


class Effect(Table):
    do: Annotated[str, AfterValidator(lambda name: EFFECT_SYNONYMS.get(name, name))]
    """What happens."""
    id: str | None = None
    """Which resource, enemy or the like, for effects that need one."""
    who: str | None = None
    """To whom: a role, "everyone", or in After Sunset "squad"."""
    to: str | None = None
    """A second role, for an effect that is between two people."""
    where: str = "here"
    """On which lot, for effects that have a place."""
    by: Signed = 1
    """How much, or how many."""


class TriggerOwner(Table):
    """Is the base of anything that reacts to events, such as a perk, an item or an enemy."""

    when: list[Condition] = Field(default=[])
    """Unless these hold, it grants nothing, and its triggers do not fire."""
    after: dict[str, list[Effect]] = Field(default={})
    """The effects that follow each event."""
    once_per: Period | None = None
    """Each of its triggers fires only once in this time."""
