"""These are the viewer's two ways to reach any turn: a bar to click on, and a number to type."""

from collections.abc import Callable
from functools import partial

from game.speedrun.replay_player import ReplayPlayer
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.spans import Words, length
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.field import TextField
from game.ui.widgets.panel import popup

STATUS_WIDTH = 32
PROMPT_WIDTH = 40


def draw_timeline(
    canvas: Canvas, app: App, playback: ReplayPlayer, status: Words, jump: Callable[[int], object]
) -> None:
    canvas.fill("panel")
    left, bar = canvas.inset(1).split_x(max(STATUS_WIDTH, length(status) + 1))
    left.print(0, 0, status, "dim")
    snapshots = playback.last_snapshot + 1
    for x in range(bar.width):
        index = x * snapshots // bar.width
        cell = bar.region(x, 0, 1, 1)
        here = index <= playback.snapshot_index < max(index + 1, (x + 1) * snapshots // bar.width)
        cell.rule(
            "▭" if index > playback.snapshot_index else "▬",
            "bright" if here else "accent" if index < playback.snapshot_index else "track",
        )
        cell.hotspot(
            click=partial(jump, index), wheel=lambda notches: jump(playback.snapshot_index + notches)
        )


class TurnPrompt(Screen):
    overlay = True

    def __init__(self, app: App, playback: ReplayPlayer, jump: Callable[[int], object]) -> None:
        super().__init__(app)
        self.playback, self.jump, self.field = playback, jump, TextField(app, limit=5)

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        inside = popup(canvas, tr("Go to turn"), PROMPT_WIDTH, 4)
        body = key_bar(inside, [button(app, "confirm"), button(app, "back")], bg="popup")
        self.field.draw(body.inset(1, 1), hint=f"0-{self.playback.replay.turns}")

    def handle(self, event: Input) -> None:
        text = self.field.text.strip()
        match event:
            case Press("back"):
                self.app.pop()
            case Press("confirm") if not text.isdecimal():
                self.app.refuse(self.app.tr("Type the number of a turn."))
            case Press("confirm"):
                self.app.pop()
                self.jump(sum(each.turn < int(text) for each in self.playback.replay.snapshots))
            case _:
                self.field.handle(event)
