"""Defines the bots `careful` and `reckless`."""

from typing import Any

from game.bots.frost.barter import best_swap
from game.bots.frost.fights import fight, take_blow
from game.bots.frost.rerolls import reroll
from game.bots.frost.schedule import nearer_ending
from game.bots.frost.turn_planner import Memory, TurnPlanner
from game.bots.frost.valuation import DEATH, Valuation
from game.engine.commands import Command
from game.engine.run import PlayerApi
from game.frost.actions.barter import Leave
from game.frost.actions.choose import Choose
from game.frost.actions.create_survivor import RollSurvivor
from game.frost.actions.learn import Learn
from game.frost.actions.reroll import Accept
from game.frost.content.schema import Content
from game.frost.content.story import Win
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

MECHANISMS = ("rerolls", "thrift")
"""Without `rerolls` it never spends Energy on one; without `thrift` it always does."""


class FrostBot:
    def __init__(self, api: PlayerApi[View, Preview], *, prudent: bool, without: str | None = None) -> None:
        self._api, self._prudent, self._without = api, prudent, without
        self._content: Content = api.content
        self._ending: Win | None = None
        self._stake = 0.0
        self._memory = Memory(set(), set())

    def choose(self) -> Command:
        api, content, rules, view = self._api, self._content, self._api.rules, self._api.view()
        if isinstance(view.question, CreationQuestion):
            return RollSurvivor()
        if not self._ending or self._ending not in view.journeys:
            self._ending = nearer_ending(rules, view)
        worth = Valuation(content, rules, view, self._ending, minds_cold=self._prudent)
        match asked := view.question:
            case RerollQuestion():
                return (
                    reroll(worth, asked, api.options(), self._stake, self._without)
                    if self._prudent
                    else Accept()
                )
            case FightQuestion():
                self._memory.fought.add((view.turn, view.lot))
                return fight(worth, view.foes[asked.foe], api.options())
            case BlowQuestion():
                return take_blow(worth, asked)
            case SceneQuestion():
                choices = [(it, plan) for it, plan in api.options() if isinstance(it, Choose)]
                return max(choices, key=lambda choice: self._choice_value(worth, asked, *choice))[0]
            case BarterQuestion():
                self._memory.traded.add((view.day, view.lot))
                return best_swap(worth, view.stalls[asked.trader].stock or {}, asked.markup)[1] or Leave()
            case AbilityQuestion():
                return Learn(max(asked.abilities, key=lambda name: worth.boon(content.abilities[name])))
        chosen = TurnPlanner(worth, api.plan, self._memory).choose()
        self._stake = chosen.stake
        return chosen.command

    def _choice_value(self, worth: Valuation, asked: SceneQuestion, command: Choose, plan: Preview) -> float:
        choice = self._content.scenes[asked.scene].choices[command.choice]
        chance = plan.roll.chance() if plan.roll else 1.0
        if plan.test and chance and self._prudent and self._without != "rerolls":
            chance += (1 - chance) * min(0.4, 0.12 * worth.view.you.now["energy"]) / plan.test.pool.need
        passed, failed = (worth.effects(choice.outcome(way).effects) for way in (True, False))
        if worth.view.last_night:  # No goods are worth keeping now.
            return chance * DEATH + (1 - chance) * failed
        return chance * passed + (1 - chance) * failed - worth.goods_cost(plan.cost)


def careful(api: PlayerApi[Any, Any], seed: str, without: str | None = None) -> FrostBot:
    return FrostBot(api, prudent=True, without=without)


def reckless(api: PlayerApi[Any, Any], seed: str, without: str | None = None) -> FrostBot:
    """Returns a bot that never rerolls and ignores the cold."""
    return FrostBot(api, prudent=False)
