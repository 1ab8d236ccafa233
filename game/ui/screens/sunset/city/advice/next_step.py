"""This chooses one line of advice on the active squad's next step."""

from msgspec.structs import replace

from game.city.clock import Phase
from game.engine.commands import Refusal
from game.sunset.actions.halt import Halt
from game.sunset.actions.promote import Promote
from game.sunset.actions.walk import Walk
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.ai.take import Take
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.view import View
from game.ui.narration.sunset.survivors import least_odds
from game.ui.screens.sunset.city.advice.base import Advice, is_experienced, key_span, order_keys
from game.ui.screens.sunset.city.advice.manual_capture import (
    advice_at_home,
    advice_at_target,
    search_meanwhile,
)
from game.ui.screens.sunset.city.advice.medical import (
    infection_item_advice,
    operation_advice,
    treatment_advice,
)
from game.ui.screens.sunset.city.advice.siege import siege_advice
from game.ui.screens.sunset.city.advice.weapons import repair_advice
from game.ui.screens.sunset.city.selection import Selection, idle
from game.ui.screens.sunset.city.targets import being_taken, isolated_targets, suggested_take
from game.ui.screens.sunset.city.turn_end import sleeping_outside
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.siege import should_prepare_for_siege
from game.ui.spans import Line, joined, spans


def advise(selection: Selection) -> Advice:
    session, say = selection.session, selection.session.app.say
    if (
        urgent := infection_item_advice(session)
        or operation_advice(session)
        or _return_before_night(selection)
        or _shore_up_advice(session)
        or treatment_advice(session)
    ):
        return urgent
    if arms := repair_advice(session):
        return arms
    if not idle(selection.party):
        if idle(session.view.survivors.values()):
            return Advice(say("Others are waiting for orders: {key}.", key=key_span(session, "next")))
        return (
            _halt_advice(session)
            or _promotion(session)
            or _stalled_order_advice(session)
            or Advice(
                say("End the turn, and standing orders go on: {key}.", key=key_span(session, "city.end_turn"))
            )
        )
    advice = (siege_advice(selection) if should_prepare_for_siege(session) else None) or _expand(selection)
    spent = [each for each in selection.party if each.able and not each.ap]
    if advice.kind == "walk" and spent:
        return search_meanwhile(selection, say("Move on together next turn."))
    if advice.lot is not None and not _can_walk(selection, advice.lot):
        return Advice(spans(session.obstacle(Walk.by(selection.travellers, advice.lot)) or ""))
    return advice


def _expand(selection: Selection) -> Advice:
    """Advises on the next building: order by order for the first, to teach how, and by Take after that."""
    session, at_home = selection.session, selection.squad.here.held
    if not _is_first_capture(session.view) and (taking := _take_advice(selection)):
        return taking
    advice = (advice_at_home if at_home else advice_at_target)(selection)
    if advice.kind == "walk" and at_home and not _is_first_capture(session.view):
        return replace(advice, line=joined(" ", [advice.line, _better_odds(session)]))
    return advice


def _is_first_capture(view: View) -> bool:
    return view.day == 1 and sum(lot.ever_held for lot in view.lots.values()) < 2


def _take_advice(selection: Selection) -> Advice | None:
    session, view = selection.session, selection.session.view
    if len(view.held) >= view.goal + session.rules.night.roused_attacks or not (
        take := suggested_take(selection)
    ):
        return None
    joins = take.lot in being_taken(view)
    line = session.app.say(
        "Join those who are taking {place}." if joins else "Take {place} next.",
        place=session.words.place(take.lot),
    )
    if take.least_odds < session.least_odds:
        line = session.app.say(
            "Nothing near can be taken at {odds}%. {place} can, at {less}%.",
            odds=least_odds(session.words, session.least_odds),
            less=least_odds(session.words, take.least_odds),
            place=session.words.place(take.lot),
        )
        line = joined(" ", [line, _better_odds(session)])
    task = being_taken(view)[take.lot][0].task if joins else None
    accepted = task.least_odds if task else session.least_odds if is_experienced(session) else None
    return Advice(line, "take", command=take, at_once=take.least_odds == accepted)


