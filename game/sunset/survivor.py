"""Reads a member of the group: their components, and everything that follows from them."""

from collections.abc import Container, Iterable
from typing import Literal, TypeAlias

from game.engine.memo import cached_per_state
from game.sunset.components import Body, Dying, Gear, Hungry, Infected, Member, Person, Skills, Task, Tie
from game.sunset.content.definitions import Granting
from game.sunset.content.schema import Content
from game.sunset.content.stats import SKILLS, Resource, Skill
from game.sunset.people import added_up, roll_bonus
from game.sunset.territory import Territory
from game.sunset.view import Mood

WeaponKind = Literal["melee", "firearm", "thrown"]
Party: TypeAlias = tuple["Survivor", ...]
"""A party is a tuple, so that it can be an argument of a `@cached_per_state` function."""


def levels_of(skills: Skills, content: Content) -> dict[Skill, int]:
    """Returns the level in each skill, which comes from points and traits and from nothing else."""
    levels = {skill: skills.points.get(skill, 0) for skill in SKILLS}
    for trait in skills.traits:
        for skill, change in content.traits[trait].skills.items():
            levels[skill] += change
    return levels


def set_health(game: Territory, entity: int, health: int) -> None:
    """Sets a person's Health, and adds or removes `Dying` to match."""
    game.world.get(entity, Body).health = health
    if health <= game.rules.health.dying:
        game.world.add(entity, Dying())
    else:
        game.world.remove(entity, Dying)


class Survivor:
    """Reads one member's components. It keeps nothing of its own, so it is never out of date."""

    def __init__(self, game: Territory, entity: int) -> None:
        self._game, self._world = game, game.world
        self.id = entity
        self.person = game.world.get(entity, Person)
        self.skills = game.world.get(entity, Skills)
        self.body = game.world.get(entity, Body)
        self.member = game.world.get(entity, Member)
        self.pack = self.member.pack

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Survivor) and other.id == self.id

    def __hash__(self) -> int:
        return self.id

    @property
    def lot(self) -> int:
        return self._world.lot_of(self.id)

    @property
    def supplied(self) -> bool:
        return (self.lot in self._game.supply) != (self.id in self._game.crossing)

    # A status is a component, which is there only while it holds.

    def _set_status(self, kind: type, status: object | None) -> None:
        if status is None:
            self._world.remove(self.id, kind)
        else:
            self._world.add(self.id, status)

    @property
    def able(self) -> bool:
        return not self._world.has(self.id, Dying)

    @property
    def health(self) -> int:
        return self.body.health

    @health.setter
    def health(self, health: int) -> None:
        set_health(self._game, self.id, health)

    @property
    def treatable(self) -> bool:
        """Returns whether first aid can heal them. A serious wound takes a good Medic on their lot."""
        if self.health > self._game.rules.health.serious:
            return self.able
        near = (Survivor(self._game, entity) for entity, _ in self._world.at(self.lot, Member))
        return self.able and any(each.able and each.stat("treats_serious") > 0 for each in near)

    @property
    def infection(self) -> int:
        return infected.level if (infected := self._world.find(self.id, Infected)) else 0

    @infection.setter
    def infection(self, level: int) -> None:
        self._set_status(Infected, Infected(level) if level else None)

    @property
    def hunger(self) -> int:
        return hungry.days if (hungry := self._world.find(self.id, Hungry)) else 0

    @hunger.setter
    def hunger(self, days: int) -> None:
        self._set_status(Hungry, Hungry(days) if days else None)

    @property
    def task(self) -> Task | None:
        return self._world.find(self.id, Task)

    @task.setter
    def task(self, task: Task | None) -> None:
        self._set_status(Task, task)

    @property
    def bonds(self) -> list[Tie]:
        """Returns their bonds with those who are still in the group."""
        return [it for it in self.person.bonds if self._world.has(it.other, Member)]

    def bonds_among(self, people: Container[int]) -> tuple[str, ...]:
        """Returns each kind of bond that they have with any of these people."""
        return tuple(dict.fromkeys([it.bond for it in self.person.bonds if it.other in people]))

    # The rest follows from their skills and their gear.

    @property
    def levels(self) -> dict[Skill, int]:
        return _levels(self._game, self)

    @property
    def own_stats(self) -> dict[str, int]:
        return _own_stats(self._game, self)

    @property
    def owns(self) -> list[str]:
        """Returns the keys of their traits, perks, abilities and working gear, such as "perks.bait"."""
        return list(_owned(self._game, self))

    @property
    def granting(self) -> dict[str, Granting]:
        """Returns what they own, and the group's modifiers, whose `when` holds, by key."""
        game = self._game
        owned = (_owned(game, self) | game.granting_modifiers).items()
        return {key: it for key, it in owned if not it.when or game.meets(it.when, self.lot, self.id)}

    @property
    def weapons(self) -> dict[WeaponKind, Gear]:
        """Returns the most powerful weapon of each kind that they carry and that works."""
        table = self._game.content.weapons
        working = [gear for gear in self.pack.gear if gear.works and gear.kind in table]
        return {table[gear.kind].kind: gear for gear in sorted(working, key=lambda it: table[it.kind].power)}

    def stats(self) -> dict[str, int]:
        """Returns their own stats, with the shared ones if they draw on the stock. Do not change them."""
        return _stats(self._game, self)

    def stat(self, name: str) -> int:
        return _stats(self._game, self).get(name, 0)

    def has_unused(self, stat: str) -> bool:
        """Returns whether they have a once-a-turn stat, and have not yet used it this turn."""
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
        """Returns what is taken off every roll, by its cause."""
        body, rules = self.body, self._game.rules
        penalties = {}
        if body.health <= rules.health.serious:
            penalties["wounds"] = rules.health.serious_penalty
        if self.hunger >= rules.hunger.weak_from:
            penalties["hunger"] = rules.hunger.penalty
        if body.will < rules.will.depressed:
            penalties["will"] = rules.will.depressed_penalty
        elif body.will < rules.will.irritated:
            penalties["will"] = rules.will.irritated_penalty
        return penalties

    def bonus(self, purpose: str) -> int:
        return roll_bonus(purpose, self.levels, self.stats(), self.penalties())

    def can_treat(self, patient: "Survivor") -> bool:
        """Returns whether the wound is light, or they have the ability for a serious one."""
        return patient.health > self._game.rules.health.serious or self.stat("treats_serious") > 0

    def resisted(self, loss: int, resistance: str) -> int:
        return self._game.rules.health.resisted(loss, self.stat(resistance))

    @property
    def capacity(self) -> int:
        return self._game.rules.carrying.capacity + self.own_stats.get("capacity", 0)

    @property
    def room(self) -> int:
        slots = sum([self._game.content.gear[piece.kind].slots for piece in self.pack.gear])
        return self.capacity - slots - sum(self.pack.resources.values())

    def cap(self, resource: Resource) -> int:
        return self._game.rules.carrying.cap_for(resource, self.capacity, self.own_stats)

    def room_for(self, resource: Resource) -> int:
        return min(self.room, self.cap(resource) - self.pack.count(resource))


