"""Proposes dealings with the factions."""

from collections.abc import Iterator

from game.sunset.actions.act import Act
from game.sunset.ai.planner.effect_worth import near_war
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.content.definitions import Action
from game.sunset.content.factions import does

_BARGAIN = 0.6
"""A trade must gain this much, to be worth an action point."""
_DAYS_OF_FOOD_KEPT = 2


def _gain(situation: Situation, action: Action) -> float:
    goods = {it.id or "": it.by for it in action.effects if it.do == "resource"}
    return situation.price(goods) - situation.price(action.cost)


def _can_spare(situation: Situation, action: Action) -> bool:
    food = action.cost.get("food", 0)
    return not food or situation.stock("food") - food >= _DAYS_OF_FOOD_KEPT * situation.view.food_eaten


def deal_with_factions(situation: Situation) -> Iterator[Move]:
    """Proposes terms in a war, amends on the brink of one, and any trade for what is short."""
    for each in situation.able if situation.view.factions else ():
        for owner, name in each.actions:
            table, _, kind = owner.partition(".")
            if table != "factions":
                continue
            action, act = situation.content.factions[kind].actions[name], Act(each.id, owner, name)
            if not _can_spare(situation, action) or (action.ap and each.task):
                continue
            if does(action, "peace") or (does(action, "standing") and near_war(situation, kind)):
                yield Move(act, Why.MAKE_AMENDS)
            elif _gain(situation, action) > _BARGAIN:
                yield Move(act, Why.TRADE)
