"""Whether a loaded state makes sense: all that it names is there, and its figures are in range."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from msgspec import Struct

from game.city.clock import Clock
from game.city.scenes.director import Story
from game.city.streets import Network
from game.sunset.components import (
    OFF_MAP,
    Attack,
    Body,
    Building,
    Car,
    Fate,
    Find,
    Gear,
    Group,
    Held,
    Intel,
    Member,
    Person,
    Remains,
    Skills,
    Store,
    Task,
    Town,
    Waiting,
    Zombie,
)
from game.sunset.content.stats import SKILLS
from game.sunset.state import State
from game.sunset.systems.health import FULL
from game.sunset.systems.scenes import AskScene

LARGEST_FIGURE = 10**7

_SHAPES: list[tuple[set[type], set[type]]] = [
    *(({Person, Skills, Body, whereabouts}, set[type]()) for whereabouts in (Waiting, Member, Fate)),
    ({Building, Intel}, {Held, Car}),
    ({Zombie}, {Remains}),
    ({Car}, set()),
    ({Attack}, set()),
    (set(), {Clock, Town, Group, Story}),
]
"""The components that each sort of entity must have, and those that it may."""


def check_soundness(game: State) -> None:
    """Raises ValueError, which names the first thing that is wrong."""
    _check_shapes(game)
    _check_town(game)
    audit = _Audit(game)
    for part in _parts([game.world.each(kind) for kind in game.components]):
        audit.check(part)
    for step in game.agenda:
        for part in _parts(step):
            audit.check_step(part)
    gear = Counter(audit.gear)
    _require(all(count == 1 and each < game.world.next_id for each, count in gear.items()), "gear is doubled")


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _among(known: Container[Any], what: str, named: Iterable[object]) -> None:
    for each in named:
        _require(each is None or each in known, f"there is no {what} {each}")


def _values(record: Any) -> dict[str, Any]:
    names = record.__struct_fields__ if isinstance(record, Struct) else [it.name for it in fields(record)]
    return {name: getattr(record, name) for name in names}


def _parts(value: object) -> Iterator[Any]:
    """Every record in a value, itself included. On the way, it refuses any absurd number."""
    if isinstance(value, int):
        _require(abs(value) <= LARGEST_FIGURE, f"the number {value} is out of range")
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _parts(each)
    elif isinstance(value, Struct) or is_dataclass(value):
        yield from _parts(_values(value))
        yield value


def _check_shapes(game: State) -> None:
    entities: dict[int, set[type]] = {}
    for kind in game.components:
        rows: list[tuple[int, object]] = game.world.each(kind)
        _require(len(rows) == 1 or kind not in (Clock, Town, Group, Story), f"not one {kind.__name__}")
        for entity, _ in rows:
            entities.setdefault(entity, set()).add(kind)
    for entity, kinds in entities.items():
        fits = any(must <= kinds <= must | may for must, may in _SHAPES)
        _require(fits, f"entity {entity} has parts missing, or too many")


def _check_town(game: State) -> None:
    town = game.world.only(Town)
    layout = town.layout
    _require(layout.width > 0 and layout.width * layout.height == len(town.noise), "the map's size is wrong")
    _require(town.noise.min() >= 0 and town.noise.max() <= LARGEST_FIGURE, "the noise is out of range")
    lots = layout.lots()
    _require(
        sorted(it.lot for _, it in game.world.each(Building)) == lots, "the buildings do not fit the map"
    )
    _among(lots, "lot", [layout.home, *town.noise.nonzero()[0].tolist()])
    _among({*layout.streets(), *layout.crossings()}, "street", [*town.blocked, *town.detours])
    _require(Network(layout, town.blocked, town.detours).connected(), "part of the city cannot be reached")


class _Audit:
    def __init__(self, game: State) -> None:
        world = game.world
        self.book = game.book
        self.lots = set(world.only(Town).layout.lots())
        self.people, self.members = dict(world.each(Person)), dict(world.each(Member))
        self.attacks = dict(world.each(Attack))
        self.gear: list[int] = []

    def check(self, part: object) -> None:
        book = self.book
        match part:
            case Clock():
                _require(part.turn >= 0, "the turn is negative")
            case Gear():
                _among(book.gear, "gear", [part.kind])
                self.gear.append(part.id)
            case Store():
                _require(min(part.resources.values(), default=0) >= 0, "a resource is negative")
            case Person():
                _among(book.trades, "trade", [part.trade])
            case Skills():
                _among(book.traits, "trait", part.traits)
                _among(book.perks, "perk", part.perks)
                _require(len(part.points) == len(SKILLS), "a skill is missing")
            case Body():
                _require(0 <= part.health <= FULL, "Health is out of range")
                _require(min(part.will, part.infection, part.hunger) >= 0, "a survivor's figure is negative")
            case Member():
                _among(self.lots, "lot", [part.lot, part.dusk_lot])
                _require(part.ap >= 0, "action points are negative")
            case Task(kind="operate"):
                _among(self.people, "patient", [part.target])
            case Task():
                _among(self.lots, "lot", [part.target])
            case Waiting() | Fate() | Car():
                _among(self.lots, "lot", [part.lot])
            case Find():
                _among(book.gear, "gear", [part.gear])
                _require(part.gear or part.resource, "a find is empty")
            case Building():
                _among(book.buildings, "building", [part.kind])
                _among(book.city.districts, "district", [part.district])
                _among(book.gear, "gear", [part.valuable])
                _require(0 <= part.searched <= 100, "a search is out of range")
            case Intel():
                _among(book.enemies, "enemy", part.dead)
                _among(self.people, "person", part.familiar)
            case Held():
                _require(min(part.barricade, part.garden, *part.traps) >= 0, "a defence is negative")
            case Zombie():
                _among(book.enemies, "enemy", [part.kind])
                _among(self.lots, "lot", [None if part.lot == OFF_MAP else part.lot])
            case Remains():
                _among(self.people, "person", [part.who])
            case Attack():
                _among(self.lots, "lot", [part.target, part.source])
            case Group():
                _among(self.people, "person", [part.leader])
            case Story():
                _among(book.scenes, "scene", [sequel.scene for sequel in part.sequels])
                _among(self.people, "person", [who for it in part.sequels for who in it.cast.values()])

    def check_step(self, step: object) -> None:
        """Steps call the same things by the same names."""
        if isinstance(step, AskScene):
            _among(self.book.scenes, "scene", [step.scene])
            _among(self.people, "person", step.cast.values())
            _among(step.cast, "role", self.book.scenes[step.scene].cast)
        for name, value in _values(step).items():
            named = value if isinstance(value, tuple) else [value]
            if name in ("lot", "to", "stops"):
                _among(self.lots, "lot", named)
            elif name in ("who", "patient", "wounded"):
                _among(self.people, "person", named)
            elif name == "attack":
                _among(self.attacks, "attack", named)
            elif name == "suggested":
                _among(self.members, "survivor", value)
                _among(self.lots, "lot", value.values())
