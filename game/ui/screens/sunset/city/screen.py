"""The city screen lies under every other screen of a game, and opens them when they are due."""

from math import inf

from game.city.clock import Phase
from game.sunset.actions.give import GearGiven
from game.sunset.actions.repair import GearRepaired
from game.sunset.ai.hold_on import HoldOn
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.events import (
    ExperienceGained,
    Moved,
    NoiseMade,
    OrderDone,
    OrderStopped,
    TurnBegan,
    WillChanged,
)
from game.sunset.rules.restoring import WeaponsRestored
from game.sunset.view import View
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.sunset.labels import actors_of
from game.ui.screens.common.city_layout import LOG_ROWS, CityFrame, banner_words
from game.ui.screens.common.event_animation import EventAnimation
from game.ui.screens.common.log import LogScreen
from game.ui.screens.sunset.city import popups
from game.ui.screens.sunset.city.hints import hint_situations, hint_values
from game.ui.screens.sunset.city.key_bar import bar_rows
from game.ui.screens.sunset.city.map_pane import MapPane
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.panels.side import SidePanel
from game.ui.screens.sunset.city.places import next_place
from game.ui.screens.sunset.city.playback import REVEAL, playback_of
from game.ui.screens.sunset.city.playback_drawing import draw_event
from game.ui.screens.sunset.city.popup_queue import PopupQueue
from game.ui.screens.sunset.city.selection import idle
from game.ui.screens.sunset.city.signs import map_key
from game.ui.screens.sunset.city.survivor_cards import teams
from game.ui.screens.sunset.city.top_bar import TopBar
from game.ui.screens.sunset.city.turn_end import nobody_has_acted
from game.ui.screens.sunset.fight.animation import StagedFight, draw_staged
from game.ui.screens.sunset.in_force import InForceScreen
from game.ui.screens.sunset.session import CommandResult, SunsetSession
from game.ui.screens.sunset.sheet import SheetScreen
from game.ui.screens.sunset.squads import SquadsScreen
from game.ui.widgets.hints import Hints
from game.ui.widgets.log_strip import LogStrip
from game.ui.widgets.notice_strip import NoticeStrip
from game.ui.widgets.person_cards import Team, draw_cards

_MINOR = (
    ExperienceGained,
    GearGiven,
    GearRepaired,
    Moved,
    NoiseMade,
    TurnBegan,
    WeaponsRestored,
    WillChanged,
)
_LINES_IN_THE_PANEL = 4
_SECONDS_TO_SEE = 0.6