def _better_odds(session: SunsetSession) -> Line:
    return session.app.say(
        "For better odds, search ({search}) for arms and people, mend weapons ({repair}), "
        "or lure the dead off ({lure}).",
        **order_keys(session, "search", "repair", "lure"),
    )


def _shore_up_advice(session: SunsetSession) -> Advice | None:
    """Advises shoring up, once a turn, on the two evenings before an attack."""
    view, order = session.view, ShoreUp(session.least_odds)
    due = view.phase is Phase.EVENING and any(attack.night <= view.day + 1 for attack in view.attacks)
    if not due or session.gave_this_turn(order) or isinstance(session.plan(order), Refusal):
        return None
    return Advice(session.app.say("An attack is in doubt: shore up against it."), "shore", command=order)


def _halt_advice(session: SunsetSession) -> Advice | None:
    if session.view.phase is not Phase.MORNING or not (far := isolated_targets(session.view)):
        return None
    team = being_taken(session.view)[far[0]]
    line = session.app.say(
        "{place} is not next to a held building: its team may be left outside at night. Halt them.",
        place=session.words.place(far[0]),
    )
    return Advice(line, "halt", command=Halt(tuple(each.id for each in team if each.lot == team[0].lot)))


def _stalled_order_advice(session: SunsetSession) -> Advice | None:
    """Points out a standing order that would stop as soon as the turn is ended."""
    for lot, team in being_taken(session.view).items():
        plan = team[0].task and session.plan(Take((team[0].id,), lot, team[0].task.least_odds))
        if isinstance(plan, Refusal) and plan.reason is RefusalReason.ODDS_SHORT:
            place, reason = session.words.place(lot), session.words.refusal(plan)
            stops = session.app.say("{place}: the order will stop. {reason}", place=place, reason=reason)
            how = session.app.say(
                "Choose other odds or another building ({take}).", **order_keys(session, "take")
            )
            return Advice(joined(" ", [stops, how]))
    return None


def _promotion(session: SunsetSession) -> Advice | None:
    """Advises a promotion, in the morning only, since all are then taken one after another."""
    for each in session.view.survivors.values() if session.view.phase is Phase.MORNING else ():
        if each.able and each.promotions:
            line = session.app.say("{who} can be promoted", who=session.words.person(each.id))
            return Advice(line, command=Promote.of(each)[0])
    return None


def _can_walk(selection: Selection, lot: int) -> bool:
    return isinstance(selection.session.plan(Walk.by(selection.travellers, lot)), Preview)


def _arrives_this_turn(selection: Selection, lot: int) -> bool:
    plan, survivors = (
        selection.session.plan(Walk.by(selection.travellers, lot)),
        selection.session.view.survivors,
    )
    return isinstance(plan, Preview) and all(
        survivors[who].ap >= plan.ap for who in plan.who if survivors[who].able
    )


def _return_before_night(selection: Selection) -> Advice | None:
    session, squad, view = selection.session, selection.squad, selection.session.view
    if not any(each.ap for each in squad.people):
        return None
    if view.phase is Phase.EVENING and view.held and sleeping_outside(view, {squad.people[0].id: squad.lot}):
        near, steps = view.near_held, view.footways.distances(squad.lot)
        lot = min(view.held, key=steps.__getitem__)
        if not _arrives_this_turn(selection, lot):
            lot = min(near, key=lambda it: (steps[it], view.lots[it].danger[1]))
        line = session.app.say(
            "Night is coming: get back to {place}."
            if lot in view.held
            else "Night is coming: from {place}, they can get inside next door.",
            place=session.words.place(lot),
        )
        return Advice(line, "walk", lot) if _can_walk(selection, lot) else None
    return None
