"""Words a push: its name and its price, the price of a whole set, and the risks of refusing them all."""

from collections import Counter

from game.content.text import N_
from game.sunset.preview import Preview, PushOption
from game.sunset.rules.pushes import extra_push
from game.ui.narration.lists import commas
from game.ui.narration.number_format import risk
from game.ui.screens.sunset.fight.harm import harm_tables
from game.ui.screens.sunset.odds import noise_line
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, spans, styled

_NAMES = {"fire": N_("Fire away"), "throw": N_("Throw it"), "break": N_("Break it"), "grit": N_("Grit teeth")}


def push_name(session: SunsetSession, push: PushOption) -> str:
    extra = extra_push(session.content, push.kind)
    return session.app.tr(extra.name if extra else _NAMES[push.kind])


def push_icon(session: SunsetSession, push: PushOption) -> Line:
    if push.kind == "grit":
        return [Span(" ♦ ", "info")]
    thing = push.weapon or _item(push)
    return session.icon(thing) if thing else [Span(" ▲ ", "good")]


def _item(push: PushOption) -> str | None:
    """Returns the item that a push of the content's own uses, if it comes from one."""
    table, _, owner = push.kind.partition("/")[0].partition(".")
    return owner if table == "items" else None


def push_price(session: SunsetSession, push: PushOption) -> Line:
    """Returns what one push gives up, in a few words."""
    words = session.words
    if extra := extra_push(session.content, push.kind):
        used = [words.gear(item)] if (item := _item(push)) else []
        return commas([*filter(None, [used, words.effects(extra.effects, {})])])
    if push.kind == "fire":
        return spans(["-", words.resources({"ammo": push.ammo})]) if push.ammo else session.app.say("noise")
    if push.weapon:
        return spans(["-", words.gear(push.weapon)])
    return spans(["-", session.app.say("{will} Will", will=session.rules.pushes.grit_will)])


def push_sentence(session: SunsetSession, push: PushOption) -> Line:
    return session.app.say(
        "{who}: {push}, {adds} ({price}).",
        who=session.words.person(push.who),
        push=Span(push_name(session, push), "bright"),
        adds=Span(f"+{push.adds}", "accent"),
        price=styled(push_price(session, push) or session.app.say("nothing"), "warn"),
    )


def total_price(session: SunsetSession, plan: Preview) -> Line:
    """Returns all that a set of pushes costs, with the noise that it makes."""
    words, parts, kinds = session.words, list[Line](), Counter(push.kind for push in plan.pushes)
    lost = [push.weapon for push in plan.pushes if push.weapon and push.kind != "fire"]
    if plan.cost or lost:
        parts.append(words.resources(plan.cost, lost))
    if kinds["grit"]:
        will, people = session.rules.pushes.grit_will, [it.who for it in plan.pushes if it.kind == "grit"]
        parts.append(
            session.app.say("{will} Will ({who})", will=will * len(people), who=words.people(people))
        )
    for push in plan.pushes:
        if push.kind not in _NAMES and push_price(session, push):
            parts.append(spans([push_price(session, push), " (", words.person(push.who), ")"]))
    price = styled(commas([*filter(None, parts)]) or session.app.say("nothing"), "warn")
    noise: Words = [Span(" · ", "dim"), noise_line(session, plan.sounds)] if plan.sounds else ""
    return spans([session.app.say("In all: {price}", price=price), noise])


def refusal_warnings(session: SunsetSession, plan: Preview) -> list[Line]:
    """Says what the defeat risks, if the plan refuses every push."""
    question, say = session.view.question, session.app.say
    if plan.pushes or not (question and question.fight):
        return []
    return [
        say("The fight will be lost, and each fighter rolls a d6."),
        *harm_tables(session, question.fight.odds.line, question.fight.odds.enemies),
        say("The chance that someone dies of this is {death}.", death=risk(plan.death or 0)),
    ]
