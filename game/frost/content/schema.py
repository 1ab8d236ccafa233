"""Gathers all of The Long Frost's content, and makes the checks that span its tables."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Annotated, get_args

from pydantic import Field

from game.city.blueprint import Blueprint
from game.city.definitions import Difficulty, Named, Names, difficulty_problems
from game.city.entries import ending_id_problems, missing_entries
from game.city.modifier_warnings import modifier_warnings
from game.city.variants import change_problems, entries_by_key
from game.content.merge import table_at
from game.content.model import Plain, Problem, Table
from game.content.text import N_
from game.effects.loose_ends import unmarked_sequels, unreached_endings
from game.frost.content.definitions import (
    Ability,
    AllyDefinition,
    Backstory,
    Boon,
    Building,
    Crisis,
    EnemyDefinition,
    Injury,
    Item,
    Modifier,
    Recipe,
    ResourceDefinition,
    Trader,
)
from game.frost.content.people import Doors, ErrandDefinition, HouseholdDefinition
from game.frost.content.rules import Rules
from game.frost.content.stats import (
    RESERVES,
    RESOURCES,
    SKILLS,
    STATUSES,
    YOU,
    Reserve,
    Skill,
    Status,
)
from game.frost.content.story import LOSSES, Epilogue, Scene, Site, StoryDefinition, Win
from game.frost.content.story_slots import sites_of, slots
from game.frost.content.variants import City, Level, Omen

MODIFIER_TABLES = (
    "cities",
    "omens",
    "levels",
    "injuries",
    "crises",
)
MAD = "mad"
"""This is the role of the ally in the scene of madness."""


def is_valid_spread(points: Collection[int], total: int, bounds: list[int]) -> bool:
    return sum(points) == total and all(bounds[0] <= each <= bounds[1] for each in points)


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
    cities: dict[str, City] = Field(default={})
    """The first is played unless another is chosen."""
    omens: dict[str, Omen] = Field(default={})
    """The kinds of winter. A run has one or none."""
    levels: dict[str, Level] = Field(default={})
    """In order, from level 1."""
    skills: Annotated[dict[Skill, Named], Field(min_length=len(SKILLS))]
    """Their words. The rules know these, and no others."""
    reserves: Annotated[dict[Reserve, Named], Field(min_length=len(RESERVES))]
    """Their words."""
    statuses: Annotated[dict[Status, Named], Field(min_length=len(STATUSES))]
    """Their words."""
    resources: dict[str, ResourceDefinition]
    """The seven that the rules know, and any of your own."""
    names: Names
    """For a rolled survivor."""
    backstories: Annotated[dict[str, Backstory], Field(min_length=1)]
    """Who you were."""
    abilities: dict[str, Ability]
    """From a backstory, a scene or an insight."""
    items: dict[str, Item]
    """A new one is found once a building's `finds`, a trader or a recipe names it."""
    injuries: dict[str, Injury] = Field(default={})
    """Lasting harm, in the order in which it comes."""
    recipes: dict[str, Recipe]
    """What can be crafted."""
    allies: dict[str, AllyDefinition]
    """Those who can join you."""
    households: dict[str, HouseholdDefinition] = Field(default={})
    """Named people in need. A run has some of them."""
    doors: Doors
    """What is said at a door. The lines are taken in turn."""
    crises: dict[str, Crisis] = Field(default={})
    """None comes twice in a run."""
    traders: dict[str, Trader]
    """Each has a stall at a site."""
    enemies: dict[str, EnemyDefinition]
    """Animals and people."""
    buildings: dict[str, Building]
    """A new kind is built once a district names it, or it has an `at_least`."""
    sites: dict[str, Site]
    """The places that stories and traders need."""
    stories: dict[str, StoryDefinition]
    """The ways to win. A run has one of each slot."""
    endings: dict[str, Epilogue]
    """The words and the picture of each."""
    scenes: dict[str, Scene]
    """The game master plays at most one a day."""

    @cached_property
    def goods(self) -> dict[str, ResourceDefinition | Item]:
        """Returns everything that can be owned."""
        return {**self.resources, **self.items}

    @cached_property
    def owners(self) -> dict[str, Boon]:
        """Returns everything that can have a trigger, by its table and id, such as "items.parka"."""
        return entries_by_key(self, ("items", "allies", "abilities", *MODIFIER_TABLES))

    @cached_property
    def modifiers(self) -> dict[str, Modifier]:
        """Returns everything that can be in force for the whole run, by its table and id."""
        return entries_by_key(self, MODIFIER_TABLES)

    @cached_property
    def errands(self) -> dict[str, ErrandDefinition]:
        """Returns the crises and the allies' wishes, by keys such as "crises.ice_jam" and "allies.pim"."""
        wishes = {f"allies.{name}": it.wish for name, it in self.allies.items() if it.wish}
        return entries_by_key(self, ["crises"]) | wishes

    def sites_for(self, stories: Collection[str]) -> list[str]:
        """Returns the sites of a run with these stories, in order: all but those of other stories alone."""
        always = {self.rules.leaving.site, *(it.site for it in self.traders.values())}
        always |= {it.fits for it in self.items.values() if it.fits}
        unused = sites_of(self.stories, self.stories) - sites_of(self.stories, stories) - always
        return [name for name in self.sites if name not in unused]

    def _most_sites(self) -> int:
        """Returns a count of sites that no draw of stories can pass."""
        common = set(self.sites_for([]))
        return len(common) + sum(
            max(len(sites_of(self.stories, [name]) - common) for name in slot) for slot in slots(self.stories)
        )

    def worth(self, goods: Mapping[str, int]) -> int:
        return sum(self.goods[good].value * count for good, count in goods.items())

    def wins(self, ending: str) -> bool:
        return ending in get_args(Win) or (ending not in LOSSES and self.endings[ending].win)

    def rules_at(self, difficulty: str) -> Rules:
        return self.difficulties[difficulty].applied_to(self.rules)

    def problems(self) -> Iterator[Problem]:
        yield from difficulty_problems(self, self.difficulties, self.rules, self._rules_problems)
        yield from change_problems(self, self.rules, self.modifiers)
        if missing := list(missing_entries("resources", self.resources, RESOURCES)):
            yield from missing
            return  # The checks below look them up.
        yield from missing_entries("endings", self.endings, [*get_args(Win), *LOSSES])
        yield from ending_id_problems(self.endings)
        for name in sorted(self.resources.keys() & RESERVES):
            yield Problem(("resources", name), N_("a resource or a reserve has the same id"))
        for name in sorted(self.items.keys() & {*self.resources, *RESERVES}):
            yield Problem(("items", name), N_("a resource or a reserve has the same id"))
        for name, recipe in self.recipes.items():
            if self.worth({recipe.makes: recipe.count}) > self.worth(recipe.parts):
                yield Problem(("recipes", name), N_("makes something that is worth more than its parts"))
        yield from self._placement_problems()
        yield from self._cast_problems()

    def loose_ends(self) -> Iterator[Problem]:
        yield from unreached_endings(self, self.endings, [*get_args(Win), *LOSSES])
        yield from unmarked_sequels(self, self.scenes)
        yield from modifier_warnings(self.rules, self.difficulties, self.modifiers, self._rules_problems)

    def _cast_problems(self) -> Iterator[Problem]:
        for table in ("households", "crises", "allies"):
            for name, each in getattr(self, table).items():
                if each.scene and len(self.scenes[each.scene].cast) > 1:
                    yield Problem((table, name, "scene"), N_("this scene can have no roles"))
        for name, ally in self.allies.items():
            if ally.wish and len(self.scenes[ally.wish.scene].cast.keys() - {YOU}) > 1:
                yield Problem(("allies", name, "wish", "scene"), N_("this scene can have only one role"))
        for key, modifier in self.modifiers.items():
            scene = table_at(modifier.rules, "pacing").get("madness")
            if isinstance(scene, str) and scene in self.scenes:  # Anything else is a fault already.
                yield from self._madness_problems(scene, *key.split(".", 1))

    def _rules_problems(self, rules: Rules) -> Iterator[Problem]:
        creation = rules.creation
        for name, story in self.backstories.items():
            for field, points, total, bounds in (
                ("skills", list(story.skills.values()), creation.skill_points, creation.skill),
                ("reserves", list(story.reserves.values()), creation.reserve_points, creation.reserve),
            ):
                if not is_valid_spread(points, total, bounds):
                    yield Problem(("backstories", name, field), N_("not a spread that creation allows"))
        yield from self._madness_problems(rules.pacing.madness)

    def _madness_problems(self, scene: str, *owner: str) -> Iterator[Problem]:
        madness = self.scenes.get(scene)
        if not madness or list(madness.cast) != [YOU, MAD]:
            yield Problem((*owner, "rules", "pacing", "madness"), N_("this scene must have one role, `mad`"))

    def _placement_problems(self) -> Iterator[Problem]:
        sites = min(len(self.sites), self._most_sites())
        if sites >= self.city.building_count():
            yield Problem(("sites",), N_("the city has no room for so many sites"))
        for name, city in self.cities.items():
            if 1 < city.building_count() <= sites:
                message = N_("The stories need a map with at least {count} buildings.")
                yield Problem(("cities", name, "map"), message, count=sites + 1)
        earlier: list[str | None] = [None]
        for name, site in self.sites.items():
            if site.near not in earlier or site.towards not in earlier:
                yield Problem(("sites", name), N_("can only be placed by a site that comes before it"))
            earlier.append(name)
        for first, *others in slots(self.stories):
            for name in others:
                if self.stories[name].ending != self.stories[first].ending:
                    yield Problem(("stories", name, "slot"), N_("a slot's stories must lead to one ending"))
        for name, story in self.stories.items():
            for index, chapter in enumerate(story.chapters):
                if list(self.scenes[chapter.scene].cast) != [YOU]:
                    key = ("stories", name, "chapters", index, "scene")
                    yield Problem(key, N_("a chapter's scene can have no roles"))
        for ending, epilogue in self.endings.items():
            if any(list(self.scenes[scene].cast) != [YOU] for scene in epilogue.last_night):
                yield Problem(("endings", ending, "last_night"), N_("these scenes can have no roles"))
