"""The map pane draws the map with its cursor, squad numbers and overlays, and takes the mouse."""

from functools import partial

from game.engine.commands import Refusal
from game.sunset.ai.planner.expansion import being_taken
from game.sunset.people import ids
from game.ui.art import SQUAD_CELL, WARNING_CELLS
from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.map_labels import attack_sign, call_sign
from game.ui.screens.sunset.city.map_picture import city_picture, draw_map
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import TakeDraft
from game.ui.screens.sunset.city.overlays import OVERLAYS, MapMarks, mark_refusal, mark_take, marks_for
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
        session, app = self.session, self.session.app
        zoom = button(app, "city.zoom", app.tr("whole city") if self.viewport.close else app.tr("close up"))
        buttons = joined("  ", [zoom, button(app, "city.overlay"), button(app, "city.signs")])
        if banner:
            buttons = [Span(banner.center(length(buttons)), "background", True, "accent")]
        room, waiting = width - length(buttons) - 1, idle(session.view.survivors.values())
        forms: list[Words] = [
            app.say("Can still act: {names}", names=names)
            for names in (session.words.names(each.id for each in waiting), len(waiting))
            if waiting
        ]
        if self.overlay:
            legend = Span(app.tr(OVERLAYS[self.overlay]), "accent")
            if length(legend) > room:
                return legend
            forms = [legend]
        words = next((form for form in forms if length(form) <= room), "")
        return [words, " " * (room + 1 - length(words)), buttons]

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
        draw_map(
            canvas, session, view, picture, focus=focus, team=self.controller.selection.lot, viewport=viewport
        )
        viewport.add_hotspots(view.lots, self._click, self._hover)
        for marked, label in marks.labels.items():
            # The sign of life or of Medicine is at the left.
            signed = bool((lot_view := view.lots.get(marked)) and (lot_view.survivor or lot_view.medicine))
            viewport.label(marked, WARNING_CELLS if signed else _MARK_CELLS, label, right=signed)
        for number, (lot, people) in enumerate(view.squads().items(), 1):
            viewport.label(lot, SQUAD_CELL, squad_badge(self.controller, number, lot, people))
        self._point_beyond_the_edge()
        viewport.draw_handles(wheel=viewport.zoom_out)

    def _point_beyond_the_edge(self) -> None:
        """Points to the attacks and calls whose own signs are out of view."""
        session, view, viewport = self.session, self.session.view, self.viewport
        for attack in [it for it in view.attacks if it.night == view.day]:
            if not viewport.shows(attack.target, sign := attack_sign(session, view, attack, viewport.zoom)):
                text = session.app.tr("{count} tonight", count=len(attack.enemies))
                self._point_to(attack.target, sign.reworded(text))
        for call in view.calls:
            if not viewport.shows(call.lot, sign := call_sign(session, call, viewport.zoom)):
                self._point_to(call.lot, sign.reworded(session.app.tr(session.content.calls[call.kind].name)))

    def _point_to(self, lot: int, sign: Span) -> None:
        """The sign lies on some other building, so it names its own."""
        named = sign.reworded(f"{sign.text}: {self.session.words.place(lot).text}")
        self.viewport.point_to(lot, styled(named, click=partial(self.controller.aim, lot)))

    def _marks(self) -> MapMarks:
        session, controller, draft = self.session, self.controller, self.controller.draft
        marks = marks_for(session, self.overlay, controller.preview)
        if isinstance(draft, TakeDraft) and isinstance(refusal := draft.plan, Refusal):
            mark_take(session, marks, draft.command.who, draft.lot)
            mark_refusal(session, marks, refusal)
        elif not (draft or marks.path):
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
