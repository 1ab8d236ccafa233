"""The active squad: what they are doing, a row for each of them, and what ails them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.sunset.components import Task
from game.sunset.content.stats import SKILLS
from game.sunset.view import SurvivorView
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.vitals import Vitals, initial
from game.ui.spans import Span, Words, clickable, joined, length, recoloured, styled
from game.ui.widgets.stack import Block
from game.ui.widgets.table import Row, aligned

ALIGN = "nlrrrr"
LEAST_ROWS = 5


def squad_block(selection: Selection, width: int, rank: int, *, numbered: bool) -> Block:
    play, members, app = selection.play, selection.members, selection.play.app
    rows = [header(play)]
    for number, each in enumerate(members, 1):
        cap = app.cap(str(number)) if numbered and number <= 9 else ""
        name, *figures = row(play, each)
        rows.append([[Span(cap.ljust(2), "accent"), name], *figures])
    head, *table = aligned(rows, width, ALIGN, gap=1, stretch=True)
    lines: list[Words] = [*_tasks(play, members), styled(head, "dim")]
    for each, line in zip(members, table, strict=True):
        if each.id in selection.picked:
            line = [replace(span, bg="inspected") for span in line]
        elif selection.picked:
            line = recoloured(line, "disabled")
        lines.append(clickable(line, partial(selection.toggle, each.id)) if numbered else line)
    lines += filter(None, (Vitals(play, each).ailments() for each in members))
    squads = list(play.view.squads())
    title = app.say("Squad {number} of {count}", number=squads.index(members[0].lot) + 1, count=len(squads))
    note = app.say("{count} picked", count=len(selection.party)) if selection.picked else ""
    return Block("squad", title if len(squads) > 1 else app.tr("Squad"), lines, note, LEAST_ROWS, rank)


def header(play: Play) -> Row:
    tr = play.app.tr
    skills = joined(" ", [initial(play, skill) for skill in SKILLS])
    return ["", tr("AP"), tr("HP"), tr("Inf"), tr("Will"), [" ", skills]]


def row(play: Play, each: SurvivorView) -> Row:
    name = styled(play.words.person(each.id), tip=partial(_about, play, each))
    vitals = Vitals(play, each)
    return [[name, vitals.marks(short=True)], *vitals.columns()]


def _about(play: Play, each: SurvivorView) -> list[Words]:
    tr, person = play.app.tr, play.view.people[each.id]
    gifts = [
        *(play.book.traits[it].name for it in person.traits),
        *(play.book.perks[it].name for it in each.perks),
    ]
    lines: list[Words] = [
        [
            play.words.person(each.id),
            Span(" · " + tr("the Leader") if each.id == play.view.leader else "", "dim"),
        ],
        ", ".join(map(tr, gifts)),
        joined(", ", [play.words.gear(gear) for gear in each.pack.gear]),
        play.words.resources(each.pack.resources) if each.pack.resources else "",
        Span(tr("Click to pick who takes part in the next order."), "dim"),
    ]
    return [line for line in lines if length(line)]


def _tasks(play: Play, members: list[SurvivorView]) -> Iterator[Words]:
    crews: dict[Task, list[int]] = {}
    for each in members:
        if each.task:
            crews.setdefault(each.task, []).append(each.id)
    for task, crew in crews.items():
        who: Words = [play.words.names(crew), ": "] if len(crew) < len(members) else ""
        yield styled(["► ", who, play.words.task(task)], "info")
