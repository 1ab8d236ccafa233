"""What the player knows. Screens and bots get this, and nothing else of the state."""

from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from game.city.clock import Phase
from game.city.streets import Layout, Network, Street
from game.content.text import Gender
from game.frost.components import DayRecord
from game.frost.content.definitions import Fate
from game.frost.content.rules import Fire, at_level
from game.frost.content.stats import Limit, Reserve, Skill, Stat, Status
from game.frost.content.story import Ending, Win
from game.frost.preview import Exposure
from game.frost.rolls import Attempt, Source


class PersonView(Struct, frozen=True):
    """You, or an ally who is with you or once was."""

    id: int
    ally: str | None
    """The id in the content; None for you."""
    name: str
    typed: bool
    """If not, the name is content, and is translated."""
    gender: Gender
    face: int
    now: dict[Reserve, int]
    most: dict[Reserve, int]
    fed: bool
    collapsed: bool
    """An ally who must be hauled. They give nothing, nor does one with no Energy."""
    joined: int
    fate: Fate | None
    """None while they are with you. When the game is over every ally has one: a key of their `fates`."""
    until: int | None


class SkillView(Struct, frozen=True):
    level: int
    trained: bool
    sick: bool
    on: int
    """The lowest face that succeeds now."""


class FoeView(Struct, frozen=True):
    id: int
    kind: str
    lot: int
    health: int
    shaken_off: bool
    """You fled from it, and it does not hunt you for now."""


class SectorView(Struct, frozen=True):
    """It is your own city: you know every building, though not what is left in it."""

    lot: int
    kind: str
    name: str
    """Content, to be translated."""
    district: str
    walls: int
    fire: int
    """The warmth that it gives."""
    household: bool
    """Smoke shows that somebody lives here, and you have not knocked yet."""
    welcome: bool
    """They have taken you in, until dawn."""
    visited: bool
    in_sight: bool
    searches: int
    """How many are left."""
    finds: int
    """What the next would turn up."""
    cache: bool
    """A scene has marked it, and its next search is that cache."""
    ground: tuple[str, ...]


class Weather(Struct, frozen=True):
    day: int
    level: int
    """1 to 4."""
    blizzard: bool
    by_day: int
    """The cold, with the blizzard counted."""
    by_night: int

    def pick(self, by_cold: list[int]) -> int:
        """This day's entry, in a rule that has one for each level."""
        return at_level(by_cold, self.level)

    def fire_wood(self, rules: Fire, kindling: int) -> int:
        return max(1, self.pick(rules.wood) - kindling)


class StoryView(Struct, frozen=True):
    chapter: int
    """How many are over: the index of the next."""
    lot: int | None
    """Where the next is played; None when the story is over."""
    ready: bool
    """Whether its conditions hold."""


class Journey(Struct, frozen=True):
    """What is left of the way to one ending, against the time that is left for it."""

    goal: int
    """The next lot on it."""
    stories: tuple[str, ...]
    """Those that are still to be played."""
    chapters: int
    needs: dict[str, int]
    """The goods that the ending will take."""
    walk: int
    """In moves, by street or ice, taking the nearest errand first."""
    free_moves: int
    """That the remaining turns will give, less those that blizzards will take."""
    pace: Literal["fits", "hurry", "late"]
    """`hurry`: it takes extra moves, for which there should be Energy. `late`: there will not be."""


class StallView(Struct, frozen=True):
    lot: int
    stock: dict[str, int] | None
    """None until you have been there."""


class _Question(
    Struct, frozen=True, tag_field="kind", tag=lambda name: name.removesuffix("Question").lower()
):
    pass


class CreationQuestion(_Question, frozen=True):
    """Answered by `CreateSurvivor` or `RollSurvivor`."""


