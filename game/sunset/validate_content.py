"""Checks After Sunset's conditions, effects and triggers against its registry."""

from collections.abc import Iterator

from game.content.model import Key, Problem
from game.effects.validation import EffectValidator, Scope
from game.sunset.content.schema import Content
from game.sunset.content.stats import RESOURCES, SKILLS, USER
from game.sunset.rules.effects import REGISTRY


def _scope_of(key: Key) -> Scope:
    return Scope([], absent=[USER]) if key[0] == "buildings" else Scope([USER], implied=True)


class CheckedContent(Content):
    # The rules import `Content`, so the checks that need the rules' registry are added here.

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from EffectValidator(
            REGISTRY,
            ids={
                "resource": RESOURCES,
                "skill": SKILLS,
                "building": self.buildings,
                "item": self.gear,
                "trait": self.traits,
                "perk": self.perks,
                "trade": self.trades,
                "enemy": self.enemies,
                "scene": self.scenes,
            },
            owner_kinds={},
            scope_of=_scope_of,
            default_role=USER,
        ).problems(self)
