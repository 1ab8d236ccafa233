"""Proposes searches and fights by hand, for those who have no building to take."""

from collections.abc import Iterator, Sequence

from game.engine.commands import Command
from game.sunset.actions.fight import Fight
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.unlock import Unlock
from game.sunset.ai.clearing import BestFight
from game.sunset.ai.planner.shortages import may_have_needed_tool
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.ai.planner.travel import next_leg, too_late
from game.sunset.people import by_lot, ids
from game.sunset.rules.searches import FULLY_SEARCHED
from game.sunset.view import SurvivorView

_REACH = 3
_WORTH_A_TRIP = 0.6
_CHEAP = 0.6
_ONLY_TOOL = 9.0
"""This is the worth of the Tool without which no building can be taken."""


def work_on(situation: Situation, people: Sequence[SurvivorView], worth: float) -> Iterator[Command]:
    """Yields the next steps towards searching their own lot, if their risk is less than its worth."""
    squad = situation.squad(people)
    search = Search.by(squad)
    if squad.here.enemies is None and situation.uses("scouting"):
        yield Scout.by(squad, squad.lot)
    if squad.here.locked:
        yield from (Unlock(squad.best("locks")), Unlock(squad.best("forcing"), force=True))
    if situation.ambush_price(search) < min(worth / 4, _CHEAP):
        yield search
    yield from cheap_fight(situation, people, worth / 2)
    if situation.ambush_price(search) < worth / 2:
        yield search


def cheap_fight(situation: Situation, people: Sequence[SurvivorView], most: float) -> Iterator[Fight]:
    fight = situation.api.ask(BestFight(ids(people)))
    plan = situation.preview(fight)
    safe = plan and plan.fight and plan.fight.win_pushed * 100 >= situation.strategy.odds[-1]
    if safe and plan and plan.fight and situation.fight_price(plan.fight) < most:
        yield fight


def _worth(situation: Situation, lot: int) -> float:
    return situation.loot(lot) + _ONLY_TOOL * may_have_needed_tool(situation, lot)


def _net_worth(situation: Situation, people: Sequence[SurvivorView], lot: int) -> float:
    there, away = situation.view.lots[lot], situation.view.footways.distances(people[0].lot)[lot]
    trouble = (sum(there.danger) / 2 / (12 * len(people))) ** 2 + min(away, 1 + situation.from_held[lot]) / 4
    return _worth(situation, lot) - trouble


def forage(situation: Situation, free: Sequence[SurvivorView]) -> Iterator[Move]:
    """Proposes gathering the free into one squad, and searching the best lot that it can reach."""
    squads = sorted(by_lot(free).values(), key=len, reverse=True)
    if not squads:
        return
    main, view = squads[0], situation.view
    for squad in squads[1:]:
        ready = [each for each in squad if each.ap]
        if ready and not too_late(situation, ready, main[0].lot):
            yield from (Move(leg, Why.GATHER, main[0].lot) for leg in next_leg(situation, ready, main[0].lot))
    if not all(each.ap for each in main):
        return
    worths = {
        lot: _net_worth(situation, main, lot)
        for lot, far in situation.from_held.items()
        if (far <= _REACH or may_have_needed_tool(situation, lot))
        and view.lots[lot].searched < FULLY_SEARCHED
        and not too_late(situation, main, lot)
    }
    for lot in sorted(worths, key=lambda it: -worths[it])[:_REACH]:
        here = lot == main[0].lot
        if worths[lot] > _WORTH_A_TRIP * (not here):
            commands = (
                work_on(situation, main, _worth(situation, lot)) if here else next_leg(situation, main, lot)
            )
            why = Why.FIND_TOOL if may_have_needed_tool(situation, lot) else Why.FORAGE
            yield from (Move(command, why, lot) for command in commands)
            if here:  # It would only come back.
                return
