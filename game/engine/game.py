"""The state of one game, and what a campaign must supply to be played on this engine."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, TypeVar, cast

from game.engine.journal import Entry
from game.engine.memo import Memo
from game.engine.odds import Roll
from game.engine.records import Command, Decision, Event, Plan, Refusal, Setup, Step, Untimely, canonical_seed
from game.engine.streams import Streams
from game.engine.world import Processor, World

V = TypeVar("V")
P = TypeVar("P", bound=Plan)

LOST = "lost"


class Game(ABC, Generic[V, P]):
    """The state is the world, the streams, the agenda and the outcome. All else is derived from them."""

    rules_version: ClassVar[int]
    """Raised whenever the same seed and commands would give another state."""
    packages: ClassVar[tuple[str, ...]]
    """Where the campaign's commands, steps and events are defined."""
    components: ClassVar[tuple[type, ...]]
    processors: ClassVar[tuple[type[Processor], ...]]
    upkeep: ClassVar[Step]
    """Runs whenever the player is about to have a say, and may put more on the agenda."""

    def __init__(self, setup: Setup, content: Any) -> None:
        self.setup = setup
        self.content = content
        self.world = World(processor() for processor in self.processors)
        self.streams = Streams(canonical_seed(setup.seed))
        self.agenda: list[Step] = []
        self.outcome: str | None = None
        self.log: list[Entry] = []
        self.rolls: list[tuple[Roll, bool]] = []
        self.memo: Memo | None = None
        """There is one only while the state is being read, and so cannot change."""

    @abstractmethod
    def begin(self) -> None:
        """Fills the empty world, and puts the first steps on the agenda."""

    @abstractmethod
    def attach(self) -> None:
        """Rebuilds whatever is derived from the world, after it has been filled."""

    def validate(self) -> None:
        """Raises ValueError if a loaded state makes no sense. Campaigns add to it. Runs before `attach`."""
        entities = [entity for kind in self.components for entity, _ in self.world.each(kind)]
        if not 0 < min(entities, default=0) <= max(entities, default=0) < self.world.next_id:
            raise ValueError("an id is out of range")
        if self.agenda and not self.decision:
            raise ValueError("it was saved in the middle of a command")

    @property
    @abstractmethod
    def turn(self) -> int:
        """How many turns have ended."""

    @abstractmethod
    def view(self) -> V:
        """What the player knows, sharing nothing mutable with the state."""

    @abstractmethod
    def orders(self) -> Iterable[Command]:
        """The commands worth offering when no question is open. Some may be refused."""

    @abstractmethod
    def tally(self) -> dict[str, int | str]:
        """The figures that sum the game up, for the simulator and the history."""

    def gains(self) -> tuple[int, ...]:
        """A lot for each step towards winning that stands now. Splits count them, and a ghost shows them."""
        return ()

    def do(self, *steps: Step) -> None:
        """Puts steps on the agenda, to run next and in this order."""
        self.agenda.extend(reversed(steps))

    def cancel(self, kind: type[Step]) -> None:
        self.agenda[:] = [step for step in self.agenda if not isinstance(step, kind)]

    def emit(self, event: Event) -> None:
        self.log.append(Entry(self.turn, event))

    def settle(self, roll: Roll, passed: bool) -> None:
        """Notes how a roll fell, so that it can be set beside the odds that were shown for it."""
        self.rolls.append((roll, passed))

    def end(self, outcome: str) -> None:
        self.outcome = outcome

    @property
    def decision(self) -> Decision | None:
        top = self.agenda[-1] if self.agenda else None
        return top if isinstance(top, Decision) else None

    def offers(self) -> list[Command]:
        if self.outcome:
            return []
        return self.decision.answers(self) if self.decision else list(self.orders())

    @contextmanager
    def reading(self, memo: Memo | None = None) -> Iterator[None]:
        """For work that changes nothing. One `memo` may serve many readings, for as long as no step runs."""
        if (outer := self.memo) is None:
            self.memo = {} if memo is None else memo
        try:
            yield
        finally:
            self.memo = outer

    def plan(self, command: Command, memo: Memo | None = None) -> P | Refusal:
        """A reading of its own, like `reading`. An equal command gets the very same plan from the memo."""
        outer = self.memo
        memo = outer if outer is not None else {} if memo is None else memo
        try:
            key: object = command
            plan: P | Refusal | None = memo.get(key)
        except TypeError:  # It holds a dict, and so cannot be hashed.
            plan = memo.get(key := repr(command))
        if plan is None:
            self.memo = memo
            try:
                plan = memo[key] = self._plan_afresh(command)
            finally:
                self.memo = outer
        return plan

    def _plan_afresh(self, command: Command) -> P | Refusal:
        if self.outcome:
            return Refusal(Untimely.GAME_OVER)
        decision = self.decision
        if command.answers is not (type(decision) if decision else None):
            return Refusal(Untimely.ANSWER_FIRST if decision else Untimely.NOT_ASKED)
        try:
            return cast(P, command.plan(self))
        except Refusal as refusal:
            return refusal.with_traceback(None)

    def work(self) -> None:
        """Runs the agenda until it is empty, a question is on top, or the game is over."""
        while not self.outcome:
            if not self.agenda or self.decision:
                self.upkeep.run(self)
                if not self.agenda or self.decision:
                    break
            self.agenda.pop().run(self)
        if self.outcome:
            self.agenda.clear()
