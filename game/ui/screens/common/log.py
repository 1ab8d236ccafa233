"""This screen shows the whole log of a run, turn by turn."""

from itertools import groupby

from msgspec import Struct

from game.engine.journal import Journal
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.narrator import Narrator, Topic, topic_name
from game.ui.screens.common.run_labels import moment
from game.ui.screens.common.search import Search
from game.ui.spans import Line, Span, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.panel import box, heading
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.tabs import Tabs

WIDTH = 124
SEARCH_WIDTH = 30
MARGIN = 2
FILTERS = (None, *Topic)


class LogLine(Struct, frozen=True):
    turn: int
    topic: Topic
    line: Line


class Row(Struct, frozen=True):
    turn: int
    line: Line | None
    """A row with no line is the turn's heading."""


class LogScreen(Screen):
    overlay = True
    key_groups = ("menus",)

    def __init__(self, app: App, journal: Journal, narrator: Narrator) -> None:
        super().__init__(app)
        topics = narrator.topics(entry.event for entry in journal.log)
        self.lines = [
            LogLine(entry.turn, topic, line)
            for entry, topic in zip(journal.log, topics, strict=True)
            for line in narrator.event(entry.event)
        ]
        self.tabs = Tabs()
        self.search = Search(app)
        self.scroll = Scroll(from_end=True)
        self._rows: list[Row] = []
        self._laid_out_for: object = None

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        inside = box(canvas.centred(WIDTH, canvas.height), tr("Log"))
        buttons = [
            button(app, "next", tr("next filter")),
            button(app, "left", tr("earlier turn")),
            button(app, "right", tr("later turn")),
            button(app, "menus.search"),
            button(app, "back"),
        ]
        body = key_bar(inside, buttons, bg="popup")
        self.tabs.draw(body, [topic_name(tr, topic) if topic else tr("All") for topic in FILTERS])
        self.search.draw(body.take(1).split_x(SEARCH_WIDTH)[0])
        area = body.take(body.rows_left - 1)
        self._lay_out(area.width - MARGIN - 2)
        room, shown = self.scroll.place(area, len(self._rows))
        for index in shown:
            row = self._rows[index]
            if row.line is None or index == shown.start:  # The top row always says which turn is in view.
                heading(room, moment(tr, row.turn))
            else:
                room.take(1).print(MARGIN, 0, self.search.highlighted(row.line))
        if not self._rows:
            room.print(0, 1, Span(tr("Nothing in the log matches."), "dim"))

    def handle(self, event: Input) -> None:
        match event:
            case _ if self.search.handle(event) or self.tabs.handle(event):
                pass
            case Press("back" | "menus.log", repeat=False):
                self.app.pop()
            case Press("left" | "right" as side):
                self._jump(side == "right")
            case Press() if event.number and event.number <= len(FILTERS):
                self.tabs.select(event.number - 1)
            case _:
                self.scroll.handle(event)

    def _lay_out(self, width: int) -> None:
        """Wraps the lines again only if the filter, search or width has changed. There are thousands."""
        topic = FILTERS[self.tabs.index]
        if self._laid_out_for == (wanted := (topic, self.search.query, width)):
            return
        self._laid_out_for, self._rows, self.scroll = wanted, [], Scroll(from_end=True)
        matching = (
            each for each in self.lines if topic in (None, each.topic) and self.search.matches(each.line)
        )
        for turn, lines in groupby(matching, lambda each: each.turn):
            self._rows.append(Row(turn, None))
            self._rows += [Row(turn, row) for each in lines for row in wrap(each.line, width, MARGIN)]

    def _jump(self, later: bool) -> None:
        first = self.scroll.first
        steps = [index - first for index, row in enumerate(self._rows) if row.line is None]
        if later:
            self.scroll.move(min((step for step in steps if step > 0), default=len(self._rows)))
        else:
            self.scroll.move(max((step for step in steps if step < 0), default=0))
