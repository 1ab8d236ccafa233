"""Proposes how a group that cannot take buildings can become one that can."""

from collections.abc import Iterator, Sequence

from game.sunset.actions.act import Act
from game.sunset.ai.planner.forage import work_on
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.ai.planner.travel import next_leg, too_late
from game.sunset.people import by_lot, capture_leads
from game.sunset.view import SurvivorView

_REACH = 3
_NEEDED_RECRUIT = 8.0
"""This is the worth of a recruit to a group that is too small for a team."""


def rebuild(situation: Situation, free: Sequence[SurvivorView]) -> Iterator[Move]:
    leaderless = not capture_leads(situation.able)
    if leaderless:
        yield from _study(situation, free)
    if free and (leaderless or len(situation.view.survivors) < situation.strategy.smallest_team - 1):
        yield from _fetch_a_survivor(situation, max(by_lot(free).values(), key=len))


def _study(situation: Situation, free: Sequence[SurvivorView]) -> Iterator[Move]:
    """Yields each action of the content that teaches the skill which a capture takes."""
    content = situation.content
    wanted = [("experience", it.skill) for it in content.abilities.values() if it.grants.get("captures")]
    for each in free:
        for owner, action in each.actions:
            if any((it.do, it.id) in wanted for it in content.owners[owner].actions[action].effects):
                yield Move(Act(each.id, owner, action), Why.SPARE_TIME, each.lot)


def _fetch_a_survivor(situation: Situation, squad: Sequence[SurvivorView]) -> Iterator[Move]:
    view, here = situation.view, squad[0].lot
    known = [lot for lot in view.footways.around(here, _REACH) if view.lots[lot].survivor]
    for lot in known if all(each.ap for each in squad) else ():
        if not too_late(situation, squad, lot):
            steps = (
                work_on(situation, squad, _NEEDED_RECRUIT) if lot == here else next_leg(situation, squad, lot)
            )
            yield from (Move(command, Why.FORAGE, lot) for command in steps)
        if lot == here:  # It would only come back.
            return
