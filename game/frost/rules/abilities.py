"""Gives the survivor new abilities, and turns insights into a choice of them."""

from game.engine.commands import Decision, Step
from game.frost.components import Insights
from game.frost.events import AbilityGained
from game.frost.state import State


def learn(game: State, ability: str) -> None:
    if ability not in game.survivor.abilities:
        game.survivor.abilities.append(ability)
        game.emit(AbilityGained(ability))


def change_insights(game: State, change: int) -> None:
    insights = game.world.find(game.you, Insights)
    if count := change + (insights.count if insights else 0):
        game.world.add(game.you, Insights(count))
    else:
        game.world.remove(game.you, Insights)


class OfferAbilitiesStep(Step, frozen=True):
    """Turns an insight into a choice of abilities."""

    def run(self, game: State) -> None:
        known = game.survivor.abilities
        change_insights(game, -1)
        new = [
            name for name, ability in game.content.abilities.items() if ability.earned and name not in known
        ]
        if new:
            game.schedule(
                AskAbility(tuple(game.streams["insight"].shuffled(new)[: game.rules.pacing.insight]))
            )


class AskAbility(Decision, frozen=True):
    abilities: tuple[str, ...]
