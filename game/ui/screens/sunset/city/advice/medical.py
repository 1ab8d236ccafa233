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


def describe_patient(play: SunsetSession, patient: SurvivorView) -> Line:
    say, who = play.app.say, play.words.person(patient.id)
    if not patient.able:
        return say("{who} is dying.", who=who)
    if not patient.turns_to_live:
        return say("{who} is infected.", who=who)
    count = Span(patient.turns_to_live, "infection", tip=Vitals(play, patient).infection().tip)
    return say("{who} is infected, with {count} {count:turn|turns} left.", who=who, count=count)


def operation(play: SunsetSession, patient: SurvivorView) -> Operate:
    remedies = care(play.squad([each.id for each in play.view.squads()[patient.lot]]))
    return next(it for it in remedies if isinstance(it, Operate) and it.patient == patient.id)


def infection_item_advice(play: SunsetSession) -> Advice | None:
    """Advises an item against the infection, once none of its effect would be wasted."""
    infected = (each for each in play.view.survivors.values() if each.infection)
    for each in sorted(infected, key=lambda each: -each.infection):
        for gear in play.squad([each.id]).gear():
            item, use = play.content.items.get(gear.kind), UseItem(each.id, gear.id)
            effects = item.use.effects if item and item.use else ()
            helps = any(it.do == "infection" and 0 < -it.by <= each.infection for it in effects)
            if helps and isinstance(play.plan(use), Preview):
                how = play.app.say("This would help: {item}.", item=play.words.gear(gear))
                return Advice(joined(" ", [describe_patient(play, each), how]), "use", command=use)
    return None


def operation_advice(play: SunsetSession) -> Advice | None:
    for patient in patients(play.view):
        command = operation(play, patient)
        if isinstance(plan := play.plan(command), Preview) and plan.work:
            how = play.app.say(
                "Operate now: {cost}, {chance} to finish at once."
                if plan.cost
                else "Operate now: {chance} to finish at once.",
                cost=play.words.resources(plan.cost),
                chance=styled(chance(plan.work.finish), tip=lambda: [about_work(play)]),
            )
            return Advice(joined(" ", [describe_patient(play, patient), how]), "heal", command=command)
    return None


def treatment_advice(play: SunsetSession) -> Advice | None:
    """Advises care for anyone with a penalty, unless an operation needs the Medicine."""
    view, rules = play.view, play.rules
    waiting = sum(bool(each.infection) or not each.able for each in view.survivors.values())
    for command, patient in _treatments(play):
        spare = view.available(patient.lot, "medicine") > waiting * rules.medicine.rescue_medicine
        hurt = isinstance(command, Treat) and patient.health <= rules.health.serious
        shocked = isinstance(command, Sedate) and patient.penalties.get("will")
        if not (spare and (hurt or shocked)) or isinstance(play.plan(command), Refusal):
            continue
        who = play.words.person(patient.id)
        line = play.app.say(
            "{who} is badly hurt: treat the wound." if hurt else "{who} needs a sedative.", who=who
        )
        return Advice(line, "heal", None, command)
    return None


def _treatments(play: SunsetSession) -> Iterator[tuple[Command, SurvivorView]]:
    serious = play.rules.health.serious
    for people in play.view.squads().values():
        if not any(each.health <= serious or each.penalties.get("will") for each in people):
            continue
        for command in care(play.squad(each.id for each in people)):
            if isinstance(command, Treat | Sedate):
                yield command, play.view.survivors[command.patient]
