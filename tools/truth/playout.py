"""Plays a copy of a state on with other dice, giving the suggested answer to each question."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from game.engine.codec import restore
from game.engine.commands import Command, Decision, Event, Refusal, Step
from game.engine.run import Run
from game.engine.streams import Stream, Streams
from game.sunset.actions.choose import Choose
from game.sunset.actions.push import Push
from game.sunset.campaign import Sunset
from game.sunset.events import Departed, Gained, Lost
from game.sunset.preview import Preview, RolledFight
from game.sunset.rules.combat import AskPush
from game.sunset.state import State
from game.sunset.view import View

E = TypeVar("E", bound=Event)
SunsetRun = Run[View, Preview]


class _OtherDice(Streams):
    """Rolls other dice, but keeps all that the seed alone decides, such as the hordes' nights."""

    def __init__(self, seed: str, real: Streams) -> None:
        super().__init__(seed, real.drawn())
        self._real = real

    def fixed(self, *name: object) -> Stream:
        return self._real.fixed(*name)


class _Pause(Decision, frozen=True):
    """Holds the agenda up, so that a turn does not end by itself before its result is read."""


def _owned(game: State) -> Counter[str]:
    stores = [game.group.stock, *(it.pile for it in game.buildings.values())]
    total: Counter[str] = Counter()
    for store in (*stores, *(each.pack for each in game.survivors.values())):
        total.update(store.resources)
    return total


class Playout:
    def __init__(self, run: SunsetRun, dice: str) -> None:
        self.game = restore(Sunset, run.game.setup, run.game.content, run.state)
        self.game.streams = _OtherDice(dice, self.game.streams)
        self.events: list[Event] = []
        self.asked: list[RolledFight] = []
        """The player was asked for pushes in these fights."""
        self._owned = _owned(self.game)
        self._paid_for_answers: Counter[str] = Counter()

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def deaths(self) -> list[Departed]:
        return [it for it in self.of(Departed) if it.fate.kind != "left"]

    def spent(self) -> Counter[str]:
        """Returns what was spent, besides what was lost to an event or paid for a push or in a scene."""
        spent = self._owned.copy()
        for gained in self.of(Gained):
            spent.update(gained.resources)
        for lost in self.of(Lost):
            spent.subtract(lost.resources)
        return spent - _owned(self.game) - self._paid_for_answers

    def give(self, command: Command, *, pause: bool = False) -> None:
        """Gives a command and runs to the next question. With `pause`, nothing runs after its own steps."""
        plan = self.game.plan(command)
        if isinstance(plan, Refusal):
            raise plan
        if command.answers:
            self.game.agenda.pop()
        self.run(*plan.steps, *[_Pause()] * pause)

    def run(self, *steps: Step) -> None:
        game = self.game
        game.schedule(*steps)
        game.run_agenda()
        self.events += [entry.event for entry in game.log]
        game.log.clear()

    def pause_before(self, is_next: Callable[[Step], bool]) -> None:
        """Puts a pause before the first such step on the agenda."""
        agenda = self.game.agenda
        agenda.insert(1 + max(at for at, step in enumerate(agenda) if is_next(step)), _Pause())

    def answer(self, until: Sequence[type[Decision]] = ()) -> None:
        """Answers questions until there is none, or a pause or one of these kinds comes."""
        game = self.game
        while game.decision and not isinstance(game.decision, (_Pause, *until)):
            with game.read_only():
                plans = ((it, game.plan(it)) for it in game.offers())
                command, plan = next((it, plan) for it, plan in plans if isinstance(plan, Preview))
            if isinstance(command, Push):
                self.asked.append(game.asked(AskPush).fight)
            if isinstance(command, Push | Choose):
                self._paid_for_answers.update(plan.cost)
            self.give(command)