class RerollQuestion(_Question, frozen=True):
    """The dice tray. Answered by `Reroll` or `Accept`; the options hold each source, on its best dice."""

    test: Attempt
    faces: tuple[int, ...]
    successes: int
    used: tuple[Source, ...]
    scene: str | None
    """With `choice`: what a scene's test is for."""
    choice: str | None
    cast: dict[str, int]


class FightQuestion(_Question, frozen=True):
    """Answered by `Attack`, `Flee`, `Talk` or `PayToll`."""

    foe: int


class BlowQuestion(_Question, frozen=True):
    """Answered by `TakeBlow`."""

    foe: int
    damage: int


class SceneQuestion(_Question, frozen=True):
    """Answered by `Choose`."""

    scene: str
    cast: dict[str, int]
    chapter: bool
    """If so, `Postpone` answers it too."""


class BarterQuestion(_Question, frozen=True):
    """Answered by any number of `Swap`s, and then `Leave`."""

    trader: str
    markup: int
    """In percent."""


class AbilityQuestion(_Question, frozen=True):
    """Answered by `Learn`."""

    abilities: tuple[str, ...]


Question: TypeAlias = (
    CreationQuestion
    | RerollQuestion
    | FightQuestion
    | BlowQuestion
    | SceneQuestion
    | BarterQuestion
    | AbilityQuestion
)


class Map(Struct, frozen=True, dict=True):
    layout: Layout
    blocked: tuple[Street, ...]

    @cached_property
    def streets(self) -> Network:
        return Network(self.layout, self.blocked)

    @cached_property
    def ways(self) -> Network:
        """The streets, and the river's ice."""
        return Network(self.layout, self.blocked, self.layout.crossings())

    def over_ice(self, one: int, other: int) -> bool:
        """For two neighbouring sectors."""
        return other not in self.streets.neighbours[one]


class View(Struct, frozen=True):
    difficulty: str
    day: int
    phase: Phase
    turn: int
    days_left: int
    """Counting today, until the great frost."""
    forecast: tuple[Weather, ...]
    """Today first."""
    exposure: Exposure
    """Where you stand, if the turn ended now: in the evening, that is the night."""
    tonight: Exposure
    """The same, if you slept here as things are."""
    despair: Attempt | None
    """The test that would end that night."""

    limits: dict[Limit, int]
    """What your skills' levels allow."""
    trusted: bool
    """Whether your Social is enough, today, for households, strangers and traders."""

    you: PersonView
    backstory: str | None
    """None until the survivor is made."""
    lot: int
    actions: int
    acted: bool
    """If so, it is too late in this turn to use an item."""
    free_moves: int
    move_energy: int
    """What each further move costs."""
    skills: dict[Skill, SkillView]
    statuses: tuple[Status, ...]
    abilities: tuple[str, ...]
    goods: dict[str, int]
    """Resources and items, by id. What you have none of is left out."""
    work: dict[str, int]
    """By recipe: the successes that failed tries have left."""
    load: str | None
    """The heavy item."""
    working: tuple[Source, ...]
    """The items, allies and abilities that help now, not counting what must be held."""
    stats: dict[Stat, int]
    """What those grant."""
    allies: tuple[PersonView, ...]
    """Those who are with you."""
    people: dict[int, PersonView]
    """You, and everyone who has ever joined."""
    meals: int
    """The Food eaten each night."""
    food_days: int
    """The whole days that it would last."""

    map: Map
    sectors: dict[int, SectorView]
    sites: dict[str, int]
    foes: dict[int, FoeView]
    """Those that you can see. Any on your own sector is fighting you."""
    strangers: dict[int, str]
    """By sector: the allies known to be waiting."""
    stalls: dict[str, StallView]
    stories: dict[str, StoryView]
    fitted: tuple[str, ...]
    journeys: dict[Win, Journey]

    question: Question | None
    kills: int
    days: tuple[DayRecord, ...]
    """One for each day that is over, and one for the day on which the game ended."""
    outcome: str | None
    ending: Ending | None
    """A key of the book's `endings`."""
