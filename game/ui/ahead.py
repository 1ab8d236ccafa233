"""Work that the next key may need, done in the pause before it."""

from collections.abc import Callable, Iterator

_DONE = object()


class Ahead:
    """`work` only fills caches, so the game looks the same whether or not it gets its turn.

    It yields every few milliseconds, which is the longest that it can keep a key waiting.
    """

    def __init__(self, work: Callable[[], Iterator[object]]) -> None:
        self._work = work
        self._state: object = None
        self._steps: Iterator[object] = iter(())

    def step(self, state: object) -> bool:
        """Says whether there was anything to do. It begins again whenever `state` is another."""
        if state != self._state:
            self._state, self._steps = state, self._work()
        return next(self._steps, _DONE) is not _DONE
