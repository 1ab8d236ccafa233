"""Defines a scene as it is written in the content. Each campaign supplies its own kind of test."""

from collections.abc import Iterator
from typing import Annotated, Generic, Literal, TypeVar, get_args

from pydantic import Field

from game.content.errors.problems import unknown_placeholders
from game.content.model import (
    Count,
    Positive,
    Problem,
    Table,
    Text,
    TranslatableText,
    find_all,
)
from game.content.pictures import OptionalPicture, Picture
from game.content.text import N_, placeholders
from game.effects.vocabulary import EVERYONE, Condition, Effect

Mood = Literal["relief", "dilemma", "trouble"]
Moods = Annotated[dict[Mood, Count], Field(min_length=len(get_args(Mood)))]
"""This has a weight for each mood."""

PLACE = "place"
"""This is the placeholder for the name of the building where the scene happens."""


class SceneTest(Table):
    def roles(self) -> list[str]:
        """Returns the roles that the test names."""
        return []


T = TypeVar("T", bound=SceneTest)


class Role(Table):
    when: list[Condition] = Field(default=[])
    """What must be true of whoever plays it."""
    most: Condition | None = None
    """Goes to whoever has the most of this figure. In After Sunset, a skill one level lower will do."""
    least: Condition | None = None
    """Goes to whoever has the least of it."""


class Outcome(Table):
    text: Text
    """What the player reads."""
    effects: list[Effect] = Field(default=[])
    """What happens, in order."""
    picture: OptionalPicture = None
    """Shown with it, in place of the scene's."""


class Choice(Table, Generic[T]):
    text: Text
    """Its line in the menu."""
    when: list[Condition] = Field(default=[])
    """Unless these hold, the choice is dimmed."""
    cost: dict[str, Positive] = Field(default={})
    """Resources paid whether or not the test is passed."""
    test: T | None = None
    """A roll that decides between `passed` and `failed`."""
    passed: Outcome
    """What follows a passed test, or a choice with no test."""
    failed: Outcome | None = None
    """What follows a failed test."""

    def outcome(self, passed: bool) -> Outcome:
        return self.passed if passed or not self.failed else self.failed

    def problems(self) -> Iterator[Problem]:
        if (self.test is None) != (self.failed is None):
            yield Problem((), N_("`test` and `failed` go together"))


class Scene(Table, Generic[T]):
    title: Text
    """Its heading."""
    text: Text
    """May name any role, as {role} or {role:he|she}, and the building, as {place}."""
    picture: Picture = "street"
    """A place with props, or the id of a whole picture under `art.scene`."""
    mood: Mood = "dilemma"
    """The game master favours relief after a disaster, and trouble when all is safe."""
    weight: Positive = 10
    """How likely it is, beside others of its mood."""
    repeat_after: Positive | None = None
    """It can play again after this many days. Without this, it plays once in a run."""
    sequel: bool = False
    """Played only when a `later` effect calls for it. Roles of the same name keep their players."""
    when: list[Condition] = Field(default=[])
    """All of these must hold."""
    cast: dict[str, Role] = Field(default={})
    """Each role goes to a different person. The scene happens where the first one is."""
    choices: Annotated[dict[str, Choice[T]], Field(min_length=2, max_length=4)]
    """Two to four. One must have no `when` and no `cost`."""

    @property
    def is_drawn(self) -> bool:
        """Returns whether the game master may pick it unasked."""
        return not self.sequel

    def problems(self) -> Iterator[Problem]:
        if all(choice.when or choice.cost for choice in self.choices.values()):
            yield Problem(("choices",), N_("one choice must have no `when` and no `cost`"))
        for role in self.cast:
            if role in (PLACE, EVERYONE) or placeholders(f"{{{role}}}") != {role}:
                message = N_("A role's name is in small Latin letters, and is not `place` or `everyone`.")
                yield Problem(("cast", role), message)
        for key, text in find_all(TranslatableText, self):
            yield from unknown_placeholders(key, text, {PLACE, *self.cast})
