"""Lists the reasons for refusing a command. The facts that come with each are noted beside it."""

from enum import StrEnum, auto


class RefusalReason(StrEnum):
    NONSENSE = auto()  # No such survivor, lot, gear or choice: only a script can ask for it.
    NOT_TOGETHER = auto()
    NOT_READY = auto()  # day
    DYING = auto()  # who
    NO_AP = auto()  # who, need
    LACKS = auto()  # resource, need, have
    # If someone outside the crew has the ability, `who`, `lot` and `why` (a `Hindrance`) come too.
    NEEDS_ABILITY = auto()  # stat
    NO_CHANCE = auto()
    TOO_FAR = auto()  # reach
    ALREADY_HERE = auto()
    NO_WAY = auto()
    NO_CARRIERS = auto()  # need
    NOT_BLOCKED = auto()
    HELD = auto()
    NOT_HELD = auto()
    LIVED_IN = auto()
    NOTHING_NEW = auto()
    NOT_SCOUTED = auto()
    NO_DEAD = auto()
    TOO_MANY = auto()  # most
    NO_WEAPON = auto()  # who
    LOCKED = auto()
    NOT_LOCKED = auto()
    SEARCHED_OUT = auto()
    NOTHING_HIDDEN = auto()
    TOO_DANGEROUS = auto()  # most, danger
    AT_ITS_BEST = auto()  # most
    NO_ATTACK = auto()
    ALREADY_DONE = auto()
    DONE_TODAY = auto()
    UNHURT = auto()  # who
    NEEDS_OPERATION = auto()  # who
    NO_OPERATION = auto()  # who
    OWN_SURGEON = auto()
    NOT_LEADER = auto()
    NOBODY_LISTENS = auto()  # shaken
    NOT_SHAKEN = auto()  # who, shaken
    NO_ROOM = auto()  # who
    NOT_DAMAGED = auto()
    BROKEN = auto()
    NO_CAR = auto()
    NO_GENERATOR = auto()
    NO_OPERATING_ROOM = auto()
    NO_RADIO = auto()
    RADIO_BROKEN = auto()
    NO_CALL = auto()
    TOO_FEW_PEOPLE = auto()  # need
    NEEDS_LEVEL = auto()  # skill, need
    TOO_LATE = auto()  # need, have
    NO_TASK = auto()
    # If an ambush is what falls short, its lot is a third fact.
    ODDS_SHORT = auto()  # odds, least
    BEATEN = auto()
    # It would take this much Ammo.
    OVER_FORECAST = auto()  # need
    # The same step by hand would ask first.
    TOO_RISKY = auto()  # death
    PUSH_SHORT = auto()  # need, have
    TOO_MANY_PACKS = auto()  # most
    TOO_FEW_TO_SPLIT = auto()
    WILL_NOT_FOLLOW = auto()
    NEEDS_SKILL = auto()  # who, skill
    NO_NEXT_WAVE = auto()
    LAST_STAND = auto()  # lot
    OFF_THE_ROUTE = auto()
    WALLS_WILL_DO = auto()  # least
    WALLS_ARE_FULL = auto()
    NOBODY_TO_SEND = auto()
    NOT_EARNED = auto()
    TOP_LEVEL = auto()  # most
    UNMET = auto()  # of, id, who, min, max: a condition; each only if it has one
    BAD_POINTS = auto()  # points, most
    BAD_NAME = auto()  # most


class Hindrance(StrEnum):
    """Says why someone who has a needed ability is not doing the job. The easiest to mend come first."""

    LEFT_OUT = auto()
    NO_AP = auto()
    ELSEWHERE = auto()
    DYING = auto()
    PATIENT = auto()
