"""The map key shows each sign of a city screen beside what it means."""

from collections.abc import Sequence

from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.text_blocks import BlockView, TextBlock, arrange_in_rows
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.panel import panel

SIGN_COLUMNS = 40


class MapKeyScreen(Screen):
    def __init__(self, app: App, opener: str, groups: Sequence[Sequence[TextBlock]]) -> None:
        """The action `opener` also closes it. Each group of signs starts a new row."""
        super().__init__(app)
        self.opener, self.groups, self.view = opener, groups, BlockView()
        self.key_groups = (opener.partition(".")[0],)

    def draw(self, canvas: Canvas) -> None:
        body = panel(key_bar(canvas, [button(self.app, "back")]), self.app.tr("What the signs mean"))
        across = max(2, body.width // SIGN_COLUMNS)
        self.view.draw(body, [row for group in self.groups for row in arrange_in_rows(group, across)])

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.action in ("back", "confirm", self.opener) and not event.repeat:
            self.app.pop()
        else:
            self.view.handle(event)
