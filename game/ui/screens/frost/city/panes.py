"""Draws the city's panes, for the city screen and for each question that is asked over it."""

from collections.abc import Sequence

from game.ui.art import Tint
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.city_layout import SIDE_COLUMNS, BarVariant, CityFrame, draw_fitting_bar
from game.ui.screens.common.city_map import move_cursor
from game.ui.screens.common.log import LogScreen
from game.ui.screens.frost.city.advice import advice_block
from game.ui.screens.frost.city.cold_panel import cold_block
from game.ui.screens.frost.city.goals_panel import goals_block
from game.ui.screens.frost.city.hints import hint_values, is_beginner
from game.ui.screens.frost.city.map_picture import city_picture, draw_map
from game.ui.screens.frost.city.order_panel import order_block
from game.ui.screens.frost.city.party_cards import party
from game.ui.screens.frost.city.routes import route
from game.ui.screens.frost.city.sector_panel import sector_block
from game.ui.screens.frost.city.signs import map_key
from game.ui.screens.frost.city.top_bar import bar_variants
from game.ui.screens.frost.fight.picture import Tableau
from game.ui.screens.frost.fight.stage import draw_stage
from game.ui.screens.frost.pack import PackScreen
from game.ui.screens.frost.session import FrostSession
from game.ui.screens.frost.tray.dice_panel import tray_area
from game.ui.spans import Line, Words, joined, length
from game.ui.widgets.buttons import button, draw_key_rows, key_rows
from game.ui.widgets.hints import Hints
from game.ui.widgets.log_strip import LogStrip
from game.ui.widgets.notice_strip import NoticeStrip
from game.ui.widgets.person_cards import draw_cards
from game.ui.widgets.stack import Block, Stack
from game.ui.widgets.viewport import CLOSE, Viewport

_HOVER_GLOW = 0.15


