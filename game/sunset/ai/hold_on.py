"""Hold on: ends one turn after another, until something needs the player."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import takewhile

from msgspec.structs import replace

from game.city.clock import Phase
from game.engine.commands import Command, Event
from game.sunset import events as e
from game.sunset.actions.act import ActionTaken
from game.sunset.actions.repair import GearRepaired
from game.sunset.actions.search import Searched
from game.sunset.actions.walk import Walk
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.components import Task
from game.sunset.factions import FactionCleared, FactionSpread, StandingChanged
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.rules.calls import CallCame
from game.sunset.rules.restoring import WeaponsRestored
from game.sunset.rules.turns import UnattendedStep
from game.sunset.rules.welcome import Welcomed
from game.sunset.state import State
from game.sunset.view import View


class Need(StrEnum):
    """Says what needs the player."""

    ATTACK = auto()
    SICK = auto()
    FOOD = auto()
    ORDER = auto()
    OUTSIDE = auto()
    SPLIT = auto()
    CALL = auto()
    NEWS = auto()


class HeldOn(Event, frozen=True):
    """Nothing needed the player, so the turn that has just begun is ended too."""


class HoldEnded(Event, frozen=True):
    why: Need


_ROUTINE = (
    *(HeldOn, e.TurnBegan, e.NightFell, e.DawnCame, e.Ate, e.Gained, e.Triggered),
    *(
        e.HordeMarched,
        e.LeftLying,
        e.Moved,
        e.Checked,
        e.Worked,
        e.Scouted,
        e.NoiseMade,
        Searched,
        ActionTaken,
        GearRepaired,
        WeaponsRestored,
        FactionCleared,
        FactionSpread,
        StandingChanged,
    ),
)
"""Any other event is news, so a new kind of event stops the group until it is listed here."""


class HoldOn(Command, frozen=True):
    def plan(self, game: State) -> Preview:
        ending = EndTurn().plan(game)
        busy = ids(each for each in game.survivors.values() if each.task)
        return replace(ending, steps=(*ending.steps, HoldOnStep(game.turn, busy)))


class HoldOnStep(UnattendedStep, frozen=True):
    turn: int
    """This turn was to be ended."""
    who: tuple[int, ...]
    """These people had standing orders then."""

    def can_wait(self, game: State) -> bool:
        return all(isinstance(it, e.Joined | e.SceneBegan) for it in _news(game))

    def run(self, game: State) -> None:
        with game.read_only():
            need = next(self._needs(game, game.view()), None)
            steps = () if need else HoldOn().plan(game).steps
        game.emit(HoldEnded(need) if need else HeldOn())
        game.schedule(*steps)

    def _needs(self, game: State, view: View) -> Iterator[Need]:
        """Yields all that needs the player, the gravest first."""
        people, evening = view.survivors.values(), view.phase is Phase.EVENING
        if evening and any(attack.night == view.day for attack in view.attacks):
            yield Need.ATTACK
        if any(each.infection or not each.able for each in people):
            yield Need.SICK
        if any(each.hunger for each in people) or _food_runs_out(game, view):
            yield Need.FOOD
        if view.turn == self.turn or any(each.id in self.who and not each.task for each in people):
            yield Need.ORDER
        if any(isinstance(entry.event, CallCame) for entry in game.log):
            yield Need.CALL
        if _news(game):
            yield Need.NEWS
        walks = _walks(view)
        if evening and not _lots_tonight(game, view, walks) <= view.near_held.keys():
            yield Need.OUTSIDE
        if any(_leaves_most_behind(view, walk) for walk in walks if not view.call_at(walk.to)):
            yield Need.SPLIT


def _news(game: State) -> list[Event]:
    """Returns the events that are not routine. The player has seen all up to a newcomer's welcome."""
    unseen = takewhile(lambda it: not isinstance(it, Welcomed), (it.event for it in reversed(game.log)))
    return [event for event in unseen if not _is_routine(event)]


def _is_routine(event: Event) -> bool:
    if isinstance(event, e.WillChanged):
        return min(event.changes.values()) > 0
    return isinstance(event, _ROUTINE)


def _food_runs_out(game: State, view: View) -> bool:
    if (days := view.food_lasts) is None:
        return False
    return not days or (days <= game.rules.hold_on.food_days and view.phase is Phase.MORNING)


def _walks(view: View) -> list[Walk]:
    parties: dict[tuple[int, Task], list[int]] = {}
    for each in view.survivors.values():
        if each.task and each.task.is_journey:
            parties.setdefault((each.lot, each.task), []).append(each.id)
    return [Walk(tuple(who), task.target) for (_, task), who in parties.items()]


def _lots_tonight(game: State, view: View, walks: list[Walk]) -> set[int]:
    """Returns every lot on which nightfall might find someone."""
    plans = [plan for plan in map(game.plan, walks) if isinstance(plan, Preview)]
    return {*view.squads(), *(stop for plan in plans for stop in plan.stops)}


def _leaves_most_behind(view: View, walk: Walk) -> bool:
    squad = view.squads()[view.survivors[walk.who[0]].lot]
    return sum(not each.task or each.task.kind != "walk" for each in squad) >= len(walk.who)
