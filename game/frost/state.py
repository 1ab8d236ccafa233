"""Gives the rules short names for the parts of the world that they ask about most."""

from abc import ABC
from collections.abc import Mapping
from enum import StrEnum, auto

from game.city.clock import Clock, Phase
from game.city.state import CityState
from game.effects.story import Story
from game.frost.components import (
    Ally,
    InParty,
    Inventory,
    LastTest,
    Progress,
    Reserves,
    Sector,
    Skills,
    Survivor,
    Town,
    TurnBudget,
)
from game.frost.content.rules import Rules
from game.frost.content.schema import Content
from game.frost.preview import Preview
from game.frost.view import Map, View


class Moment(StrEnum):
    """A moment says when a processor runs. The first six are in the order of an evening and its morning."""

    DUSK = auto()
    SLEEP = auto()
    ENEMY_TURN = auto()
    TURN_END = auto()
    DAWN = auto()
    TURN_START = auto()
    UPKEEP = auto()
    """The player is about to give a command, or to answer a question."""
    IDLE = auto()
    """The player is about to give a command, and no question is open."""


class State(CityState[View, Preview, Content, Rules], ABC):
    def attach(self) -> None:
        """Looks up the components that last for the whole game, and are never replaced."""
        world = self.world
        self.clock, self.town, self.story = world.only(Clock), world.only(Town), world.only(Story)
        self.budget, self.progress = world.only(TurnBudget), world.only(Progress)
        [(self.you, self.survivor, self.reserves, inventory)] = world.query(Survivor, Reserves, Inventory)
        self.goods, self.skills, self.last_test = inventory.goods, world.only(Skills), world.only(LastTest)
        self.map = Map(self.town.layout, tuple(self.town.blocked))
        self.streets = self.map.streets

    @property
    def lot(self) -> int:
        """Returns the lot that the survivor is on."""
        return self.world.lot_of(self.you)

    @property
    def sectors(self) -> Mapping[int, Sector]:
        return self.world.by_lot(Sector)

    @property
    def here(self) -> Sector:
        return self.sectors[self.lot]

    def sector_entity(self, lot: int) -> int:
        [(entity, _)] = self.world.at(lot, Sector)
        return entity

    @property
    def party(self) -> list[int]:
        """Returns the survivor, and then their allies in the order in which they joined."""
        return [who for who, _ in self.world.query(InParty)]

    @property
    def allies(self) -> list[int]:
        return [who for who, _, _ in self.world.query(Ally, InParty)]

    @property
    def night_is_next(self) -> bool:
        """Returns whether the cold that ends this turn is the night's."""
        return self.clock.phase in (Phase.EVENING, Phase.NIGHT)

    def count(self, good: str) -> int:
        return self.goods.get(good, 0)
