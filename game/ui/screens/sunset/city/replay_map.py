"""This draws the city for the replay viewer, with tooltips and no orders."""

from functools import partial

from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.map_picture import city_picture, draw_map
from game.ui.screens.sunset.city.panels.lot import lot_details, lot_summary, lot_title
from game.ui.screens.sunset.city.top_bar import TopBar
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Words
from game.ui.widgets.viewport import Viewport

TIP_WIDTH = 38


def draw_replay_map(top: Canvas, map_area: Canvas, session: SunsetSession, viewport: Viewport) -> None:
    TopBar(session).draw(top)
    view = session.view
    draw_map(map_area, session, viewport, view, city_picture(session, view), next(iter(view.squads()), None))
    for lot in session.view.lots:
        viewport.cells_of(lot).hotspot(tip=partial(_about, session, lot))
    viewport.draw_scroll_arrows()


def _about(session: SunsetSession, lot: int) -> list[Words]:
    people = session.view.squads().get(lot, [])
    return [
        lot_title(session, lot),
        *lot_summary(session, lot, TIP_WIDTH),
        *lot_details(session, lot),
        *([session.words.names(each.id for each in people)] if people else []),
    ]
