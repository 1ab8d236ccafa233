"""The game as the rules see it: the world, with indexes into it that are rebuilt on loading."""

from abc import ABC
from enum import StrEnum, auto
from functools import cached_property

from game.city.clock import Clock
from game.city.state import CityState
from game.city.streets import Network
from game.effects.story import Story
from game.engine.streams import Stream
from game.sunset.components import OFF_MAP, Building, Group, Held, Intel, Member, Town, Zombie
from game.sunset.content.definitions import Building as BuildingKind
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.fitness import FightSums
from game.sunset.people import added_up
from game.sunset.preview import Preview
from game.sunset.rolls import die_of
from game.sunset.survivor import Party, Survivor, able_among
from game.sunset.view import View

DAYS_A_WEEK = 7


class Moment(StrEnum):
    """When processors run, in the order of an evening and the morning after."""

    TURN_END = auto()
    DUSK = auto()
    LIGHTS_OUT = auto()
    MIDNIGHT = auto()
    SMALL_HOURS = auto()
    TICK = auto()
    DAWN = auto()
    TURN_START = auto()


class State(CityState[View, Preview, Content, Rules], ABC):
    def attach(self) -> None:
        world = self.world
        self.clock, self.town = world.only(Clock), world.only(Town)
        self.group, self.story = world.only(Group), world.only(Story)
        self.entity_at = {building.lot: entity for entity, building in world.query(Building)}
        self.buildings = {lot: world.get(entity, Building) for lot, entity in self.entity_at.items()}
        self.intel = {lot: world.get(entity, Intel) for lot, entity in self.entity_at.items()}
        self.zombies = dict(world.query(Zombie))
        self.dead_on: dict[int, set[int]] = {lot: set() for lot in (OFF_MAP, *self.buildings)}
        for entity, zombie in self.zombies.items():
            self.dead_on[zombie.lot].add(entity)
        self.fight_sums = FightSums()
        self.survivors: dict[int, Survivor] = {}
        self.shared_stats: dict[str, int] = {}
        """Granted to everyone who draws on the stock."""
        self.members_changed()
        self.streets_changed()

    def members_changed(self) -> None:
        self.survivors = {
            entity: self.survivors.get(entity) or Survivor(self, entity)
            for entity, _ in self.world.query(Member)
        }

    def streets_changed(self) -> None:
        town = self.town
        self.roads = Network(town.layout, town.blocked)
        """For cars and the dead."""
        self.footways = Network(town.layout, town.blocked, town.detours)
        self.holdings_changed()

    def holdings_changed(self) -> None:
        self.held = {self.world.get(entity, Building).lot: held for entity, held in self.world.query(Held)}
        self.legs: dict[tuple[int, int], list[int]] = {}
        """A cache for `movement`."""
        self._held_kinds = [
            self.content.buildings[kind] for kind in {self.buildings[lot].kind for lot in self.held}
        ]
        self.supply_reach = 1 + max(0, sum(kind.grants.get("supply_range", 0) for kind in self._held_kinds))
        self.supply = self.footways.spread(self.held, self.supply_reach)
        """The lots that draw on the stock, each with its distance from a held building."""
        self.stock_changed()

    def stock_changed(self) -> None:
        stocked = {gear.kind for gear in self.group.stock.gear if gear.works}
        communal = [item for kind in stocked if (item := self.content.items.get(kind)) and not item.suits]
        stats = added_up([source.grants for source in (*self._held_kinds, *communal)])
        if stats != self.shared_stats:  # Survivors keep their sums for as long as it is the same object.
            self.shared_stats = dict(sorted(stats.items()))

    @cached_property
    def threats(self) -> dict[str, int]:
        """Of each kind of enemy."""
        return {kind: enemy.threat for kind, enemy in self.content.enemies.items()}

    @cached_property
    def wrecking(self) -> dict[str, int]:
        """By how much each kind of enemy multiplies its damage to a barricade."""
        return {kind: enemy.wrecks for kind, enemy in self.content.enemies.items()}

    @cached_property
    def shares(self) -> dict[str, int]:
        """How common each kind of enemy is."""
        return {kind: enemy.share for kind, enemy in self.content.enemies.items()}

    @cached_property
    def eagerness(self) -> dict[str, int]:
        """Each kind of enemy's place in a fight, from 0 for the most eager."""
        enemies = self.content.enemies
        ranked = sorted(enemies, key=lambda kind: (-enemies[kind].eagerness, kind))
        return {kind: place for place, kind in enumerate(ranked)}

    @cached_property
    def living(self) -> set[str]:
        """The kinds of enemy that do not infect."""
        return {kind for kind, enemy in self.content.enemies.items() if enemy.living}

    @cached_property
    def worst_harm(self) -> tuple[int, int]:
        """The most that a wound and a bite can do."""
        return max(die_of(self.rules.health.wound)), max(die_of(self.rules.health.bite))

    @cached_property
    def usual_danger(self) -> dict[int, tuple[int, int]]:
        """The range in which each lot's danger starts, by its distance from home."""
        start, layout = self.rules.start, self.town.layout
        home_x, home_y = layout.place(layout.home)
        ranges = {}
        for lot in self.buildings:
            x, y = layout.place(lot)
            outward = max(0, min(abs(x - home_x) + abs(y - home_y), start.far) - 1)
            low, high = sorted(
                near + (far - near) * outward // (start.far - 1)
                for near, far in zip(start.near_danger, start.far_danger, strict=True)
            )
            ranges[lot] = low, high
        return ranges

    @property
    def week(self) -> int:
        """From 0."""
        return (self.clock.day - 1) // DAYS_A_WEEK

    @property
    def dice(self) -> Stream:
        return self.streams["dice"]

    def kind_at(self, lot: int) -> BuildingKind:
        return self.content.buildings[self.buildings[lot].kind]

    def people_on(self, lot: int) -> Party:
        return tuple([survivor for survivor in self.survivors.values() if survivor.member.lot == lot])

    def able_on(self, lot: int) -> Party:
        return able_among(self.people_on(lot))

    def border(self) -> list[int]:
        """The held buildings that the dead can walk up to."""
        neighbours = self.roads.neighbours
        return [lot for lot in self.held if not all(map(self.held.__contains__, neighbours[lot]))]

    def nearest_held(self, lot: int) -> int | None:
        return next((other for other in self.footways.distances(lot) if other in self.held), None)

    def nearest_unheld(self, lot: int) -> int | None:
        return next((other for other in self.roads.distances(lot) if other not in self.held), None)
