"""What comes of living through things together: bonds, scars, knacks, first meetings and epilogues."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.model import Count, Percent, Placeholders, Plain, Positive, Problem, Ref, Table, Text
from game.content.text import N_
from game.effects.scenes import Scene
from game.sunset.content.definitions import Granting, Trial

Deed = Literal["carried", "treated", "saved", "cured", "covered", "left"]
"""One survivor does this to another."""
MemoryKind = Literal[
    Deed,
    "was_carried",
    "was_treated",
    "was_saved",
    "was_cured",
    "was_covered",
    "was_left",
    "wounded",
    "long_odds",
    "saw_death",
    "bereaved",
    "joined",
    "scene",
    "bond",
    "bond_ended",
    "scar",
    "knack",
]
Welcome = Literal["found", "came", "settled"]

NEWCOMER = "newcomer"


class Bond(Granting):
    """Both have its grants while both are in the group. Its triggers need them on one lot."""

    name: Plain
    """What the player calls the two of them, such as "Friends"."""
    about: Plain
    """What it does, in words."""
    begins: Annotated[Text, Placeholders("who", "other")]
    """Tells that {who} and {other} now have it."""
    beside: Count = 0
    """Added to the combat roll of each, in a fight that both are in. Its pushes need that too."""
    grief: Count = 0
    """Will that one of them loses when the other dies, on top of what everyone loses."""
    grows_from: dict[Deed, Positive] = Field(default={})
    """It begins at the dawn after so many of one of these deeds between the two."""
    most: Positive = 2
    """No more of these grow for someone who has this many. An effect can still give one."""
    replaces: list[Annotated[str, Ref("bonds")]] = Field(default=[])
    """It ends these bonds between the two. It never grows where they have any other."""


class Legacy(Granting):
    """A scar or a knack: what a close thing leaves with someone for good."""

    name: Plain
    """What the player calls it."""
    about: Plain
    """A line of flavour."""
    comes_from: dict[MemoryKind, Percent] = Field(default={})
    """The chance that it comes at the dawn after each of these."""


class SunsetScene(Scene[Trial]):
    welcomes: list[Welcome] = Field(default=[])
    """It is played only when someone joins in one of these ways. They have the role "newcomer"."""

    @property
    def is_drawn(self) -> bool:
        return not (self.sequel or self.welcomes)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.welcomes and next(iter(self.cast), None) != NEWCOMER:
            yield Problem(("cast",), N_("the first role must be `newcomer`"))


class PersonalEpilogue(Table):
    """What became of someone. Each is used once in an ending, and the first that fit are preferred."""

    fate: Literal["lived", "died", "left"]
    """Whom it is for. Those who are alive in a lost game count as having left."""
    of: MemoryKind | None = None
    """Their story must have this in it. Without it, it suits anyone."""
    id: Annotated[str, Ref("bonds", "scars", "knacks", "scenes")] | None = None
    """The bond, scar, knack or scene that this must have been."""
    other: Literal["lived", "died"] | None = None
    """The fate of the other person in it."""
    text: Annotated[Text, Placeholders("who", "other", "place", "day")]
    """May name {who}, and the {other}, the {place} and the {day} of what happened."""
