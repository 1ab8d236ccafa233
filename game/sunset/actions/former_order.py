"""FormerOrder: stands in a run's list of commands for one that rules version 1 had."""

from typing import Literal

from game.engine.commands import Command, Refusal
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import State


class FormerOrder(Command, frozen=True):
    """It keeps all that the command said, and is always refused."""

    order: Literal["fight", "defend", "lure", "draw_off"]
    by: tuple[int, ...] = ()
    size: Literal["draw_out", "engage", "storm"] | None = None
    shooters: tuple[int, ...] = ()
    throwers: tuple[int, ...] = ()
    lot: int | None = None
    to: int | None = None

    def plan(self, game: State) -> Preview:
        raise Refusal(RefusalReason.NONSENSE)
