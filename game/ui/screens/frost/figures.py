"""The numbers that several screens show, each with what it is made of."""

from functools import partial

from game.frost.content.stats import RESERVES, Reserve
from game.frost.preview import Preview
from game.frost.view import PersonView
from game.ui.narration.frost.cards import trigger_lines
from game.ui.narration.number_format import chance
from game.ui.screens.frost.play import Play
from game.ui.spans import Line, Span, Words, joined, styled

MARKS: dict[Reserve, tuple[str, str]] = {
    "health": ("♥", "bad"),
    "sanity": ("♦", "infection"),
    "energy": ("▲", "accent"),
}
"""The sign and the tone of each reserve."""


def reserve_tip(play: Play, person: PersonView, reserve: Reserve) -> list[Words]:
    figure = play.app.tr("{now} of {most}", now=person.now[reserve], most=person.most[reserve])
    return [*play.words.card(play.content.reserves[reserve]), figure]


def reserves(play: Play, person: PersonView) -> Line:
    """Such as "♥4 ♦5 ▲2"."""

    def figure(reserve: Reserve) -> Line:
        now = person.now[reserve]
        low = play.is_low(person, reserve)
        line = [Span(*MARKS[reserve]), Span(now, "warn" if low else "text", bold=low)]
        return styled(line, tip=partial(reserve_tip, play, person, reserve))

    return joined(" ", [figure(reserve) for reserve in RESERVES])


def troubles(play: Play, ally: PersonView) -> list[Span]:
    tr = play.app.tr
    found = [
        (ally.collapsed, tr("must be hauled"), tr("An ally who is hauled gives no help.")),
        (not ally.now["energy"], tr("no Energy"), tr("An ally with no Energy gives no help.")),
        (not ally.fed, tr("no Food"), tr("Whoever went without Food recovers nothing.")),
    ]
    return [Span(name, "warn", tip=[why].copy) for holds, name, why in found if holds]


def odds(play: Play, plan: Preview) -> Line:
    """The chance to pass its test, if it has one."""
    if not plan.test:
        return []
    return styled(chance(plan.test.pool.chance()), tip=partial(reckoning, play, plan))


def reckoning(play: Play, plan: Preview) -> list[Words]:
    """All that a command would cost and give, and where its dice come from."""
    say, words = play.app.say, play.words
    lines: list[Words] = []
    if plan.actions:
        lines.append(say("Takes {count} {count:action|actions}.", count=plan.actions))
    if plan.cost:
        lines.append(say("Costs {cost}", cost=words.goods(plan.cost)))
    if any(plan.gain.values()):
        lines.append(say("Gives {gain}", gain=words.goods(plan.gain)))
    lines += trigger_lines(words, plan.triggers)
    if plan.test:
        lines += [words.attempt(plan.test), *words.shares(plan.test.shares)]
    return lines
