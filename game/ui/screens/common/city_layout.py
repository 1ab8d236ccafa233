"""This lays out either campaign's city screen, and draws its top bar and its turn banner."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from game.city.clock import Phase
from game.city.streets import Layout
from game.content.text import Catalogue
from game.ui.art import Painter
from game.ui.canvas import Canvas
from game.ui.narration.number_format import phase_name
from game.ui.spans import Line, Span, Tone, length
from game.ui.widgets.buttons import draw_key_rows
from game.ui.widgets.viewport import LOT_COLUMNS, LOT_ROWS

SIDE_COLUMNS = (38, 60)
MOST_LOG_ROWS = 12
WIDEST_GAP = 4
ICON_WIDTH = 3  # It includes the space after the icon.

BarItem: TypeAlias = tuple[str | None, Line]
"""An item of the top bar is the name of its icon, if it has one, and its text."""
BarVariant: TypeAlias = tuple[list[BarItem], int]
"""A variant is one way to fill the top bar, with the least gap that it needs between items."""


class Panes(Struct, frozen=True):
    top: Canvas
    map: Canvas
    log: Canvas
    side: Canvas


def split_into_panes(canvas: Canvas, layout: Layout, keys: Sequence[Line]) -> Panes:
    """Draws the key bar and splits the rest. The map gets the room that it needs before the panels do."""
    top, body = draw_key_rows(canvas, keys).split_y(1)
    left, side = body.split_x(
        -max(SIDE_COLUMNS[0], min(SIDE_COLUMNS[1], body.width - layout.width * LOT_COLUMNS))
    )
    log_rows = max(left.height // 7 + 1, min(MOST_LOG_ROWS, left.height - layout.height * LOT_ROWS))
    side.fill("panel")
    return Panes(top, *left.split_y(-log_rows), side)


def draw_fitting_bar(canvas: Canvas, painter: Painter, variants: Sequence[BarVariant]) -> None:
    """Draws the top bar with the first variant that fits, or else with the last."""
    canvas.fill("bar")
    for items, least_gap in variants:
        spare = canvas.width - 2 - sum([length(line) + ICON_WIDTH * bool(icon) for icon, line in items])
        if (gap := min(WIDEST_GAP, spare // (len(items) - 1))) >= least_gap:
            break
    x = 1
    for icon, line in items:
        if icon:
            canvas.picture(x, 0, painter.icon(icon, canvas.frame.colour("bar")))
            canvas.region(x, 0, ICON_WIDTH, 1).hotspot(tip=line[0].tip)
        x = canvas.print(x + ICON_WIDTH * bool(icon), 0, line, "dim") + max(1, gap)


def draw_banner(
    canvas: Canvas, tr: Catalogue, day: int, phase: Phase, *, low: bool, bg: Tone = "accent"
) -> None:
    """Draws the banner that announces a new turn."""
    words = tr.upper(tr("Day {day} · {phase}", day=day, phase=phase_name(tr, phase)))
    width = min(canvas.width, length(words) + 16)
    banner = canvas.region((canvas.width - width) // 2, canvas.height // 2 + (2 if low else -5), width, 3)
    banner.fill(bg)
    banner.print(0, 1, Span(words, "background", bold=True), align="centre")
