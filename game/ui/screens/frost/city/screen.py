"""Defines the city screen, which lies under every other screen of a game and opens them in turn."""

from game.frost.actions.end_turn import EndTurn
from game.frost.events import DawnCame, DiceRolled, TurnBegan
from game.frost.preview import Preview
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.city_layout import banner_words
from game.ui.screens.common.event_animation import EventAnimation
from game.ui.screens.frost.city.advice import advised_order, advised_step
from game.ui.screens.frost.city.goals_screen import GoalsScreen
from game.ui.screens.frost.city.hints import hint_situations
from game.ui.screens.frost.city.journeys import next_stop
from game.ui.screens.frost.city.order_menu import choose_order
from game.ui.screens.frost.city.orders import KINDS, is_one_press
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.city.places import next_place
from game.ui.screens.frost.city.playback import Moment, draw_event
from game.ui.screens.frost.city.popup_queue import PopupQueue
from game.ui.screens.frost.city.sector_panel import next_step
from game.ui.screens.frost.hands_chooser import hands_chooser
from game.ui.screens.frost.pack import PackScreen
from game.ui.screens.frost.session import CommandResult, FrostSession
from game.ui.spans import Line
from game.ui.widgets.buttons import button


class CityScreen(Screen):
    key_groups = ("frost", "frost_map")
    has_notice_strip = True

    def __init__(self, session: FrostSession) -> None:
        super().__init__(session.app)
        self.session, self.city_panes = session, CityPanes(session)
        self.popup_queue = PopupQueue(self.city_panes)
        self.hints = self.city_panes.hints
        self._animation: EventAnimation[Moment] | None = None
        self._banner_until = 0.0
        self._advice_shown = False
        session.on_command.append(self._after_command)

    @property
    def _playing(self) -> EventAnimation[Moment] | None:
        return self._animation if self._animation and self._animation.running else None

    def music(self) -> str:
        return self.session.music()

    def prepare(self) -> None:
        self.app.sound.ambience("wind")
        while not self._playing:
            upcoming = self.popup_queue.next()
            if upcoming is None:
                self.hints.update(
                    [
                        name
                        for name, holds in hint_situations(self.session, self.city_panes.cursor).items()
                        if holds
                    ]
                )
                return
            if isinstance(upcoming, Screen):
                self.app.push(upcoming)
                return
            self._animation = EventAnimation(self.app, upcoming, self.session.tuning.seconds.longest)

    def draw(self, canvas: Canvas) -> None:
        session, city_panes = self.session, self.city_panes
        if animation := self._playing:
            draw_event(canvas, city_panes, self._keys(), *animation.now())
            canvas.hotspot(click=self.app.skip_animations, hover=list, tip=list)
            return
        live = not (session.view.question or session.run.outcome)
        banner = self._banner(canvas) if live and self.app.top is self else ""
        city = city_panes.draw(canvas, self._keys(), self.hints if live else None, live=live, banner=banner)
        city_panes.draw_map(city, pointing=live)

    def _banner(self, canvas: Canvas) -> str:
        """Returns the words that announce a new turn, for as long as they are shown."""
        if (left := self._banner_until - self.app.clock()) <= 0:
            return ""
        canvas.redraw_in(left)
        return banner_words(self.app.tr, self.session.view.day, self.session.view.phase)

    def _keys(self) -> list[Line]:
        app = self.app
        return [
            button(app, "frost.end_turn"),
            button(app, "next", app.tr("next place")),
            button(app, "help"),
            button(app, "back", app.tr("menu")),
            button(app, "frost.undo", reason=self.session.why_no_undo),
            *(button(app, f"frost.{name}") for name in ("goals", "pack", "hands", "log")),
            button(app, "inspect"),
        ]

    def handle(self, event: Input) -> None:
        if not isinstance(event, Press) or event.action is None:
            return
        city_panes, name, self._banner_until = self.city_panes, event.action.removeprefix("frost."), 0
        self._advice_shown &= name == "confirm"
        if city_panes.handle(event):
            return
        if name in ("page_up", "page_down"):
            for scroll in city_panes.stack.scrolls.values():
                scroll.handle(event)
        elif event.repeat:
            return  # A held key gives no order, takes no step, and ends no turn.
        elif name in KINDS:
            choose_order(self.session, name)
        else:
            self._act(name)

    def _act(self, name: str) -> None:
        app, session, city_panes = self.app, self.session, self.city_panes
        aimed = city_panes.cursor != session.view.lot
        match name:
            case "confirm" if aimed:
                self._walk()
            case "confirm":
                self._open_advice()
            case "back" if aimed:
                city_panes.set_cursor(session.view.lot)
            case "back":
                session.pause()
            case "next" | "previous":
                city_panes.set_cursor(next_place(session, city_panes.cursor, 1 if name == "next" else -1))
            case "show_way":
                advised = advised_step(session)
                city_panes.set_cursor(next_stop(session) if advised is None else advised)
            case "end_turn":
                session.give(session.with_chosen_hands(EndTurn()))
            case "undo":
                session.undo()
            case "goals":
                app.push(GoalsScreen(session, city_panes.set_cursor))
            case "pack":
                app.push(PackScreen(session, "frost.pack"))
            case "hands":
                app.push(hands_chooser(session, "frost.hands"))
            case "log":
                city_panes.open_log()
            case "dismiss":
                self.hints.dismiss()
            case "help":
                session.help()

    def _open_advice(self) -> None:
        """Shows the advice for a second press to give, so that one press too many on a walk costs nothing."""
        app, session = self.app, self.session
        if (step := advised_step(session)) is not None:
            self.city_panes.set_cursor(step)
        elif kind := advised_order(session):
            if self._advice_shown or not is_one_press(session, kind):
                choose_order(session, kind)
            else:
                self._advice_shown = True
                order, key = session.words.action_label(session.advice.command), app.key_label("confirm")
                prompt = app.say("{order}: press {key} again.", order=order, key=key)
                app.toasts.add(prompt, "info", app.clock(), refusal=True)  # The next command takes it away.
        else:
            app.notify(app.tr("{key} ends the turn.", key=app.key_label("frost.end_turn")), "info")

    def _walk(self) -> None:
        """Takes a step. It stops short of an enemy or the ice, with the cursor on that step."""
        app, step = self.app, next_step(self.session, self.city_panes.cursor)
        plan = self.session.plan(step)
        risky = isinstance(plan, Preview) and (plan.foes or plan.test)
        if risky and step.to != self.city_panes.cursor and not app.speedrunning:
            self.city_panes.set_cursor(step.to)
            warning = app.tr(
                "The next step is a risk. Press {key} again to take it.", key=app.key_label("confirm")
            )
            app.refuse(warning)
        else:
            self.session.give(step)

    def _after_command(self, result: CommandResult) -> None:
        session, city_panes, kinds = self.session, self.city_panes, {type(event) for event in result.events}
        self._advice_shown = False
        if not result.before.question:  # All that one order leads to stays fresh.
            city_panes.log.fresh_from = len(city_panes.journal.log) - len(result.events)
            self.hints.count_order()
        if city_panes.cursor == result.before.lot:
            city_panes.set_cursor(session.view.lot)
        if DiceRolled in kinds or not set(session.hands or ()) <= session.view.goods.keys():
            session.hands = None
        announced = TurnBegan in kinds and DawnCame not in kinds and not self.app.speedrunning
        self._banner_until = self.app.clock() + session.tuning.seconds.banner if announced else 0
        self.popup_queue.record(result)
