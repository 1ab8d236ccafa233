"""All of After Sunset's content, and the checks that span its tables."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from pydantic import Field

from game.city.blueprint import Blueprint
from game.city.definitions import Difficulty, Named, Names, difficulty_problems
from game.city.entries import ending_id_problems, missing_entries
from game.city.modifier_warnings import modifier_warnings
from game.city.variants import change_problems, entries_by_key
from game.content.model import Plain, Problem, Table
from game.content.text import N_
from game.engine.game import LOST
from game.sunset.content.calls import CallKind, Landmark
from game.sunset.content.definitions import (
    Ability,
    Action,
    Building,
    Enemy,
    Granting,
    Item,
    Modifier,
    Owner,
    Perk,
    Stat,
    Supply,
    Trade,
    Trait,
    Weapon,
)
from game.sunset.content.endings import OUTCOMES, Epilogue
from game.sunset.content.factions import FactionKind, Pact
from game.sunset.content.lives import Bond, Legacy, PersonalEpilogue, SunsetScene
from game.sunset.content.projects import Project, Theme
from game.sunset.content.rules import Rules
from game.sunset.content.stats import RESOURCES, SKILLS, Resource, Skill
from game.sunset.content.variants import City, Level, Omen, Start

MODIFIER_TABLES = (
    "starts",
    "cities",
    "omens",
    "landmarks",
    "levels",
    "factions",
    "pacts",
    "projects",
)


class Content(Table):
    name: Plain
    """The campaign's title."""
    about: Plain
    """Its line on the screen of a new game."""
    rules: Rules
    """The numbers."""
    difficulties: Annotated[dict[str, Difficulty], Field(min_length=1)]
    """Each is a few changes to the rules."""
    city: Blueprint
    """Its size and its districts."""
    starts: dict[str, Start] = Field(default={})
    """The first is the plain start."""
    cities: dict[str, City] = Field(default={})
    """The first is played unless another is chosen."""
    omens: dict[str, Omen] = Field(default={})
    """A run has one or none."""
    levels: dict[str, Level] = Field(default={})
    """In order, from level 1."""
    themes: dict[str, Theme] = Field(default={})
    """The families of projects."""
    projects: dict[str, Project] = Field(default={})
    """The group picks a few as it grows."""
    skills: Annotated[dict[Skill, Named], Field(min_length=len(SKILLS))]
    """Their words. The rules know these four, and no others."""
    resources: dict[str, Supply]
    """The six that the rules know, and any of your own."""
    names: Names
    """For survivors."""
    trades: Annotated[dict[str, Trade], Field(min_length=1)]
    """What survivors did before."""
    traits: dict[str, Trait]
    """In the order of the die that rolls them."""
    abilities: dict[str, Ability]
    """What levels in a skill bring."""
    perks: dict[str, Perk]
    """Offered at a promotion, in place of a level."""
    bonds: dict[str, Bond] = Field(default={})
    """What two survivors can be to each other."""
    scars: dict[str, Legacy] = Field(default={})
    """What a close thing costs someone for good."""
    knacks: dict[str, Legacy] = Field(default={})
    """What it teaches them."""
    epilogues: dict[str, PersonalEpilogue] = Field(default={})
    """What the ending says became of each person."""
    stats: dict[str, Stat] = Field(default={})
    """Behaviours that anything can hand out through its `grants`."""
    weapons: dict[str, Weapon]
    """A new one is found once a building's `gear` or `valuables` names it."""
    items: dict[str, Item]
    """Found as weapons are."""
    buildings: dict[str, Building]
    """A new kind is built once a district names it, or it has an `at_least`."""
    enemies: dict[str, Enemy]
    """A new one walks the city once it has a `share`."""
    factions: dict[str, FactionKind] = Field(default={})
    """The seed draws a run's own from these."""
    pacts: dict[str, Pact] = Field(default={})
    """Each has its faction's id."""
    calls: dict[str, CallKind] = Field(default={})
    """They appear on the map with a clock."""
    landmarks: dict[str, Landmark] = Field(default={})
    """The seed draws a few for each run."""
    endings: dict[str, Epilogue]
    """The words and the picture of each."""
    scenes: dict[str, SunsetScene] = Field(default={})
    """The game master plays about one a day."""

    @cached_property
    def gear(self) -> dict[str, Weapon | Item]:
        return {**self.weapons, **self.items}

    @cached_property
    def owners(self) -> dict[str, Owner]:
        """Returns everything that can have a trigger, by its table and id, such as "perks.bait"."""
        tables = ("traits", "perks", "abilities", "stats", "weapons", "items", "buildings", "enemies")
        return {**entries_by_key(self, [*tables, "bonds", "scars", "knacks"]), **self.modifiers}

    @cached_property
    def modifiers(self) -> dict[str, Modifier]:
        """Returns everything that can belong to the whole group, by its table and id."""
        return entries_by_key(self, MODIFIER_TABLES)

    @cached_property
    def listeners(self) -> dict[str, set[str]]:
        """Returns the owners that have a trigger for each event. An event with none is left out."""
        events = {event for owner in self.owners.values() for event in owner.after}
        return {event: {key for key, it in self.owners.items() if event in it.after} for event in events}

    @cached_property
    def has_actions(self) -> bool:
        return any(owner.actions for owner in self.owners.values())

    @cached_property
    def conditional_grants(self) -> dict[str, Granting]:
        """Returns the owners whose `grants` depend on a `when`."""
        return {
            key: it
            for key, it in self.owners.items()
            if isinstance(it, Granting) and it.when and it.grants and key not in self.modifiers
        }

    @cached_property
    def commonest_enemy(self) -> str:
        """Returns the kind of enemy that is assumed on a lot that nobody has seen."""
        return max(self.enemies, key=lambda kind: self.enemies[kind].share)

    @cached_property
    def landmark_of_building(self) -> dict[str, str]:
        return {landmark.building: name for name, landmark in self.landmarks.items()}

    def outcome_of(self, ending: str) -> str:
        return OUTCOMES.get(ending) or (ending if self.endings[ending].win else LOST)

    @cached_property
    def ways_to_win(self) -> dict[tuple[str, str], Action]:
        """Returns the actions that win, by owner and id, and then those that set a flag which these need."""
        actions = {
            (key, name): it for key, owner in self.owners.items() for name, it in owner.actions.items()
        }
        ways = {
            key: action
            for key, action in actions.items()
            if any(it.do == "end" and self.outcome_of(it.id or "") != LOST for it in action.effects)
        }
        while True:
            flags = {it.id for way in ways.values() for it in way.when if it.of == "flag" and it.allows(1)}
            earlier = {
                key: action
                for key, action in actions.items()
                if key not in ways
                and any(it.do == "flag" and it.by > 0 and it.id in flags for it in action.effects)
            }
            if not earlier:
                return ways
            ways |= earlier

    @cached_property
    def needed_to_win(self) -> dict[Resource, int]:
        """Returns what all the ways to win cost together, or what one wants in the stock if that is more."""
        ways = self.ways_to_win.values()
        needed = sum((Counter(way.cost) for way in ways), Counter[Resource]())
        for wanted in (it for way in ways for it in way.when if it.of == "stock" and it.id):
            needed |= Counter({wanted.id or "": wanted.min or 1})
        return needed

    def rules_at(self, difficulty: str) -> Rules:
        return self.difficulties[difficulty].applied_to(self.rules)

    def problems(self) -> Iterator[Problem]:
        yield from missing_entries("resources", self.resources, RESOURCES)
        yield from missing_entries("endings", self.endings, OUTCOMES)
        yield from ending_id_problems(self.endings)
        yield from difficulty_problems(self, self.difficulties, self.rules, self._rules_problems)
        yield from change_problems(self, self.rules, self.modifiers)
        for name in sorted(self.weapons.keys() & self.items.keys()):
            yield Problem(("items", name), N_("a weapon has the same id"))
        if not any(enemy.share for enemy in self.enemies.values()):
            yield Problem(("enemies",), N_("at least one enemy needs a `share`"))

    def loose_ends(self) -> Iterator[Problem]:
        for problem in modifier_warnings(self.rules, self.difficulties, self.modifiers, self._rules_problems):
            table, name, _, section, *_ = problem.key
            # A drawn town has a size of its own, and the goal is fitted to it.
            if not ((table, section) == ("cities", "goal") and self.cities[str(name)].building_count()):
                yield problem

    def _rules_problems(self, rules: Rules) -> Iterator[Problem]:
        if rules.goal.by_holding and rules.goal.buildings > self.city.building_count():
            yield Problem(("rules", "goal", "buildings"), N_("the city has fewer buildings than the goal"))
        creation = rules.creation
        if creation.traits > len(self.traits):
            yield Problem(("rules", "creation", "traits"), N_("there are not that many traits"))
        if creation.points > creation.most_in_one * len(SKILLS):
            yield Problem(("rules", "creation", "points"), N_("more points than the skills can take"))
