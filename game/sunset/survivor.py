"""A member of the group: their components, and everything that follows from them."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias

from game.sunset.components import FULL, Body, Gear, Member, Person, Skills
from game.sunset.content.schema import Content
from game.sunset.content.stats import SKILLS, Resource, Skill
from game.sunset.people import added_up, roll_bonus

if TYPE_CHECKING:
    from game.sunset.state import State

Mood = Literal["steady", "shaken", "irritated", "depressed", "panic"]
WeaponKind = Literal["melee", "firearm", "thrown"]
Party: TypeAlias = tuple["Survivor", ...]
"""Unlike a list, it can be the key of a sum that is `@cached_per_state`."""


def levels_of(skills: Skills, content: Content) -> dict[Skill, int]:
    """Points, traits and levels earned: what thresholds look at. Nothing else changes a level."""
    traits = [content.traits[trait] for trait in skills.traits]
    return {
        skill: skills.points.get(skill, 0) + sum(trait.skills.get(skill, 0) for trait in traits)
        for skill in SKILLS
    }


class Survivor:
    def __init__(self, game: "State", entity: int) -> None:
        self._game = game
        self.id = entity
        self.person = game.world.get(entity, Person)
        self.skills = game.world.get(entity, Skills)
        self.body = game.world.get(entity, Body)
        self.member = game.world.get(entity, Member)
        self.pack = self.member.pack
        self._dying = game.rules.health.dying
        self._shared: dict[str, int] | None = None
        self._with_shared: dict[str, int] = {}

    def changed(self) -> None:
        """To be called when skills, perks or gear change."""
        self._shared = None
        for name in ("levels", "own_stats", "weapons", "_gear_slots"):
            self.__dict__.pop(name, None)

    @cached_property
    def levels(self) -> dict[Skill, int]:
        return levels_of(self.skills, self._game.content)

    @cached_property
    def own_stats(self) -> dict[str, int]:
        content = self._game.content
        stats: Counter[str] = Counter()
        for source in (
            *(content.traits[trait] for trait in self.skills.traits),
            *(content.perks[perk] for perk in self.skills.perks),
            *(
                ability
                for ability in content.abilities.values()
                if self.levels[ability.skill] >= ability.level
            ),
            *(
                content.gear[kind]
                for kind in dict.fromkeys(gear.kind for gear in self.pack.gear if gear.works)
            ),
        ):
            stats.update(source.grants)
        stats["shock_resistance"] += max(0, self.levels["medic"]) * self._game.rules.will.medic_resistance
        if self.skills.chosen_cap:
            stats[f"cap_{self.skills.chosen_cap}"] += stats["chosen_cap"]
        return dict(stats)

    @cached_property
    def weapons(self) -> dict[WeaponKind, Gear]:
        """The most powerful one of each kind that works."""
        table = self._game.content.weapons
        working = [gear for gear in self.pack.gear if gear.works and gear.kind in table]
        return {table[gear.kind].kind: gear for gear in sorted(working, key=lambda it: table[it.kind].power)}

    @property
    def lot(self) -> int:
        return self.member.lot

    @property
    def supplied(self) -> bool:
        return self.member.lot in self._game.supply

    @property
    def able(self) -> bool:
        return self.body.health > self._dying

    def stats(self) -> dict[str, int]:
        """Their own and, if they draw on the stock, those that it grants. Cached: do not change them."""
        if self.member.lot not in self._game.supply:
            return self.own_stats
        if self._shared is not (shared := self._game.shared_stats):
            self._shared, self._with_shared = shared, added_up([self.own_stats, shared])
        return self._with_shared

    def stat(self, name: str) -> int:
        return self.stats().get(name, 0)

    def can_still(self, stat: str) -> bool:
        """For the stats that work once a turn."""
        return self.stat(stat) > 0 and stat not in self.member.spent

    @property
    def mood(self) -> Mood:
        will, rules = self.body.will, self._game.rules.will
        if will > rules.shaken:
            return "steady"
        if will < rules.depressed:
            return "panic" if will < rules.panic else "depressed"
        return "irritated" if will < rules.irritated else "shaken"

    def penalties(self) -> dict[str, int]:
        """What is taken off every roll, by its cause."""
        body, rules = self.body, self._game.rules
        penalties = {}
        if body.health <= rules.health.serious:
            penalties["wounds"] = rules.health.serious_penalty
        if body.hunger >= rules.hunger.weak_from:
            penalties["hunger"] = rules.hunger.penalty
        if body.will < rules.will.depressed:
            penalties["will"] = rules.will.depressed_penalty
        elif body.will < rules.will.irritated:
            penalties["will"] = rules.will.irritated_penalty
        return penalties

    def bonus(self, purpose: str) -> int:
        return roll_bonus(purpose, self.levels, self.stats(), self.penalties())

    def resisted(self, loss: int, resistance: str) -> int:
        return self._game.rules.health.resisted(loss, self.stat(resistance))

    def frailty(self) -> tuple[int | None, int | None]:
        """The Health that one wound could take all of, and the Infection that one bite could fill up."""
        body, (wound, bite) = self.body, self._game.worst_harm
        return (
            body.health if body.health <= self.resisted(wound, "wound_resistance") else None,
            body.infection if FULL - body.infection <= self.resisted(bite, "virus_resistance") else None,
        )

    @property
    def capacity(self) -> int:
        return self._game.rules.carrying.capacity + self.own_stats.get("capacity", 0)

    @cached_property
    def _gear_slots(self) -> int:
        return sum(self._game.content.gear[piece.kind].slots for piece in self.pack.gear)

    @property
    def room(self) -> int:
        return self.capacity - self._gear_slots - sum(self.pack.resources.values())

    def cap(self, resource: Resource) -> int:
        return self._game.rules.carrying.cap_for(resource, self.capacity, self.own_stats)

    def room_for(self, resource: Resource) -> int:
        return min(self.room, self.cap(resource) - self.pack.count(resource))


def able_among(people: Iterable[Survivor]) -> Party:
    return tuple([each for each in people if each.able])
