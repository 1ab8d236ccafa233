"""Keeps the time. A day is three turns and a night."""

from enum import StrEnum, auto

from msgspec import Struct

TURNS_A_DAY = 3


class Phase(StrEnum):
    MORNING = auto()
    AFTERNOON = auto()
    EVENING = auto()
    NIGHT = auto()


_DAYLIGHT = (Phase.MORNING, Phase.AFTERNOON, Phase.EVENING)


class Clock(Struct):
    turn: int = 0
    """This many turns have ended. The night belongs to the evening's turn."""
    dark: bool = False

    @property
    def day(self) -> int:
        return self.turn // TURNS_A_DAY + 1

    @property
    def phase(self) -> Phase:
        return Phase.NIGHT if self.dark else _DAYLIGHT[self.turn % TURNS_A_DAY]

    def first_turn_of(self, day: int) -> int:
        return (day - 1) * TURNS_A_DAY

    def advance(self) -> None:
        self.turn += 1
        self.dark = False
