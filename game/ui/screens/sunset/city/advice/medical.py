"""This gives advice on the sick and the hurt, in any squad."""

from collections.abc import Iterator

from game.engine.commands import Command, Refusal
from game.sunset.actions.operate import Operate
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.treat import Treat
from game.sunset.actions.use_item import UseItem
from game.sunset.ai.suggestions import care
from game.sunset.components import Task
from game.sunset.preview import Preview
from game.sunset.view import SurvivorView, View
from game.ui.narration.number_format import chance
from game.ui.screens.sunset.city.advice.base import Advice
from game.ui.screens.sunset.city.explained_numbers import about_work
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, joined, styled


def patients(view: View) -> list[SurvivorView]:
    """Returns those who need an operation and are not having one, the most urgent first."""
    tasks = {each.task for each in view.survivors.values()}
    sick = (each for each in view.survivors.values() if each.infection or not each.able)
    waiting = (each for each in sick if Task("operate", each.id) not in tasks)
    return sorted(waiting, key=lambda each: (each.able, -each.infection))


def describe_patient(session: SunsetSession, patient: SurvivorView) -> Line:
    say, who = session.app.say, session.words.person(patient.id)
    if not patient.able:
        return say("{who} is dying.", who=who)
    if not patient.turns_to_live:
        return say("{who} is infected.", who=who)
    count = Span(patient.turns_to_live, "infection", tip=Vitals(session, patient).infection().tip)
    return say("{who} is infected, with {count} {count:turn|turns} left.", who=who, count=count)


def operation(session: SunsetSession, patient: SurvivorView) -> Operate:
    remedies = care(session.squad([each.id for each in session.view.squads()[patient.lot]]))
    return next(it for it in remedies if isinstance(it, Operate) and it.patient == patient.id)


def infection_item_advice(session: SunsetSession) -> Advice | None:
    """Advises an item against the infection, once none of its effect would be wasted."""
    infected = (each for each in session.view.survivors.values() if each.infection)
    for each in sorted(infected, key=lambda each: -each.infection):
        for gear in session.squad([each.id]).gear():
            item, use = session.content.items.get(gear.kind), UseItem(each.id, gear.id)
            effects = item.use.effects if item and item.use else ()
            helps = any(it.do == "infection" and 0 < -it.by <= each.infection for it in effects)
            if helps and isinstance(session.plan(use), Preview):
                how = session.app.say("This would help: {item}.", item=session.words.gear(gear))
                return Advice(joined(" ", [describe_patient(session, each), how]), "use", command=use)
    return None


def operation_advice(session: SunsetSession) -> Advice | None:
    for patient in patients(session.view):
        command = operation(session, patient)
        if isinstance(plan := session.plan(command), Preview) and plan.work:
            how = session.app.say(
                "Operate now: {cost}, {chance} to finish at once."
                if plan.cost
                else "Operate now: {chance} to finish at once.",
                cost=session.words.resources(plan.cost),
                chance=styled(chance(plan.work.finish), tip=lambda: [about_work(session)]),
            )
            return Advice(joined(" ", [describe_patient(session, patient), how]), "heal", command=command)
    return None


def treatment_advice(session: SunsetSession) -> Advice | None:
    """Advises care for anyone with a penalty, unless an operation needs the Medicine."""
    view, rules = session.view, session.rules
    waiting = sum(bool(each.infection) or not each.able for each in view.survivors.values())
    for command, patient in _treatments(session):
        spare = view.available(patient.lot, "medicine") > waiting * rules.medicine.rescue_medicine
        hurt = isinstance(command, Treat) and patient.health <= rules.health.serious
        shocked = isinstance(command, Sedate) and patient.penalties.get("will")
        if not (spare and (hurt or shocked)) or isinstance(session.plan(command), Refusal):
            continue
        who = session.words.person(patient.id)
        line = session.app.say(
            "{who} is badly hurt: treat the wound." if hurt else "{who} needs a sedative.", who=who
        )
        return Advice(line, "heal", None, command)
    return None


def _treatments(session: SunsetSession) -> Iterator[tuple[Command, SurvivorView]]:
    serious = session.rules.health.serious
    for people in session.view.squads().values():
        if not any(each.health <= serious or each.penalties.get("will") for each in people):
            continue
        for command in care(session.squad(each.id for each in people)):
            if isinstance(command, Treat | Sedate):
                yield command, session.view.survivors[command.patient]
