"""Lists the reasons why a command cannot be done. The facts that come with each are beside it."""

from enum import StrEnum, auto


class RefusalReason(StrEnum):
    NONSENSE = auto()  # No such sector, item, ally, die or choice: only a script can ask for it.
    NO_ACTIONS = auto()
    NEEDS_WHOLE_TURN = auto()
    DONE_THIS_TURN = auto()
    DONE_TODAY = auto()
    LACKS = auto()  # good (a resource or an item), need, have
    TOO_WEAK = auto()  # reserve, need, have: Energy can be spent to 0, Health and Sanity only to 1
    NOT_NEXT_DOOR = auto()
    SEARCHED_OUT = auto()
    ALREADY_LIT = auto()
    NEEDS_FIRE = auto()
    TOO_COLD = auto()  # cold, warmth
    ALREADY_TRAINED = auto()  # skill
    SICK = auto()  # skill
    RESTED = auto()
    HUNGRY = auto()
    UNHURT = auto()  # who
    NO_CHANCE = auto()  # dice, need
    HANDS_FULL = auto()
    NOBODY_HERE = auto()
    NO_HOUSEHOLD = auto()
    DOOR_SHUT = auto()
    NOT_THE_PLACE = auto()  # lot: where it is
    STORY_OVER = auto()
    TOO_SOON = auto()  # need
    NOT_REPAIRED = auto()
    WILL_NOT_LISTEN = auto()
    NO_TOLL = auto()
    NO_TRICK = auto()
    NOT_FOR_TRADE = auto()  # good
    NOT_ENOUGH_OFFERED = auto()  # price, offered
    WRONG_DICE = auto()  # reach: "one", "any" or "all"
    UNMET = auto()  # of, id, who, min, max: a condition; each only if it has one
    BAD_SKILLS = auto()  # points, least, most
    BAD_RESERVES = auto()  # points, least, most
    BAD_NAME = auto()  # most