class CityPanes:
    def __init__(self, session: FrostSession) -> None:
        assert session.run.journal
        self.session, self.journal = session, session.run.journal
        self.viewport, self.log, self.stack = Viewport(CLOSE), LogStrip(), Stack()
        self.hints = Hints(session.app, "frost", session.tuning.hints)
        self.cursor = session.view.lot
        self.staged: Tableau | None = None
        """This is the fight that fills the screen, as it stands after the last command."""
        self._hovered: int | None = None
        self._width = SIDE_COLUMNS[0]
        self._bar: list[BarVariant] = bar_variants(session)
        self._party = party(session, None)
        self._blocks: list[Block] = []

    def set_cursor(self, lot: int) -> None:
        self.cursor = lot

    def rebuild_panels(self) -> None:
        """Rebuilds the panels for a screen that hides them, or they would be stale when its dice roll."""
        self._bar, self._party = bar_variants(self.session), party(self.session, None)
        self._blocks = self._side(self.session.view.lot, live=False)

    def open_log(self) -> None:
        self.session.app.push(LogScreen(self.session.app, self.journal, self.session.words))

    def handle(self, event: Input) -> bool:
        """Handles an input, and returns whether it was the map's."""
        match event:
            case Press() if event.direction:
                self.cursor = move_cursor(self.session.view.map.layout, self.cursor, *event.direction)
            case Press("frost_map.zoom", repeat=False):
                self.viewport.toggle_zoom()
            case Press("frost_map.signs", repeat=False):
                self.session.app.push(map_key(self.session))
            case _:
                return False
        return True

    def draw(
        self,
        canvas: Canvas,
        buttons: Sequence[Line],
        hints: Hints | None = None,
        *,
        live: bool = False,
        looking: bool = False,
        unplayed: int | None = None,
        banner: str = "",
    ) -> Canvas:
        """Draws all but the map, and returns the room for that.

        Orders are listed if it is `live`. The panels follow the cursor then, or if `looking`. While some
        events are `unplayed`, the log leaves them out, and the panels say what they said last.
        """
        session, frame = self.session, CityFrame(canvas, key_rows(buttons, canvas.width, most_rows=1))
        pointer, width = session.app.pointer, frame.side.width - 2
        if self._hovered is not None and not (
            pointer and self.viewport.cells_of(self._hovered).clip.holds(*pointer)
        ):
            self._hovered = None
        pointed = self.cursor if self._hovered is None else self._hovered
        if unplayed is None or width != self._width:
            self._width, self._bar = width, bar_variants(session)
            self._party = party(session, self._open_sheet if live else None)
            self._blocks = self._side(pointed if live or looking else session.view.lot, live=live)
        strip = NoticeStrip(hints or Hints(session.app, "frost", {}), hint_values(session), frame.left.width)
        city, notices, cards, log = frame.split_left(
            session.view.map.layout, self.viewport, len(self._party.cards), strip.height
        )
        draw_fitting_bar(frame.top, session.painter, self._bar)
        strip.draw(notices, self._caption(notices.width - 2) if live or looking else "", banner, "cold")
        draw_cards(cards, session.painter, [self._party])
        self._draw_log(log, unplayed)
        self.stack.draw(frame.side, self._blocks)
        return city

    def draw_stage(
        self,
        canvas: Canvas,
        buttons: Sequence[Line],
        tableau: Tableau,
        hints: Hints | None = None,
        unplayed: int | None = None,
    ) -> Canvas:
        """Draws a fight in place of the city, and returns the room for its dice or its question."""
        session = self.session
        if unplayed is None:
            self.rebuild_panels()
        top, body = draw_key_rows(canvas, key_rows(buttons, canvas.width, most_rows=1)).split_y(1)
        draw_fitting_bar(top, session.painter, self._bar)
        rows = body.height
        if hints and hints.current:
            strip = NoticeStrip(hints, {}, body.width)
            body, notices = body.split_y(-strip.height)
            strip.draw(notices)
        log, tray = draw_stage(body, session, tableau, self._party, spare_rows=rows - body.height)
        self._draw_log(log, unplayed)
        return tray

    def draw_for_question(
        self, canvas: Canvas, buttons: Sequence[Line], hints: Hints | None = None
    ) -> Canvas:
        """Draws the fight or the dimmed map, and returns the room for a question."""
        if self.staged:
            return self.draw_stage(canvas, buttons, self.staged, hints)
        city = self.draw(canvas, buttons, hints)
        self.draw_map(city, pointing=False)
        return tray_area(canvas, city)

    def draw_map(self, canvas: Canvas, *, pointing: bool) -> None:
        """Draws the map. If `pointing`, it has the cursor and the way to it, and answers the mouse."""
        session, view, viewport = self.session, self.session.view, self.viewport
        if not pointing:
            draw_map(canvas, session, viewport, view, city_picture(session, view))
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
        draw_map(canvas, session, viewport, view, picture)
        viewport.add_hotspots(view.sectors, self._click, self._hover)
        viewport.draw_scroll_arrows(wheel=viewport.zoom_out)

    def _draw_log(self, canvas: Canvas, unplayed: int | None) -> None:
        canvas.hotspot(click=self.open_log, hover=list)
        if canvas.width:
            self.log.draw(canvas.inset(1), self.journal.log, self.session.words, unplayed or 0)

    def _caption(self, width: int) -> Words:
        app = self.session.app
        zoom = app.tr("zoom out") if self.viewport.close else app.tr("zoom in")
        buttons = joined("  ", [button(app, "frost_map.zoom", zoom), button(app, "frost_map.signs")])
        return [" " * (width - length(buttons)), buttons]

    def _side(self, lot: int, *, live: bool) -> list[Block]:
        """Returns the panel's blocks. A beginner's first close view leaves out the cold and the goals."""
        session, view, width = self.session, self.session.view, self._width
        beginner, walking = is_beginner(session), live and view.lot != lot == self.cursor
        blocks = [sector_block(session, lot, width, walking=walking)]
        if live:
            blocks = [
                advice_block(session, self.cursor),
                *blocks,
                order_block(session, width, beginner=beginner),
            ]
        first_look = beginner and not view.turn and self.viewport.close
        if not first_look or view.exposure.short or not view.actions:
            blocks.append(cold_block(session, width))
        if not first_look or view.lot != view.map.layout.home:
            blocks.append(goals_block(session, width, self.set_cursor, live=live))
        return blocks

    def _open_sheet(self, who: int) -> None:
        sheet = PackScreen(self.session, "frost.pack")
        sheet.turn_to(who)
        self.session.app.push(sheet)

    def _hover(self, lot: int) -> None:
        self._hovered = lot

    def _click(self, lot: int) -> None:
        """Moves the cursor on the first click, and takes a step on each one after it."""
        if lot == self.cursor != self.session.view.lot:
            self.session.app.perform("confirm")
        else:
            self.set_cursor(lot)
