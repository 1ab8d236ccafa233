"""The game as the rules see it: the world, with indexes into it that are rebuilt on loading."""

from abc import ABC
from enum import StrEnum, auto

from game.city.clock import Clock, Phase
from game.city.state import CityState
from game.effects.director import Story
from game.frost.components import Allowance, Foe, Person, Progress, Sector, Stall, Stranger, Survivor, Town
from game.frost.content.rules import Rules
from game.frost.content.schema import Content
from game.frost.preview import Preview
from game.frost.view import Map, View


class Moment(StrEnum):
    """When processors run, in the order of an evening and the morning after."""

    DUSK = auto()
    SLEEP = auto()
    PROWL = auto()
    TICK = auto()
    DAWN = auto()
    TURN_START = auto()


class State(CityState[View, Preview, Content, Rules], ABC):
    def attach(self) -> None:
        world = self.world
        self.clock, self.town, self.story = world.only(Clock), world.only(Town), world.only(Story)
        self.allowance, self.progress = world.only(Allowance), world.only(Progress)
        [(self.you, self.survivor)] = world.query(Survivor)
        self.people = dict(world.query(Person))
        self.sectors = {sector.lot: sector for _, sector in world.query(Sector)}
        self.foes = dict(world.query(Foe))
        self.strangers = dict(world.query(Stranger))
        self.stalls = {stall.trader: stall for _, stall in world.query(Stall)}
        self.map = Map(self.town.layout, tuple(self.town.blocked))
        self.streets = self.map.streets

    @property
    def here(self) -> Sector:
        return self.sectors[self.survivor.lot]

    @property
    def body(self) -> Person:
        return self.people[self.you]

    @property
    def party(self) -> dict[int, Person]:
        """You, and then the allies who are with you."""
        return {who: person for who, person in self.people.items() if not person.fate}

    @property
    def allies(self) -> dict[int, Person]:
        return {who: person for who, person in self.people.items() if person.ally and not person.fate}

    @property
    def night_is_next(self) -> bool:
        """Whether the cold that ends this turn is the night's."""
        return self.clock.phase in (Phase.EVENING, Phase.NIGHT)

    def count(self, good: str) -> int:
        return self.survivor.goods.get(good, 0)

    def foes_on(self, lot: int) -> list[int]:
        return [entity for entity, foe in self.foes.items() if foe.lot == lot]
