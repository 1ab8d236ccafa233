"""Abilities that are gained in play."""

from game.engine.commands import Command, Decision, Refusal, Step
from game.frost.events import AbilityGained
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State


def learn(game: State, ability: str) -> None:
    if ability not in game.survivor.abilities:
        game.survivor.abilities.append(ability)
        game.emit(AbilityGained(ability))


class Reflecting(Step, frozen=True):
    """Turns an insight into a choice of abilities."""

    def run(self, game: State) -> None:
        known = game.survivor.abilities
        game.survivor.insights -= 1
        new = [
            name for name, ability in game.content.abilities.items() if ability.earned and name not in known
        ]
        if new:
            game.schedule(
                AskAbility(tuple(game.streams["insight"].shuffled(new)[: game.rules.pacing.insight]))
            )


class AskAbility(Decision, frozen=True):
    abilities: tuple[str, ...]

    def answers(self, game: State) -> list[Command]:
        return [Learn(ability) for ability in self.abilities]


class Learn(Command, frozen=True):
    answers = AskAbility
    ability: str

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskAbility)
        if self.ability not in asked.abilities:
            raise Refusal(Why.NONSENSE)
        return Preview(steps=(Learning(self.ability),))


class Learning(Step, frozen=True):
    ability: str

    def run(self, game: State) -> None:
        learn(game, self.ability)
