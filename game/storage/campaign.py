"""Defines what storage needs to know of a campaign."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from game.content.errors.problems import unknown
from game.content.loader import Library
from game.content.model import Table
from game.content.text import N_
from game.engine.commands import Setup
from game.engine.game import Game
from game.engine.run import Run
from game.storage.errors import Message, UserError
from game.storage.fingerprint import rules_fingerprint
from game.storage.seeds import check_seed
from game.storage.variants import settled


class Campaign(Struct, frozen=True):
    game: type[Game[Any, Any]]
    model: type[Table]
    """This validates the content section that has the campaign's name."""
    check_narration: Callable[[Run[Any, Any]], object] | None = None
    """This raises if a loaded run cannot be put into words."""

    def content(self, library: Library, setup: Setup) -> Table:
        """Raises `ContentError`, or `UserError` if the content has no such difficulty."""
        content = library.section(setup.campaign, self.model)
        difficulties = library.tables[setup.campaign]["difficulties"]
        if setup.difficulty not in difficulties:
            hint = unknown((), setup.difficulty, difficulties)
            raise UserError(Message(N_("There is no such difficulty.")), Message(hint.message, **hint.values))
        return content

    def fingerprint(self, library: Library, setup: Setup) -> str | None:
        """Returns the fingerprint that a run would have, or None if its difficulty is gone."""
        if setup.difficulty not in library.tables[setup.campaign]["difficulties"]:
            return None
        return rules_fingerprint(self.content(library, setup), setup.difficulty)

    def start(self, library: Library, setup: Setup, *, recorded: bool = True) -> Run[Any, Any]:
        """Raises `ContentError`, or `UserError` for a setup that the content cannot play."""
        check_seed(setup.seed)
        content = self.content(library, setup)
        return Run.start(
            self.game, settled(setup, library.tables[setup.campaign]), content, recorded=recorded
        )
