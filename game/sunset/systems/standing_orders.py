"""Orders that go on by themselves.

They are carried out when the player ends the turn, not when it begins, so any of them can be overruled
for nothing. One that stops hands the turn back.
"""

from game.engine.records import Command, Refusal, Step
from game.sunset.components import Task
from game.sunset.events import OrderStopped
from game.sunset.preview import Preview
from game.sunset.refusals import Why
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems.ambush import Routine
from game.sunset.systems.capture import Capture
from game.sunset.systems.crew import ids, together
from game.sunset.systems.day_cycle import ClosingTurn, tidy
from game.sunset.systems.medicine import Operate
from game.sunset.systems.movement import Walk, worst_danger
from game.sunset.systems.power import RepairRadio
from game.sunset.systems.scavenging import Search


def _command(task: Task, who: tuple[int, ...]) -> Command:
    match task.kind:
        case "walk":
            return Walk(who, task.target)
        case "search":
            return Search(who, keep_on=True)
        case "capture":
            return Capture(who)
        case "operate":
            return Operate(who, task.target)
        case "radio":
            return RepairRadio(who)


def _crews(game: State) -> dict[tuple[Task, int], list[Survivor]]:
    crews: dict[tuple[Task, int], list[Survivor]] = {}
    price = {"walk": 0, "capture": game.rules.capture.ap, "operate": game.rules.medicine.operation_ap}
    for each in game.survivors.values():
        # Walkers wait for one another; anyone else works if they have the time.
        if (task := each.member.task) and each.member.ap >= price.get(task.kind, 1):
            crews.setdefault((task, each.lot), []).append(each)
    return crews


def _must_wait(game: State, refusal: Refusal, task: Task, lot: int, crew: list[Survivor]) -> bool:
    """Whether all that they lack is time: their own, or that of the expert who shares the task."""
    resting = any(each.member.task == task and each not in crew for each in game.people_on(lot))
    return refusal.reason is Why.NO_AP or (refusal.reason is Why.NEEDS_ABILITY and resting)


class EndTurn(Command, frozen=True):
    def plan(self, game: State) -> Preview:
        return Preview(steps=(CarryingOn(),))


class CarryingOn(Routine, frozen=True):
    def run(self, game: State) -> None:
        tidy(game)
        for (task, lot), crew in _crews(game).items():
            plan = game.plan(_command(task, ids(crew)))
            if isinstance(plan, Refusal):
                if _must_wait(game, plan, task, lot, crew):
                    continue
                stopped = OrderStopped(ids(crew), task.kind, plan.reason.value, plan.facts)
            elif task.kind in ("walk", "search") and worst_danger(game, plan.stops or [lot]) > task.danger:
                stopped = OrderStopped(ids(crew), task.kind)
            else:
                game.do(*plan.steps, CarryingOn())
                return
            Halting(ids(crew)).run(game)
            game.emit(stopped)
            return
        game.do(ClosingTurn())


class Halt(Command, frozen=True):
    who: tuple[int, ...]

    def plan(self, game: State) -> Preview:
        if not any(each.member.task for each in together(game, self.who)):
            raise Refusal(Why.NO_TASK)
        return Preview(steps=(Halting(self.who),), who=self.who)


class Halting(Step, frozen=True):
    who: tuple[int, ...]

    def run(self, game: State) -> None:
        for who in self.who:
            game.survivors[who].member.task = None
