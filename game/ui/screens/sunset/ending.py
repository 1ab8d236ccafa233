"""How it ended: a picture, the map, the chart, the survivors and the dice."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.engine.game import LOST
from game.ui.art import CELL_HEIGHT, CELL_WIDTH, LABEL_CELLS
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.lists import commas
from game.ui.screens.common.epilogue import Epilogue, Page
from game.ui.screens.common.gallery import Exhibit, bands_of
from game.ui.screens.common.runs import difficulty_name, playing_time, seed_span
from game.ui.screens.common.story import PORTRAIT, magnified
from game.ui.screens.sunset.chronicle import Story
from game.ui.screens.sunset.city.picture import city_picture, draw_map
from game.ui.screens.sunset.creation_group import name_and_trade
from game.ui.screens.sunset.ending_dice import dice_page
from game.ui.screens.sunset.play import Play
from game.ui.spans import Span, Words, joined, spans, wrap
from game.ui.widgets.buttons import button_rows
from game.ui.widgets.chart import Series, chart
from game.ui.widgets.panel import heading, panel
from game.ui.widgets.table import table
from game.ui.widgets.viewport import Viewport

MAP_PAGE = 1
SIDE_WIDTH = 36
PERSON_WIDTH = 56
DICE_WIDTH = 116


class EndingScreen(Epilogue):
    def __init__(self, play: Play) -> None:
        super().__init__(play.app, play.lobby)
        self.play = play
        self.story = Story(play.app.tr, play.run)
        self.won = play.run.outcome != LOST
        self.viewport = Viewport()

    def pages(self) -> Sequence[Page]:
        tr = self.app.tr
        return [
            (tr("The end"), self._draw_end),
            (tr("The city"), self._draw_city),
            (tr("Day by day"), self._draw_days),
            (tr("Survivors"), self._draw_people),
            (tr("The dice"), self._draw_dice),
        ]

    def handle(self, event: Input) -> None:
        direction = event.direction if isinstance(event, Press) and self.tabs.index == MAP_PAGE else None
        if not (direction and self._scroll_map(*direction)):
            super().handle(event)

    def _scroll_map(self, across: int, down: int) -> bool:
        """Says whether there was more of the map that way."""
        before = self.viewport.cells_of(0).rect
        self.viewport.scroll(across, down)
        return self.viewport.cells_of(0).rect != before

    def _draw_end(self, canvas: Canvas) -> None:
        story, width = self.story, canvas.width - 4
        figures = [
            spans([Span(label, "dim"), " ", Span(value, "bright")]) for label, value in story.figures()
        ]
        headline = " ".join(story.headline.upper())
        lines = [
            *wrap(
                Span(
                    headline if len(headline) <= width else story.headline,
                    "accent" if self.won else "bad",
                    bold=True,
                ),
                width,
            ),
            *wrap(story.last_words, width),
            [],
            *button_rows(figures, width),
        ]
        beneath = len(lines) + PORTRAIT[1] + 2
        picture = self.play.painter.scene(story.book.endings[story.why].picture)
        rows, columns = len(picture) // CELL_HEIGHT, picture.shape[1] // CELL_WIDTH
        scale = max(1, min(canvas.width // columns, (canvas.height - beneath) // rows))
        page = canvas.centred(canvas.width, rows * scale + beneath)
        page.take(rows * scale).centred(columns * scale, rows * scale).picture(
            0, 0, magnified(picture, scale)
        )
        page.write()
        for line in lines:
            page.write(line, align="centre")
        page.write()
        self._draw_faces(page.take(PORTRAIT[1]))

    def _draw_faces(self, canvas: Canvas) -> None:
        step = PORTRAIT[0] + 1
        people = self.story.people[: canvas.width // step]
        row = canvas.centred(len(people) * step - 1, canvas.height)
        for index, person in enumerate(people):
            place = row.region(index * step, 0, *PORTRAIT)
            place.picture(0, 0, self.play.portrait(person.id))
            place.hotspot(tip=partial(self._about, person.id))

    def _about(self, who: int) -> list[Words]:
        person = self.play.view.people[who]
        traits = commas([self.app.tr(self.play.book.traits[name].name) for name in person.traits])
        return [
            name_and_trade(self.play, who),
            traits,
            self.story.deeds(person),
            self.story.words.fate(person),
        ]

    def _draw_city(self, canvas: Canvas) -> None:
        play, tr, setup = self.play, self.app.tr, self.run.game.setup
        area, side = canvas.split_x(-SIDE_WIDTH)
        picture = city_picture(play, play.view, light="morning" if self.won else "night", arrows=())
        draw_map(area, play, picture=picture, viewport=self.viewport, labels=False)
        for lot in play.view.lots:
            self.viewport.cells_of(lot).hotspot(tip=partial(self._place, lot))
        for lot, count in Counter(
            each.fate.lot for each in self.story.people if each.fate and each.fate.kind != "left"
        ).items():
            self.viewport.label(lot, LABEL_CELLS, Span("†" * min(count, LABEL_CELLS[2]), "bright"))
        self.viewport.draw_handles()
        body = panel(side, self.story.headline)
        body.write()
        rows: list[tuple[Words, Words]] = [*self.story.figures()]
        rows += [
            (tr("Difficulty"), difficulty_name(tr, self.lobby, setup)),
            (tr("Time"), playing_time(play.playthrough.ms)),
        ]
        table(body, [[Span(label, "dim"), value] for label, value in rows], align="nr", stretch=True)
        table(body, [[Span(tr("Seed"), "dim"), seed_span(setup)]], align="lr", stretch=True)
        body.write()
        heading(body, tr("Held at the end"))
        names = [self.story.words.place(lot) for lot in play.view.held] or [Span(tr("nothing"), "dim")]
        self.gallery.draw(body.take(body.rows_left), [[Exhibit(names)]])

    def _place(self, lot: int) -> list[Words]:
        words = self.story.words
        fallen = [each for each in self.story.people if each.fate and each.fate.lot == lot]
        return [
            words.place(lot),
            *(joined("  ", [words.person(each.id), words.fate(each)]) for each in fallen),
        ]

    def _draw_days(self, canvas: Canvas) -> None:
        tr, days = self.app.tr, self.play.view.days
        page = canvas.inset(1, 1)
        charts, side = page.split_x(page.width * 4 // 7)
        charts = charts.split_x(-2)[0]
        top, bottom = charts.split_y(charts.height * 3 // 5)

        def label(index: int) -> str:
            return tr("Day {day}", day=index + 1)

        heading(top, tr("At each dawn"))
        held = Series(tr("Buildings held"), [day.held for day in days], "accent")
        chart(
            top, [held, Series(tr("Survivors"), [day.survivors for day in days], "info")], label, "background"
        )
        bottom.write()
        food = Series(tr(self.play.book.resources["food"].name), [day.food for day in days], "good")
        chart(bottom, [food], label, "background")
        heading(side, tr("What happened"))
        lines: list[Words] = []
        margin = len(label(len(days))) + 2
        for day, told in self.story.days():
            rows = [row for line in told for row in wrap(line, side.width - margin - 5)]
            lines += [
                [Span(("" if y else label(day - 1)).ljust(margin), "accent"), row]
                for y, row in enumerate(rows)
            ]
        nothing = [Span(tr("Nothing was won, and nothing lost."), "dim")]
        self.gallery.draw(side.split_y(1)[1].split_x(1)[1], [[Exhibit(lines or nothing)]])

    def _draw_people(self, canvas: Canvas) -> None:
        page, people = canvas.inset(2, 1), self.story.people
        across = max(1, page.width // PERSON_WIDTH)
        large = across > 1 and -(-len(people) // across) * (2 * PORTRAIT[1] + 1) <= page.height + 1
        exhibits = [
            Exhibit(self._about(each.id), magnified(self.play.portrait(each.id), 1 + large))
            for each in people
        ]
        self.gallery.draw(page, bands_of(exhibits, across))

    def _draw_dice(self, canvas: Canvas) -> None:
        page = canvas.inset(2, 1).centred(DICE_WIDTH, canvas.height)
        self.gallery.draw(page, dice_page(self.story.dice, page.width))
