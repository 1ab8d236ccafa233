"""A squad as a table. Most of its rows read as they did a moment or a turn ago, so they are kept."""

from dataclasses import replace
from functools import partial

from game.sunset.content.stats import SKILLS
from game.sunset.view import SurvivorView
from game.ui.screens.common.sitting import remembered_across_views
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.vitals import Vitals, initial
from game.ui.spans import Span, Typeset, Words, clickable, joined, length, recoloured, styled
from game.ui.widgets.table import Columns, Row, fitted, in_columns

ALIGN = "nlrrrr"


def roster(selection: Selection, width: int, *, numbered: bool) -> list[Words]:
    play, members = selection.play, selection.members
    rows = [
        _measured(play, each.id, number if numbered and number <= 9 else None, _shown_of(play, each))
        for number, each in enumerate(members, 1)
    ]
    columns = fitted([_header_sizes(play), *[it.sizes for it in rows]], width, ALIGN, gap=1, stretch=True)
    lines: list[Words] = [_head(play, columns)]
    for each, cells in zip(members, rows, strict=True):
        picked = each.id in selection.picked if selection.picked else None
        lines.append(_line(play, cells, columns, picked, selection if numbered else None))
    return lines


class _Cells:
    def __init__(self, who: int, cells: Row) -> None:
        self.who, self.cells, self.sizes = who, cells, list(map(length, cells))


def _shown_of(play: Play, each: SurvivorView) -> tuple[object, ...]:
    """All of the view that decides how their row reads."""
    view = play.view
    name = view.people[each.id].name, play.words.tone(each.id), view.leader == each.id, bool(each.promotions)
    time = each.ap, each.full_ap, bool(each.task)
    return *name, *time, each.health, each.infection, each.will, each.mood, *each.levels.values()


@remembered_across_views
def _measured(play: Play, who: int, number: int | None, _shown: tuple[object, ...]) -> _Cells:
    cap = play.app.cap(str(number)) if number else ""
    name, *figures = row(play, play.view.survivors[who])
    return _Cells(who, [[Span(cap.ljust(2), "accent"), name], *figures])


@remembered_across_views
def _line(
    play: Play, cells: _Cells, columns: Columns, picked: bool | None, picker: Selection | None
) -> Typeset:
    """`picked` is None while nobody is. A click toggles them in `picker`."""
    line = in_columns(cells.cells, columns)
    if picked is not None:
        line = [replace(span, bg="inspected") for span in line] if picked else recoloured(line, "disabled")
    return Typeset(clickable(line, partial(picker.toggle, cells.who)) if picker else line)


@remembered_across_views
def _header_sizes(play: Play) -> list[int]:
    return [length(cell) for cell in header(play)]


@remembered_across_views
def _head(play: Play, columns: Columns) -> Typeset:
    return Typeset(styled(in_columns(header(play), columns), "dim"))


def header(play: Play) -> Row:
    tr = play.app.tr
    skills = joined(" ", [initial(play, skill) for skill in SKILLS])
    return ["", tr("AP"), tr("HP"), tr("Inf"), tr("Will"), [" ", skills]]


def row(play: Play, each: SurvivorView) -> Row:
    name = styled(play.words.person(each.id), tip=partial(_about, play, each.id))
    vitals = Vitals(play, each)
    return [[name, vitals.marks(short=True)], *vitals.columns()]


def _about(play: Play, who: int) -> list[Words]:
    tr, person, each = play.app.tr, play.view.people[who], play.view.survivors[who]
    gifts = [
        *(play.content.traits[it].name for it in person.traits),
        *(play.content.perks[it].name for it in each.perks),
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
