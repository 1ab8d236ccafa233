"""All of After Sunset's content, and the checks that span its tables."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, get_args

from pydantic import Field

from game.city.blueprint import Blueprint
from game.city.rulebook import Difficulty, Named, Names, difficulty_problems
from game.content.model import Key, Plain, Problem, Table
from game.content.text import N_
from game.effects.scenes import Scene, effects_of, written_ids
from game.effects.vocabulary import Effect, Proofreader
from game.sunset.content.definitions import (
    Ability,
    Building,
    Ending,
    Enemy,
    Epilogue,
    Item,
    Perk,
    Supply,
    Trade,
    Trait,
    Trial,
    Weapon,
)
from game.sunset.content.rules import Rules
from game.sunset.content.stats import RESOURCES, SKILLS, Resource, Skill
from game.sunset.content.vocabulary import USER, VOCABULARY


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
    skills: Annotated[dict[Skill, Named], Field(min_length=len(SKILLS))]
    """Their words. The rules know these four, and no others."""
    resources: Annotated[dict[Resource, Supply], Field(min_length=len(RESOURCES))]
    """Their words. The rules know these six, and no others."""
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
    weapons: dict[str, Weapon]
    """A new one is found once a building's `gear` or `valuables` names it."""
    items: dict[str, Item]
    """Found as weapons are."""
    buildings: dict[str, Building]
    """A new kind is built once a district names it, or it has an `at_least`."""
    enemies: dict[str, Enemy]
    """A new one walks the city once it has a `share`."""
    endings: Annotated[dict[Ending, Epilogue], Field(min_length=len(get_args(Ending)))]
    """The words and the picture of each."""
    scenes: dict[str, Scene[Trial]] = Field(default={})
    """The game master plays about one a day."""

    @cached_property
    def gear(self) -> dict[str, Weapon | Item]:
        return {**self.weapons, **self.items}

    @cached_property
    def commonest_enemy(self) -> str:
        """Who is taken to be on a lot that nobody has seen."""
        return max(self.enemies, key=lambda kind: self.enemies[kind].share)

    def rules_at(self, difficulty: str) -> Rules:
        return self.difficulties[difficulty].laid_over(self.rules)

    def problems(self) -> Iterator[Problem]:
        yield from difficulty_problems(self, self.difficulties, self.rules, self._unplayable)
        for name in sorted(self.weapons.keys() & self.items.keys()):
            yield Problem(("items", name), N_("a weapon has the same id"))
        if not any(enemy.share for enemy in self.enemies.values()):
            yield Problem(("enemies",), N_("at least one enemy needs a `share`"))
        yield from self._proofread()

    def _unplayable(self, rules: Rules) -> Iterator[Problem]:
        if rules.goal.buildings > self.city.building_count():
            yield Problem(("rules", "goal", "buildings"), N_("the city has fewer buildings than the goal"))
        creation = rules.creation
        if creation.traits > len(self.traits):
            yield Problem(("rules", "creation", "traits"), N_("there are not that many traits"))
        if creation.points > creation.most_in_one * len(SKILLS):
            yield Problem(("rules", "creation", "points"), N_("more points than the skills can take"))

    def _proofread(self) -> Iterator[Problem]:
        loose = list(self._effects_outside_scenes())
        effects = [effect for _, effect, _ in loose]
        effects += [effect for scene in self.scenes.values() for effect in effects_of(scene)]
        reader = Proofreader(
            VOCABULARY,
            {
                "resource": RESOURCES,
                "skill": SKILLS,
                "building": self.buildings,
                "gear": self.gear,
                "trait": self.traits,
                "perk": self.perks,
                "trade": self.trades,
                "enemy": self.enemies,
                "scene": self.scenes,
                "flag": written_ids(effects, "flag"),
                "mark": written_ids(effects, "mark"),
            },
        )
        for name, scene in self.scenes.items():
            yield from scene.proofread(("scenes", name), reader)
        for key, effect, roles in loose:
            yield from reader.effect(key, effect, roles)
        for name, item in self.items.items():
            for index, condition in enumerate(item.use.when if item.use else ()):
                yield from reader.condition(("items", name, "use", "when", index), condition, [USER])

    def _effects_outside_scenes(self) -> Iterator[tuple[Key, Effect, list[str]]]:
        for name, item in self.items.items():
            for index, effect in enumerate(item.use.effects if item.use else ()):
                yield ("items", name, "use", "effects", index), effect, [USER]
        for name, building in self.buildings.items():
            for field, effects in (("at_dawn", building.at_dawn), ("when_captured", building.when_captured)):
                for index, effect in enumerate(effects):
                    yield ("buildings", name, field, index), effect, []
