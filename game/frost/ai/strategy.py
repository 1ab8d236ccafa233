"""Defines how the planner likes to play, and the advice that it gives."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from game.engine.commands import Command


class Strategy(Struct, frozen=True):
    """The defaults are the screen's advice. A price of 1 is about a spare point of Energy."""

    minds_cold: bool = True
    rerolls: Literal["wisely", "no_energy", "all_energy", "never"] = "wisely"
    """`no_energy` and `all_energy` never and always spend Energy, and use other sources wisely."""
    kindness: float = 3.0
    """This is the worth of saving someone, beyond what they will do in return."""
    robbery: float = 30.0
    """This is the price of robbing a household."""
    cruelty: float = 50.0
    """This is the price of any choice that wrongs someone, on top of that."""


class Why(StrEnum):
    """Says why a command is advised. The screens have the words."""

    DEPART = auto()
    HAUL = auto()
    CHAPTER = auto()
    SEARCH = auto()
    FOOD = auto()
    FIREWOOD = auto()
    TRADE = auto()
    ALLY = auto()
    ERRAND = auto()
    HOUSEHOLD = auto()
    DOOR = auto()
    FIRE = auto()
    REST = auto()
    HEAL = auto()
    MEND = auto()
    TRAIN = auto()
    CRAFT = auto()
    USE = auto()

    GOAL = auto()
    HURRY = auto()
    TO_SUPPLIES = auto()
    TO_PEOPLE = auto()
    TO_SHELTER = auto()
    AWAY = auto()

    BEAR_COLD = auto()
    RECOVER = auto()
    GATHER_STRENGTH = auto()
    WAIT = auto()
    END_TURN = auto()

    SUREST = auto()
    BEST_REWARD = auto()
    LEAST_LOSS = auto()
    SURE_GAIN = auto()
    NO_RISK = auto()
    BEST_ODDS = auto()
    FREE_WAY = auto()
    WORTH_PAYING = auto()
    DECENT = auto()
    CRUEL = auto()
    NOT_NOW = auto()
    FREE_REROLL = auto()
    DEADLY = auto()
    WORTH_IT = auto()
    NOT_WORTH_IT = auto()
    FIGHT = auto()
    LOOT = auto()
    NO_FIGHT = auto()
    TAKE_BLOW = auto()
    MOST_USEFUL = auto()
    NO_DEAL = auto()


class Advice(Struct, frozen=True):
    command: Command
    why: Why
    worth: float = 0.0
    goal: int | None = None
    """A step is on the way to this sector."""
