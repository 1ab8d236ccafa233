"""Checks The Long Frost's conditions, effects and triggers against its registry."""

from collections.abc import Iterator
from typing import get_args

from game.content.model import Problem
from game.effects.validation import EffectValidator, Scope
from game.frost.content.schema import MODIFIER_TABLES, Content
from game.frost.content.stats import RESOURCES, SKILLS, STATUSES, YOU
from game.frost.content.story import Win
from game.frost.rolls import OWNER_TABLES
from game.frost.rules.effects import BOON, REGISTRY


class CheckedContent(Content):
    # The rules import `Content`, so the checks that need the rules' registry are added here.

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from EffectValidator(
            REGISTRY,
            ids={
                "resource": self.resources.keys() | RESOURCES,
                "ending": self.endings,
                "skill": SKILLS,
                "status": STATUSES,
                "building": self.buildings,
                "item": self.items,
                "ally": self.allies,
                "ability": self.abilities,
                "backstory": self.backstories,
                "enemy": self.enemies,
                "story": self.stories,
                "way": get_args(Win),
                "scene": self.scenes,
                "city": self.cities,
                "omen": self.omens,
            },
            owner_kinds=dict.fromkeys([*OWNER_TABLES.values(), *MODIFIER_TABLES], BOON),
            scope_of=lambda _: Scope([YOU], implied=True),
            default_role=YOU,
        ).problems(self)
