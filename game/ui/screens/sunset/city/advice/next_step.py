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
    play, say = selection.play, selection.play.app.say
    if (
        urgent := infection_item_advice(play)
        or operation_advice(play)
        or _return_before_night(selection)
        or _shore_up_advice(play)
        or treatment_advice(play)
    ):
        return urgent
    if arms := repair_advice(play):
        return arms
    if not idle(selection.party):
        if idle(play.view.survivors.values()):
            return Advice(say("Others are waiting for orders: {key}.", key=key_span(play, "next")))
        return (
            _halt_advice(play)
            or _promotion(play)
            or _stalled_order_advice(play)
            or Advice(
                say("End the turn, and standing orders go on: {key}.", key=key_span(play, "city.end_turn"))
            )
        )
    advice = (siege_advice(selection) if should_prepare_for_siege(play) else None) or _expand(selection)
    spent = [each for each in selection.party if each.able and not each.ap]
    if advice.kind == "walk" and spent:
        return search_meanwhile(selection, say("Move on together next turn."))
    if advice.lot is not None and not _can_walk(selection, advice.lot):
        return Advice(spans(play.obstacle(Walk.by(selection.travellers, advice.lot)) or ""))
    return advice


def _expand(selection: Selection) -> Advice:
    """Advises on the next building: order by order for the first, to teach how, and by Take after that."""
    play, at_home = selection.play, selection.squad.here.held
    if not _is_first_capture(play.view) and (taking := _take_advice(selection)):
        return taking
    advice = (advice_at_home if at_home else advice_at_target)(selection)
    if advice.kind == "walk" and at_home and not _is_first_capture(play.view):
        return replace(advice, line=joined(" ", [advice.line, _better_odds(play)]))
    return advice


def _is_first_capture(view: View) -> bool:
    return view.day == 1 and sum(lot.ever_held for lot in view.lots.values()) < 2


def _take_advice(selection: Selection) -> Advice | None:
    play, view = selection.play, selection.play.view
    if len(view.held) >= view.goal + play.rules.night.roused_attacks or not (
        take := suggested_take(selection)
    ):
        return None
    joins = take.lot in being_taken(view)
    line = play.app.say(
        "Join those who are taking {place}." if joins else "Take {place} next.",
        place=play.words.place(take.lot),
    )
    if take.least_odds < play.least_odds:
        line = play.app.say(
            "Nothing near can be taken at {odds}%. {place} can, at {less}%.",
            odds=least_odds(play.words, play.least_odds),
            less=least_odds(play.words, take.least_odds),
            place=play.words.place(take.lot),
        )
        line = joined(" ", [line, _better_odds(play)])
    task = being_taken(view)[take.lot][0].task if joins else None
    accepted = task.least_odds if task else play.least_odds if is_experienced(play) else None
    return Advice(line, "take", command=take, at_once=take.least_odds == accepted)


def _better_odds(play: SunsetSession) -> Line:
    return play.app.say(
        "For better odds, search ({search}) for arms and people, mend weapons ({repair}), "
        "or lure the dead off ({lure}).",
        **order_keys(play, "search", "repair", "lure"),
    )


def _shore_up_advice(play: SunsetSession) -> Advice | None:
    """Advises shoring up, once a turn, on the two evenings before an attack."""
    view, order = play.view, ShoreUp(play.least_odds)
    due = view.phase is Phase.EVENING and any(attack.night <= view.day + 1 for attack in view.attacks)
    if not due or play.gave_this_turn(order) or isinstance(play.plan(order), Refusal):
        return None
    return Advice(play.app.say("An attack is in doubt: shore up against it."), "shore", command=order)


def _halt_advice(play: SunsetSession) -> Advice | None:
    if play.view.phase is not Phase.MORNING or not (far := isolated_targets(play.view)):
        return None
    team = being_taken(play.view)[far[0]]
    line = play.app.say(
        "{place} is not next to a held building: its team may be left outside at night. Halt them.",
        place=play.words.place(far[0]),
    )
    return Advice(line, "halt", command=Halt(tuple(each.id for each in team if each.lot == team[0].lot)))


def _stalled_order_advice(play: SunsetSession) -> Advice | None:
    """Points out a standing order that would stop as soon as the turn is ended."""
    for lot, team in being_taken(play.view).items():
        plan = team[0].task and play.plan(Take((team[0].id,), lot, team[0].task.least_odds))
        if isinstance(plan, Refusal) and plan.reason is RefusalReason.ODDS_SHORT:
            place, reason = play.words.place(lot), play.words.refusal(plan)
            stops = play.app.say("{place}: the order will stop. {reason}", place=place, reason=reason)
            how = play.app.say("Choose other odds or another building ({take}).", **order_keys(play, "take"))
            return Advice(joined(" ", [stops, how]))
    return None


def _promotion(play: SunsetSession) -> Advice | None:
    """Advises a promotion, in the morning only, since all are then taken one after another."""
    for each in play.view.survivors.values() if play.view.phase is Phase.MORNING else ():
        if each.able and each.promotions:
            line = play.app.say("{who} can be promoted", who=play.words.person(each.id))
            return Advice(line, command=Promote.of(each)[0])
    return None


def _can_walk(selection: Selection, lot: int) -> bool:
    return isinstance(selection.play.plan(Walk.by(selection.travellers, lot)), Preview)


def _arrives_this_turn(selection: Selection, lot: int) -> bool:
    plan, survivors = selection.play.plan(Walk.by(selection.travellers, lot)), selection.play.view.survivors
    return isinstance(plan, Preview) and all(
        survivors[who].ap >= plan.ap for who in plan.who if survivors[who].able
    )


def _return_before_night(selection: Selection) -> Advice | None:
    play, squad, view = selection.play, selection.squad, selection.play.view
    if not any(each.ap for each in squad.people):
        return None
    if view.phase is Phase.EVENING and view.held and sleeping_outside(view, {squad.people[0].id: squad.lot}):
        near, steps = view.near_held, view.footways.distances(squad.lot)
        lot = min(view.held, key=steps.__getitem__)
        if not _arrives_this_turn(selection, lot):
            lot = min(near, key=lambda it: (steps[it], view.lots[it].danger[1]))
        line = play.app.say(
            "Night is coming: get back to {place}."
            if lot in view.held
            else "Night is coming: from {place}, they can get inside next door.",
            place=play.words.place(lot),
        )
        return Advice(line, "walk", lot) if _can_walk(selection, lot) else None
    return None
