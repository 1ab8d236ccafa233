"""Defines the events of a fight, and of the harm that follows it."""

from typing import Literal

from game.engine.commands import Event, Revenant
from game.sunset.components import Cause
from game.sunset.content.rules import Harm
from game.sunset.preview import Fighter, PushOption

HarmTable = Literal["melee", "covered_shooter", "lone_shooter", "unaided_flight"]


class Ambushed(Event, frozen=True):
    lot: int
    enemies: tuple[str, ...]


class FellBehind(Event, frozen=True):
    """The dice of a fight went against the survivors, by no more than they can make up."""

    lot: int
    gap: int


class Fought(Event, frozen=True):
    lot: int
    cause: Cause
    line: tuple[Fighter, ...]
    faces: tuple[int, ...]
    enemies: tuple[str, ...]
    enemy_bonuses: tuple[int, ...]
    enemy_faces: tuple[int, ...]
    chance: float
    """This was the chance to win clean."""
    won: bool
    asked: bool = False
    """They were behind, and could push."""
    pushes: tuple[PushOption, ...] = ()

    @property
    def totals(self) -> tuple[int, int]:
        """Returns the survivors' total and the enemy's, before any push."""
        ours = sum(self.faces) + sum(each.bonus for each in self.line)
        return ours, sum(self.enemy_faces) + sum(self.enemy_bonuses)


class HarmRolled(Event, frozen=True):
    who: int
    table: HarmTable
    face: int
    harm: Harm


class Carried(Event, frozen=True):
    who: tuple[int, ...]


class RevenantSeen(Event, frozen=True):
    """The Leader of an earlier run is among the dead."""

    who: Revenant
    lot: int


class RevenantLaidToRest(Event, frozen=True):
    who: Revenant


class LaidToRest(Event, frozen=True):
    """A survivor who had turned was put down."""

    who: int
