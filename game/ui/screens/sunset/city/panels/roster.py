"""The roster lays out a squad as a table."""

from functools import partial

from msgspec.structs import replace

from game.sunset.content.stats import SKILLS
from game.sunset.view import SurvivorView
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals, skill_initial
from game.ui.spans import Span, Words, clickable, joined, length, recoloured, styled
from game.ui.widgets.table import Row, aligned

ALIGN = "nlrrrr"


def roster(selection: Selection, width: int, *, numbered: bool) -> list[Words]:
    session, members = selection.session, selection.members
    rows = [header(session)]
    for number, each in enumerate(members, 1):
        cap = session.app.key_label(str(number)) if numbered and number <= 9 else ""
        name, *figures = row(session, each)
        rows.append([[Span(cap.ljust(2), "accent"), name], *figures])
    head, *body = aligned(rows, width, ALIGN, gap=1, stretch=True)
    lines: list[Words] = [styled(head, "dim")]
    for each, line in zip(members, body, strict=True):
        if each.id in selection.picked:
            line = [replace(span, bg="inspected") for span in line]
        elif selection.picked:
            line = recoloured(line, "disabled")
        lines.append(clickable(line, partial(selection.toggle, each.id)) if numbered else line)
    return lines


def header(session: SunsetSession) -> Row:
    tr = session.app.tr
    skills = joined(" ", [skill_initial(session, skill) for skill in SKILLS])
    return ["", tr("AP"), tr("HP"), tr("Inf"), tr("Will"), [" ", skills]]


def row(session: SunsetSession, each: SurvivorView) -> Row:
    name = styled(session.words.person(each.id), tip=partial(_about, session, each.id))
    vitals = Vitals(session, each)
    return [[name, vitals.marks(short=True)], *vitals.columns()]


def _about(session: SunsetSession, who: int) -> list[Words]:
    tr, person, each = session.app.tr, session.view.people[who], session.view.survivors[who]
    gifts = [
        *(session.content.traits[it].name for it in person.traits),
        *(session.content.perks[it].name for it in each.perks),
    ]
    lines: list[Words] = [
        [
            session.words.person(each.id),
            Span(" · " + tr("the Leader") if each.id == session.view.leader else "", "dim"),
        ],
        ", ".join(map(tr, gifts)),
        joined(", ", [session.words.gear(gear) for gear in each.pack.gear]),
        session.words.resources(each.pack.resources) if each.pack.resources else "",
        Span(tr("Click to pick who takes part in the next order."), "dim"),
    ]
    return [line for line in lines if length(line)]
