"""This draws the city for the replay viewer, with tooltips and no orders."""

from functools import partial

from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.map_picture import draw_map
from game.ui.screens.sunset.city.panels.lot import lot_block
from game.ui.screens.sunset.city.top_bar import TopBar
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Words
from game.ui.widgets.viewport import Viewport

TIP_WIDTH = 38


def draw_replay_map(top: Canvas, stage: Canvas, play: SunsetSession, viewport: Viewport) -> None:
    TopBar(play).draw(top)
    draw_map(stage, play, focus=next(iter(play.view.squads()), None), viewport=viewport)
    for lot in play.view.lots:
        viewport.cells_of(lot).hotspot(tip=partial(_about, play, lot))
    viewport.draw_handles()


def _about(play: SunsetSession, lot: int) -> list[Words]:
    block, people = lot_block(play, lot, TIP_WIDTH, rank=0), play.view.squads().get(lot, [])
    return [
        block.title,
        *block.lines,
        *([play.words.names(each.id for each in people)] if people else []),
    ]
