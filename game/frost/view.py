"""Defines the view, which is what the player knows. Screens and bots get nothing else of the state."""

from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from game.city.clock import Phase
from game.city.streets import Layout, Network, Street
from game.content.text import Gender
from game.frost.components import DayRecord, LastNight
from game.frost.content.definitions import Fate
from game.frost.content.rules import Fire, at_level
from game.frost.content.stats import Reserve, Skill, Stat, Status
from game.frost.content.story import Ending, Win
from game.frost.people_view import ErrandView, HouseholdView
from game.frost.preview import Exposure
from game.frost.rolls import SkillTest, Source


class PersonView(Struct, frozen=True):
    """Describes the survivor, or an ally who is with them or once was."""

    id: int
    ally: str | None
    """This is the ally's id in the content. The survivor has none."""
    name: str
    typed: bool
    """A name that the player did not type is content, and is translated."""
    gender: Gender
    face: int
    now: dict[Reserve, int]
    most: dict[Reserve, int]
    fed: bool
    collapsed: bool
    """A collapsed ally must be hauled. They give no help, and nor does one with no Energy."""
    joined: int
    fate: Fate | None
    """It is None while they are in the party. When the game is over, every ally has a fate."""
    until: int | None
    regard: int
    """An ally with none leaves at the next dawn."""


class SkillView(Struct, frozen=True):
    level: int
    trained: bool
    sick: bool
    on: int
    """This is the lowest face that succeeds now."""


class EnemyView(Struct, frozen=True):
    id: int
    kind: str
    lot: int
    health: int
    shaken_off: bool
    """The survivor has fled from it, and it does not hunt them for now."""
    move: str | None
    """In a fight, it is about to make this one of its kind's moves."""


class SectorView(Struct, frozen=True):
    """Describes a sector. The survivor knows every building, though not what is left in it."""

    lot: int
    kind: str
    name: str
    """The name is content, and is translated."""
    district: str
    walls: int
    fire: int
    """The fire here gives this much warmth."""
    household: bool
    """Smoke shows that somebody with no name lives here, and the survivor has not knocked yet."""
    welcome: bool
    """The household has taken the survivor in until dawn."""
    visited: bool
    in_sight: bool
    searches: int
    """This many searches are left."""
    finds: int
    """The next search would turn up this many things."""
    cache: bool
    """A scene has marked it, and its next search is that cache."""
    ground: tuple[str, ...]


class Weather(Struct, frozen=True):
    day: int
    level: int
    """The level of cold starts at 1."""
    blizzard: bool
    by_day: int
    """This is the cold by day, with the blizzard counted."""
    by_night: int

    def pick(self, by_cold: list[int]) -> int:
        """Returns this day's number from a rule that has one for each level of cold."""
        return at_level(by_cold, self.level)

    def fire_wood(self, rules: Fire, kindling: int) -> int:
        return max(1, self.pick(rules.wood) - kindling)


class StoryView(Struct, frozen=True):
    chapter: int
    """This many chapters are over, so it is the index of the next."""
    lot: int | None
    """The next chapter is played here. It is None when the story is over, or its way is closed."""
    ready: bool
    """It is true if the next chapter's conditions hold, and its upkeep is paid."""
    dawns: int
    """This many dawns of upkeep are still owed before the next chapter."""


class Task(Struct, frozen=True):
    """Is one thing that an ending still needs done."""

    kind: Literal["chapter", "pick_up", "deliver", "depart"]
    lot: int
    story: str | None = None
    scene: str | None = None
    """A chapter is over when a choice in this scene has an `advance` effect."""
    ready: bool = True
    """It is false while it waits for an earlier task, for its conditions or for its upkeep."""
    item: str | None = None
    """This part is to be picked up or delivered."""
    dawns: int = 0
    upkeep: dict[str, int] = {}
    """These goods are taken at each of the `dawns` that must pass before the chapter."""


class Journey(Struct, frozen=True):
    """Compares what is left of the way to one ending with the time that is left for it."""

    goal: int
    """This is the next lot on the way."""
    stories: tuple[str, ...]
    """These stories are still to be played."""
    chapters: int
    needs: dict[str, int]
    """The ending will take these goods, with all the upkeep that is still to pay."""
    walk: int
    """The way is this many moves long, by street or ice, with the stories in their best order."""
    free_moves: int
    """The remaining turns will give this many, less those that blizzards and waiting will take."""
    bought_moves: int
    """Half of the Energy that is left and to come would buy this many more."""
    dawns: int
    """This many dawns must still be waited for."""
    pace: Literal["fits", "hurry", "late"]
    """`hurry` means that it takes more than those moves, and `late` that all the Energy will not do."""
    tasks: tuple[Task, ...]
    """This is all that is left to do, in the order that `walk` measures."""


