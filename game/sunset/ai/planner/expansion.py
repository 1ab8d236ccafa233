"""Proposes which building to take next, and who goes."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import cast

from game.engine.dice import chance_of_any
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.sunset.actions.drive import Drive
from game.sunset.actions.fight import Fight
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.shortages import blocking_shortage
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import FirstStepOf, Take
from game.sunset.content.stats import Resource
from game.sunset.people import by_lot, capture_leads, ids
from game.sunset.preview import Preview
from game.sunset.rules.searches import FULLY_SEARCHED
from game.sunset.view import SurvivorView, View

_BUILDING = 9.0
_DAWN_HARM = 2.0
"""This is the worth of killing an enemy that does harm at every dawn."""
_DAYS_TO_LEARN = 2
_DOUBT = 3.0
"""This is the price of a Take that may stop short, or cannot be paid for."""
_WEIGHED = 6
"""A Take is slow to plan, so only this many of the likeliest lots are weighed."""
_SAFE_RISK = 1.0
"""Part of a squad goes on its own only if that costs less than this in risk."""
_HUNGRY_DAYS, _DAY_OF_FOOD = 2, 3.0
"""With Food for no more days than the first, each further day of it is worth the second."""


def being_taken(view: View) -> dict[int, list[SurvivorView]]:
    teams: dict[int, list[SurvivorView]] = {}
    for each in view.survivors.values():
        if each.task and each.task.kind == "take":
            teams.setdefault(each.task.target, []).append(each)
    return teams


@cached_per_state
def worth_holding(situation: Situation, lot: int) -> float:
    view, strategy, neighbours = situation.view, situation.strategy, situation.view.roads.neighbours[lot]
    kind = situation.content.buildings[view.lots[lot].kind]
    days = min(12 if situation.waits_for_army else 8, view.army_day - view.day)
    gives = situation.price(kind.yields) * days / kind.every + 0.4 * bool(kind.grants or kind.lookout)
    beyond = [other for other in neighbours if not view.lots[other].held]
    compact = strategy.compactness * (len(neighbours) - 2 * len(beyond))
    leads_on = max((situation.loot(other) for other in beyond), default=0) / 4
    harmful = sum("dawn" in situation.content.enemies[kind].after for kind in view.lots[lot].enemies or ())
    special = _DAWN_HARM * harmful + _prizes(situation, lot) + _towards_a_win(situation, lot)
    special += _against_hunger(situation, lot)
    return _BUILDING + strategy.loot * gives + situation.loot(lot) + compact + leads_on + special


def _against_hunger(situation: Situation, lot: int) -> float:
    """Returns the worth of the Food that is usually left in such a building, while the stock runs out."""
    view, there = situation.view, situation.view.lots[lot]
    if view.food_lasts is None or view.food_lasts > _HUNGRY_DAYS:
        return 0
    usual = sum(situation.content.buildings[there.kind].resources.get("food", ())) / 2
    left = usual * (FULLY_SEARCHED - there.searched) / FULLY_SEARCHED
    return _DAY_OF_FOOD * min(_HUNGRY_DAYS + 1, left / (view.food_eaten - view.food_grown))


def _towards_a_win(situation: Situation, lot: int) -> float:
    """Returns the worth of being a step nearer to an unheld building at which the run can be won."""
    view, owners = situation.view, {owner for owner, _ in situation.content.ways_to_win}
    if not owners:
        return 0
    owners -= {f"buildings.{view.lots[it].kind}" for it in view.held}
    places = [it for it, there in view.lots.items() if f"buildings.{there.kind}" in owners]
    if not places:
        return 0
    nearest = min(places, key=situation.from_held.__getitem__)
    return _BUILDING * (view.footways.distances(nearest)[lot] < situation.from_held[nearest])


def _prizes(situation: Situation, lot: int) -> float:
    """Returns the worth of the landmark that a lot is or leads to, once the group is large enough."""
    view = situation.view
    if not situation.uses("landmarks") or len(situation.able) <= situation.strategy.smallest_team:
        return 0
    worths = (
        situation.content.landmarks[it.kind].worth / (1 + view.footways.distances(it.lot)[lot])
        for it in view.landmarks
        if not it.taken
    )
    return max(worths, default=0)


def ranked_targets(situation: Situation) -> list[int]:
    """Returns the lots on the border by their worth against their danger, the best first."""
    view = situation.view
    border = [lot for lot, far in situation.from_held.items() if far <= 1 and not view.lots[lot].held]
    border = [lot for lot in border if lot not in view.friendly_lots]
    return sorted(border, key=lambda lot: sum(view.lots[lot].danger) / 50 - worth_holding(situation, lot))


def _risk(situation: Situation, plan: Preview) -> float:
    assert plan.take
    fights = plan.take.fights
    on_the_way = (plan.death or 0) - chance_of_any([fight.death for fight in fights])
    return float_sum(map(situation.fight_price, fights)) + situation.strategy.death * on_the_way


def _score(situation: Situation, take: Take) -> float | None:
    """Returns what a Take is worth for each turn that it lasts, or None if it is not worth giving."""
    plan = situation.preview(take)
    if not (plan and (odds := plan.take)) or blocking_shortage(situation, plan):
        return None
    doubts = (odds.short is not None) + bool(odds.lacks) + 2 * (not odds.captures)
    doubts += 0 < situation.stock("tools") <= plan.cost.get("tools", 0)  # No capture is begun without one.
    doubts_of_lures = 1 - prod(lure.chance() for lure in odds.lures)
    paid: dict[Resource, int] = {**plan.cost, "ammo": 0}  # Each fight counts its own.
    net = worth_holding(situation, take.lot) - _risk(situation, plan) - situation.price(paid)
    net -= _DOUBT * (doubts + doubts_of_lures)
    return net / (1 + odds.turns) if net > 0 else None


def best_take(situation: Situation, people: Sequence[SurvivorView], odds: Sequence[int] = ()) -> Take | None:
    """Returns the best Take for these people, at the highest of the least odds that allows any."""
    lots = [lot for lot in ranked_targets(situation) if lot not in being_taken(situation.view)][:_WEIGHED]
    for least in odds or situation.strategy.odds:
        takes = (
            Take(ids(people), lot, least, not situation.uses("pushes"), situation.uses("lures"))
            for lot in lots
        )
        if scores := {take: score for take in takes if (score := _score(situation, take)) is not None}:
            return max(scores, key=scores.__getitem__)
    return None


def _half_of(situation: Situation, people: Sequence[SurvivorView]) -> list[SurvivorView]:
    """Returns one of two teams that could each capture, or nobody if the people are too few for that."""
    leads = capture_leads(people)
    if (
        not situation.uses("splitting")
        or len(leads) < 2
        or len(people) < 2 * situation.strategy.smallest_team - 1
    ):
        return []
    others = sorted((each for each in people if each not in leads[:2]), key=lambda each: -each.arms.melee)
    return [leads[0], *others[::2]]


def _is_safe(situation: Situation, take: Take | None) -> bool:
    plan = take and situation.preview(take)
    return bool(plan and plan.take and plan.take.short is None and _risk(situation, plan) < _SAFE_RISK)


def _ways_to_take(situation: Situation, take: Take) -> Iterator[Move]:
    """Yields what is worth doing just before a Take, and then the Take."""
    view, team = situation.view, [situation.view.survivors[who] for who in take.who]
    there, ready = view.lots[take.lot], [each for each in team if each.ap]
    if there.enemies is None and situation.uses("scouting"):
        for people in by_lot(ready).values():
            yield Move(Scout.by(situation.squad(people), take.lot), Why.SCOUT, take.lot)
    elif there.enemies is None and len(by_lot(team)) == 1 and ready == team:
        by_hand = Fight(take.who) if team[0].lot == take.lot else Walk(take.who, take.lot)
        yield Move(by_hand, Why.TAKE, take.lot)
    if (
        situation.strategy.teaches
        and view.day <= _DAYS_TO_LEARN
        and sum(it.ever_held for it in view.lots.values()) == 1
    ):
        step = situation.api.ask(FirstStepOf(take))
        yield Move(step, Why.FIRST_BUILDING, take.lot) if step else Move(EndTurn(), Why.END_TURN)
    drive = Drive(take.who, take.lot)
    if there.enemies and situation.uses("cars") and situation.ambush_price(drive) < _SAFE_RISK / 2:
        yield Move(drive, Why.DRIVE, take.lot)
    yield Move(take, Why.TAKE, take.lot)


def expand(situation: Situation, free: Sequence[SurvivorView]) -> Iterator[Move]:
    """Proposes a Take for those who have no order: one of their own, or a place in another team's."""
    if not free or not situation.expanding:
        return
    if situation.view.held and not situation.turns_left_today:
        # Those who are out for the night cannot set off, and the morning will show what is still held.
        free = [each for each in free if situation.from_held[each.lot] <= 1]
        if not any(each.ap for each in free):
            return
    teams, usual = being_taken(situation.view), situation.strategy.odds[:1]
    if (half := _half_of(situation, free)) and _is_safe(situation, take := best_take(situation, half, usual)):
        yield from _ways_to_take(situation, cast(Take, take))
    enough = (
        capture_leads(free)
        and len(free) >= situation.strategy.smallest_team - 1
        and situation.uses("splitting")
    )
    take = best_take(situation, free, usual if teams else ()) if enough or not teams else None
    if take and (not teams or _is_safe(situation, take)):
        yield from _ways_to_take(situation, take)
    for lot, team in sorted(teams.items(), key=lambda it: len(it[1])):
        task = team[0].task
        assert task
        join = Take(ids(free), lot, task.least_odds, task.clean, task.lures)
        if (plan := situation.preview(join)) and not blocking_shortage(situation, plan):
            yield Move(join, Why.JOIN, lot)


def charge(situation: Situation, people: Sequence[SurvivorView]) -> Iterator[Move]:
    """Proposes the nearest building, whatever the odds."""
    view = situation.view
    for start, squad in by_lot([each for each in people if each.ap]).items():
        lot = next((it for it in view.footways.distances(start) if it in ranked_targets(situation)), start)
        fights = situation.squad(squad).suggest(Fight)[-1:] if lot == start else []
        commands = [*fights, Take(ids(squad), lot, 1), Walk(ids(squad), lot), Search(ids(squad))]
        yield from (Move(command, Why.TAKE, lot) for command in commands)
