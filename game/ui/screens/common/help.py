"""This screen lists the help's topics, shows the open one, and searches them all."""

from collections.abc import Sequence

from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.keymap import COMMON
from game.ui.screens.common.help_content import Article
from game.ui.screens.common.hover import without_hover
from game.ui.screens.common.keys import LAST_GROUPS, KeysScreen
from game.ui.screens.common.search import Search
from game.ui.spans import Line, Span, Words, length, plain, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.panel import box, heading
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.table import aligned

WIDTH = 116
LIST_WIDTH = 30
KEYS_WIDTH = 44


class HelpScreen(Screen):
    overlay = True
    key_groups = ("menus",)

    def __init__(self, app: App, articles: Sequence[Article]) -> None:
        """It adds an article about the keys after the first of `articles`."""
        super().__init__(app)
        self.articles = articles
        self.search = Search(app)
        self.topics = Menu(app)
        self.scroll = Scroll()
        self._query = ""
        self._opened = ("", "")

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        inside = box(canvas.centred(WIDTH, canvas.height - (2 if canvas.height > 30 else 0)), tr("Help"))
        buttons = [
            button(app, "down", tr("next topic")),
            button(app, "page_down"),
            button(app, "menus.search"),
            button(app, "menus.rebind"),
            button(app, "back"),
        ]
        body = key_bar(inside, buttons, bg="popup").inset(0, 1)
        side, page = body.split_x(min(LIST_WIDTH, body.width // 3))
        side = side.split_x(-2)[0]
        self.search.draw(side)
        side.write()
        entries, found = list[Entry](), dict[int, Article]()
        for article in self._matching_articles():
            if article.heading and entries and not self.search.query:
                entries.append(Entry(Span(article.heading, "accent", bold=True), heading=True))
            found[len(entries)] = article
            entries.append(Entry(self.search.highlighted(article.title)))
        with without_hover(side):  # On its way to the text, the pointer crosses other topics.
            self.topics.draw(side, entries, align="n")
        if found:
            self._draw_article(page, found[self.topics.index])
        else:
            page.write(tr("No topic mentions that."), "dim")

    def handle(self, event: Input) -> None:
        match event:
            case _ if self.search.handle(event):
                pass
            case Press("back" | "help", repeat=False):
                self.app.pop()
            case Press("menus.rebind"):
                self.app.push(KeysScreen(self.app))
            case Press("page_down" | "right"):
                self.scroll.handle(Press("page_down"))
            case Press("page_up" | "left"):
                self.scroll.handle(Press("page_up"))
            case _:
                self.topics.handle(event)

    def _matching_articles(self) -> list[Article]:
        """Returns the articles that match the search. Those that match in their title come first."""
        search = self.search
        if search.query != self._query:
            self._query, self.topics.index = search.query, 0
        articles = [*self.articles[:1], _keys_article(self.app), *self.articles[1:]]
        found = [each for each in articles if any(map(search.matches, (each.title, *each.lines)))]
        return sorted(found, key=lambda article: not search.matches(article.title))

    def _draw_article(self, canvas: Canvas, article: Article) -> None:
        heading(canvas, Span(article.title, bold=True))
        area = canvas.split_y(2)[1].split_x(2)[1]
        rows = [
            row for line in article.lines for row in _wrapped(self.search.highlighted(line), area.width - 2)
        ]
        if self._opened != (article.title, self._query):
            self._opened = article.title, self._query
            self.scroll.first = 0
            self.scroll.reveal(
                next((y for y, row in enumerate(rows) if self.search.matches(row)), 0), area.height // 2
            )
        room, shown = self.scroll.place(area, len(rows))
        for y, row in enumerate(shown):
            room.print(0, y, rows[row])


def _wrapped(line: Line, width: int) -> list[Line]:
    """Wraps a line so that its later rows keep the indent of the first."""
    return wrap(line, width, length(line) - len(plain(line).lstrip()))


def _keys_article(app: App) -> Article:
    tr, keymap = app.tr, app.keymap
    lines: list[Words] = []
    for group in sorted(keymap.groups, key=lambda group: (group in LAST_GROUPS, group == COMMON)):
        rows: list[list[Words]] = [
            [
                Span(" ".join(list(keymap.key_labels(action, tr))[:2]), "accent"),
                tr(keymap.labels[action]),
            ]
            for action in keymap.actions[group]
            if not action.isdecimal()
        ]
        lines += ["", Span(tr(keymap.groups[group].name), "bright", bold=True)]
        lines += [["  ", row] for row in aligned(rows, KEYS_WIDTH)]
    return Article(tr("Keys"), lines[1:])
