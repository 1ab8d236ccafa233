"""This lays out either campaign's city screen, draws its top bar, and words its turn banner."""

from collections.abc import Sequence
from typing import TypeAlias

from game.city.clock import Phase
from game.city.streets import Layout
from game.content.text import Catalogue
from game.ui.art import Painter
from game.ui.canvas import Canvas
from game.ui.narration.shared_names import phase_name
from game.ui.spans import Line, length
from game.ui.widgets.buttons import draw_key_rows
from game.ui.widgets.person_cards import rows_for_cards
from game.ui.widgets.viewport import LOT_COLUMNS, LOT_ROWS, Viewport

SIDE_COLUMNS = (38, 60)
LOG_ROWS = 3
LEAST_CARD_ROWS = 4
WIDEST_GAP = 4
ICON_WIDTH = 3  # It includes the space after the icon.

BarItem: TypeAlias = tuple[str | None, Line]
"""An item of the top bar is the name of its icon, if it has one, and its text."""
BarVariant: TypeAlias = tuple[list[BarItem], int]
"""A variant is one way to fill the top bar, with the least gap that it needs between items."""
TO_THE_RIGHT: BarItem = None, []
"""The items after this one keep to the right end of the bar."""


class CityFrame:
    """This divides the screen: bars above and below, the panel at the right, and the rest under the map."""

    def __init__(self, canvas: Canvas, keys: Sequence[Line]) -> None:
        """Draws the key bar, and sets the top bar and the panel aside."""
        self.top, body = draw_key_rows(canvas, keys).split_y(1)
        self.left, self.side = body.split_x(-max(SIDE_COLUMNS[0], min(SIDE_COLUMNS[1], body.width * 3 // 10)))
        self.side.fill("panel")

    def split_left(
        self, layout: Layout, viewport: Viewport, people: int, notice_rows: int, least_log: int = 1
    ) -> tuple[Canvas, Canvas, Canvas, Canvas]:
        """Returns the map, the notices, the cards and the log, and fits the viewport to the map.

        The cards and the log make room for the whole city, if that lets it be drawn at life size.
        For a hint, the log gives up all but `least_log` rows; then the cards shrink, and then the lots.
        """
        left = self.left
        cards = rows_for_cards(people, left.width, max(LEAST_CARD_ROWS, (left.height - 10) // 4))
        log, room = LOG_ROWS, left.height - 1  # The notices always have a row.
        spare = room - layout.height * LOT_ROWS
        tight = rows_for_cards(people, left.width, min(cards, max(LEAST_CARD_ROWS, spare - log)))
        squeezed = layout.width * LOT_COLUMNS <= left.width and tight < spare < cards + log
        usual = room - (tight + 1 if squeezed else cards + log)
        most = left.height - notice_rows - least_log - rows_for_cards(people, left.width, 1)
        viewport.fit(layout.width, layout.height, left.width, min(usual, most))
        if squeezed and not viewport.close:
            cards, log = tight, max(least_log, min(log, spare - tight - (notice_rows - 1)))
        free = left.height - notice_rows - layout.height * viewport.lot_size[1]
        if not viewport.close and viewport.zoom == viewport.farthest and 0 < free < cards + log:
            log = max(least_log, min(log, free - cards))
            cards = rows_for_cards(people, left.width, min(cards, free - log))
        log = max(0, min(log, left.height - notice_rows - cards - LOT_ROWS))  # A long hint in a small window.
        rows = (max(0, left.height - notice_rows - cards - log), notice_rows, cards, log)
        city, notices, team, last_lines = (left.take(count) for count in rows)
        return city, notices, team, last_lines


def draw_fitting_bar(canvas: Canvas, painter: Painter, variants: Sequence[BarVariant]) -> None:
    """Draws the top bar with the first variant that fits, or else with the last."""
    canvas.fill("bar")
    for items, least_gap in variants:
        spare = canvas.width - 2 - sum([length(line) + ICON_WIDTH * bool(icon) for icon, line in items])
        if (gap := min(WIDEST_GAP, spare // (len(items) - 1))) >= least_gap:
            break
    x = 1
    for item in items:
        icon, line = item
        if item is TO_THE_RIGHT:
            x += max(0, spare - max(1, gap) * (len(items) - 2))
            continue
        if icon:
            canvas.picture(x, 0, painter.icon(icon, canvas.frame.colour("bar")))
            canvas.region(x, 0, ICON_WIDTH, 1).hotspot(tip=line[0].tip)
        x = canvas.print(x + ICON_WIDTH * bool(icon), 0, line, "dim") + max(1, gap)


def banner_words(tr: Catalogue, day: int, phase: Phase) -> str:
    return tr.upper(tr("Day {day} · {phase}", day=day, phase=phase_name(tr, phase)))
