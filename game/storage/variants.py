"""Checks a setup's start, city, omen and level against the content, and draws those left to the seed."""

from typing import Any

from msgspec.structs import replace

from game.city.variants import CHOICE_TABLES, CHOICES, plain_choice
from game.content.errors.problems import unknown
from game.content.text import N_
from game.engine.commands import Setup, canonical_seed
from game.engine.streams import Streams
from game.storage.errors import Message, UserError

RANDOM = "random"

_NO_SUCH = {
    "start": N_("There is no such start."),
    "city": N_("There is no such city."),
    "omen": N_("There is no such omen."),
}


def table_name(tables: Any, choice: str) -> str:
    """Returns the table from which a choice is made. In The Long Frost a start is a backstory."""
    return "backstories" if choice == "start" and "starts" not in tables else CHOICE_TABLES[choice]


def table_of(tables: Any, choice: str) -> Any:
    """Returns the entries that a campaign's raw section offers."""
    return tables.get(table_name(tables, choice), {})


def choices_of(tables: Any, choice: str) -> list[str]:
    return list(table_of(tables, choice))


def settled(setup: Setup, tables: Any) -> Setup:
    """Returns the one setup that stands for this game. Raises `UserError` for what the content lacks."""
    chosen: dict[str, Any] = {}
    for choice in CHOICES:
        name, known = getattr(setup, choice), choices_of(tables, choice)
        if name == RANDOM and name not in known:
            name = Streams(canonical_seed(setup.seed))[choice + "_drawn"].pick(known or [None])
        if name is not None and name not in known:
            hint = unknown((), name, [*known, RANDOM])
            raise UserError(Message(_NO_SUCH[choice]), Message(hint.message, **hint.values))
        chosen[choice] = None if name == plain_choice(tables, choice) else name
    most = len(tables.get("levels", ()))
    if not 0 <= setup.level <= most:
        raise UserError(Message(N_("The level is a whole number from 0 to {most}."), most=most))
    return replace(setup, revenant=None if setup.category else setup.revenant, **chosen)


def without_missing(setup: Setup, tables: Any) -> tuple[Setup, list[str]]:
    """Returns a saved run's setup without what the content no longer has, and those ids."""
    gone = {it: name for it in CHOICES if (name := getattr(setup, it)) and name not in choices_of(tables, it)}
    level = min(setup.level, len(tables.get("levels", ())))
    return replace(setup, level=level, **dict.fromkeys(gone)), list(gone.values())
