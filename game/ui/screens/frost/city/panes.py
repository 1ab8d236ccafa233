"""Draws the city's four panes, for the city screen and for each question that is asked over it."""

from collections.abc import Sequence

from game.ui.art import Tint
from game.ui.canvas import Canvas
from game.ui.screens.common.city_layout import (
    SIDE_COLUMNS,
    BarVariant,
    Panes,
    draw_fitting_bar,
    split_into_panes,
)
from game.ui.screens.common.log import LogScreen
from game.ui.screens.frost.city.cold_panel import cold_block
from game.ui.screens.frost.city.goals_panel import goals_block
from game.ui.screens.frost.city.map_picture import city_picture, draw_map
from game.ui.screens.frost.city.order_panel import order_block
from game.ui.screens.frost.city.routes import route
from game.ui.screens.frost.city.sector_panel import sector_block
from game.ui.screens.frost.city.survivor_panel import SurvivorPanel
from game.ui.screens.frost.city.top_bar import bar_variants
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line
from game.ui.widgets.buttons import key_rows
from game.ui.widgets.log_strip import LogStrip
from game.ui.widgets.panel import heading
from game.ui.widgets.stack import Block, Stack
from game.ui.widgets.viewport import Viewport

_HOVER_GLOW = 0.15


class CityPanes:
    def __init__(self, session: FrostSession) -> None:
        assert session.run.journal
        self.session, self.journal = session, session.run.journal
        self.viewport, self.log, self.stack = Viewport(), LogStrip(), Stack()
        self.cursor = session.view.lot
        self._hovered: int | None = None
        self._width = SIDE_COLUMNS[0]
        self._panels: tuple[list[BarVariant], SurvivorPanel, list[Block]] | None = None

    def set_cursor(self, lot: int) -> None:
        self.cursor = lot

    def rebuild_panels(self) -> None:
        """Rebuilds the panels for a screen that hides them, or they would be stale when its dice roll."""
        self._build_panels(self.session.view.lot, self._width, live=False)

    def open_log(self) -> None:
        self.session.app.push(LogScreen(self.session.app, self.journal, self.session.words))

    def draw(
        self,
        canvas: Canvas,
        buttons: Sequence[Line],
        *,
        live: bool = False,
        looking: bool = False,
        unplayed: int | None = None,
    ) -> Panes:
        """Draws all but the map.

        Orders are listed if it is `live`. The panels follow the cursor then, or if `looking`. While some
        events are `unplayed`, the log leaves them out, and the panels say what they said last.
        """
        session = self.session
        panes = split_into_panes(
            canvas, session.view.map.layout, key_rows(buttons, canvas.width, most_rows=1)
        )
        pointer, width = session.app.pointer, panes.side.width - 2
        if self._hovered is not None and not (
            pointer and self.viewport.cells_of(self._hovered).clip.holds(*pointer)
        ):
            self._hovered = None
        pointed = self.cursor if self._hovered is None else self._hovered
        if unplayed is None or width != self._width or not self._panels:
            self._build_panels(pointed if live or looking else session.view.lot, width, live=live)
        assert self._panels
        forms, you, blocks = self._panels
        draw_fitting_bar(panes.top, session.painter, forms)
        self.stack.draw(you.draw(panes.side), blocks)
        panes.log.hotspot(click=self.open_log, hover=list)
        heading(panes.log, session.app.tr("Log"), tone="dim")
        self.log.draw(
            panes.log.take(panes.log.rows_left).inset(1), self.journal.log, session.words, unplayed or 0
        )
        return panes

    def draw_map(self, canvas: Canvas, *, pointing: bool) -> None:
        """Draws the map. If `pointing`, it has the cursor and the way to it, and answers the mouse."""
        session, view, viewport = self.session, self.session.view, self.viewport
        if not pointing:
            draw_map(canvas, session, viewport=viewport)
            return
        way = route(session, self.cursor)
        glow = (
            [Tint(self._hovered, session.app.tones["bright"], _HOVER_GLOW)]
            if self._hovered is not None
            else []
        )
        picture = city_picture(
            session,
            view,
            cursor=self.cursor,
            path=(view.lot, *way) if way else (),
            tints=tuple(glow),
            ghosts=session.launcher.ghost_lots(),
        )
        draw_map(canvas, session, view, picture, focus=self.cursor, viewport=viewport)
        viewport.add_hotspots(view.sectors, self._click, self._hover)
        viewport.draw_handles()

    def _build_panels(self, lot: int, width: int, *, live: bool) -> None:
        self._width = width
        self._panels = (
            bar_variants(self.session),
            SurvivorPanel(self.session, width),
            self._blocks(lot, width, live),
        )

    def _blocks(self, lot: int, width: int, live: bool) -> list[Block]:
        session = self.session
        return [
            cold_block(session, width),
            sector_block(
                session, lot, width, walking=live and lot != session.view.lot and lot == self.cursor
            ),
            *([order_block(session, width)] if live else []),
            goals_block(session, width, self.set_cursor, live=live),
        ]

    def _hover(self, lot: int) -> None:
        self._hovered = lot

    def _click(self, lot: int) -> None:
        """Moves the cursor on the first click, and takes a step on each one after it."""
        if lot == self.cursor != self.session.view.lot:
            self.session.app.perform("confirm")
        else:
            self.set_cursor(lot)
