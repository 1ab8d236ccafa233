"""The city's four panes. The city screen draws them, and so does each question that is asked over it."""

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
from game.ui.screens.frost.city.goals import goals_block
from game.ui.screens.frost.city.order_panel import order_block
from game.ui.screens.frost.city.picture import city_picture, draw_map
from game.ui.screens.frost.city.routes import route
from game.ui.screens.frost.city.sector_panel import sector_block
from game.ui.screens.frost.city.thermometer import cold_block
from game.ui.screens.frost.city.top_bar import bar_forms
from game.ui.screens.frost.city.you_panel import YouPanel
from game.ui.screens.frost.play import Play
from game.ui.spans import Line
from game.ui.widgets.buttons import key_rows
from game.ui.widgets.log_strip import LogStrip
from game.ui.widgets.panel import heading
from game.ui.widgets.stack import Block, Stack
from game.ui.widgets.viewport import Viewport

_HOVER_GLOW = 0.15


class Board:
    def __init__(self, play: Play) -> None:
        assert play.run.journal
        self.play, self.journal = play, play.run.journal
        self.viewport, self.log, self.stack = Viewport(), LogStrip(), Stack()
        self.cursor = play.view.lot
        self._hovered: int | None = None
        self._width = SIDE_COLUMNS[0]
        self._worded: tuple[list[BarVariant], YouPanel, list[Block]] | None = None

    def aim(self, lot: int) -> None:
        self.cursor = lot

    def catch_up(self) -> None:
        """For a screen that hides the panels, or they would be out of date when its dice are thrown."""
        self._word(self.play.view.lot, self._width, live=False)

    def open_log(self) -> None:
        self.play.app.push(LogScreen(self.play.app, self.journal, self.play.words))

    def draw(
        self,
        canvas: Canvas,
        buttons: Sequence[Line],
        *,
        live: bool = False,
        looking: bool = False,
        untold: int | None = None,
    ) -> Panes:
        """All but the map. Orders are listed if it is `live`; the cursor is followed then, or if `looking`.

        While some events are `untold`, the log leaves them out, and the panels say what they said last.
        """
        play = self.play
        panes = split_into_panes(canvas, play.view.map.layout, key_rows(buttons, canvas.width, most_rows=1))
        pointer, width = play.app.pointer, panes.side.width - 2
        if self._hovered is not None and not (
            pointer and self.viewport.cells_of(self._hovered).clip.holds(*pointer)
        ):
            self._hovered = None
        pointed = self.cursor if self._hovered is None else self._hovered
        if untold is None or width != self._width or not self._worded:
            self._word(pointed if live or looking else play.view.lot, width, live=live)
        assert self._worded
        forms, you, blocks = self._worded
        draw_fitting_bar(panes.top, play.painter, forms)
        self.stack.draw(you.draw(panes.side), blocks)
        panes.log.hotspot(click=self.open_log, hover=list)
        heading(panes.log, play.app.tr("Log"), tone="dim")
        self.log.draw(panes.log.take(panes.log.rows_left).inset(1), self.journal.log, play.words, untold or 0)
        return panes

    def draw_map(self, canvas: Canvas, *, pointing: bool) -> None:
        """If `pointing`, it has the cursor and the way to it, and answers the mouse."""
        play, view, viewport = self.play, self.play.view, self.viewport
        if not pointing:
            draw_map(canvas, play, viewport=viewport)
            return
        way = route(play, self.cursor)
        glow = (
            [Tint(self._hovered, play.app.tones["bright"], _HOVER_GLOW)] if self._hovered is not None else []
        )
        picture = city_picture(
            play,
            view,
            cursor=self.cursor,
            path=(view.lot, *way) if way else (),
            tints=tuple(glow),
            ghosts=play.launcher.ghost_lots(),
        )
        draw_map(canvas, play, view, picture, focus=self.cursor, viewport=viewport)
        viewport.add_hotspots(view.sectors, self._click, self._hover)
        viewport.draw_handles()

    def _word(self, lot: int, width: int, *, live: bool) -> None:
        self._width = width
        self._worded = bar_forms(self.play), YouPanel(self.play, width), self._blocks(lot, width, live)

    def _blocks(self, lot: int, width: int, live: bool) -> list[Block]:
        play = self.play
        return [
            cold_block(play, width),
            sector_block(play, lot, width, walking=live and lot != play.view.lot and lot == self.cursor),
            *([order_block(play, width)] if live else []),
            goals_block(play, width, self.aim, live=live),
        ]

    def _hover(self, lot: int) -> None:
        self._hovered = lot

    def _click(self, lot: int) -> None:
        """The first click aims, and each one after it takes a step."""
        if lot == self.cursor != self.play.view.lot:
            self.play.app.perform("confirm")
        else:
            self.aim(lot)