class CityScreen(Screen):
    key_groups = ("city",)
    has_notice_strip = True

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session.app)
        assert session.run.journal
        self.session, self.journal = session, session.run.journal
        self.controller, self.popup_queue = OrderController(session), PopupQueue(session)
        self.side = SidePanel(self.controller)
        self.map, self.log, self.top_bar = MapPane(self.controller), LogStrip(_MINOR), TopBar(session)
        self.hints = Hints(session.app, "city", session.tuning.hints)
        self._animation: EventAnimation[View] | None = None
        self._teams: list[Team] = []
        self._side_width = 0
        self._new_turn = self._reporting = False
        self._banner_until = 0.0
        self._no_orders_until = 0.0
        """Another squad was selected unasked. Until it is seen, an order's key was meant for the last."""
        self._ended_itself = False
        """This is true if the last order ended the turn, so the end-turn key may be a mere habit."""
        session.on_command.append(self._after_command)

    @property
    def _playing(self) -> EventAnimation[View] | None:
        return self._animation if self._animation and self._animation.running else None

    def music(self) -> str:
        return self.session.music()

    def prepare(self) -> None:
        self.app.sound.ambience("night" if self.session.view.phase in (Phase.EVENING, Phase.NIGHT) else "day")
        if self._playing:
            return
        screen = self.popup_queue.next()
        self._reporting = screen is not None
        if screen:
            self._catch_up()
            self.app.push(screen)
            return
        self._no_orders_until = min(self._no_orders_until, self.app.clock() + _SECONDS_TO_SEE)
        if self._new_turn and not self.app.speedrunning:
            self._new_turn, self._banner_until = False, self.app.clock() + self.session.tuning.seconds.banner
        situations = (
            hint_situations(self.controller) if self.app.settings.hints and not self.app.speedrunning else {}
        )
        self.hints.update([name for name, holds in situations.items() if holds])

    def _catch_up(self) -> None:
        """Updates the bar, the cards and the panel, which stand still while an answer is played back."""
        self.top_bar.update()
        self._teams = teams(self.controller)
        if self._side_width:
            self.side.update(self.map.focus, self._side_width, live=False)

    def draw(self, canvas: Canvas) -> None:
        session, animation = self.session, self._playing
        if animation and isinstance((now := animation.now())[0], StagedFight):
            draw_staged(canvas, session, now[0], now[1])
            return
        live = not (animation or self._reporting or session.view.question or session.run.outcome)
        in_front = live and self.app.top is self
        frame = CityFrame(canvas, bar_rows(session, canvas.width))
        if not animation:  # The cards and the panel keep what they said until the dice have been seen.
            self._teams = teams(self.controller)
        # A hint keeps its rows while an order is played back, so that the map keeps still.
        strip = NoticeStrip(self.hints, hint_values(session), frame.left.width)
        people = sum(len(team.cards) for team in self._teams)
        city, notices, cards, log = frame.split_left(
            session.view.layout, self.map.viewport, people, strip.height, least_log=0
        )
        self.top_bar.draw(frame.top, frozen=bool(animation))
        hidden = 0
        if animation:
            animated, progress = animation.now()
            draw_event(city, session, self.map.viewport, animated, progress)
            hidden = animated.events_after + (progress < REVEAL)
            if animated.view.phase is Phase.NIGHT:
                self.side.put_orders_away()
        else:
            self.map.draw(city, live=in_front)
            lot = self.map.focus if self.map.hovered is None else self.map.hovered
            self._side_width = frame.side.width - 2
            self.side.update(lot, self._side_width, live=live)
            if live and log.height < LOG_ROWS:
                entries = self.journal.log
                self.side.tell(self.log.latest(entries, session.words, _LINES_IN_THE_PANEL, len(entries)))
        banner = self._banner(canvas) if in_front else ""
        strip.draw(notices, "" if animation else self.map.caption(notices.width - 2, banner))
        draw_cards(cards, session.painter, self._teams)
        log.hotspot(click=self._open_log)
        self.log.draw(log.inset(1), self.journal.log, session.words, hidden)
        self.side.draw(frame.side)
        if animation:
            canvas.hotspot(click=self.app.skip_animations, hover=list, tip=list)

    def _banner(self, canvas: Canvas) -> str:
        """Returns the words that announce a new turn, for as long as they are shown."""
        if (left := self._banner_until - self.app.clock()) <= 0:
            return ""
        canvas.redraw_in(left)
        return banner_words(self.app.tr, self.session.view.day, self.session.view.phase)

    def handle(self, event: Input) -> None:
        if not isinstance(event, Press) or event.action is None:
            return
        controller, self._banner_until = self.controller, 0
        if event.direction:
            self._move_cursor(*event.direction)
        elif event.action in ("page_up", "page_down"):
            for scroll in self.side.stack.scrolls.values():
                scroll.handle(event)
        elif event.repeat:
            return  # A held key gives no order, and ends no turn.
        elif event.number and controller.draft:
            controller.draft.number(event.number)
        elif event.number and event.number <= len(members := controller.selection.members):
            controller.selection.toggle(members[event.number - 1].id)
        elif (name := event.action.removeprefix("city.")) in KINDS:
            self._order(name)
        elif name.startswith("squad_"):
            controller.select_numbered(int(name.removeprefix("squad_")))
        else:
            self._act(name)

    def _order(self, kind: str) -> None:
        app, lot = self.app, self.controller.selection.lot
        if app.clock() < self._no_orders_until and lot is not None:
            self._no_orders_until = app.clock() + _SECONDS_TO_SEE
            app.refuse(
                app.say("Another squad is selected now, at {place}.", place=self.session.words.place(lot))
            )
        else:
            self.controller.open_or_give(kind)

    def _move_cursor(self, across: int, down: int) -> None:
        controller = self.controller
        if controller.draft and controller.draft.kind not in ("walk", "drive"):
            controller.draft.step(across, down)
        else:
            controller.selection.move(across, down)
            controller.aim(controller.selection.cursor)

    def _act(self, name: str) -> None:
        app, session, controller = self.app, self.session, self.controller
        match name:
            case "confirm":
                controller.confirm()
            case "back" if not controller.back():
                session.pause()
            case "next" if controller.walk_draft and controller.selection.cursor in session.view.squads():
                controller.select(controller.selection.cursor)
            case "next" | "previous":
                controller.draft = None
                controller.selection.select_next(1 if name == "next" else -1)
            case "end_turn":
                self._end_turn()
            case "hold_on":
                session.give(HoldOn())
            case "undo":
                self._undo()
            case "next_place" | "previous_place":
                controller.aim(next_place(controller.selection, 1 if name == "next_place" else -1))
            case "overlay":
                self.map.next_overlay()
            case "zoom":
                self.map.viewport.toggle_zoom()
            case "signs":
                app.push(map_key(session))
            case "in_force":
                app.push(InForceScreen(session))
            case "dismiss":
                self.hints.dismiss()
            case "help":
                session.help()
            case "log":
                self._open_log()
            case "sums":
                controller.shows_sums = not controller.shows_sums
            case "pick":
                app.push(popups.picker(controller))
            case "orders" | "attention" | "sheet" | "squads":
                controller.draft = None
                app.push(self._popup(name))

    def _popup(self, name: str) -> Screen:
        selection = self.controller.selection
        match name:
            case "sheet":
                return SheetScreen(self.session, selection.party[0].id)
            case "squads":
                return SquadsScreen(self.session, selection.select)
            case "orders":
                return popups.all_orders(self.controller)
        return popups.attention(self.controller)

    def _open_log(self) -> None:
        self.app.push(LogScreen(self.app, self.journal, self.session.words))

    def _end_turn(self) -> None:
        app = self.app
        if self._ended_itself and not app.speedrunning and not nobody_has_acted(self.session.view):
            self._ended_itself = False
            warning = app.tr(
                "This turn has only just begun: {key} again ends it.",
                key=app.key_label("city.end_turn"),
            )
            app.notify(warning)
        else:
            self.session.give(EndTurn())

    def _undo(self) -> None:
        if command := self.session.undo():
            self.controller.draft = None
            self.controller.selection.follow(actors_of(command))

    def _after_command(self, result: CommandResult) -> None:
        session, selection = self.session, self.controller.selection
        self.controller.draft, self._banner_until = None, 0
        self.log.fresh_from = len(self.journal.log) - len(result.events)
        self.popup_queue.record(result)
        self.hints.count_order()
        turned = any(isinstance(event, TurnBegan) for event in result.events)
        self._new_turn |= turned
        self._ended_itself = (
            turned and not isinstance(result.command, EndTurn | HoldOn) and not result.before.question
        )
        selection.follow(actors_of(result.command))
        squad = selection.lot
        if turned and not (self._ended_itself and idle(selection.members)):
            selection.select_first()
        elif turned:
            selection.picked = set()
        for event in result.events:
            if isinstance(event, OrderStopped | OrderDone) and (
                first := session.view.survivors.get(event.who[0])
            ):
                selection.select_lot(first.lot)
                stale = isinstance(event, OrderDone) and event.taken and turned
                if not (stale or session.view.question):  # It would cover the question's words.
                    self.app.notify(session.words.event(event))
        by_order = not (isinstance(result.command, EndTurn | HoldOn) or result.before.question)
        self._no_orders_until = (
            inf if by_order and selection.lot != squad and not self.app.speedrunning else 0
        )
        self._animation = playback_of(session, result)
