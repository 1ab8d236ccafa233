"""Defines the components, which hold all the state of a game of The Long Frost.

State that comes and goes, such as a fire or a status, is a component that is added and removed.
`validate_state.py` lists the components that each sort of entity may have.
"""

from msgspec import Struct

from game.city.clock import Clock
from game.city.streets import Layout, Street
from game.content.text import Gender
from game.effects.story import Story
from game.engine.world import Position
from game.frost.content.definitions import Fate
from game.frost.content.stats import Reserve, Skill, Status
from game.frost.content.story import Ending, Win
from game.frost.people_components import Errand, Regard, Residents

# One entity stands for the game as a whole.


class Town(Struct):
    """Holds what the seed has settled about the city: its streets, its sites and its weather."""

    layout: Layout
    blocked: list[Street]
    sites: dict[str, int]
    colder_on: list[int]
    blizzards: list[int]


class TurnBudget(Struct):
    """Holds what is left of the turn, and what has been done that cannot be done again yet."""

    actions: int = 0
    free_moves: int = 0
    owed_moves: int = 0
    """Fleeing has used this many of the next turn's free moves."""
    acted: bool = False
    done_this_turn: list[str] = []
    done_today: list[str] = []


class DayRecord(Struct, frozen=True):
    """Records how a day ended."""

    day: int
    health: int
    sanity: int
    energy: int
    cold: int
    warmth: int
    food: int
    allies: int


class LastNight(Struct):
    """Holds how far the last night has come. It is lost when too many of its tests are failed."""

    ending: Win
    helpers: list[str]
    """These people have not given their reroll yet. Each is a key, such as "allies.pim"."""
    played: int = 0
    failures: int = 0


class Progress(Struct):
    chapters: dict[str, int]
    """Each story of this run has this many chapters over."""
    fitted: list[str] = []
    kills: int = 0
    days: list[DayRecord] = []
    ending: Ending | None = None
    last_night: LastNight | None = None
    dawns_kept: dict[str, int] = {}
    """This many dawns of upkeep have been paid towards each story's next chapter."""
    closed: Win | None = None
    """A choice has ruled out this way to win."""


# Sectors


class Sector(Struct):
    kind: str
    name: str
    district: str
    walls: int
    searches_made: int = 0
    caches_opened: int = 0


class Visited(Struct):
    """The survivor has been in this sector."""


class Fire(Struct):
    warmth: int


class Household(Struct):
    """Somebody with no name lives in this sector, and the survivor has not knocked yet."""


class Welcome(Struct):
    """This sector's household has taken the survivor in until dawn."""


class Cache(Struct):
    """A scene has given this sector extra searches."""

    searches: int


class DroppedLoads(Struct):
    """These heavy items were left in this sector."""

    items: list[str]


# The survivor and their allies


class Person(Struct):
    name: str
    gender: Gender
    face: int
    typed: bool = False
    """A name that the player typed is not translated."""
    joined: int = 1
    marks: list[str] = []


class Reserves(Struct):
    """Holds a person's Health, Sanity and Energy."""

    now: dict[Reserve, int]
    most: dict[Reserve, int]


class InParty(Struct):
    """This person is the survivor, or travels with them."""


class Hungry(Struct):
    """This person went without Food last night, and recovers nothing."""


class Ally(Struct):
    kind: str


class Departed(Struct):
    """This ally has left the party for good."""

    fate: Fate
    day: int


# The survivor alone


class Survivor(Struct):
    backstory: str | None = None
    """It is None until the character has been made."""
    abilities: list[str] = []
    work: dict[str, int] = {}
    """Failed tries at each recipe have left this many successes."""
    came_from: int | None = None
    wear: dict[str, int] = {}
    """Each item has been used this many times since it was new or mended."""


class Skills(Struct):
    levels: dict[Skill, int]
    trained: list[Skill] = []


class Inventory(Struct):
    """Holds the goods of the survivor or of a trader. No count in it is 0."""

    goods: dict[str, int] = {}


class LastTest(Struct):
    """Holds the result of the latest skill test, for the step that follows it."""

    successes: int = 0
    missing: int = 0


class Insights(Struct):
    """The survivor has earned this many abilities, and not chosen them yet."""

    count: int


class Inspired(Struct):
    """Lower faces succeed, until a test is failed."""


class Exhausted(Struct):
    """Physical tests need higher faces, until one is passed."""


class Depressed(Struct):
    """Mental tests need higher faces, until one is passed."""


class Sick(Struct):
    """These skills and every recovery are lowered, until the survivor is healed."""

    skills: list[Skill]


class Overloaded(Struct):
    """Moves cost more Energy."""


STATUS_COMPONENTS: dict[Status, type] = {
    "inspired": Inspired,
    "exhausted": Exhausted,
    "depressed": Depressed,
    "sick": Sick,
    "overloaded": Overloaded,
}

# Enemies, strangers and traders


class Enemy(Struct):
    kind: str
    health: int
    move: str | None = None
    """It is about to make this one of its kind's moves."""


class Faced(Struct):
    """This enemy's horror has been tested, which happens only once."""


class SpokenTo(Struct):
    """This enemy has heard the survivor out, and will not listen again."""


class ShakenOff(Struct):
    """The survivor has fled from this enemy, which does not hunt them for so many turns."""

    turns: int


class Stranger(Struct):
    """A stranger is an ally who has not been won over yet."""

    ally: str


class Known(Struct):
    """The survivor has seen this stranger, or heard where they are."""


class Stall(Struct):
    trader: str


COMPONENTS = (
    Clock, Town, Story, TurnBudget, Progress, Position,
    Sector, Visited, Fire, Household, Welcome, Cache, DroppedLoads,
    Person, Reserves, InParty, Hungry, Ally, Departed,
    Survivor, Skills, Inventory, LastTest, Insights, *STATUS_COMPONENTS.values(),
    Enemy, Faced, SpokenTo, ShakenOff, Stranger, Known, Stall,
    Residents, Errand, Regard,
)  # fmt: skip
