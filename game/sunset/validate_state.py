"""Checks that a loaded state makes sense: all that it names is there, and its figures are in range."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import asdict

from game.city.clock import Clock
from game.city.streets import Network
from game.city.validate_state import (
    LARGEST_FIGURE,
    Shapes,
    check_cast,
    check_layout,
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
from game.sunset.actions.choose import ChooseStep, SceneFightOverStep, SceneOutcomeStep
from game.sunset.components import (
    FULL,
    Attack,
    Attacking,
    Body,
    Building,
    Call,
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
    Member,
    Memory,
    Pack,
    Person,
    Posted,
    Remains,
    Skills,
    SlowedInfection,
    Store,
    Task,
    Tie,
    Tired,
    Town,
    Waiting,
)
from game.sunset.content.stats import SKILLS
from game.sunset.factions import MOST_STANDING, Faction
from game.sunset.preview import PushOption, RolledFight
from game.sunset.rules.defence import AskJobs, BatterStep, MeetWaveStep, WaveOverStep
from game.sunset.rules.scenes import AskScene
from game.sunset.state import State

_MOST_WAVES = 5
_PUSHES_OF_THE_RULES = ("fire", "throw", "break", "grit")
_PERSON: set[type] = {Position, Person, Skills, Body}
_STATUSES: set[type] = {Infected, Hungry, InSurgery, Task, Posted, Tired, SlowedInfection, HelpMarked}
_SHAPES: Shapes = [
    (_PERSON | {Waiting}, set()),
    (_PERSON | {Member}, _STATUSES),
    (_PERSON | {Fate}, _STATUSES),
    ({Position, Building, Intel}, {Held}),
    ({Position, Pack}, {Attacking}),
    ({Position, Car}, set()),
    ({Position, Call}, set()),
    ({Attack}, set()),
    ({Faction}, set()),
    (set(), {Clock, Town, Group, Story}),
]


def validate_state(game: State) -> None:
    """Raises `InvalidState`, which names the first thing that is wrong."""
    check_shapes(game, _SHAPES, (Clock, Town, Group, Story))
    _check_town(game)
    _check_living_people(game)
    require(game.claimed.isdisjoint(game.held), "a building has two holders")
    checker = RecordChecker(game)
    for part in records_in([game.world.query(kind) for kind in game.components]):
        checker.check(part)
    for step in game.agenda:
        for part in records_in(step):
            checker.check_step(part)
    _check_attacks_end_once(game)
    gear = Counter(checker.gear)
    require(all(count == 1 and each < game.world.next_id for each, count in gear.items()), "gear is doubled")


def _check_town(game: State) -> None:
    town = game.world.only(Town)
    layout = town.layout
    check_layout(layout)
    require(layout.width * layout.height == len(town.noise), "the map's size is wrong")
    require(town.noise.min() >= 0 and town.noise.max() <= LARGEST_FIGURE, "the noise is out of range")
    lots = layout.lots()
    require(
        sorted(at.lot for _, at, _ in game.world.query(Position, Building)) == lots,
        "the buildings do not fit the map",
    )
    require_known(lots, "lot", town.noise.nonzero()[0].tolist())
    require_known(lots, "lot", [position.lot for _, position in game.world.query(Position)])
    require_known({*layout.streets(), *layout.crossings()}, "street", [*town.blocked, *town.detours])
    calls = [at.lot for _, at, _ in game.world.query(Position, Call)]
    require(len(set(calls)) == len(calls), "a lot has two calls")
    require(Network(layout, town.blocked, town.detours).connected(), "part of the city cannot be reached")


def _check_living_people(game: State) -> None:
    """Checks the trades, traits and perks of the living. The content need not have those of the dead."""
    for entity, person, skills in game.world.query(Person, Skills):
        if not game.world.has(entity, Fate):
            require_known(game.content.trades, "trade", [person.trade])
            require_known(game.content.traits, "trait", skills.traits)
            require_known(game.content.perks, "perk", skills.perks)
            require_known(game.content.scars, "scar", person.scars)
            require_known(game.content.knacks, "knack", person.knacks)
            require_known(game.content.bonds, "bond", [it.bond for it in person.bonds])
            for tie in person.bonds:
                other = game.world.find(tie.other, Person)
                require(other and Tie(tie.bond, entity) in other.bonds, "a bond has only one side")


def _check_attacks_end_once(game: State) -> None:
    """Each of these steps runs its attack to the end, so no later step may name that attack."""
    ended = set()
    for step in reversed(game.agenda):
        require(getattr(step, "attack", None) not in ended, "an attack goes on after its end")
        if isinstance(step, AskJobs | MeetWaveStep | BatterStep | WaveOverStep):
            ended.add(step.attack)


class RecordChecker:
    def __init__(self, game: State) -> None:
        world = game.world
        self.content = game.content
        self.lots = set(world.only(Town).layout.lots())
        self.people, self.members = dict(world.query(Person)), dict(world.query(Member))
        self.attacks, self.packs = dict(world.query(Attack)), dict(world.query(Pack))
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
                require_known(content.resources, "resource", part.resources)
                require(min(part.resources.values(), default=0) >= 0, "a resource is negative")
            case Memory():
                require_known(self.lots, "lot", [part.lot])
                require_known(self.people, "person", [part.other])
            case Skills():
                require_known(content.resources, "resource", [part.chosen_cap])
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
                require_known(content.resources, "resource", [part.resource])
                require(part.gear or part.resource, "a find is empty")
            case Building():
                require_known(content.buildings, "building", [part.kind])
                require_known(content.city.districts, "district", [part.district])
                require_known(content.gear, "gear", [part.valuable])
                require(0 <= part.searched <= 100, "a search is out of range")
                require(part.marked_medicine >= 0, "a resource is negative")
            case Call():
                require_known(content.calls, "call", [part.kind])
            case Pack():
                require(part.members, "a pack is empty")
            case Attacking():
                require_known(self.attacks, "attack", [part.attack])
                require(0 < part.wave <= self.attacks[part.attack].waves, "a wave is out of range")
            case Held():
                require(min(part.barricade, part.garden, *part.traps) >= 0, "a defence is negative")
            case Enemy():
                require_known(content.enemies, "enemy", [part.kind])
            case Remains():
                require_known(self.people, "person", [part.who])
            case Attack():
                require_known(self.lots, "lot", [part.target])
                require(0 <= part.wave <= part.waves <= _MOST_WAVES, "a wave is out of range")
            case Faction():
                require_known(content.factions, "faction", [part.kind])
                require_known(self.lots, "lot", part.lots)
                require(abs(part.standing) <= MOST_STANDING, "a standing is out of range")
                require(
                    bool(part.lots) == (part.friendly or part.relation == "war"), "a faction's lots are wrong"
                )
            case Group():
                require(part.project_offers >= 0, "the offers of projects are negative")
                require_known(self.people, "person", [part.leader])
            case Story():
                check_sequels(part, content.scenes, self.people)

    def check_step(self, step: Struct) -> None:
        """Checks a step's fields by their names, since all steps call the same things the same."""
        if isinstance(step, AskScene):
            check_cast(step.scene, step.cast, self.content.scenes, self.people)
        elif isinstance(step, ChooseStep | SceneFightOverStep | SceneOutcomeStep):
            require_known(self.content.scenes[step.asked.scene].choices, "choice", [step.choice])
        elif isinstance(step, RolledFight):
            self._check_fight(step)
        elif isinstance(step, PushOption) and step.kind not in _PUSHES_OF_THE_RULES:
            owner, _, name = step.kind.partition("/")
            require_known(self.content.owners, "entry", [owner])
            require_known(getattr(self.content.owners[owner], "pushes", ()), "push", [name])
        elif isinstance(step, Trigger | ActStep):
            require_known(self.content.owners, "entry", [step.owner])
            entry = self.content.owners[step.owner]
            if isinstance(step, Trigger):
                require_known(entry.after, "trigger", [step.event])
            else:
                require_known(entry.actions, "action", [step.action])
        for name, value in asdict(step).items():
            named = value if isinstance(value, tuple) else [value]
            if name in ("lot", "to", "stops"):
                require_known(self.lots, "lot", named)
            elif name in ("who", "patient", "wounded"):
                require_known(self.people, "person", named)
            elif name == "attack":
                require_known(self.attacks, "attack", named)
            elif name == "enemies":
                require_known(self.content.enemies, "enemy", named)
            elif name in ("offer", "project"):
                require_known(self.content.projects, "project", named)
            elif name == "cost":
                require_known(self.content.resources, "resource", value)
            elif name == "resource":
                require_known(self.content.resources, "resource", named)
            elif name == "weapon":
                require_known(self.content.weapons, "gear", named)

    def _check_fight(self, fight: RolledFight) -> None:
        odds = fight.odds
        fighters = [it.who for it in odds.line]
        require_known(self.members, "survivor", fighters)
        require_known(fighters, "fighter", [it.who for it in odds.reserve.options])
        require_known(self.packs, "pack", fight.packs)
        require(len({*fighters, *fight.packs}) == len(fighters) + len(fight.packs), "someone fights twice")
        ours, theirs = (
            (fight.faces, odds.line, odds.roll.us),
            (fight.enemy_faces, odds.enemies, odds.roll.them),
        )
        require(
            all(len(faces) == len(side) == len(bonuses) > 0 for faces, side, bonuses in (ours, theirs)),
            "a fight's dice do not fit",
        )
