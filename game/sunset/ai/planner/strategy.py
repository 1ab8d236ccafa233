"""Defines how a planner likes to play, and the moves that it proposes."""

from enum import StrEnum, auto

from msgspec import Struct

from game.engine.commands import Command
from game.sunset.ai.night_jobs import NightStyle
from game.sunset.ai.take import USUAL_ODDS


class Strategy(Struct, frozen=True):
    """The defaults are the screen's advice. The unit of every price is one turn of a whole team."""

    odds: tuple[int, ...] = (USUAL_ODDS, 90, 80)
    """It takes buildings at the first of these least odds at which any is worth taking."""
    death: float = 60.0
    """This is the price of a fight in which someone dies."""
    push: float = 1.0
    """This is the price of a fight that needs a push."""
    recruit: float = 2.0
    loot: float = 1.0
    """This is the weight of a building's loot and yields, against how soon it can be taken."""
    compactness: float = 0.25
    """This is the worth of one street fewer to guard."""
    smallest_team: int = 4
    safe_night: int = 95
    """It shores up against an attack that is less likely than this to be held."""
    night: NightStyle = NightStyle()
    most_held: int | None = None
    """It takes no more buildings than this, and waits for the army."""
    teaches: bool = True
    """It takes the first building order by order, so that a newcomer sees what a Take does."""
    wary: bool = True
    """It heeds odds, wounds and the night."""
    theme: str | None = None
    """It favours projects of this theme."""
    without: str | None = None
    """It does without this part of the game, so that the part's worth can be measured."""


class Why(StrEnum):
    """Says what a move is for, so that a screen can put it into words."""

    ANSWER = auto()
    PROMOTE = auto()
    OPERATE = auto()  # who: the patient, as for the next five
    USE_REMEDY = auto()
    TREAT = auto()
    SEDATE = auto()
    BRING_MEDIC = auto()
    FIND_HELP = auto()  # lot: where the Medic or the Medicine is
    SHORE_UP = auto()
    FLOODLIGHT = auto()  # lot, as for all that follow down to FORTIFY
    COME_HOME = auto()
    CALL = auto()
    SCOUT = auto()
    TAKE = auto()
    FIRST_BUILDING = auto()
    JOIN = auto()
    DRIVE = auto()
    GATHER = auto()
    FORAGE = auto()
    FIND_TOOL = auto()
    THIN_OUT = auto()
    SET_TRAP = auto()
    MOUNT_GUN = auto()
    FORTIFY = auto()
    TRADE = auto()
    MAKE_AMENDS = auto()
    ACT = auto()
    WIN = auto()  # lot
    STAY_IN = auto()
    CHEER_UP = auto()
    SPARE_TIME = auto()
    END_TURN = auto()


class Move(Struct, frozen=True):
    command: Command
    why: Why
    lot: int | None = None
    who: int | None = None
