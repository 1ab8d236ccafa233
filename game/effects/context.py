"""Defines where and about whom conditions are judged and effects are applied."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from game.effects.story import Story
from game.effects.vocabulary import EVERYONE, Cast, Condition, Effect, Period
from game.engine.commands import Setup

_NEVER = 1_000_000
"""No game reaches this turn."""


class Calendar(Protocol):
    turn: int

    @property
    def day(self) -> int: ...

    def first_turn_of(self, day: int) -> int: ...


class StoryGame(Protocol):
    """Describes the part of a campaign's state that the shared conditions and effects use."""

    story: Story
    setup: Setup
    outcome: str | None

    @property
    def modifiers(self) -> tuple[str, ...]: ...

    @property
    def clock(self) -> Calendar: ...


G = TypeVar("G", bound=StoryGame)
P = TypeVar("P")
C = TypeVar("C")


class GroupCondition(Struct, Generic[C], frozen=True):
    """Measures a figure of the run or of the place. `measure` gets the context and the condition's `id`."""

    meaning: str
    measure: Callable[[C, str], int]
    id: str | None = None
    """This is the kind of id that it needs, if any."""
    personal: ClassVar[bool] = False


class PersonalCondition(Struct, Generic[C, P], frozen=True):
    """Measures a figure of one person. `measure` gets the context, the person and the condition's `id`."""

    meaning: str
    measure: Callable[[C, P, str], int]
    id: str | None = None
    between: Callable[[P, int, str], int] | None = None
    """With this it takes a `to`, and then measures the person, the other's id and the condition's `id`."""
    personal: ClassVar[bool] = True


Conditions = Mapping[str, GroupCondition[C] | PersonalCondition[C, P]]


class SceneContext(Struct, Generic[G, P], frozen=True):
    """Holds a game, a lot and a cast. Each campaign subclasses it, with its state `G` and person `P`."""

    game: G
    lot: int
    night: bool
    cast: Cast

    default_role: ClassVar[str]
    """A personal condition with no `who` is about this role."""

    def __hash__(self) -> int:
        """A context is a key of the memo. Its cast is a dict, so that counts only towards equality."""
        return hash((self.lot, self.night))

    @property
    def conditions(self) -> Conditions[Any, P]:
        raise NotImplementedError

    @property
    def group(self) -> Mapping[int, P]:
        """Returns everyone who is still in the group, by id."""
        raise NotImplementedError

    def actors(self) -> Sequence[int]:
        """Returns those who can appear in a scene now."""
        raise NotImplementedError

    def is_gone(self, who: int) -> bool:
        return who not in self.group

    def parts_played(self, who: int) -> int:
        """Returns how many scenes someone has been in. A campaign that counts them has its roles spread."""
        return 0

    def measure(self, condition: Condition, who: int | None, cast: Cast | None = None) -> int:
        """Returns the figure that a condition asks about. Someone who is gone has 0 of everything."""
        kind = self.conditions[condition.name]
        if isinstance(kind, GroupCondition):
            return kind.measure(self, condition.id or "")
        person = None if who is None else self.group.get(who)
        if person is not None and kind.between and condition.to:
            other = (cast or self.cast).get(condition.to)
            return 0 if other is None else kind.between(person, other, condition.id or "")
        return 0 if person is None else kind.measure(self, person, condition.id or "")

    def first_unmet(self, conditions: Sequence[Condition], cast: Cast | None = None) -> Condition | None:
        """Returns the first condition that does not hold, for this cast or else the context's own."""
        cast = cast or self.cast
        for condition in conditions:
            who = cast.get(condition.who or self.default_role)
            if not condition.allows(self.measure(condition, who, cast)):
                return condition
        return None

    def allows(self, conditions: Sequence[Condition]) -> bool:
        return not conditions or self.first_unmet(conditions) is None

    def refusal_facts(self, condition: Condition) -> dict[str, int | str]:
        """Returns what a refusal says of a condition that does not hold."""
        facts = condition.model_dump(exclude_none=True)
        return facts | {"who": self.cast[condition.who]} if condition.who else facts

    def named_by(self, who: str) -> Sequence[int]:
        return list(self.group) if who == EVERYONE else [self.cast[who]]

    def targets(self, effect: Effect) -> Iterator[tuple[int, P]]:
        """Yields those to whom an effect happens, for as long as each is there and the game goes on."""
        for who in self.named_by(effect.who or ""):
            if not self.game.outcome and (person := self.group.get(who)) is not None:
                yield who, person

    def is_used_up(self, key: str) -> bool:
        return self.game.story.cooldowns.get(key, 0) > self.game.clock.turn

    def use_up(self, key: str, once_per: Period | None) -> None:
        if once_per:
            clock = self.game.clock
            until = {"turn": clock.turn + 1, "day": clock.first_turn_of(clock.day + 1), "run": _NEVER}
            self.game.story.start_cooldown(key, until[once_per])
