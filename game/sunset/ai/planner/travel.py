"""Proposes safe walks: towards a lot, and back to a bed."""

from collections.abc import Iterator, Sequence

from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.people import ids
from game.sunset.view import SurvivorView

_WORTH_THE_RISK = 0.8


def next_leg(situation: Situation, people: Sequence[SurvivorView], lot: int) -> Iterator[Walk]:
    """Yields the next leg towards a lot, unless the ambush that it risks is too dear."""
    if walk := situation.preview(Walk(ids(people), lot)):
        leg = Walk(ids(people), walk.stops[0])
        if situation.ambush_price(leg) < _WORTH_THE_RISK:
            yield leg


def too_late(situation: Situation, people: Sequence[SurvivorView], lot: int) -> bool:
    """Returns whether the day is too short to reach a lot, act there, and get back to a bed."""
    start, from_held = people[0].lot, situation.from_held
    back = from_held[lot] - 1 if situation.view.held else 0
    there = min(situation.view.footways.distances(start)[lot], from_held[start] + from_held[lot])
    time = min(each.ap + each.full_ap * situation.turns_left_today for each in people)
    return back > 0 and time <= there + back


def come_home(situation: Situation) -> Iterator[Move]:
    """Proposes the way back, for each squad that has only just the time for it."""
    view = situation.view
    for lot, people in view.squads().items() if view.held else ():
        able = [each for each in people if each.able and each.ap]
        if able and too_late(situation, able, lot):
            home = next(other for other in view.footways.distances(lot) if other in view.held)
            party = [each for each in people if each in able or not each.able]
            for leg in (*next_leg(situation, party, home), *next_leg(situation, able, home)):
                yield Move(leg, Why.COME_HOME, home)
