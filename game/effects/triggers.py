"""Runs triggers, and the triggers that they set off up to a limit, and previews them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

from msgspec import Struct

from game.effects.context import SceneContext
from game.effects.vocabulary import TriggerOwner

MAX_CHAINED = 50
"""The triggers of one event can set off this many more in all. Any beyond that do not fire."""


class Trigger(Struct, frozen=True):
    """Names one owner's `after.EVENT`, which is due to fire."""

    owner: str
    """This is its table and its id, such as "perks.momentum"."""
    event: str
    lot: int
    user: int | None = None
    """This is who has it. A building and an enemy have nobody."""
    squad: tuple[int, ...] = ()
    """These took part in the event, or else stood on its lot."""
    everywhere: bool = False
    """Its owner belongs to the whole group, and so has one `once_per` for all lots."""

    @property
    def key(self) -> str:
        """Returns the name under which `once_per` remembers it."""
        holder = "group" if self.everywhere else self.lot if self.user is None else self.user
        return f"{self.owner}/{self.event}/{holder}"


class TriggerPreview(Struct, frozen=True):
    """Says what a trigger will do if the command brings its event about."""

    owner: str
    event: str
    user: int | None
    squad: tuple[int, ...]
    times: int
    certain: bool
    """If not, its owner works now, but the command itself may change that before the event."""


def preview_triggers(
    triggers: Iterable[Trigger],
    owners: Mapping[str, TriggerOwner],
    context: SceneContext[Any, Any],
    is_certain: Callable[[Trigger], bool],
) -> tuple[TriggerPreview, ...]:
    """Returns a preview of each different trigger that its `once_per` still allows."""
    return tuple(
        TriggerPreview(
            it.owner,
            it.event,
            it.user,
            it.squad,
            1 if owners[it.owner].once_per else times,
            is_certain(it),
        )
        for it, times in Counter(triggers).items()
        if not context.is_used_up(it.key)
    )


class TriggerChain:
    """Queues the triggers that are set off while another is firing. It is empty between steps."""

    def __init__(self) -> None:
        self._queue: list[Trigger] = []
        self._limit = 0

    @property
    def is_running(self) -> bool:
        return bool(self._queue)

    def run(self, triggers: Iterable[Trigger], fire: Callable[[Trigger], None]) -> None:
        """Fires the triggers in order. If a chain is running already, they join its end."""
        if self.is_running:
            self._queue += islice(triggers, self._limit - len(self._queue))
            return
        self._queue = list(triggers)
        self._limit = len(self._queue) + MAX_CHAINED
        try:
            for trigger in self._queue:  # The queue grows while it is walked.
                fire(trigger)
        finally:
            self._queue = []