class StallView(Struct, frozen=True):
    lot: int
    stock: dict[str, int] | None
    """It is None until the survivor has been there."""


class _Question(
    Struct, frozen=True, tag_field="kind", tag=lambda name: name.removesuffix("Question").lower()
):
    pass


class CreationQuestion(_Question, frozen=True):
    """It is answered by `CreateSurvivor` or `RollSurvivor`."""


class RerollQuestion(_Question, frozen=True):
    """It is answered by `Reroll` or `Accept`. The options hold each source, on its best dice."""

    test: SkillTest
    faces: tuple[int, ...]
    successes: int
    used: tuple[Source, ...]
    scene: str | None
    """If the test is for a scene, this and `choice` say which."""
    choice: str | None
    cast: dict[str, int]


class FightQuestion(_Question, frozen=True):
    """It is answered by `Attack`, `Outwit`, `Flee`, `Talk` or `PayToll`."""

    foe: int


class BlowQuestion(_Question, frozen=True):
    """It is answered by `TakeBlow`."""

    foe: int
    damage: int


class SceneQuestion(_Question, frozen=True):
    """It is answered by `Choose`."""

    scene: str
    cast: dict[str, int]
    chapter: bool
    """A story's chapter can also be answered by `Postpone`."""


class BarterQuestion(_Question, frozen=True):
    """It is answered by any number of `Swap`s, and then `Leave`."""

    trader: str
    markup: int
    """The markup is in percent."""


class AbilityQuestion(_Question, frozen=True):
    """It is answered by `Learn`."""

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
        """Returns the network of the streets together with the crossings of the river's ice."""
        return Network(self.layout, self.blocked, self.layout.crossings())

    def over_ice(self, one: int, other: int) -> bool:
        """Returns whether the way between two neighbouring sectors is over the ice."""
        return other not in self.streets.neighbours[one]


class View(Struct, frozen=True):
    difficulty: str
    modifiers: tuple[str, ...]
    """These are in force for the whole run, such as "omens.thaw"."""
    day: int
    phase: Phase
    turn: int
    days_left: int
    """This many days, counting today, are left until the great frost."""
    forecast: tuple[Weather, ...]
    """It begins with today."""
    exposure: Exposure
    """The survivor would face this if the turn ended now. In the evening it is the night's."""
    tonight: Exposure
    """The survivor would face this if they slept here and nothing changed."""
    despair: SkillTest | None
    """This test would end that night."""

    you: PersonView
    backstory: str | None
    """It is None until the survivor is made."""
    lot: int
    actions: int
    acted: bool
    """Once the survivor has acted, it is too late in this turn to use an item."""
    done_today: tuple[str, ...]
    """These cannot be done again today, such as "rest", or "knock", "invite" or "haggle" with an id."""
    free_moves: int
    move_energy: int
    """Each move beyond the free ones costs this much."""
    skills: dict[Skill, SkillView]
    statuses: tuple[Status, ...]
    injuries: tuple[str, ...]
    walks_in_blizzards: bool
    """It is true if a blizzard leaves the survivor their free move."""
    uses_left: dict[str, int]
    """Each item that wears will last this many more tests or nights."""
    abilities: tuple[str, ...]
    goods: dict[str, int]
    """This counts resources and items by id. No count is 0."""
    work: dict[str, int]
    """Failed tries at each recipe have left this many successes."""
    load: str | None
    """This is the heavy item that the survivor hauls."""
    working: tuple[Source, ...]
    """These items, allies and abilities help now, not counting what must be held."""
    stats: dict[Stat, int]
    """This is the sum of what those grant."""
    allies: tuple[PersonView, ...]
    """These allies are in the party."""
    people: dict[int, PersonView]
    """This holds the survivor, and everyone who has ever joined."""
    meals: int
    """The party eats this much Food each night."""
    food_days: int
    """The Food would last this many whole days."""

    map: Map
    sectors: dict[int, SectorView]
    sites: dict[str, int]
    foes: dict[int, EnemyView]
    """These enemies can be seen. Any in the survivor's own sector is fighting them."""
    strangers: dict[int, str]
    """This gives the ally who is known to be waiting on each lot."""
    households: dict[str, HouseholdView]
    """These are the named households, lit or dark."""
    errands: dict[str, ErrandView]
    """These are the crises and wishes so far, by their keys in the content's `errands`."""
    stalls: dict[str, StallView]
    stories: dict[str, StoryView]
    """These are the stories that the seed drew."""
    fitted: tuple[str, ...]
    can_leave: bool
    """It is true once the snowcat runs."""
    journeys: dict[Win, Journey]
    """A way that has been closed has none."""

    last_night: LastNight | None
    question: Question | None
    kills: int
    days: tuple[DayRecord, ...]
    """There is a record for each day that is over, and one for the day on which the game ended."""
    outcome: str | None
    ending: Ending | None
    """It is a key of the content's `endings`."""
