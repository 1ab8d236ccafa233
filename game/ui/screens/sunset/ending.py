"""The ending screen shows a picture, the map, a chart, the survivors and the dice."""

from collections import Counter
from functools import partial

from game.content.text import N_
from game.ui.art import LABEL_CELLS
from game.ui.canvas import Canvas
from game.ui.screens.common.ending import SIDE_WIDTH, BaseEndingScreen
from game.ui.screens.common.ending_pages import DaysPage, Portrait
from game.ui.screens.sunset.chronicle import RunSummary
from game.ui.screens.sunset.city.map_picture import city_picture, paint_map
from game.ui.screens.sunset.person_lines import name_and_trade, trait_names
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, joined
from game.ui.widgets.chart import Series


class EndingScreen(BaseEndingScreen):
    people_title = N_("Survivors")
    session: SunsetSession
    summary: RunSummary

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session, RunSummary(session.app.tr, session.run))

    def cast(self) -> dict[str, int]:
        return {str(who): who for who in self.session.view.survivors}

    def portraits(self) -> list[Portrait]:
        return [
            Portrait(self.session.portrait(each.id), partial(self._about, each.id))
            for each in self.summary.people
        ]

    def _about(self, who: int) -> list[Words]:
        person = self.session.view.people[who]
        return [
            name_and_trade(self.session, who),
            trait_names(self.session, who),
            self.summary.service_record(person),
            self.summary.words.fate(person),
            self.summary.epilogues[who],
        ]

    def draw_city(self, canvas: Canvas) -> None:
        session, tr = self.session, self.app.tr
        area, side = canvas.split_x(-SIDE_WIDTH)
        picture = city_picture(
            session, session.view, light="morning" if self.summary.won else "night", arrows=()
        )
        paint_map(area, session, self.viewport, session.view, picture)
        for lot in session.view.lots:
            self.viewport.cells_of(lot).hotspot(tip=partial(self._place, lot))
        for lot, count in Counter(
            each.fate.lot for each in self.summary.people if each.fate and each.fate.kind != "left"
        ).items():
            self.viewport.label(lot, LABEL_CELLS, Span("†" * min(count, LABEL_CELLS[2]), "bright"))
        self.viewport.draw_scroll_arrows()
        names = [self.summary.words.place(lot) for lot in session.view.held] or [Span(tr("nothing"), "dim")]
        self.draw_summary(side, tr("Held at the end"), names)

    def _place(self, lot: int) -> list[Words]:
        words = self.summary.words
        fallen = [each for each in self.summary.people if each.fate and each.fate.lot == lot]
        return [
            words.place(lot),
            *(joined("  ", [words.person(each.id), words.fate(each)]) for each in fallen),
        ]

    def days_page(self) -> DaysPage:
        tr, days = self.app.tr, self.session.view.days
        held = Series(tr("Buildings held"), [day.held for day in days], "accent")
        people = Series(tr("Survivors"), [day.survivors for day in days], "info")
        food = Series(tr(self.session.content.resources["food"].name), [day.food for day in days], "good")
        return DaysPage(tr("At each dawn"), [held, people], [food], self.summary.days())
