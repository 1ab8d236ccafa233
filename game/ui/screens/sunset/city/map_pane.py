"""The map while the player is giving orders: the cursor, the squads' numbers, the marks and the mouse."""

from functools import partial

from game.ui.art import SQUAD_CELL
from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.overlays import OVERLAYS, marks_for
from game.ui.screens.sunset.city.picture import city_picture, draw_map
from game.ui.screens.sunset.city.selection import idle
from game.ui.screens.sunset.city.weighing import TakeWeighing
from game.ui.spans import Span, Words, styled
from game.ui.widgets.viewport import Viewport

_MARK_CELLS = (0, 0, 7)


class MapPane:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.play = desk, desk.play
        self.viewport = Viewport()
        self.overlay = ""
        self.hovered: int | None = None
        """The lot under the pointer."""

    @property
    def focus(self) -> int:
        """Where the order being weighed takes effect, or else the cursor."""
        plan = self.desk.preview
        if isinstance(self.desk.weighing, TakeWeighing):
            return self.desk.weighing.lot
        return plan.lot if plan and plan.lot is not None else self.desk.selection.cursor

    def next_overlay(self) -> None:
        names = list(OVERLAYS)
        self.overlay = names[(names.index(self.overlay) + 1) % len(names)]

    def draw(self, canvas: Canvas, *, live: bool) -> None:
        play, view, viewport, focus = self.play, self.play.view, self.viewport, self.focus
        pointer = play.app.controls.pointer if live else None
        if self.hovered is not None and not (
            pointer and viewport.cells_of(self.hovered).clip.holds(*pointer)
        ):
            self.hovered = None
        marks = marks_for(play, self.overlay, self.desk.preview)
        if self.hovered is not None and self.hovered != focus:
            marks.wash(play, self.hovered, "bright", 0)
        picture = city_picture(
            play,
            view,
            self.desk.selection.lot,
            cursor=focus if live else None,
            path=tuple(marks.path),
            washes=tuple(marks.washes),
            rings=tuple(marks.rings),
            ghosts=play.launcher.ghost_lots(),
        )
        draw_map(canvas, play, view, picture, focus=focus, viewport=viewport)
        viewport.answer(view.lots, self._click, self._hover)
        for marked, label in marks.labels.items():
            viewport.label(marked, _MARK_CELLS, label)
        self._number_squads()
        viewport.draw_handles()

    def _number_squads(self) -> None:
        for number, (lot, people) in enumerate(self.play.view.squads().items(), 1):
            bg = "bright" if lot == self.desk.selection.lot else "info" if idle(people) else "dim"
            badge = Span(
                number,
                "background",
                True,
                bg,
                partial(self._about_squad, number, lot),
                partial(self.desk.select, lot),
            )
            self.viewport.label(lot, SQUAD_CELL, badge)

    def _about_squad(self, number: int, lot: int) -> list[Words]:
        squads = self.play.view.squads()
        title = self.play.app.say("Squad {number} of {count}", number=number, count=len(squads))
        return [styled(title, "accent"), self.play.words.names(each.id for each in squads[lot])]

    def _hover(self, lot: int) -> None:
        self.hovered = lot

    def _click(self, lot: int) -> None:
        """The first click aims, and the second goes there."""
        desk = self.desk
        travelling = desk.weighing is None or desk.weighing.kind in ("drive", "take")
        if lot == self.focus == desk.selection.cursor != desk.selection.lot and travelling:
            desk.confirm()
        else:
            desk.aim(lot)
