"""The top warning names the gravest trouble that no order mends now. It stands above the advice."""

from functools import partial

from msgspec import Struct

from game.city.clock import Phase
from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.sunset.actions.operate import Operate
from game.sunset.ai.planner.care import hiding_medics
from game.sunset.ai.planner.shortages import likeliest_source
from game.sunset.components import Task
from game.sunset.content.stats import Resource
from game.sunset.people import capture_leads
from game.sunset.refusals import RefusalReason
from game.sunset.view import SurvivorView, View
from game.ui.narration.sunset.stats import level_for
from game.ui.screens.sunset.city.alerts import infection_line
from game.ui.screens.sunset.city.explained_numbers import about_capture
from game.ui.screens.sunset.food_status import food_short
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, joined, styled


class Trouble(Struct, frozen=True):
    line: Line
    lot: int | None = None
    """What is lacking is likeliest to be found here."""


@cached_per_state
def top_warning(session: SunsetSession, helped: int | None) -> Trouble | None:
    """Returns the gravest warning. Whatever would kill before tomorrow comes first.

    `helped` is a patient to whom the advice is sending a Medic.
    """
    sick = [each for each in _patients(session.view) if each.id != helped]
    failing = [each for each in sick if not each.able or 0 < (each.turns_to_live or 0) <= len(Phase)]
    return (
        _untreated(session, failing)
        or _hunger(session)
        or _untreated(session, sick)
        or _no_technician(session)
    )


def describe_patient(session: SunsetSession, patient: SurvivorView) -> Line:
    say, who = session.app.say, session.words.person(patient.id)
    if not patient.able:
        return say("{who} is dying.", who=who)
    if not patient.turns_to_live:
        return say("{who} is infected.", who=who)
    return [*infection_line(session, patient), Span(".")]


def _patients(view: View) -> list[SurvivorView]:
    """Returns those who need an operation and are not having one, the most urgent first."""
    tasks = {each.task for each in view.survivors.values()}
    sick = (each for each in view.survivors.values() if each.infection or not each.able)
    waiting = (each for each in sick if Task("operate", each.id) not in tasks)
    return sorted(waiting, key=lambda each: (each.able, -each.infection))


def _untreated(session: SunsetSession, sick: list[SurvivorView]) -> Trouble | None:
    say = session.app.say
    for patient in sick:
        squad = session.squad(each.id for each in session.view.squads()[patient.lot])
        operation = next(it for it in squad.suggest(Operate) if it.patient == patient.id)
        if not isinstance(refusal := session.plan(operation), Refusal):
            continue
        trouble = describe_patient(session, patient)
        if lots := hiding_medics(session.situation, patient):
            where = say("A Medic is hiding at {place}.", place=session.words.place(lots[0]))
            return Trouble(joined(" ", [trouble, where]), lots[0])
        if refusal.reason is not RefusalReason.LACKS:
            why = styled(session.words.refusal(refusal), tip=Vitals(session, patient).infection().tip)
            return Trouble(joined(" ", [trouble, say("Nobody there can operate now."), why]))
        need = int(refusal.facts["need"])
        price = session.words.resources({"medicine": need})
        have = Span(refusal.facts["have"], tip=price[0].tip)
        trouble = joined(
            " ", [trouble, say("An operation takes {cost}: {have} at hand.", cost=price, have=have)]
        )
        if session.view.owned("medicine") < need:
            return _where_to_find(session, trouble, "medicine")
        return Trouble(
            joined(" ", [trouble, say("The rest is in the stock or in other packs: meet at home.")])
        )
    return None


def _hunger(session: SunsetSession) -> Trouble | None:
    if not food_short(session.view):
        return None
    return _where_to_find(session, session.app.say("Food runs out at dawn."), "food")


def _no_technician(session: SunsetSession) -> Trouble | None:
    if capture_leads(session.view.survivors.values()):
        return None
    line = session.app.say(
        "Nobody is a Technician {level}. Barricades and traps train one; signs of life may lead to one.",
        level=Span(level_for(session.content, "captures"), tip=partial(about_capture, session)),
    )
    return Trouble(line)


def _where_to_find(session: SunsetSession, trouble: Line, resource: Resource) -> Trouble:
    if (source := likeliest_source(session.situation, resource)) is None:
        return Trouble(trouble)
    where = session.app.say("There may be some at {place}.", place=session.words.place(source))
    return Trouble(joined(" ", [trouble, where]), source)
