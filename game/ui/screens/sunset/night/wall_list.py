"""The wall list has a band for each attacked building, and one for those who sleep."""

from functools import partial

from msgspec import Struct

from game.ui.canvas import Canvas
from game.ui.screens.sunset.night.coming_waves import coming_lines
from game.ui.screens.sunset.night.defender_cards import draw_defenders, rows_for
from game.ui.screens.sunset.night.draft import NightDraft
from game.ui.screens.sunset.night.forecast import (
    attack_on,
    attackers,
    pack_line,
    risk_lines,
    verdict,
    wall_meter,
)
from game.ui.screens.sunset.night.wall_picture import draw_wall
from game.ui.screens.sunset.night.wave_words import thinning_lines
from game.ui.spans import Line, Span, Words, length, shortened, styled, wrap
from game.ui.widgets.scroll import Scroll

_NOTES = 40  # columns
_METER = 8
_LEAST_PICTURE, _MOST_PICTURE = 9, 19  # rows


class _Band(Struct, frozen=True):
    lot: int | None
    people: list[int]
    notes: list[Line]
    rows: int


class WallList:
    def __init__(self, draft: NightDraft) -> None:
        self.draft, self.session, self.app = draft, draft.session, draft.session.app
        self.scroll = Scroll()
        self._revealed: object = None

    def draw(self, canvas: Canvas, shown_wall: int, progress: float) -> None:
        """Draws the bands as large as they fit, under a picture of `shown_wall` if rows are left."""
        notes = min(_NOTES, canvas.width // 2)
        layouts = [
            (size, self._bands(canvas.width - 2 - notes, notes, size, brief=brief))
            for size, brief in ((3, False), (2, False), (2, True), (1, True))
        ]
        spare = [canvas.height - sum(band.rows for band in bands) for _, bands in layouts]
        fitting = (at for least in (_LEAST_PICTURE, 0) for at, rows in enumerate(spare[:-1]) if rows >= least)
        size, bands = layouts[chosen := next(fitting, -1)]
        if spare[chosen] >= _LEAST_PICTURE:
            draw_wall(canvas.take(min(spare[chosen], _MOST_PICTURE)), self.draft, shown_wall, progress)
        self._draw_bands(canvas.take(canvas.rows_left), bands, size, notes)

    def _draw_bands(self, canvas: Canvas, bands: list[_Band], size: int, notes: int) -> None:
        """Draws whole bands. In a very small window they scroll, one band at a time."""
        draft, total = self.draft, sum(band.rows for band in bands)
        here = [band.lot for band in bands].index(draft.wall_of(draft.selected))
        if self._revealed != (draft.selected, here):
            self._revealed, top = (draft.selected, here), sum(band.rows for band in bands[:here])
            self.scroll.first = top
        extra = canvas.height - bands[-1].rows if total > canvas.height else 0
        room, shown = self.scroll.place(canvas, total + max(0, extra))
        gap, top = int(total + len(bands) <= canvas.height), 0
        for band in bands:
            rows = min(band.rows, room.height)
            if top >= shown.start and 1 < rows <= room.rows_left:
                self._draw_band(room.take(rows), band, canvas.width - 2, size, notes)
                room.row += gap
            elif top >= shown.start:
                break
            top += band.rows

    def _draw_band(self, canvas: Canvas, band: _Band, width: int, size: int, notes: int) -> None:
        head, body = canvas.split_y(1)
        self._draw_head(head, band.lot)
        cards, text = body.region(1, 0, width, body.height).split_x(width - notes * bool(band.notes))
        draw_defenders(cards, self.draft, band.people, size)
        if not band.people and band.lot is not None:
            cards.print(0, 0, shortened(self.app.tr("No defenders"), cards.width), "warn")
        for row, line in enumerate(band.notes[: text.height]):
            text.print(0, row, line)

    def _bands(self, width: int, notes: int, size: int, *, brief: bool) -> list[_Band]:
        bands = []
        for lot in (*self.draft.walls, None):
            people = self.draft.at(lot)
            lines = [row for it in self._notes(lot, brief=brief) for row in wrap(it, notes - 1, 2)]
            cards = rows_for(len(people), width if lines else width + notes, size)
            if lot is not None or people or lines:
                bands.append(_Band(lot, people, lines, 1 + max(cards, len(lines), 1)))
        return bands

    def _notes(self, lot: int | None, *, brief: bool) -> list[Words]:
        session = self.session
        if lot is None:
            far = [who for who in session.view.survivors if who not in self.draft.posts]
            line = self.app.say("Sleeping outside: {names}", names=session.words.people(far)) if far else []
            return [styled(line, "warn")] if far else []
        odds = self.draft.odds_at(lot)
        packs: list[Words] = [pack_line(session, odds, pack) for pack in odds.packs]
        coming = coming_lines(session, odds)
        if brief and (packs or coming):
            return [*packs, *coming]
        kinds = [kind for pack in odds.packs for kind in pack.enemies]
        enemies = [attackers(session, kinds)] if kinds else []
        return [*thinning_lines(session, odds), *enemies, *packs, *risk_lines(session, odds), *coming]

    def _draw_head(self, row: Canvas, lot: int | None) -> None:
        draft, session, tr = self.draft, self.session, self.app.tr
        row.fill("selected" if lot == draft.wall_of(draft.selected) else "panel")
        if lot is None:
            row.hotspot(click=partial(self.app.perform, "night.rest"))
            asleep = tr(
                "Asleep, in safety" if session.view.survivors.keys() <= draft.posts.keys() else "Asleep"
            )
            row.print(1, 0, [Span(self.app.key_label("night.rest") + " ", "accent"), asleep], "dim")
            return
        odds = draft.odds_at(lot)
        row.hotspot(click=partial(draft.send, lot))
        figures: Words = [wall_meter(session, odds, _METER), "  ", verdict(session, odds)]
        if length(figures) > row.width * 3 // 4:
            figures = shortened(verdict(session, odds), row.width * 3 // 4)
        name = [
            Span(f"{draft.walls.index(lot) + 1} ", "accent"),
            Span(session.words.place(lot).text, "bright", True),
        ]
        if odds.waves > 1:
            horde = attack_on(session.view, lot).horde
            waves = tr("Horde") if horde else tr("{count} {count:wave|waves}", count=odds.waves)
            name[1:1] = [Span(f" {waves} ", "background", True, "bad"), Span(" ")]
        row.print(1, 0, shortened(name, row.width - length(figures) - 3))
        row.print(row.width - length(figures) - 1, 0, figures)
