"""Adds to the lexicon all the other words that need no game in progress."""

from collections.abc import Iterable

from game.frost.content.definitions import Boon, EnemyDefinition
from game.frost.rolls import Contribution, SkillTest
from game.ui.narration.frost import cards, dice
from game.ui.narration.frost.lexicon import Lexicon
from game.ui.spans import Line


class Glossary(Lexicon):
    def details(self, thing: Boon | EnemyDefinition) -> list[Line]:
        return list(
            cards.enemy_lines(self, thing)
            if isinstance(thing, EnemyDefinition)
            else cards.boon_lines(self, thing)
        )

    def skill_test(self, test: SkillTest) -> Line:
        return dice.skill_test(self, test)

    def contributions(self, parts: Iterable[Contribution]) -> list[Line]:
        return dice.contributions(self, parts)
