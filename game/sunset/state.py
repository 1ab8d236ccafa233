"""Gives the rules their view of the game. All of it is read from the world as it is asked for."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from game.city.clock import Clock
from game.effects.story import Story
from game.effects.triggers import Trigger
from game.engine.streams import Stream
from game.sunset.components import Body, Group, Member, Town
from game.sunset.survivor import Party, Survivor, able_among, set_health
from game.sunset.territory import Territory

DAYS_A_WEEK = 7


class Moment(StrEnum):
    """Says when a processor runs. These are in the order of an evening and the morning after."""

    TURN_END = auto()
    DUSK = auto()
    LIGHTS_OUT = auto()
    MIDNIGHT = auto()
    SMALL_HOURS = auto()
    TICK = auto()
    DAWN = auto()
    TURN_START = auto()


class State(Territory, ABC):
    packages = ("game.city", "game.sunset")

    def attach(self) -> None:
        world = self.world
        self.clock, self.town = world.only(Clock), world.only(Town)
        self.group, self.story = world.only(Group), world.only(Story)
        for entity, body in world.query(Body):  # A save does not hold `Dying`.
            set_health(self, entity, body.health)

    @abstractmethod
    def fire_trigger(self, trigger: Trigger) -> None:
        """Applies a trigger's effects. The campaign supplies it, since the rules that they call fire more."""

    @property
    def week(self) -> int:
        """Returns the week, counted from 0."""
        return (self.clock.day - 1) // DAYS_A_WEEK

    def dice(self, purpose: str, lot: int | None = None) -> Stream:
        """Returns the dice of one roll. No roll on another lot, turn or purpose can change them."""
        return self.streams.next_roll(self.turn, lot, purpose)

    @property
    def survivors(self) -> Mapping[int, Survivor]:
        """Returns the members of the group by id."""
        return self.world.index(self._survivors_of, Member)

    def _survivors_of(self, rows: Sequence[tuple[int, Member]]) -> dict[int, Survivor]:
        return {entity: Survivor(self, entity) for entity, _ in rows}

    def survivors_with(self, status: type) -> Party:
        """Returns the members who have this component, such as `Infected`."""
        rows: Sequence[tuple[int, Member, object]] = self.world.query(Member, status)
        return tuple([self.survivors[entity] for entity, _, _ in rows])

    def people_on(self, lot: int) -> Party:
        survivors = self.survivors
        return tuple([survivors[entity] for entity, _ in self.world.at(lot, Member)])

    def able_on(self, lot: int) -> Party:
        return able_among(self.people_on(lot))
