"""Proposes safe walks: towards a lot, and back to a bed."""

from collections.abc import Iterator, Sequence

from game.city.clock import TURNS_A_DAY
from game.sunset.actions.halt import Halt
from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.people import by_lot, ids
from game.sunset.view import SurvivorView

_WORTH_THE_RISK = 0.8
_TURNS_TO_SPARE = 2 * TURNS_A_DAY
"""An infection that leaves more turns than this can wait for the morning."""


def can_wait(patient: SurvivorView) -> bool:
    return patient.able and (patient.turns_to_live is None or patient.turns_to_live > _TURNS_TO_SPARE)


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


def _must_set_off(situation: Situation, person: SurvivorView) -> bool:
    """Returns whether ending this turn where they stand would leave them outside for the night."""
    return person.full_ap * situation.turns_left_today < situation.from_held[person.lot] - 1


def _order_can_wait(situation: Situation, person: SurvivorView) -> bool:
    """Returns whether an order matters less than being in for the night."""
    if not (task := person.task):  # They are waiting to operate, or to win.
        return situation.needs_defenders and all(map(can_wait, situation.view.squads()[person.lot]))
    back = situation.from_held[person.lot] - 1
    if task.kind == "answer" and task.target == person.lot and (call := situation.view.call_at(person.lot)):
        return situation.needs_defenders and person.ap < situation.content.calls[call.kind].ap + back
    if task.kind == "take" and situation.from_held[task.target] > 1:  # It would keep them out all night.
        return True
    return situation.needs_defenders and task.kind != "operate"


def _stay_in(situation: Situation) -> Iterator[Move]:
    """Proposes halting a journey that would take defenders out of reach when the evening ends."""
    from_held = situation.from_held
    for lot, people in by_lot(situation.able).items() if not situation.turns_left_today else ():
        leaving = [
            each
            for each in people
            if each.ap
            and (task := each.task)
            and task.is_journey
            and from_held[lot] <= 1 < from_held[task.target]
            and too_late(situation, [each], task.target)
        ]
        if leaving and situation.needs_defenders:
            yield Move(Halt(ids(leaving)), Why.STAY_IN)


def _legs_home(situation: Situation, people: Sequence[SurvivorView], home: int) -> Iterator[Walk]:
    """Yields the usual leg, any other safe one, and last one that is no worse than staying the night."""
    view, lot, from_held = situation.view, people[0].lot, situation.from_held
    nearer = [it for it in view.footways.neighbours[lot] if from_held[it] < from_held[lot]]
    for goal in (home, *nearer):
        yield from next_leg(situation, people, goal)
    yield from (Walk(ids(people), it) for it in nearer if view.lots[it].danger[1] <= view.lots[lot].danger[0])


def come_home(situation: Situation, free: Sequence[SurvivorView]) -> Iterator[Move]:
    """Proposes the way back, for those who must start this turn, and for any with only just the time."""
    view = situation.view
    yield from _stay_in(situation)
    for lot, people in view.squads().items() if view.held else ():
        able = [each for each in people if each.able and each.ap]
        if not (able and too_late(situation, able, lot)):
            due = [each for each in able if _must_set_off(situation, each)]
            able = [each for each in due if each in free or _order_can_wait(situation, each)]
        if able:
            home = next(other for other in view.footways.distances(lot) if other in view.held)
            party = [each for each in people if each in able or not each.able]
            for walkers in (party, able):
                yield from (Move(leg, Why.COME_HOME, home) for leg in _legs_home(situation, walkers, home))
