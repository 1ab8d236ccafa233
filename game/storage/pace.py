"""Works out how quickly a run gained ground. Splits, records and the ghost's lead are read from this."""

from collections.abc import Iterable
from typing import Annotated, Protocol

from msgspec import Meta, Struct

MOST_GAINS = 1000

_Count = Annotated[int, Meta(ge=0, le=10**12)]


class GainTime(Struct, frozen=True, array_like=True):
    """Says at which turn and time a gain was made."""

    turn: _Count
    ms: _Count


class TimedCommand(Protocol):
    """This is a command with its time, from a journal or from a file."""

    @property
    def turn(self) -> int: ...

    @property
    def ms(self) -> int: ...

    @property
    def gains(self) -> tuple[int, ...]: ...


def pace_of(moves: Iterable[TimedCommand]) -> tuple[GainTime, ...]:
    """Returns when the run first had one gain, two, and so on."""
    pace: list[GainTime] = []
    for move in moves:
        if len(move.gains) > len(pace):
            pace += [GainTime(move.turn, move.ms)] * (len(move.gains) - len(pace))
    return tuple(pace)
