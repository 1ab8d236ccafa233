"""A `Command` makes a `Plan`, whose `Step`s change the state and emit `Event`s."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from game.engine.dice import Roll

T = TypeVar("T")


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag_field="event", tag=_snake_case, omit_defaults=True):
    """An event is something that happened, as the player saw it. Screens put it into words."""

    reveals: ClassVar[bool] = False
    """If it tells the player something new, its command cannot be undone."""


class Step(Struct, frozen=True, tag_field="step", tag=_snake_case):
    """A step is an entry on the agenda. Only steps change the state or roll dice."""

    def run(self, game: Any) -> None:
        raise NotImplementedError


class Decision(Step, frozen=True):
    """A decision is a question to the player. It stays on top of the agenda until a command answers it."""


class Plan(Struct, frozen=True, kw_only=True):
    """A plan says what a command would do. Each campaign adds what its previews show."""

    steps: tuple[Step, ...]
    roll: Roll | None = None
    """This is the one roll that settles the command, if the player knows all about it."""

    def odds(self) -> dict[str, object]:
        """Returns the chances that a script is told with the command."""
        return {"chance": self.roll.chance(), "roll": self.roll} if self.roll else {}


class Command(
    Struct, frozen=True, tag_field="do", tag=_snake_case, omit_defaults=True, forbid_unknown_fields=True
):
    answers: ClassVar[type[Decision] | None] = None
    """This is the kind of question that the command answers, or None if it is given freely."""

    @classmethod
    def offers(cls, game: Any) -> "Sequence[Command]":
        """Returns the commands of this kind that are worth offering, the best first. Some may be refused."""
        return []

    def plan(self, game: Any) -> Plan:
        """Returns what the command would do, or raises `Refusal`.

        It must change nothing, and read only what the player knows.
        """
        raise NotImplementedError


class Query(Struct, Generic[T], frozen=True):
    """A query asks the rules for a figure that is too slow to be part of every view or plan."""

    def answer(self, game: Any) -> T:
        """Returns the figure. It must change nothing, and read only what the player knows."""
        raise NotImplementedError


class CommonRefusalReason(StrEnum):
    """Every campaign has these reasons for refusing a command."""

    GAME_OVER = auto()
    ANSWER_FIRST = auto()
    NOT_ASKED = auto()
    FAIR_RUN = auto()
    NOT_IN_THE_CONTENT = auto()
    TOO_FEW_TO_PLAY = auto()


class Refusal(Exception):
    """Says why a command cannot be done, with the figures that a screen needs to say what is missing."""

    def __init__(self, reason: StrEnum, **facts: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


Category = Literal["random", "set", "daily"]
"""A category says where a speedrun's seed came from."""


class Revenant(Struct, frozen=True, forbid_unknown_fields=True):
    """Names a Leader who turned in an earlier run."""

    name: Annotated[str, Meta(max_length=2000)]
    gender: Literal["male", "female"]
    typed: bool = False
    """The player typed the name, so it is never translated."""


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """Holds everything besides the content and the commands that decides a game."""

    campaign: str
    seed: str
    difficulty: str = "normal"
    rolled: bool = True
    """If the character is not rolled, making one is the game's first question."""
    developer: bool = False
    """Cheats are legal in a developer's run. Such a run sets no record, and does not verify."""
    category: Category | None = None
    """Only a speedrun has a category. No rule reads it, or `practice`."""
    practice: bool = False
    """A practice run was taken over from a replay, and sets no record."""
    start: str | None = None
    """With None it is the first start, or in The Long Frost any backstory."""
    city: str | None = None
    """With None it is the first city."""
    omen: str | None = None
    level: int = 0
    """This many of the content's levels are in force."""
    repeated: bool = False
    """The player had begun a game on this daily seed before. No rule reads it."""
    revenant: Revenant | None = None
    """In After Sunset they are among the dead. Only the new-game screen sets this, on a drawn seed."""


def canonical_seed(text: str) -> str:
    """Returns the seed in the form in which letter case and surrounding spaces do not matter."""
    return unicodedata.normalize("NFC", text.strip().casefold())
