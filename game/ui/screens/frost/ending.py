"""How it ended: a picture, the map, the chart, what became of everyone, and the dice."""

from functools import partial

from game.content.text import N_
from game.frost.view import PersonView
from game.ui.canvas import Canvas
from game.ui.screens.common.ending import SIDE_WIDTH, BaseEndingScreen
from game.ui.screens.common.ending_pages import DaysPage, OutcomePage, Portrait
from game.ui.screens.common.luck_page import LuckPage
from game.ui.screens.frost.chronicle import Retrospect
from game.ui.screens.frost.city.picture import city_picture, draw_map
from game.ui.screens.frost.introduction import name_and_past
from game.ui.screens.frost.play import Play
from game.ui.spans import Span, Words
from game.ui.widgets.chart import Series

RISKS_SHOWN = 6


class EndingScreen(BaseEndingScreen):
    people_title = N_("Fates")

    def __init__(self, play: Play) -> None:
        super().__init__(play.app, play.launcher)
        self.play = play
        self.story = Retrospect(play.app.tr, play.run)

    def outcome_page(self) -> OutcomePage:
        story = self.story
        picture = self.play.painter.scene(story.epilogue.picture)
        return OutcomePage(
            picture, story.headline, story.won, story.paragraphs(), story.figures(), self.portraits()
        )

    def portraits(self) -> list[Portrait]:
        return [
            Portrait(self.play.portrait(who), partial(self._about, each))
            for who, each in self.play.view.people.items()
        ]

    def _about(self, person: PersonView) -> list[Words]:
        who = self.story.words.person(person.id)
        name: Words = Span(who.value, who.tone, bold=True) if person.ally else name_and_past(self.play)
        return [name, *self.story.about(person)]

    def draw_city(self, canvas: Canvas) -> None:
        story = self.story
        area, side = canvas.split_x(-SIDE_WIDTH)
        light = "morning" if story.won else "night"
        picture = city_picture(self.play, story.view, peopled=story.ending != "left", light=light)
        draw_map(area, self.play, picture=picture, viewport=self.viewport, labels=False)
        for lot in story.view.sectors:
            self.viewport.cells_of(lot).hotspot(tip=partial(self._place, lot))
        self.viewport.draw_handles()
        self.draw_summary(side, story.headline, story.figures(), self.app.tr("Stories"), story.progress())

    def _place(self, lot: int) -> list[Words]:
        return [self.story.words.place(lot)]

    def days_page(self) -> DaysPage:
        tr, days, names = self.app.tr, self.play.view.days, self.play.content.reserves
        reserves = [
            Series(tr(names["health"].name), [day.health for day in days], "bad"),
            Series(tr(names["sanity"].name), [day.sanity for day in days], "infection"),
            Series(tr(names["energy"].name), [day.energy for day in days], "good"),
        ]
        weather = [
            Series(tr("Cold"), [day.cold for day in days], "cold"),
            Series(tr("Warmth"), [day.warmth for day in days], "accent"),
        ]
        return DaysPage(tr("At the end of each day"), reserves, weather, self.story.days())

    def luck_page(self) -> LuckPage:
        return self.story.dice.page(RISKS_SHOWN)
