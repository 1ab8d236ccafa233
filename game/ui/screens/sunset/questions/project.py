"""This screen offers projects, on cards that stand side by side if there is room."""

from functools import partial

from game.sunset.actions.pick_project import PickProject
from game.sunset.content.projects import PROJECTS
from game.sunset.rules.projects import themes_among
from game.ui.art import CELL_WIDTH
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.cards import Card, CardList
from game.ui.screens.common.portraits import size_in_cells
from game.ui.screens.sunset.in_force import (
    InForceScreen,
    next_offer,
    project_picture,
    theme_label,
    what_it_does,
)
from game.ui.screens.sunset.question_screen import SunsetQuestionScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, styled, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.hints import Hints
from game.ui.widgets.panel import box

_WIDEST, _NARROWEST = 42, 30
_FRAME = 2
_HEAD_ROWS = 3


class ProjectScreen(SunsetQuestionScreen):
    key_groups = ("asking", "project")
    input_delay = 0.4

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        self.cards = CardList(session.app)
        self.hints = Hints(session.app, "project", {"first": session.tuning.project_hint})
        self.hints.update(["first"])

    def draw(self, canvas: Canvas) -> None:
        app, cards = self.app, [self._card(name) for name in self.question.offer]
        own = button(app, "confirm"), button(app, "project.in_force"), button(app, "project.decline")
        page = key_bar(canvas, self.buttons(*own))
        page.fill("background")
        hint = self.hints.rows({}, page.width - 2)
        page, foot = page.split_y(page.height - len(hint))
        foot.fill("popup")
        for y, row in enumerate(hint):
            foot.print(1, y, row)
        width = min(_WIDEST, page.width // len(cards))
        texts = [self._rows(card, width - _FRAME - 2) for card in cards]
        pictures = [project_picture(self.session, name) for name in self.question.offer]
        height = _FRAME + size_in_cells(pictures[0])[1] + 1 + max(map(len, texts))
        abreast = width >= _NARROWEST and _HEAD_ROWS + height <= page.height
        page = page.centred(width * len(cards), _HEAD_ROWS + height) if abreast else page.inset(1)
        page.write(Span(app.tr("Pick a project"), "accent", bold=True), align="centre")
        page.write(styled(next_offer(self.session), "dim"), align="centre")
        body = page.split_y(page.row + 1)[1]
        if not abreast:
            self.cards.draw(body, cards)
            return
        self.cards.cards = cards
        for index, (rows, picture) in enumerate(zip(texts, pictures, strict=True)):
            area, chosen = body.region(index * width, 0, width, height), index == self.cards.index
            title = [app.key_label(str(index + 1)), " ", cards[index].title]
            box(area, title, "accent" if chosen else "border", "selected" if chosen else "popup")
            area.hotspot(click=partial(self.cards.choose, index), hover=partial(self._select, index))
            art, text = area.inset(1, 1).split_y(size_in_cells(picture)[1])
            shown = art.width * CELL_WIDTH
            cut = (picture.shape[1] - shown) // 2
            art.picture(0, 0, picture[:, cut : cut + shown])
            for y, row in enumerate(rows, 1):
                text.inset(1).print(0, y, row)

    def _select(self, index: int) -> None:
        self.cards.index = index

    def _card(self, name: str) -> Card:
        session, tr = self.session, self.app.tr
        project = session.content.projects[name]
        note = theme_label(session, project)
        if count := themes_among(session.content, session.view.modifiers).count(project.theme):
            note.append(Span("  " + tr("you have {count}", count=count), "dim"))
        does = [[Span("· "), *line] for line in what_it_does(session, PROJECTS + name)]
        lines = [Span(tr(project.about), "dim")], *does
        return Card(Span(tr(project.name), "bright", bold=True), partial(self._pick, name), note, lines)

    def _pick(self, name: str | None) -> None:
        self.hints.dismiss()
        self.answer(PickProject(name))

    @staticmethod
    def _rows(card: Card, width: int) -> list[Line]:
        about, *does = card.lines
        return [
            *wrap(card.note, width),
            *wrap(about, width),
            [],
            *(row for it in does for row in wrap(it, width, 2)),
        ]

    def handle_answer(self, event: Input) -> None:
        match event:
            case Press("left" | "right" as way):
                self._select(
                    ((self.cards.index or 0) + (1 if way == "right" else -1)) % len(self.question.offer)
                )
            case Press("project.in_force", repeat=False):
                self.app.push(InForceScreen(self.session))
            case Press("project.decline", repeat=False):
                self._pick(None)
            case Press("project.dismiss"):
                self.hints.dismiss()
            case _:
                self.cards.handle(event)
