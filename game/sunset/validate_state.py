"""Checks that a loaded state makes sense: all that it names is there, and its figures are in range."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import asdict

from game.city.clock import Clock, Phase
from game.city.streets import Network
from game.city.validate_state import (
    LARGEST_FIGURE,
    Shapes,
    check_cast,
    check_sequels,
    check_shapes,
    records_in,
    require,
    require_known,
)
from game.effects.story import Story
from game.effects.triggers import Trigger
from game.engine.world import Position
from game.sunset.actions.act import ActStep
from game.sunset.actions.choose import ChooseStep, SceneOutcomeStep
from game.sunset.components import (
    FULL,
    OFF_MAP,
    Attack,
    Body,
    Building,
    Car,
    Enemy,
    Fate,
    Find,
    Gear,
    Group,
    Held,
    HelpMarked,
    Hungry,
    Infected,
    InSurgery,
    Intel,
    Massing,
    Member,
    Person,
    Posted,
    Remains,
    Skills,
    SlowedInfection,
    Store,
    Task,
    Town,
    Waiting,
)
from game.sunset.content.stats import SKILLS
from game.sunset.rules.scenes import AskScene
from game.sunset.rules.turns import RunSystemsStep
from game.sunset.state import State

_PERSON: set[type] = {Position, Person, Skills, Body}
_STATUSES: set[type] = {Infected, Hungry, InSurgery, Task, Posted, SlowedInfection, HelpMarked}
_SHAPES: Shapes = [
    (_PERSON | {Waiting}, set()),
    (_PERSON | {Member}, _STATUSES),
    (_PERSON | {Fate}, _STATUSES),
    ({Position, Building, Intel}, {Held}),
    ({Position, Enemy}, {Massing, Remains}),
    ({Position, Car}, set()),
    ({Attack}, set()),
    (set(), {Clock, Town, Group, Story}),
]


def validate_state(game: State) -> None:
    """Raises `InvalidState`, which names the first thing that is wrong."""
    check_shapes(game, _SHAPES, (Clock, Town, Group, Story))
    _check_town(game)
    _check_holdings(game)
    _check_living_people(game)
    checker = RecordChecker(game)
    for part in records_in([game.world.query(kind) for kind in game.components]):
        checker.check(part)
    for step in game.agenda:
        for part in records_in(step):
            checker.check_step(part)
    gear = Counter(checker.gear)
    require(all(count == 1 and each < game.world.next_id for each, count in gear.items()), "gear is doubled")


def _check_town(game: State) -> None:
    town = game.world.only(Town)
    layout = town.layout
    require(layout.width > 0 and layout.width * layout.height == len(town.noise), "the map's size is wrong")
    require(town.noise.min() >= 0 and town.noise.max() <= LARGEST_FIGURE, "the noise is out of range")
    lots = layout.lots()
    require(
        sorted(at.lot for _, at, _ in game.world.query(Position, Building)) == lots,
        "the buildings do not fit the map",
    )
    require_known(lots, "lot", [layout.home, *town.noise.nonzero()[0].tolist()])
    for entity, position in game.world.query(Position):
        on_the_way = position.lot == OFF_MAP and game.world.has(entity, Enemy)
        require_known(lots, "lot", [None if on_the_way else position.lot])
    require_known({*layout.streets(), *layout.crossings()}, "street", [*town.blocked, *town.detours])
    require(Network(layout, town.blocked, town.detours).connected(), "part of the city cannot be reached")


def _check_holdings(game: State) -> None:
    """Checks that a building is held, and that an evening's attacks are all on held buildings."""
    world, clock = game.world, game.world.only(Clock)
    # A question can come between the clock's tick and the dawn's verdict, or the evening's news.
    if game.outcome or clock.dark or any(isinstance(step, RunSystemsStep) for step in game.agenda):
        return
    require(game.held, "no building is held")
    tonight = [it.target for _, it in world.query(Attack) if it.night == clock.day]
    require(
        clock.phase is not Phase.EVENING or set(tonight) <= set(game.held), "an attack is on no held building"
    )


