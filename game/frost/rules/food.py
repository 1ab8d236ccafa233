"""Says how much Food the party eats."""

from game.frost.components import Ally
from game.frost.state import State


def appetite(game: State, who: int) -> int:
    ally = game.world.find(who, Ally)
    return game.content.allies[ally.kind].eats if ally else game.rules.recovery.meal


def meals(game: State) -> int:
    return sum(appetite(game, who) for who in game.party)


def food_days(game: State) -> int:
    return game.count("food") // max(1, meals(game))


def going_hungry(game: State) -> tuple[int, ...]:
    """Returns who will go without Food. The survivor eats first, and then the allies as they joined."""
    food, hungry = game.count("food"), []
    for who in game.party:
        if (eats := appetite(game, who)) <= food:
            food -= eats
        else:
            hungry.append(who)
    return tuple(hungry)
