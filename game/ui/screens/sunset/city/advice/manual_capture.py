"""This gives advice on taking a building order by order: where to go, and what to do there."""

from functools import partial

from game.engine.commands import Refusal
from game.sunset.actions.capture import Capture
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.ui.narration.sunset.stats import level_for
from game.ui.screens.sunset.city.advice.base import Advice
from game.ui.screens.sunset.city.explained_numbers import about_ap, about_capture
from game.ui.screens.sunset.city.order_draft import draft_order
from game.ui.screens.sunset.city.selection import Selection, capture_leads
from game.ui.screens.sunset.city.targets import next_target
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, spans


def _possible(selection: Selection, kind: str) -> Preview | None:
    draft = draft_order(selection, kind)
    return draft.plan if draft.commands and isinstance(draft.plan, Preview) else None


def _most_danger(session: SunsetSession) -> Span:
    return Span(session.rules.capture.most_danger, tip=partial(about_capture, session))


def advice_at_home(selection: Selection) -> Advice:
    session, view, here = selection.session, selection.session.view, selection.squad.lot
    say, place = session.app.say, session.words.place
    shaky = [
        it
        for it in view.attacks
        if it.night == view.day and it.holds * 100 < session.tuning.advises.shaky_holds
    ]
    if any(attack.target == here for attack in shaky) and _possible(selection, "barricade"):
        return Advice(say("They come here tonight: raise the barricade."), "barricade")
    if len(view.held) >= view.goal:
        return Advice(say("You hold enough. Fortify the border, and hold it until dawn."))
    lot = next_target(selection, here)
    if lot is None:
        return Advice(say("Nothing is left to take here."))
    if (
        view.lots[lot].enemies is None
        and view.footways.distances(here)[lot] == 1
        and _possible(selection, "scout")
    ):
        return Advice(say("Scout first, to see which building is safest."), "scout")
    return Advice(say("Walk to {place}, to take it next.", place=place(lot)), "walk", lot)


def advice_at_target(selection: Selection) -> Advice:
    session, here = selection.session, selection.squad.here
    say, most = session.app.say, session.rules.capture.most_danger
    if here.enemies is None:
        return Advice(say("Scout this lot, to count the dead."), "scout")
    if here.danger[0] - here.noise > most:
        return _fight_advice(selection)
    if here.locked:
        return Advice(say("Open the locked door."), "open")
    if here.danger[0] > most:
        return search_meanwhile(
            selection, say("Only noise keeps danger over {most}%. It will fade.", most=_most_danger(session))
        )
    plan = session.plan(Capture.by(selection.squad))
    if not isinstance(plan, Refusal):
        return Advice(say("It is quiet enough: capture it."), "capture")
    if plan.reason is RefusalReason.NEEDS_ABILITY:
        return search_meanwhile(selection, _technician_wanted(selection))
    if plan.reason is RefusalReason.NO_AP:
        ap = Span(session.rules.capture.ap, tip=partial(about_ap, session))
        return search_meanwhile(selection, say("Capture it next turn: that takes {ap} AP.", ap=ap))
    if _possible(selection, "search"):
        return search_meanwhile(selection, session.words.refusal(plan))
    lot = next_target(selection, here.lot)
    line = [*session.words.refusal(plan), *spans([" ", say("Search other buildings for it.")])]
    return Advice(line, "walk", lot) if lot is not None else Advice(line)


def search_meanwhile(selection: Selection, why: Line) -> Advice:
    """Advises a search while the squad can do nothing towards the capture."""
    say = selection.session.app.say
    if _possible(selection, "search"):
        return Advice(spans([why, " ", say("Meanwhile, search.")]), "search")
    return Advice(why)


def _fight_advice(selection: Selection) -> Advice:
    session, here = selection.session, selection.squad.here
    say, advises, fight = session.app.say, session.tuning.advises, _possible(selection, "fight")
    win = fight.fight.win * 100 if fight and fight.fight else 0
    if win < advises.safe_win and not here.scouted and _possible(selection, "scout"):
        return Advice(say("Scout again, to draw out a few at a time."), "scout")
    if win >= advises.fair_win:
        return Advice(say("Fight the danger down to {most}%.", most=_most_danger(session)), "fight")
    if any(each.able and not each.ap for each in selection.party):
        return Advice(say("A fight is risky now. Wait until all have AP."))
    if (lure := _possible(selection, "lure")) and lure.danger_after is not None:
        return Advice(say("Too many to fight safely: lure some away."), "lure")
    lot = next_target(selection, here.lot)
    if lot is not None and session.view.lots[lot].danger[1] < here.danger[0]:
        return Advice(
            say("Too many here. Bring more people, or try {place}.", place=session.words.place(lot)),
            "walk",
            lot,
        )
    return Advice(say("Too many here. Bring more people."))


def _technician_wanted(selection: Selection) -> Line:
    session = selection.session
    level = Span(level_for(session.content, "captures"), tip=partial(about_capture, session))
    if leads := [each.id for each in capture_leads(session.view.survivors.values())]:
        return session.app.say(
            "A capture needs a Technician {level}: bring {names}.",
            level=level,
            names=session.words.names(leads[:2]),
        )
    return session.app.say(
        "Nobody is a Technician {level}. Barricades and traps train one; signs of life may lead to one.",
        level=level,
    )
