"""All the words that need no game in progress."""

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

    def attempt(self, test: SkillTest) -> Line:
        return dice.attempt(self, test)

    def shares(self, parts: Iterable[Contribution]) -> list[Line]:
        return dice.shares(self, parts)