def _check_living_people(game: State) -> None:
    """Checks the trades, traits and perks of the living. The content need not have those of the dead."""
    for entity, person, skills in game.world.query(Person, Skills):
        if not game.world.has(entity, Fate):
            require_known(game.content.trades, "trade", [person.trade])
            require_known(game.content.traits, "trait", skills.traits)
            require_known(game.content.perks, "perk", skills.perks)


class RecordChecker:
    def __init__(self, game: State) -> None:
        world = game.world
        self.content = game.content
        self.lots = set(world.only(Town).layout.lots())
        self.people, self.members = dict(world.query(Person)), dict(world.query(Member))
        self.attacks = dict(world.query(Attack))
        self.gear: list[int] = []

    def check(self, part: object) -> None:
        content = self.content
        match part:
            case Clock():
                require(part.turn >= 0, "the turn is negative")
            case Gear():
                require_known(content.gear, "gear", [part.kind])
                self.gear.append(part.id)
            case Store():
                require(min(part.resources.values(), default=0) >= 0, "a resource is negative")
            case Skills():
                require(len(part.points) == len(SKILLS), "a skill is missing")
            case Body():
                require(0 <= part.health <= FULL, "Health is out of range")
                require(part.will >= 0, "Will is negative")
            case Infected(figure) | Hungry(figure) | SlowedInfection(figure):
                require(figure > 0, "a survivor's figure is negative")
            case Posted(lot) | Fate(lot=lot):
                require_known(self.lots, "lot", [lot])
            case Member():
                require(part.ap >= 0, "action points are negative")
            case Task(kind="operate"):
                require_known(self.people, "patient", [part.target])
            case Task():
                require_known(self.lots, "lot", [part.target])
            case Find():
                require_known(content.gear, "gear", [part.gear])
                require(part.gear or part.resource, "a find is empty")
            case Building():
                require_known(content.buildings, "building", [part.kind])
                require_known(content.city.districts, "district", [part.district])
                require_known(content.gear, "gear", [part.valuable])
                require(0 <= part.searched <= 100, "a search is out of range")
            case Intel():
                require_known(content.enemies, "enemy", part.enemies)
                require_known(self.people, "person", part.familiar)
            case Held():
                require(min(part.barricade, part.garden, *part.traps) >= 0, "a defence is negative")
            case Enemy():
                require_known(content.enemies, "enemy", [part.kind])
            case Remains():
                require_known(self.people, "person", [part.who])
            case Attack():
                require_known(self.lots, "lot", [part.target, part.source])
            case Group():
                require_known(self.people, "person", [part.leader])
            case Story():
                check_sequels(part, content.scenes, self.people)

    def check_step(self, step: Struct) -> None:
        """Checks a step's fields by their names, since all steps call the same things the same."""
        if isinstance(step, AskScene):
            check_cast(step.scene, step.cast, self.content.scenes, self.people)
        elif isinstance(step, ChooseStep | SceneOutcomeStep):
            require_known(self.content.scenes[step.asked.scene].choices, "choice", [step.choice])
        elif isinstance(step, Trigger | ActStep):
            require_known(self.content.owners, "entry", [step.owner])
            owner = self.content.owners[step.owner]
            if isinstance(step, Trigger):
                require_known(owner.after, "trigger", [step.event])
            else:
                require_known(owner.actions, "action", [step.action])
        for name, value in asdict(step).items():
            named = value if isinstance(value, tuple) else [value]
            if name in ("lot", "to", "stops"):
                require_known(self.lots, "lot", named)
            elif name in ("who", "patient", "wounded"):
                require_known(self.people, "person", named)
            elif name == "attack":
                require_known(self.attacks, "attack", named)
            elif name == "suggested":
                require_known(self.members, "survivor", value)
                require_known(self.lots, "lot", value.values())
