"""Shows how a run ended: a picture, the map, the chart, what became of everyone, and the dice."""

from functools import partial

from game.content.text import N_
from game.frost.content.stats import YOU
from game.frost.view import PersonView
from game.ui.canvas import Canvas
from game.ui.screens.common.ending import SIDE_WIDTH, BaseEndingScreen
from game.ui.screens.common.ending_pages import DaysPage, Portrait
from game.ui.screens.frost.chronicle import RunSummary
from game.ui.screens.frost.city.map_picture import city_picture
from game.ui.screens.frost.introduction import name_and_backstory
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words
from game.ui.widgets.chart import Series


class EndingScreen(BaseEndingScreen):
    people_title = N_("Fates")
    session: FrostSession
    summary: RunSummary

    def __init__(self, session: FrostSession) -> None:
        super().__init__(session, RunSummary(session.app.tr, session.run))

    def cast(self) -> dict[str, int]:
        view = self.session.view
        return {YOU: view.you.id, **{str(ally.id): ally.id for ally in view.allies}}

    def portraits(self) -> list[Portrait]:
        return [
            Portrait(self.session.portrait(who), partial(self._about, each))
            for who, each in self.session.view.people.items()
        ]

    def _about(self, person: PersonView) -> list[Words]:
        who = self.summary.words.person(person.id)
        name: Words = (
            Span(who.value, who.tone, bold=True) if person.ally else name_and_backstory(self.session)
        )
        return [name, *self.summary.about(person)]

    def draw_city(self, canvas: Canvas) -> None:
        summary = self.summary
        area, side = canvas.split_x(-SIDE_WIDTH)
        light = "morning" if summary.won else "night"
        picture = city_picture(self.session, summary.view, peopled=summary.ending != "left", light=light)
        self.viewport.draw(area, self.session.painter, picture, summary.view.lot)
        for lot in summary.view.sectors:
            self.viewport.cells_of(lot).hotspot(tip=partial(self._place, lot))
        self.viewport.draw_scroll_arrows()
        self.draw_summary(side, self.app.tr("Stories"), summary.progress())

    def _place(self, lot: int) -> list[Words]:
        return [self.summary.words.place(lot)]

    def days_page(self) -> DaysPage:
        tr, days, names = self.app.tr, self.session.view.days, self.session.content.reserves
        reserves = [
            Series(tr(names["health"].name), [day.health for day in days], "bad"),
            Series(tr(names["sanity"].name), [day.sanity for day in days], "infection"),
            Series(tr(names["energy"].name), [day.energy for day in days], "good"),
        ]
        weather = [
            Series(tr("Cold"), [day.cold for day in days], "cold"),
            Series(tr("Warmth"), [day.warmth for day in days], "accent"),
        ]
        return DaysPage(tr("At the end of each day"), reserves, weather, self.summary.days())
