"""Proposes answering the calls that are worth it, with as few people as can safely go."""

from collections.abc import Iterator, Sequence

from game.effects.vocabulary import Effect
from game.sunset.actions.answer import Answer
from game.sunset.ai.planner.effect_worth import total_worth
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.content.calls import CallKind
from game.sunset.people import by_lot, capture_leads, ids
from game.sunset.view import CallView, SurvivorView

_USUALLY_PASSED = 0.6
"""A scene's test is taken to be passed this often, since its cast is not yet known."""
_DEAREST_WAY = 1.0
"""Nobody is sent by a way whose ambush costs more than this."""


def _worth(situation: Situation, effects: Sequence[Effect]) -> float:
    return total_worth(situation, effects) / 2


def call_worth(situation: Situation, call: CallView) -> float:
    """Returns what answering gains, and spares the group, less what it costs in resources."""
    kind = situation.content.calls[call.kind]
    choices = situation.content.scenes[kind.scene].choices.values() if kind.scene else ()
    best = max(
        (_worth(situation, it.passed.effects) * (_USUALLY_PASSED if it.test else 1) for it in choices),
        default=0,
    )
    price = 0 if call.paid else situation.price(kind.cost)
    return _worth(situation, kind.effects) + best - _worth(situation, kind.missed) - price


def crews_for(kind: CallKind, people: Sequence[SurvivorView]) -> list[list[SurvivorView]]:
    """Returns ever larger crews: the experts, the best guide, and last those who can lead a capture."""
    experts = [max(people, key=lambda each: each.levels[skill]) for skill in kind.skills]
    leads = capture_leads(people)
    queue = sorted(people, key=lambda it: (it not in experts, it in leads, -it.bonus("stealth")))
    fewest = min(len(queue), max(kind.people, len(set(ids(experts)))))
    return [[it for it in people if it in queue[:size]] for size in range(fewest, len(queue) + 1)]


def _price(situation: Situation, crew: Sequence[SurvivorView], call: CallView, most: float) -> float | None:
    """Returns the price in time and risk if it is under `most`, and they can be in by nightfall."""
    answer = Answer(ids(crew), call.lot)
    if not (plan := situation.preview(answer)):
        return None
    ap = plan.ap + max(0, situation.from_held[call.lot] - 1)
    if any(each.ap + each.full_ap * situation.turns_left_today < ap for each in crew):
        return None
    time = (ap + 1) / situation.rules.carrying.action_points * len(crew) / len(situation.able)
    if time >= most:  # The risk is slow to work out.
        return None
    risk = situation.ambush_price(answer)
    return time + risk if risk < _DEAREST_WAY and time + risk < most else None


def best_answer(situation: Situation, people: Sequence[SurvivorView], call: CallView) -> Answer | None:
    """Returns the cheapest way for some of these people to answer, if any costs less than it is worth."""
    kind, best, least = situation.content.calls[call.kind], None, call_worth(situation, call)
    for squad in by_lot(people).values() if least > 0 else ():
        for crew in crews_for(kind, squad):
            if (price := _price(situation, crew, call, least)) is not None:
                best, least = Answer(ids(crew), call.lot), price
    return best


def answer_calls(situation: Situation, free: Sequence[SurvivorView]) -> Iterator[Move]:
    """Proposes a crew for each call that has none. At the start of a turn it may come out of a Take."""
    view = situation.view
    tasks = [(each, each.task) for each in situation.able if each.task]
    for call in view.calls:  # Those who have arrived need not wait for a companion who is out of time.
        ap = situation.content.calls[call.kind].ap
        sent = [each for each, task in tasks if (task.kind, task.target) == ("answer", call.lot)]
        if ready := [each for each in sent if each.lot == call.lot and each.ap >= ap]:
            yield Move(Answer(ids(ready), call.lot), Why.CALL, call.lot)
    seen_to = {task.target for _, task in tasks if task.kind == "answer"}
    calls = [call for call in view.calls if call.lot not in seen_to and situation.uses("calls")]
    takers = [each for each, task in tasks if task.kind == "take" and each.ap == each.full_ap]
    people = [each for each in situation.able if each.ap and (each in free or each in takers)]
    for call in sorted(calls, key=lambda it: -call_worth(situation, it)):
        if answer := best_answer(situation, people, call):
            yield Move(answer, Why.CALL, call.lot)
