"""The map pane draws the map with its cursor, squad numbers and overlays, and takes the mouse."""

from functools import partial

from game.engine.commands import Refusal
from game.sunset.ai.planner.expansion import being_taken
from game.sunset.people import ids
from game.ui.art import LABEL_CELLS, SQUAD_CELL
from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.map_labels import draw_lot_labels, draw_warnings
from game.ui.screens.sunset.city.map_picture import city_picture, paint_map
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import TakeDraft
from game.ui.screens.sunset.city.overlays import (
    OVERLAYS,
    MapMarks,
    mark_advice,
    mark_refusal,
    mark_take,
    marks_for,
)
from game.ui.screens.sunset.city.selection import idle
from game.ui.screens.sunset.city.survivor_cards import squad_badge
from game.ui.spans import Span, Words, joined, length, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.viewport import CLOSE, Viewport

_MARK_CELLS = (0, 0, 7)


class MapPane:
    def __init__(self, controller: OrderController) -> None:
        self.controller, self.session = controller, controller.session
        self.viewport = Viewport(CLOSE)
        self.overlay = ""
        self.hovered: int | None = None
        """This is the lot under the pointer."""

    @property
    def focus(self) -> int:
        """Returns the lot where the open order takes effect, or else the cursor."""
        plan = self.controller.preview
        if isinstance(self.controller.draft, TakeDraft):
            return self.controller.draft.lot
        return plan.lot if plan and plan.lot is not None else self.controller.selection.cursor

    def next_overlay(self) -> None:
        names = list(OVERLAYS)
        self.overlay = names[(names.index(self.overlay) + 1) % len(names)]

    def caption(self, width: int, banner: str) -> Words:
        """Returns the row under the map: what the overlay shows or who can act, and the map's buttons.

        A turn's `banner` stands in place of the buttons.
        """
        app = self.session.app
        zoom = button(app, "city.zoom", app.tr("zoom out") if self.viewport.close else app.tr("zoom in"))
        buttons = joined("  ", [zoom, button(app, "city.overlay"), button(app, "city.signs")])
        if banner:
            buttons = [Span(banner.center(length(buttons)), "background", True, "accent")]
        room, forms = width - length(buttons) - 2, self._who_can_act()
        if self.overlay:
            legend = Span(app.tr(OVERLAYS[self.overlay]), "accent")
            if length(legend) > room:
                return legend
            forms = [legend]
        words = next((form for form in forms if length(form) <= room), "")
        return [words, " " * (room + 2 - length(words)), buttons]

    def _who_can_act(self) -> list[Words]:
        """Returns the forms of the line, the longest first. Its dots are the key to those on the cards."""
        session, people = self.session, self.session.view.survivors.values()
        waiting, busy = idle(people), sum(bool(each.task and each.ap) for each in people)
        forms: list[Words] = []
        for names in (session.words.names(each.id for each in waiting), len(waiting)):
            parts: list[Words] = []
            if waiting:
                parts.append([Span("● ", "good"), session.app.say("Can still act: {names}", names=names)])
            if busy:
                parts.append([Span("● ", "info"), session.app.tr("Busy: {count}", count=busy)])
            forms.append(joined("  ", parts))
        return forms

    def draw(self, canvas: Canvas, *, live: bool) -> None:
        session, view, viewport, focus = self.session, self.session.view, self.viewport, self.focus
        pointer = session.app.pointer if live else None
        if self.hovered is not None and not (
            pointer and viewport.cells_of(self.hovered).clip.holds(*pointer)
        ):
            self.hovered = None
        marks = self._marks()
        if self.hovered is not None and self.hovered != focus:
            marks.tint(session, self.hovered, "bright", 0)
        picture = city_picture(
            session,
            view,
            self.controller.selection.lot,
            cursor=focus if live else None,
            path=tuple(marks.path),
            tints=tuple(marks.tints),
            rings=tuple(marks.rings),
            ghosts=session.launcher.ghost_lots(),
        )
        team = self.controller.selection.lot
        signs = paint_map(canvas, session, viewport, view, picture, focus=focus, team=team)
        viewport.add_hotspots(view.lots, self._click, self._hover)
        for lot, sign in draw_warnings(session, view, viewport):
            viewport.point_to(lot, styled(sign, click=partial(self.controller.aim, lot)))
        self._draw_squad_badges()
        for marked, label in marks.labels.items():
            viewport.label(marked, _MARK_CELLS, label)
        for target, forms in marks.targets.items():
            if target not in marks.labels:
                viewport.label(target, _MARK_CELLS, *forms)
        draw_lot_labels(session, view, signs, viewport)
        viewport.draw_scroll_arrows(wheel=viewport.zoom_out)

    def _draw_squad_badges(self) -> None:
        viewport = self.viewport
        for number, (lot, people) in enumerate(self.session.view.squads().items(), 1):
            badge = squad_badge(self.controller, number, lot, people)
            named = badge.reworded(self.session.app.tr("Squad {number}", number=number))
            if viewport.close:
                shown = viewport.label(lot, LABEL_CELLS, named, badge)
            else:
                shown = viewport.label(lot, SQUAD_CELL, badge)
            if not shown and idle(people):
                waiting = self.session.app.tr("Squad {number} can act", number=number)
                viewport.point_to(lot, badge.reworded(waiting))

    def _marks(self) -> MapMarks:
        session, controller, draft = self.session, self.controller, self.controller.draft
        marks = marks_for(session, self.overlay, controller.preview)
        if isinstance(draft, TakeDraft) and isinstance(refusal := draft.plan, Refusal):
            mark_take(session, marks, draft.command.who, draft.lot)
            mark_refusal(session, marks, refusal)
        elif not (draft or marks.path):
            mark_advice(session, marks)
            # The map has one path, so the selected squad's comes first.
            here, teams = controller.selection.lot, being_taken(session.view).items()
            for target, team in sorted(teams, key=lambda it: all(each.lot != here for each in it[1])):
                if not marks.path:
                    mark_take(session, marks, ids(team), target)
        return marks

    def _hover(self, lot: int) -> None:
        self.hovered = lot

    def _click(self, lot: int) -> None:
        """Aims at a lot on the first click, and goes there on the second."""
        controller = self.controller
        travelling = controller.draft is None or controller.draft.kind in ("walk", "drive", "take")
        if lot == self.focus == controller.selection.cursor != controller.selection.lot and travelling:
            controller.confirm()
        else:
            controller.aim(lot)
