"""Formats the numbers that several screens show, each with a tooltip that explains it."""

from functools import partial

from game.frost.content.stats import RESERVES, Reserve
from game.frost.preview import Preview
from game.frost.view import PersonView
from game.ui.narration.frost.cards import trigger_lines
from game.ui.narration.number_format import chance
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, joined, styled

RESERVE_ICONS: dict[Reserve, tuple[str, str]] = {
    "health": ("♥", "bad"),
    "sanity": ("♦", "infection"),
    "energy": ("▲", "accent"),
}
"""This gives the sign and the tone of each reserve."""


def reserve_tip(session: FrostSession, person: PersonView, reserve: Reserve) -> list[Words]:
    figure = session.app.tr("{now} of {most}", now=person.now[reserve], most=person.most[reserve])
    return [*session.words.card(session.content.reserves[reserve]), figure]


def reserves_line(session: FrostSession, person: PersonView) -> Line:
    """Returns a person's reserves in brief, such as "♥4 ♦5 ▲2"."""

    def figure(reserve: Reserve) -> Line:
        now = person.now[reserve]
        low = session.is_low(person, reserve)
        line = [Span(*RESERVE_ICONS[reserve]), Span(now, "warn" if low else "text", bold=low)]
        return styled(line, tip=partial(reserve_tip, session, person, reserve))

    return joined(" ", [figure(reserve) for reserve in RESERVES])


def ally_problems(session: FrostSession, ally: PersonView) -> list[Span]:
    tr = session.app.tr
    found = [
        (ally.collapsed, tr("must be hauled"), tr("An ally who is hauled gives no help.")),
        (not ally.now["energy"], tr("no Energy"), tr("An ally with no Energy gives no help.")),
        (not ally.fed, tr("no Food"), tr("Whoever went without Food recovers nothing.")),
    ]
    return [Span(name, "warn", tip=[why].copy) for holds, name, why in found if holds]


def pass_chance(session: FrostSession, plan: Preview) -> Line:
    """Returns the chance of passing a plan's test, if it has one."""
    if not plan.test:
        return []
    return styled(chance(plan.test.pool.chance()), tip=partial(preview_lines, session, plan))


def preview_lines(session: FrostSession, plan: Preview) -> list[Words]:
    """Says all that a command would cost and give, and where its dice come from."""
    say, words = session.app.say, session.words
    lines: list[Words] = []
    if plan.actions:
        lines.append(say("Takes {count} {count:action|actions}.", count=plan.actions))
    if plan.cost:
        lines.append(say("Costs {cost}", cost=words.goods(plan.cost)))
    if any(plan.gain.values()):
        lines.append(say("Gives {gain}", gain=words.goods(plan.gain)))
    lines += trigger_lines(words, plan.triggers)
    if plan.test:
        lines += [words.skill_test(plan.test), *words.contributions(plan.test.shares)]
    return lines
