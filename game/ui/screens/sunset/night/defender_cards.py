"""Each defender has a small card: their face, their name and their job. A click selects them."""

from collections.abc import Sequence
from functools import partial

from game.content.text import N_
from game.sunset.preview import Job
from game.ui.art import CELL_HEIGHT, CELL_WIDTH
from game.ui.art.layers import resized
from game.ui.canvas import Canvas
from game.ui.screens.sunset.night.draft import NightDraft
from game.ui.screens.sunset.night.forecast import pack_letter
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Span, Words, length, shortened, styled

CARD_ROWS = (3, 2, 1)
"""A card has one of these heights. Its face is twice as many columns wide."""
_COLUMNS = {3: 20, 2: 16, 1: 16}
_FACE = slice(5, 25), slice(5, 25)
_AT_A_PACK = {"fight": N_("fights {pack}"), "shoot": N_("shoots {pack}")}
_DOING = {
    "fight": N_("fights"),
    "shoot": N_("shoots"),
    "mend": N_("mends"),
    "draw_off": N_("lures away"),
    "tend": N_("tends"),
}


def _across(width: int, size: int) -> int:
    return max(1, width // _COLUMNS[size])


def rows_for(count: int, width: int, size: int) -> int:
    return -(-count // _across(width, size)) * size


def draw_defenders(canvas: Canvas, draft: NightDraft, people: Sequence[int], size: int) -> None:
    across = _across(canvas.width, size)
    columns = min(canvas.width // across, _COLUMNS[size] + 4)
    # Only a very small window has too few seats. The selection then turns the page.
    seats = across * (canvas.height // size)
    first = people.index(draft.selected) // seats * seats if seats and draft.selected in people else 0
    for index, who in enumerate(people[first : first + seats]):
        row, column = divmod(index, across)
        _draw_card(canvas.region(column * columns, row * size, columns - 1, size), draft, who)


def _draw_card(card: Canvas, draft: NightDraft, who: int) -> None:
    session, size = draft.session, card.height
    vitals, doing = Vitals(session, session.view.survivors[who]), _doing(draft, who)
    name = session.words.person(who)

    def about() -> list[Words]:
        return [[name, "  ", doing], vitals.summary(), vitals.skills(), *vitals.problems()]

    card.fill("inspected" if who == draft.selected else "bar")
    card.hotspot(click=partial(setattr, draft, "selected", who), tip=about)
    portrait = session.portrait(who)
    face = resized(portrait if size == 3 else portrait[_FACE], 2 * size * CELL_WIDTH, size * CELL_HEIGHT)
    card.picture(0, 0, face if draft.wall_of(who) is not None else face // 2)
    text = card.split_x(2 * size + 1)[1]
    title = [
        Span(name.text, name.tone, who == draft.selected),
        Span("!" if vitals.problems() else "", "bad", True),
    ]
    rows: list[Words] = [title, doing, vitals.briefest()]
    if size == 1:
        rows = [[shortened(title, max(4, text.width - length(doing) - 1)), " ", doing]]
    for y, row in enumerate(rows[:size]):
        text.print(0, y, shortened(row, text.width))


def _doing(draft: NightDraft, who: int) -> Words:
    session, lot = draft.session, draft.wall_of(who)
    tr, job = session.app.tr, draft.job_of(who)
    if not session.view.survivors[who].able:
        return Span(tr("dying"), "bad")
    if lot is None or draft.leaving:
        return Span(tr("leaves") if draft.leaving else tr("sleeps"), "dim")
    return _job(draft, lot, job) if job else Span(tr("waits"), "dim")


def _job(draft: NightDraft, lot: int, job: Job) -> Words:
    session, odds = draft.session, draft.odds_at(lot)
    doing = session.app.tr(_DOING[job.kind])
    if job.pack is not None and len(odds.packs) > 1:
        doing = session.app.tr(_AT_A_PACK[job.kind], pack=pack_letter(session, odds, job.pack))
    return styled(doing, "warn" if job.kind == "fight" else "info")
