"""The city screen. It lies under every other screen of a game, and opens them when they are due."""

from game.frost.actions.end_turn import EndTurn
from game.frost.events import DawnCame, DiceRolled, TurnBegan
from game.frost.preview import Preview
from game.frost.view import View
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.screens.common.city_layout import draw_banner
from game.ui.screens.common.city_map import move_cursor
from game.ui.screens.common.event_animation import EventAnimation
from game.ui.screens.frost.city.beats import draw_beat
from game.ui.screens.frost.city.board import Board
from game.ui.screens.frost.city.due import Due
from game.ui.screens.frost.city.goals_screen import GoalsScreen
from game.ui.screens.frost.city.order_menu import order
from game.ui.screens.frost.city.orders import KINDS
from game.ui.screens.frost.city.places import next_place
from game.ui.screens.frost.city.sector_panel import next_step
from game.ui.screens.frost.city.situations import arisen, hint_figures
from game.ui.screens.frost.hands import hands_chooser
from game.ui.screens.frost.pack import PackScreen
from game.ui.screens.frost.play import CommandResult, Play
from game.ui.spans import Line
from game.ui.widgets.buttons import button
from game.ui.widgets.hints import Hints


class CityScreen(Screen):
    key_groups = ("frost",)

    def __init__(self, play: Play) -> None:
        super().__init__(play.app)
        self.play, self.board = play, Board(play)
        self.popup_queue = Due(self.board)
        self.hints = Hints(play.app, "frost", play.tuning.hints)
        self._show: EventAnimation[View] | None = None
        self._banner_until = 0.0
        play.on_command.append(self._after)

    @property
    def _playing(self) -> EventAnimation[View] | None:
        return self._show if self._show and self._show.running else None

    def prepare(self) -> None:
        self.app.sound.ambience("wind")
        while not self._playing:
            due = self.popup_queue.next()
            if due is None:
                self.hints.update(
                    [name for name, holds in arisen(self.play, self.board.cursor).items() if holds]
                )
                return
            if isinstance(due, Screen):
                self.app.push(due)
                return
            self._show = EventAnimation(self.app, due, self.play.tuning.seconds.longest)

    def draw(self, canvas: Canvas) -> None:
        play, board = self.play, self.board
        if show := self._playing:
            beat, progress = show.now()
            panes = board.draw(canvas, self._keys(), untold=beat.events_after + 1)
            draw_beat(canvas, board, panes.map, beat, progress)
            canvas.hotspot(click=self.app.skip_animations, hover=list, tip=list)
            return
        live = not (play.view.question or play.run.outcome)
        panes = board.draw(canvas, self._keys(), live=live)
        board.draw_map(panes.map, pointing=live)
        if live and self.app.top is self:
            self._draw_notices(panes.map)

    def _draw_notices(self, canvas: Canvas) -> None:
        """Each keeps clear of where you stand."""
        view = self.play.view
        low = self.board.viewport.cells_of(view.lot).rect.y - canvas.rect.y < canvas.height // 2
        if (left := self._banner_until - self.app.clock()) > 0:
            draw_banner(canvas, self.app.tr, view.day, view.phase, low=low, bg="cold")
            canvas.redraw_in(left)
        self.hints.draw(canvas, hint_figures(self.play), low=low)

    def _keys(self) -> list[Line]:
        app = self.app
        return [
            button(app, "frost.end_turn"),
            button(app, "next", app.tr("next place")),
            button(app, "help"),
            button(app, "back", app.tr("menu")),
            button(app, "frost.undo", reason=self.play.why_no_undo),
            *(button(app, f"frost.{name}") for name in ("goals", "pack", "hands", "log")),
            button(app, "inspect"),
        ]

    def handle(self, event: Input) -> None:
        if not isinstance(event, Press) or event.action is None:
            return
        board, name, self._banner_until = self.board, event.action.removeprefix("frost."), 0
        if event.direction:
            board.aim(move_cursor(self.play.view.map.layout, board.cursor, *event.direction))
        elif name in ("page_up", "page_down"):
            for scroll in board.stack.scrolls.values():
                scroll.handle(event)
        elif event.repeat:
            return  # A held key gives no order, takes no step, and ends no turn.
        elif name in KINDS:
            order(self.play, name)
        else:
            self._act(name)

    def _act(self, name: str) -> None:
        app, play, board = self.app, self.play, self.board
        aimed = board.cursor != play.view.lot
        match name:
            case "confirm" if aimed:
                self._walk()
            case "confirm":
                app.notify(app.tr("Move the cursor to where you want to go."), "info")
            case "back" if aimed:
                board.aim(play.view.lot)
            case "back":
                play.pause()
            case "next" | "previous":
                board.aim(next_place(play, board.cursor, 1 if name == "next" else -1))
            case "end_turn":
                play.give(play.holding(EndTurn()))
            case "undo":
                play.undo()
            case "goals":
                app.push(GoalsScreen(play, board.aim))
            case "pack":
                app.push(PackScreen(play, "frost.pack"))
            case "hands":
                app.push(hands_chooser(play, "frost.hands"))
            case "log":
                board.open_log()
            case "dismiss":
                self.hints.dismiss()
            case "help":
                play.help()

    def _walk(self) -> None:
        """A walk stops short of an enemy or the ice, with the cursor on that step."""
        app, step = self.app, next_step(self.play, self.board.cursor)
        plan = self.play.plan(step)
        risky = isinstance(plan, Preview) and (plan.foes or plan.test)
        if risky and step.to != self.board.cursor and not app.hurried:
            self.board.aim(step.to)
            warning = app.tr("The next step is a risk. Press {key} again to take it.", key=app.cap("confirm"))
            app.refuse(warning)
        else:
            self.play.give(step)

    def _after(self, deed: CommandResult) -> None:
        play, board, kinds = self.play, self.board, {type(event) for event in deed.events}
        if not deed.before.question:  # All that one order leads to stays fresh.
            board.log.fresh_from = len(board.journal.log) - len(deed.events)
            self.hints.count_order()
        if board.cursor == deed.before.lot:
            board.aim(play.view.lot)
        if DiceRolled in kinds or not set(play.hands or ()) <= play.view.goods.keys():
            play.hands = None
        announced = TurnBegan in kinds and DawnCame not in kinds and not self.app.hurried
        self._banner_until = self.app.clock() + play.tuning.seconds.banner if announced else 0
        self.popup_queue.record(deed)
