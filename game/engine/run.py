"""Carries out commands. Screens, bots, replays and the pipe all come through `Run.do`."""

from contextlib import AbstractContextManager
from typing import Any, Generic, Self

from msgspec import Struct

from game.engine.codec import digest, restore, snapshot
from game.engine.commands import Command, Event, Query, Refusal, Setup, T
from game.engine.game import Game, P, V
from game.engine.journal import Journal, Move
from game.engine.memo import Memo


class Reply(Struct, frozen=True):
    events: list[Event]
    passed: bool | None
    """This says whether the previewed roll passed. It is None if there was none, or it was never made."""


class _Undo(Struct, frozen=True):
    state: bytes
    log_length: int


class Run(Generic[V, P]):
    """Holds a game and its journal. With none it is quicker, but cannot be undone, saved or replayed."""

    def __init__(self, game: Game[V, P], journal: Journal | None) -> None:
        self.game = game
        self.journal = journal
        self._undos: list[_Undo] = []
        self._drop_caches()

    def _drop_caches(self) -> None:
        """Drops all that has been worked out from the state."""
        self._state: bytes | None = None
        self._hash: str | None = None
        self._view: V | None = None
        self.memo: Memo = {}

    @classmethod
    def start(cls, campaign: type[Game[V, P]], setup: Setup, content: Any, *, recorded: bool = True) -> Self:
        game = campaign(setup, content)
        game.begin()
        run = cls(game, Journal() if recorded else None)
        run.run_agenda()
        return run

    @property
    def outcome(self) -> str | None:
        return self.game.outcome

    @property
    def state(self) -> bytes:
        self._state = self._state or snapshot(self.game)
        return self._state

    @property
    def hash(self) -> str:
        self._hash = self._hash or digest(self.state)
        return self._hash

    def read_only(self) -> AbstractContextManager[Memo]:
        """Marks work that changes nothing. All such work on one state shares one cache."""
        return self.game.read_only(self.memo)

    def view(self) -> V:
        if self._view is None:
            with self.read_only():
                self._view = self.game.view()
        return self._view

    def plan(self, command: Command) -> P | Refusal:
        return self.game.plan(command, self.memo)

    def ask(self, query: Query[T]) -> T:
        with self.read_only():
            return query.answer(self.game)

    def offers(self) -> list[Command]:
        with self.read_only():
            return self.game.offers()

    def options(self) -> list[tuple[Command, P]]:
        """Returns the offered commands that are legal now, each with its preview."""
        planned = ((command, self.plan(command)) for command in self.offers())
        return [(command, plan) for command, plan in planned if not isinstance(plan, Refusal)]

    def do(self, command: Command, ms: int = 0) -> Reply | Refusal:
        """Plans the command, runs its steps, and records it in the journal."""
        game = self.game
        plan = self.plan(command)
        if isinstance(plan, Refusal):
            return plan
        before = _Undo(self.state, len(self.journal.log)) if self.journal else None
        turn, drawn = game.turn, game.streams.drawn()
        if command.answers:
            game.agenda.pop()
        game.schedule(*plan.steps)
        events = self.run_agenda()
        passed = next((passed for roll, passed in game.rolls if roll == plan.roll), None)
        if self.journal and before:
            chance = plan.roll.chance() if plan.roll else None
            self.journal.moves.append(Move(command, turn, ms, self.hash, chance, passed, game.gains()))
            moved_on = (turn, drawn) != (game.turn, game.streams.drawn()) or game.outcome
            if moved_on or any(event.reveals for event in events):
                self._undos.clear()
            else:
                self._undos.append(before)
        return Reply(events, passed)

    def run_agenda(self) -> list[Event]:
        """Runs the game until it waits for the player, and records that in the journal."""
        game = self.game
        game.rolls.clear()
        game.run_agenda()
        entries, game.log = game.log, []
        self._drop_caches()
        if journal := self.journal:
            journal.log += entries
            if not journal.snapshots or journal.snapshots[-1][0] != game.turn:
                journal.snapshots.append((game.turn, self.state))
        return [entry.event for entry in entries]

    @property
    def can_undo(self) -> bool:
        """A command can be undone until a die is rolled, something is revealed or the turn ends."""
        return bool(self._undos)

    def undo(self) -> None:
        """Takes the last command back, as if it had never been given."""
        assert self.journal
        self._drop_caches()
        before = self._undos.pop()
        self._state = before.state
        self.game = restore(type(self.game), self.game.setup, self.game.content, self._state)
        del self.journal.moves[-1], self.journal.log[before.log_length :]


class PlayerApi(Generic[V, P]):
    """Gives a bot what a player has: the view, the offers and their previews, and nothing hidden."""

    def __init__(self, run: Run[V, P]) -> None:
        self.view = run.view
        self.plan = run.plan
        self.options = run.options
        self.ask = run.ask
        self.content = run.game.content
        self.offers = run.offers
        self._run = run

    @property
    def rules(self) -> Any:
        """Returns the rules as they stand, which what the group acquires can change."""
        return self._run.game.rules
