"""Defines the events that change a survivor, or who is in the group."""

from typing import Literal

from game.engine.commands import Event
from game.sunset.components import Cause, Fate
from game.sunset.content.stats import Skill
from game.sunset.events.rolls import RolledDie

WillReason = Literal[
    "death",
    "defeat",
    "building",
    "outside",
    "hunger",
    "quarrel",
    "capture",
    "pep_talk",
    "sedative",
    "scene",
    "grit",
    "victory",
    "tended",
]

Arrival = Literal["start", "found", "came", "settled"]


class HealthChanged(Event, frozen=True):
    who: int
    change: int
    health: int
    cause: Cause | None = None


class InfectionChanged(Event, frozen=True):
    who: int
    change: int
    infection: int


class Treated(Event, frozen=True):
    die: RolledDie
    patient: int
    medicine: int


class WillChanged(Event, frozen=True):
    changes: dict[int, int]
    why: WillReason


class ActionPointsChanged(Event, frozen=True):
    who: int
    change: int


class NervesFailed(Event, frozen=True):
    who: int
    act: Literal["quarrel", "brood", "freeze", "flee", "scream", "waste"]


class Joined(Event, frozen=True):
    reveals = True
    who: int
    lot: int
    how: Arrival


class Departed(Event, frozen=True):
    who: int
    fate: Fate


class LeaderNamed(Event, frozen=True):
    who: int


class PromotionEarned(Event, frozen=True):
    who: int
    skill: Skill


class PerkGained(Event, frozen=True):
    reveals = True
    who: int
    perk: str


class ExperienceGained(Event, frozen=True):
    """A scene or an item gave experience. What a roll teaches is not reported."""

    reveals = True
    who: int
    skill: Skill
    amount: int
