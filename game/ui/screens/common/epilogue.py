"""The pages that follow a run. A campaign draws them; the chronicle and the way out are the same for all."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.screens.common.chronicle import share
from game.ui.screens.common.gallery import Exhibit, Gallery
from game.ui.screens.common.lobby import Lobby
from game.ui.screens.common.log import LogScreen
from game.ui.screens.common.new_game import NewGameScreen
from game.ui.screens.common.racing.splits import SplitsScreen
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.tabs import Tabs

Page = tuple[str, Callable[[Canvas], object]]
CHRONICLE_WIDTH = 104


class Epilogue(Screen):
    key_groups = ("menus",)

    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app)
        assert lobby.playthrough
        self.lobby, self.run = lobby, lobby.playthrough.run
        self.chronicle = lobby.frontend.chronicle(app.tr, self.run)
        self.tabs = Tabs()
        self._galleries: dict[int, Gallery] = {}

    @abstractmethod
    def pages(self) -> Sequence[Page]: ...

    @property
    def gallery(self) -> Gallery:
        """The open page's, which the keys scroll."""
        return self._galleries.setdefault(self.tabs.index, Gallery())

    @property
    def _on_last_page(self) -> bool:
        return self.tabs.index == len(self.pages())

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        pages = [*self.pages(), (tr("Chronicle"), self._draw_chronicle)]
        buttons = [
            button(app, "confirm", tr("finish") if self._on_last_page else tr("next page")),
            button(app, "menus.copy", tr("copy the chronicle")),
            button(app, "menus.log"),
            button(app, "menus.splits"),
            button(app, "menus.again"),
            button(app, "back", tr("title screen")),
        ]
        room = key_bar(canvas, buttons)
        self.tabs.draw(room, [title for title, _ in pages])
        pages[self.tabs.index][1](room.take(room.rows_left))

    def handle(self, event: Input) -> None:
        app, lobby = self.app, self.lobby
        match event:
            case Press("confirm" | "back" | "menus.copy", repeat=True):
                pass
            case Press("confirm") if not self._on_last_page:
                self.tabs.select(self.tabs.index + 1)
            case Press("confirm" | "back"):
                lobby.leave(app)
            case Press("left" | "right" as side):
                self.tabs.select(self.tabs.index + (1 if side == "right" else -1))
            case Press("menus.copy"):
                share(app, self.chronicle)
            case Press("menus.log") if self.run.journal:
                app.push(LogScreen(app, self.run.journal, lobby.frontend.teller(app.tr, self.run)))
            case Press("menus.splits", repeat=False):
                app.push(SplitsScreen(app, lobby))
            case Press("menus.again"):
                app.push(NewGameScreen(app, lobby, self.run.game.setup))
            case _ if not self.tabs.handle(event):
                self.gallery.handle(event)

    def _draw_chronicle(self, canvas: Canvas) -> None:
        page = canvas.inset(1, 1).centred(CHRONICLE_WIDTH, canvas.height)
        self.gallery.draw(page, [[Exhibit(self.chronicle.splitlines())]])
