"""Defines the state of one game, and what a campaign must supply to be played on this engine."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, TypeVar, cast

from game.engine.commands import (
    Command,
    CommonRefusalReason,
    Decision,
    Event,
    Plan,
    Refusal,
    Revenant,
    Setup,
    Step,
    canonical_seed,
)
from game.engine.dice import Roll
from game.engine.discovery import kinds_of
from game.engine.journal import LogEntry
from game.engine.memo import Memo
from game.engine.streams import Streams
from game.engine.world import Processor, World

V = TypeVar("V")
P = TypeVar("P", bound=Plan)

LOST = "lost"


class InvalidState(ValueError):
    """A loaded state makes no sense. The text says why, in words that can be shown."""


class Game(ABC, Generic[V, P]):
    """The state is the world, the streams, the agenda and the outcome. All else is derived from them."""

    rules_version: ClassVar[int]
    """It is raised whenever the same seed and commands would give another state."""
    packages: ClassVar[tuple[str, ...]]
    """These packages define the campaign's commands, steps and events."""
    components: ClassVar[tuple[type, ...]]
    processors: ClassVar[tuple[type[Processor], ...]]
    upkeep: ClassVar[Step]
    """This step runs whenever the player is about to choose, and may put more on the agenda."""
    rules: Any
    """These are the content's numbers, at the setup's difficulty."""

    def __init__(self, setup: Setup, content: Any) -> None:
        self.setup = setup
        self.content = content
        self.world = World(processor() for processor in self.processors)
        self.streams = Streams(canonical_seed(setup.seed))
        self.agenda: list[Step] = []
        self._step_depth = 0
        """This many steps lay under the one that is running when it began."""
        self.outcome: str | None = None
        self.log: list[LogEntry] = []
        self.rolls: list[tuple[Roll, bool]] = []
        self.memo: Memo | None = None
        """There is a memo only inside `read_only`, where the state cannot change."""

    @abstractmethod
    def begin(self) -> None:
        """Fills the empty world, and puts the first steps on the agenda."""

    @abstractmethod
    def attach(self) -> None:
        """Rebuilds whatever is derived from the world, after it has been filled."""

    def drop_missing_content(self) -> list[str]:
        """Takes out of a loaded state whatever the content no longer has, and returns those ids."""
        return []

    def validate(self) -> None:
        """Raises `InvalidState` if a loaded state makes no sense. It runs before `attach`."""
        entities = [entity for kind in self.components for entity, _ in self.world.query(kind)]
        if not 0 < min(entities, default=0) <= max(entities, default=0) < self.world.next_id:
            raise InvalidState("an id is out of range")

    @property
    @abstractmethod
    def turn(self) -> int:
        """Returns how many turns have ended."""

    @abstractmethod
    def view(self) -> V:
        """Returns what the player knows, sharing nothing mutable with the state."""

    @abstractmethod
    def candidate_commands(self) -> Iterable[Command]:
        """Returns the commands worth offering when no question is open. Some may be refused."""

    @abstractmethod
    def summary(self) -> dict[str, int | str]:
        """Returns the figures that sum the game up, for the simulator and the history."""

    def facts(self, events: Sequence[Event]) -> dict[str, int]:
        """Counts what was met and done, from all the events of a finished game."""
        return {}

    def turned_leader(self, events: Sequence[Event]) -> Revenant | None:
        """Returns whom a finished game leaves among the dead, for a later one to meet."""
        return None

    def gains(self) -> tuple[int, ...]:
        """Returns a lot for each step made towards winning. Splits count them, and a ghost shows them."""
        return ()

    def schedule(self, *steps: Step) -> None:
        """Puts steps on the agenda, to run next and in this order."""
        self.agenda.extend(reversed(steps))

    def schedule_afterwards(self, step: Step) -> None:
        """Puts a step on the agenda, to run after all that the current step has scheduled, or will."""
        self.agenda.insert(self._step_depth, step)

    def cancel(self, kind: type[Step]) -> None:
        self.agenda[:] = [step for step in self.agenda if not isinstance(step, kind)]

    def emit(self, event: Event) -> None:
        self.log.append(LogEntry(self.turn, event))

    def record_roll(self, roll: Roll, passed: bool) -> None:
        """Records a roll's result, so that it can be compared with the odds that were shown for it."""
        self.rolls.append((roll, passed))

    def end(self, outcome: str) -> None:
        self.outcome = outcome

    @property
    def decision(self) -> Decision | None:
        top = self.agenda[-1] if self.agenda else None
        return top if isinstance(top, Decision) else None

    def offers(self) -> list[Command]:
        """Returns the answers to the open question, or else the candidate commands."""
        if self.outcome:
            return []
        if not self.decision:
            return list(self.candidate_commands())
        kinds = (kind for kind in kinds_of(Command, self) if kind.answers is type(self.decision))
        return [command for kind in kinds for command in kind.offers(self)]

    @contextmanager
    def read_only(self, memo: Memo | None = None) -> Iterator[Memo]:
        """Marks work that changes nothing, so that its results can be cached.

        One `memo` may serve many such blocks, for as long as no step runs. Nested blocks share one.
        """
        outer = self.memo
        if self.memo is None:
            self.memo = {} if memo is None else memo
        try:
            yield self.memo
        finally:
            self.memo = outer

    def plan(self, command: Command, memo: Memo | None = None) -> P | Refusal:
        """Returns what the command would do, or why it cannot be done. Equal commands share one plan."""
        with self.read_only(memo) as plans:
            try:
                key: object = command
                plan: P | Refusal | None = plans.get(key)
            except TypeError:  # It holds a dict, and so cannot be hashed.
                plan = plans.get(key := repr(command))
            if plan is None:
                plan = plans[key] = self._plan_uncached(command)
            return plan

    def _plan_uncached(self, command: Command) -> P | Refusal:
        if self.outcome:
            return Refusal(CommonRefusalReason.GAME_OVER)
        decision = self.decision
        if command.answers is not (type(decision) if decision else None):
            return Refusal(CommonRefusalReason.ANSWER_FIRST if decision else CommonRefusalReason.NOT_ASKED)
        try:
            return self.finish_plan(command, cast(P, command.plan(self)))
        except Refusal as refusal:
            return refusal.with_traceback(None)

    def finish_plan(self, command: Command, plan: P) -> P:
        """Returns the plan with whatever the campaign adds to the preview of every command."""
        return plan

    def run_agenda(self) -> None:
        """Runs the agenda until it is empty, a question is on top, or the game is over."""
        while not self.outcome:
            if not self.agenda or self.decision:
                self.upkeep.run(self)
                if not self.agenda or self.decision:
                    break
            step = self.agenda.pop()
            self._step_depth = len(self.agenda)
            step.run(self)
        if self.outcome:
            self.agenda.clear()