@cached_per_state
def _levels(game: Territory, survivor: Survivor) -> dict[Skill, int]:
    return levels_of(survivor.skills, game.content)


@cached_per_state
def _owned(game: Territory, survivor: Survivor) -> dict[str, Granting]:
    content, skills, levels = game.content, survivor.skills, survivor.levels
    carried = [gear.kind for gear in survivor.pack.gear if gear.works]
    return {
        **{f"traits.{name}": content.traits[name] for name in skills.traits},
        **{f"perks.{name}": content.perks[name] for name in skills.perks},
        **{f"bonds.{it.bond}": content.bonds[it.bond] for it in survivor.bonds},
        **{f"scars.{name}": content.scars[name] for name in survivor.person.scars},
        **{f"knacks.{name}": content.knacks[name] for name in survivor.person.knacks},
        **{
            f"{'items' if kind in content.items else 'weapons'}.{kind}": content.gear[kind]
            for kind in carried
        },
        **{f"abilities.{name}": it for name, it in content.abilities.items() if levels[it.skill] >= it.level},
    }


@cached_per_state
def _own_stats(game: Territory, survivor: Survivor) -> dict[str, int]:
    skills = survivor.skills
    stats = added_up(
        [
            *[it.grants for it in survivor.granting.values()],
            {"shock_resistance": max(0, survivor.levels["medic"]) * game.rules.will.medic_resistance},
        ]
    )
    if skills.chosen_cap:
        return added_up([stats, {f"cap_{skills.chosen_cap}": stats.get("chosen_cap", 0)}])
    return stats


@cached_per_state
def _stats(game: Territory, survivor: Survivor) -> dict[str, int]:
    if not survivor.supplied:
        return survivor.own_stats
    grants = [survivor.own_stats, game.shared_stats]
    if conditional := game.content.conditional_grants:
        buildings = {f"buildings.{game.buildings[lot].kind}" for lot in game.working_buildings()}
        items = [
            key
            for key in game.shared_items
            if game.meets(game.content.owners[key].when, survivor.lot, survivor.id)
        ]
        grants += [it.grants for key, it in conditional.items() if key in buildings or key in items]
    return added_up(grants)


def able_among(people: Iterable[Survivor]) -> Party:
    return tuple([each for each in people if each.able])
