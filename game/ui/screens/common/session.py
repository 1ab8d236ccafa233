"""Holds one game in the window: what every screen of it reads, and the one way to give a command."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from msgspec import Struct

from game.content.pictures import Composition
from game.engine.commands import Command, Event, Refusal
from game.engine.game import LOST, P, V
from game.engine.journal import LogEntry
from game.engine.memo import Memo, cached_per_state
from game.engine.run import Reply, Run
from game.storage.playthrough import Playthrough
from game.ui.app import App
from game.ui.art import Painter, Pixels
from game.ui.narration.narrator import Narrator
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.pause import PauseMenu
from game.ui.spans import Line, Span, Words

_BODIES, _MOST_BODIES = ("shroud", "grave"), 4
T = TypeVar("T", bound=Narrator)


class CommandResult(Struct, Generic[V], frozen=True):
    """Holds a command that was carried out, with the view before it and its events."""

    command: Command
    before: V
    events: list[Event]


class _WatchedRun(Struct, Generic[V, P], frozen=True):
    """Gives a bare run the `run` attribute of a `Playthrough`, whose own run changes with its mods."""

    run: Run[V, P]


class GameSession(ABC, Generic[V, P, T]):
    resignation: Command

    def __init__(self, app: App, launcher: RunLauncher, source: Playthrough[V, P] | Run[V, P]) -> None:
        """A bare run, such as the viewer's, is only to be looked at."""
        self.app, self.launcher = app, launcher
        self._source = _WatchedRun(source) if isinstance(source, Run) else source
        self.on_command: list[Callable[[CommandResult[V]], object]] = []
        self._memo: tuple[V | None, object, Memo] = None, None, {}

    @abstractmethod
    def narrator(self) -> T:
        """Returns a new narrator, for the current view and language."""

    @abstractmethod
    def warnings(self, command: Command, plan: P) -> Sequence[Words]:
        """Returns the reasons to ask the player first, if there are any."""

    @abstractmethod
    def music_in_play(self) -> str:
        """Returns the piece that goes with the view, while the run is not over."""

    def music(self) -> str:
        if self.run.outcome is None:
            return self.music_in_play()
        return "lost" if self.run.outcome == LOST else "won"

    @abstractmethod
    def scene_picture(self, picture: str | Composition, cast: Mapping[str, int]) -> Pixels:
        """Paints a scene's picture in today's light and weather, with a person in each role."""

    def report_picture(self, name: str, people: Sequence[int], dead: int = 1) -> Pixels:
        """Paints one of `art.report`, with these people in it, and a body or a grave for each of the dead."""
        picture = self.painter.report(name)
        props = [
            f"{it} x{min(dead, _MOST_BODIES)}" if it in _BODIES and dead > 1 else it for it in picture.props
        ]
        return self.scene_picture(
            picture.model_copy(update={"props": props}), {str(who): who for who in people}
        )

    def icon(self, thing: str) -> Line:
        """Returns the icon of a resource, a weapon or an item, and a space, to put before its name."""
        return [Span(self.painter.inline_icon(thing)), Span(" ")]

    @property
    def playthrough(self) -> Playthrough[V, P]:
        assert not isinstance(self._source, _WatchedRun)
        return self._source

    @property
    def run(self) -> Run[V, P]:
        return self._source.run

    @property
    def log(self) -> Sequence[LogEntry]:
        """Returns all that has happened, which is nothing for a run with no journal."""
        return self.run.journal.log if self.run.journal else []

    @property
    def view(self) -> V:
        return self._source.run.view()

    @property
    @cached_per_state
    def words(self) -> T:
        return self.narrator()

    @property
    def memo(self) -> Memo:
        """Returns the cache of whatever is `@cached_per_state` for this view, in this language."""
        view, tr, memo = self._memo
        if view is not self._source.run.view() or tr is not self.app.tr:
            self._memo = self.view, self.app.tr, (memo := {})
        return memo

    @property
    def painter(self) -> Painter:
        return self.launcher.painter

    def plan(self, command: Command) -> P | Refusal:
        """Plans a command. That is cached, since a screen is drawn many times between two commands."""
        return self._source.run.plan(command)

    def preview(self, command: Command) -> P:
        """Returns the plan of a command that is known to be legal."""
        plan = self.plan(command)
        assert not isinstance(plan, Refusal), f"{command} is refused"
        return plan

    def obstacle(self, command: Command) -> Words | None:
        plan = self.plan(command)
        return self.words.refusal(plan) if isinstance(plan, Refusal) else None

    def give(self, command: Command, then: Callable[[Reply], object] | None = None) -> None:
        """Refuses with the reason, or asks first if it is deadly. `then` runs only if it is carried out."""
        plan = self.plan(command)
        if isinstance(plan, Refusal):
            self.app.refuse(self.words.refusal(plan))
        elif not self.app.speedrunning and (lines := self.warnings(command, plan)):
            self.app.sound.play("alarm")
            title, yes = self.app.tr("Are you sure?"), self.app.tr("go ahead")
            apart = [row for line in lines for row in ("", line)][1:]
            self.app.push(Confirm(self.app, title, apart, partial(self._do, command, then), yes))
        else:
            self._do(command, then)

    @property
    def why_no_undo(self) -> str | None:
        if self.run.can_undo:
            return None
        return self.app.tr("Undo works until a die is rolled or something is revealed.")

    def undo(self) -> Command | None:
        """Takes the last command back and returns it, if that can be done."""
        if reason := self.why_no_undo:
            self.app.refuse(reason)
            return None
        assert self.run.journal
        command = self.run.journal.moves[-1].command
        self.playthrough.undo()
        self.app.sound.play("click")
        return command

    def since(self, kind: type[Event]) -> list[Event]:
        """Returns the last event of that kind, and all that followed it."""
        assert self.run.journal
        log = self.run.journal.log
        start = next(at for at in reversed(range(len(log))) if isinstance(log[at].event, kind))
        return [entry.event for entry in log[start:]]

    def pause(self) -> None:
        self.app.push(PauseMenu(self.app, self.launcher, partial(self.give, self.resignation)))

    def help(self) -> None:
        self.launcher.help(self.app)

    def _do(self, command: Command, then: Callable[[Reply], object] | None) -> None:
        before = self.view
        reply = self.playthrough.do(command)
        assert not isinstance(reply, Refusal), "it was planned a moment ago"
        self.app.toasts.drop_refusals()  # They were true of the game as it was.
        if self.playthrough.save_error():
            self.app.notify(
                self.app.tr("The game cannot be saved in {folder}.", folder=self.app.folder), "bad"
            )
        for listener in self.on_command:
            listener(CommandResult(command, before, reply.events))
        if then:
            then(reply)
        self.app.refresh()
