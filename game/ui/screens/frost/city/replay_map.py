"""Draws the city for the replay viewer, with a tooltip on each sector."""

from functools import partial

from game.ui.canvas import Canvas
from game.ui.screens.common.city_layout import SIDE_COLUMNS, draw_fitting_bar
from game.ui.screens.frost.city.map_picture import city_picture, draw_map
from game.ui.screens.frost.city.sector_panel import sector_block
from game.ui.screens.frost.city.top_bar import bar_variants
from game.ui.screens.frost.explained_numbers import reserves_line
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Words
from game.ui.widgets.viewport import Viewport


def draw_replay_map(top: Canvas, map_area: Canvas, session: FrostSession, viewport: Viewport) -> None:
    vitals = None, reserves_line(session, session.view.you)
    draw_fitting_bar(top, session.painter, [([*items, vitals], gap) for items, gap in bar_variants(session)])
    draw_map(map_area, session, viewport, session.view, city_picture(session, session.view))
    for lot in session.view.sectors:
        viewport.cells_of(lot).hotspot(tip=partial(_about, session, lot))
    viewport.draw_scroll_arrows()


def _about(session: FrostSession, lot: int) -> list[Words]:
    block = sector_block(session, lot, SIDE_COLUMNS[0], walking=False)
    return [block.title, *block.lines]
