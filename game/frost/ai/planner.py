"""Picks the next command, whatever the game is asking."""

from game.engine.run import PlayerApi
from game.frost.actions.barter import Leave
from game.frost.actions.create_survivor import RollSurvivor
from game.frost.actions.learn import Learn
from game.frost.ai.barter import best_swap
from game.frost.ai.fights import fight, take_blow
from game.frost.ai.rerolls import reroll
from game.frost.ai.scenes import choose
from game.frost.ai.strategy import Advice, Strategy, Why
from game.frost.ai.turn_planner import TurnPlanner
from game.frost.ai.valuation import Valuation
from game.frost.preview import Preview
from game.frost.view import (
    AbilityQuestion,
    BarterQuestion,
    BlowQuestion,
    CreationQuestion,
    FightQuestion,
    RerollQuestion,
    SceneQuestion,
    View,
)


def next_move(api: PlayerApi[View, Preview], strategy: Strategy) -> Advice:
    """Returns a legal command with its reason. The game must not be over."""
    view = api.view()
    if isinstance(view.question, CreationQuestion):
        return Advice(RollSurvivor(), Why.MOST_USEFUL)
    worth = Valuation(api, strategy)
    match asked := view.question:
        case RerollQuestion():
            return reroll(worth, asked)
        case FightQuestion():
            return fight(worth, view.foes[asked.foe])
        case BlowQuestion():
            return take_blow(worth, asked)
        case SceneQuestion():
            return choose(worth, asked)
        case BarterQuestion():
            swap = best_swap(worth, view.stalls[asked.trader].stock or {}, asked.markup)[1]
            return Advice(swap, Why.MOST_USEFUL) if swap else Advice(Leave(), Why.NO_DEAL)
        case AbilityQuestion():
            best = max(asked.abilities, key=lambda name: worth.boon(worth.content.abilities[name]))
            return Advice(Learn(best), Why.MOST_USEFUL)
    return TurnPlanner(worth).choose()
