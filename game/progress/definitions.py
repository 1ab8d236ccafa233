"""Defines a campaign's deeds, score and codex. They change no run, so they are a section of their own."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.loader import Library
from game.content.model import (
    Count,
    Key,
    Plain,
    Positive,
    Problem,
    Section,
    Signed,
    StringCheck,
    Table,
    unknown,
)
from game.content.pictures import Composition
from game.content.text import N_

Choice = Literal["start", "city", "omen", "level"]


class _KnownFact(StringCheck):
    """Checks no further than the dot, so that a mod may remove an entry that a deed names."""

    def problems(self, key: Key, text: str, section: Section) -> Iterator[Problem]:
        name, known = text.partition(".")[0], [*section.names("figures"), *section.names("kinds")]
        if name not in known:
            yield unknown(key, name, known)


Fact = Annotated[str, _KnownFact()]


class Deed(Table):
    """Something to do, in one run or over several."""

    about: Plain
    """What to do."""
    least: dict[Fact, Count] = Field(default={})
    """Only a run with at least this much of each fact counts."""
    most: dict[Fact, Count] = Field(default={})
    """Only a run with no more than this of each fact counts."""
    count: Fact | None = None
    """The fact that must reach `goal`. Left out, the runs that count are counted."""
    goal: Positive = 1
    """How much is needed."""
    over: Literal["run", "total", "different"] = "run"
    """`count` is taken from the best run, or added up, or is a kind whose different ids are counted."""

    def problems(self) -> Iterator[Problem]:
        if self.over != "run" and self.count is None:
            yield Problem(("over",), N_("This needs a `count`."))


class Achievement(Deed):
    name: Plain
    """What the player calls it."""


class ScorePart(Table):
    name: Plain
    """Its line on the ending screen."""
    points: Signed = 0
    """Points for each of the fact."""
    percent: Signed = 0
    """For each of the fact, this percentage is added to the sum of the points."""


class ProgressContent(Table):
    figures: list[str] = Field(default=[])
    """The facts that are a number, such as `days`."""
    kinds: list[str] = Field(default=[])
    """The facts that take an id, such as `enemies.walker`."""
    labels: dict[Choice, Plain] = Field(default={})
    """What the new-game screen calls each choice."""
    no_omen: Plain | None = None
    """What it calls a run without an omen."""
    pictures: dict[str, dict[str, Composition]] = Field(default={})
    """The pictures of starts, backstories, cities and omens, by table and then by id."""
    unlocks: dict[Literal["starts", "backstories", "cities"], dict[str, Deed]] = Field(default={})
    """An entry that is named here is closed until its deed is done. All others are open."""
    achievements: dict[str, Achievement] = Field(default={})
    """They open nothing, and suggest ways to play."""
    score: dict[Fact, ScorePart] = Field(default={})
    """What each fact adds to a run's score."""
    codex: dict[Fact, Plain] = Field(default={})
    """The campaign's tables that the codex lists, each with its heading."""


def progress_content(library: Library, campaign: str) -> ProgressContent:
    return library.section(f"{campaign}_progress", ProgressContent)
