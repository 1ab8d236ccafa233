"""The plain data that moves along the path of a command."""

import re
import unicodedata
from enum import StrEnum, auto
from typing import Any, ClassVar, Literal

from msgspec import Struct

from game.engine.odds import Roll


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag_field="event", tag=_snake_case, omit_defaults=True):
    """Something that happened, as the player saw it. Screens put it into words."""

    reveals: ClassVar[bool] = False
    """Whether it tells the player something new, so that its command cannot be undone."""


class Step(Struct, frozen=True, tag_field="step", tag=_snake_case):
    """An entry on the agenda. Only steps change the state or roll dice."""

    def run(self, game: Any) -> None:
        raise NotImplementedError


class Decision(Step, frozen=True):
    """A question. It stays on top of the agenda until a command answers it."""

    def answers(self, game: Any) -> "list[Command]":
        """The answers worth offering, the suggested one first. Some may be refused."""
        raise NotImplementedError


class Plan(Struct, frozen=True, kw_only=True):
    """What a command would do. Each campaign adds what its previews show."""

    steps: tuple[Step, ...]
    roll: Roll | None = None
    """The one roll that settles the command, if the player knows all about it."""


class Command(
    Struct, frozen=True, tag_field="do", tag=_snake_case, omit_defaults=True, forbid_unknown_fields=True
):
    answers: ClassVar[type[Decision] | None] = None
    """The kind of question that this command answers; None for an order given freely."""

    def plan(self, game: Any) -> Plan:
        """Reads only, and only what the player knows. Raises `Refusal` if it cannot be done."""
        raise NotImplementedError


class Untimely(StrEnum):
    """The reasons for refusal that every campaign has."""

    GAME_OVER = auto()
    ANSWER_FIRST = auto()
    NOT_ASKED = auto()
    FAIR_RUN = auto()
    NOT_IN_THE_CONTENT = auto()
    TOO_FEW_TO_PLAY = auto()


class Refusal(Exception):
    """Why a command cannot be done, with the figures that a screen needs to say what is missing."""

    def __init__(self, reason: StrEnum, **facts: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


Category = Literal["random", "set", "daily"]
"""Where a speedrun's seed came from."""


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """Everything besides the content and the commands that decides a game."""

    campaign: str
    seed: str
    difficulty: str = "normal"
    rolled: bool = True
    """Whether the character is rolled. If not, making one is the game's first question."""
    developer: bool = False
    """Whether cheats are legal. Such a run sets no record, and does not verify."""
    category: Category | None = None
    """None unless it is a speedrun. No rule reads this, or the next."""
    practice: bool = False
    """Whether it was taken over from a replay. Such a run sets no record."""


def canonical_seed(text: str) -> str:
    """Letter case and surrounding spaces do not matter in a seed."""
    return unicodedata.normalize("NFC", text.strip().casefold())
