"""Reads the city from the world: its buildings, its streets, and what the held buildings supply."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property

from game.city.state import CityState
from game.city.streets import LOT, Network, network_of
from game.effects.vocabulary import Condition
from game.engine.memo import cached_per_state
from game.sunset.components import Building, Group, Held, Intel, Town
from game.sunset.content.definitions import Building as BuildingKind
from game.sunset.content.definitions import Granting
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.content.variants import City
from game.sunset.factions import Faction
from game.sunset.people import added_up
from game.sunset.preview import Preview
from game.sunset.view import View

_NEVER = 1_000_000


class Territory(CityState[View, Preview, Content, Rules], ABC):
    """This is the part of `State` that knows nothing of survivors, and so the part that `Survivor` reads."""

    town: Town
    group: Group
    crossing: frozenset[int] = frozenset()
    """Inside `supposing_supplied`, these people count as having crossed the edge of the stock's reach."""

    @property
    def buildings(self) -> Mapping[int, Building]:
        return self.world.by_lot(Building)

    @property
    def intel(self) -> Mapping[int, Intel]:
        return self.world.by_lot(Intel)

    @property
    def held(self) -> Mapping[int, Held]:
        return self.world.by_lot(Held)

    @property
    def army_day(self) -> int:
        """Returns the day on which the army comes. With no army, it is one that no run reaches."""
        return self.world.only(Group).army_day if self.rules.goal.by_army else _NEVER

    @property
    def city(self) -> City | None:
        return self.content.cities.get(self.variant("cities") or "")

    def fitted_to_city(self, rules: Rules) -> Rules:
        """Lowers the goal to three quarters of a drawn town that has too few buildings for it."""
        # The plan may have changed since the town was built, so it counts only until then.
        if towns := self.world.query(Town):
            count = "".join(towns[0][1].layout.terrain).count(LOT)
        else:
            count = self.city.building_count() if self.city else 0
        if not 0 < count < rules.goal.buildings:
            return rules
        goal = rules.goal.model_copy(update={"buildings": max(2, count * 3 // 4)})
        return rules.model_copy(update={"goal": goal})

    @property
    def factions(self) -> dict[str, Faction]:
        """Returns the run's factions by id, with those that have yet to arrive."""
        return {faction.kind: faction for _, faction in self.world.query(Faction)}

    @property
    def claimed(self) -> set[int]:
        """Returns the lots that any faction holds."""
        return {lot for _, faction in self.world.query(Faction) for lot in faction.lots}

    @property
    def friendly_lots(self) -> set[int]:
        """Returns those of them that cannot be searched or captured without a war."""
        return {lot for _, faction in self.world.query(Faction) if faction.friendly for lot in faction.lots}

    def building_entity(self, lot: int) -> int:
        [(entity, _)] = self.world.at(lot, Building)
        return entity

    def kind_at(self, lot: int) -> BuildingKind:
        return self.content.buildings[self.buildings[lot].kind]

    @property
    def roads(self) -> Network:
        """Returns the streets that cars, noise and enemies can use."""
        return network_of(self.town.layout, self.town.blocked)

    @property
    def footways(self) -> Network:
        """Returns the streets that survivors can walk, detours included."""
        return network_of(self.town.layout, self.town.blocked, self.town.detours)

    def _held_kinds(self) -> list[BuildingKind]:
        kinds = {building.kind for _, building, _ in self.world.query(Building, Held)}
        return [self.content.buildings[kind] for kind in kinds]

    @property
    def supply_reach(self) -> int:
        sources = [*self._held_kinds(), *self.granting_modifiers.values()]
        return 1 + max(0, sum([source.grants.get("supply_range", 0) for source in sources]))

    @property
    @cached_per_state
    def granting_modifiers(self) -> dict[str, Granting]:
        """Returns the modifiers in force that have grants or pushes, which every survivor has."""
        table = self.content.modifiers
        return {key: table[key] for key in self.modifiers if table[key].grants or table[key].pushes}

    def group_stat(self, name: str) -> int:
        """Returns a stat of the group as a whole, such as `rations`."""
        granted = [source.grants.get(name, 0) for source in self.granting_modifiers.values()]
        return self.shared_stats.get(name, 0) + sum(granted)

    @property
    @cached_per_state
    def supply(self) -> dict[int, int]:
        """Returns the lots that draw on the stock, each with its distance from a held building."""
        return self.footways.around_all(tuple(self.held), self.supply_reach)

    @property
    @cached_per_state
    def shared_stats(self) -> dict[str, int]:
        """Returns what the held buildings and the stock's items grant to everyone who draws on the stock."""
        sources = (
            *self._held_kinds(),
            *(self.content.items[key.removeprefix("items.")] for key in self.shared_items),
        )
        return dict(sorted(added_up([source.grants for source in sources if not source.when]).items()))

    @property
    @cached_per_state
    def shared_items(self) -> list[str]:
        """Returns the keys of the working items in the stock that are never handed out, and so serve all."""
        stocked, items = {gear.kind for gear in self.group.stock.gear if gear.works}, self.content.items
        return [f"items.{kind}" for kind in sorted(stocked) if kind in items and not items[kind].suits]

    def working_buildings(self) -> list[int]:
        """Returns the held lots whose building's `when` holds."""
        return [lot for lot in self.held if not (when := self.kind_at(lot).when) or self.meets(when, lot)]

    @abstractmethod
    def meets(self, conditions: Sequence[Condition], lot: int, user: int | None = None) -> bool:
        """Returns whether an owner's `when` holds. The campaign supplies it, as conditions use the rules."""

    @cached_property
    def usual_danger(self) -> dict[int, tuple[int, int]]:
        """Returns the range in which each lot's danger starts."""
        return self._by_distance(self.rules.start.near_danger, self.rules.start.far_danger)

    @cached_property
    def usual_pack(self) -> dict[int, tuple[int, int]]:
        """Returns the range in which the size of each lot's packs starts."""
        return self._by_distance(self.rules.packs.near, self.rules.packs.far)

    def _by_distance(self, near: Sequence[int], far: Sequence[int]) -> dict[int, tuple[int, int]]:
        """Returns a range for each lot, which goes evenly from `near` beside home to `far`."""
        reach, ranges = self.rules.start.far, {}
        remoteness = self.town.layout.remoteness()
        for lot in self.buildings:
            outward = max(0, min(remoteness[lot], reach) - 1)
            low, high = sorted(
                first + (last - first) * outward // (reach - 1) for first, last in zip(near, far, strict=True)
            )
            ranges[lot] = low, high
        return ranges

    @property
    def base(self) -> int:
        """Returns the first held building, or with none the lot where home was."""
        return next(iter(self.held), self.town.layout.home)

    def distances_from_held(self) -> dict[int, int]:
        """Returns each lot's distance on foot from a held building or, with none, from where home was."""
        return self.footways.spread(self.held or [self.base])

    def border(self) -> list[int]:
        """Returns the held buildings that enemies can walk up to."""
        neighbours, held = self.roads.neighbours, self.held
        return [lot for lot in held if any(other not in held for other in neighbours[lot])]

    def nearest_held(self, lot: int) -> int | None:
        return next((other for other in self.footways.distances(lot) if other in self.held), None)

    def nearest_unheld(self, lot: int) -> int | None:
        return next((other for other in self.roads.distances(lot) if other not in self.held), None)
