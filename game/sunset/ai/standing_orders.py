"""Ends the turn, after carrying the standing orders on.

They are carried out when the player ends the turn, not when it begins, so any of them can be overruled
for nothing. One that stops hands the turn back.
"""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.commands import Command, Query, Refusal, Step
from game.engine.world import Position
from game.sunset.actions.answer import Answer
from game.sunset.actions.capture import Capture
from game.sunset.actions.halt import HaltStep
from game.sunset.actions.operate import Operate
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.search import Search
from game.sunset.actions.walk import Walk
from game.sunset.ai.expedition import Expedition, with_ap
from game.sunset.ai.spare_time import spare_work
from game.sunset.ai.take import expeditions
from game.sunset.components import Member, Task
from game.sunset.events import OrderDone, OrderStopped
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush import StandingOrderStep
from game.sunset.rules.caution import grave_risks
from game.sunset.rules.routes import worst_danger
from game.sunset.rules.turns import CloseTurnStep, run_upkeep
from game.sunset.state import State
from game.sunset.survivor import Survivor


def _command(task: Task, who: tuple[int, ...]) -> Command:
    match task.kind:
        case "walk":
            return Walk(who, task.target)
        case "answer":
            return Answer(who, task.target)
        case "search":
            return Search(who, keep_on=True)
        case "capture":
            return Capture(who)
        case "operate":
            return Operate(who, task.target)
        case _:
            return RepairRadio(who)


def _crews(game: State) -> dict[tuple[Task, int], list[Survivor]]:
    crews: dict[tuple[Task, int], list[Survivor]] = {}
    price = {"capture": game.rules.capture.ap, "operate": game.rules.medicine.operation_ap}
    for entity, member, task in game.world.query(Member, Task):
        # Walkers wait for one another; anyone else works if they have the time.
        if task.kind != "take" and (task.is_journey or member.ap >= price.get(task.kind, 1)):
            crews.setdefault((task, game.world.lot_of(entity)), []).append(game.survivors[entity])
    return crews


def _must_wait(game: State, refusal: Refusal, task: Task, lot: int, crew: list[Survivor]) -> bool:
    """Returns whether all that they lack is time: their own, or that of the expert who shares the task."""
    resting = any(each.task == task and each not in crew for each in game.people_on(lot))
    return refusal.reason is RefusalReason.NO_AP or (
        refusal.reason is RefusalReason.NEEDS_ABILITY and resting
    )


def _danger_has_risen(game: State, task: Task, plan: Preview, lot: int) -> bool:
    exposed = task.kind == "search" or (task.is_journey and bool(plan.stops))
    return exposed and worst_danger(game, plan.stops or [lot]) > task.danger


class BlockedOrders(Query[dict[tuple[int, ...], Refusal]], frozen=True):
    """Asks which crews would stop at once if the turn were ended, and why. Takes are not counted."""

    def answer(self, game: State) -> dict[tuple[int, ...], Refusal]:
        blocked = {}
        for (task, lot), crew in _crews(game).items():
            plan = game.plan(_command(task, ids(crew)))
            if isinstance(plan, Refusal) and not _must_wait(game, plan, task, lot, crew):
                blocked[ids(crew)] = plan
        return blocked


class EndTurn(Command, frozen=True):
    def plan(self, game: State) -> Preview:
        return Preview(steps=(ContinueOrdersStep(),))


class ContinueOrdersStep(StandingOrderStep, frozen=True):
    def run(self, game: State) -> None:
        run_upkeep(game)
        for (task, lot), crew in _crews(game).items():
            plan = game.plan(_command(task, ids(crew)))
            if isinstance(plan, Refusal):
                if _must_wait(game, plan, task, lot, crew):
                    continue
                stopped = OrderStopped(ids(crew), task.kind, plan.reason.value, plan.facts)
            elif _danger_has_risen(game, task, plan, lot):
                stopped = OrderStopped(ids(crew), task.kind)
            elif risks := grave_risks(game, plan):
                facts: dict[str, int | str] = {"death": round(risks.worst * 100)}
                stopped = OrderStopped(ids(crew), task.kind, RefusalReason.TOO_RISKY.value, facts)
            else:
                game.schedule(*plan.steps, ContinueOrdersStep())
                return
            HaltStep(ids(crew)).run(game)
            game.emit(stopped)
            return
        if not _advance_expeditions(game):
            game.schedule(CloseTurnStep())


def _advance_expeditions(game: State) -> bool:
    """Makes the next move towards taking a building. Returns False if none is left this turn."""
    teams = expeditions(game)
    for task, team in teams.items():
        with game.read_only():
            finished = Expedition(game, team, task).finished
        if finished:
            HaltStep(ids(team)).run(game)
            game.emit(OrderDone(ids(team), task.target, task.target in game.held))
            if 2 * len(with_ap(team)) <= len(team):  # Too few have time left to be worth a new order.
                game.schedule(ContinueOrdersStep())
            return True
        try:
            with game.read_only():
                plan = Expedition(game, team, task).next_plan()
            if plan:
                for each in team:
                    each.task = replace(task, ammo=task.ammo - plan.cost.get("ammo", 0))
                _carry_out(game, plan)
                return True
        except Refusal as refusal:
            HaltStep(ids(team)).run(game)
            game.emit(OrderStopped(ids(team), task.kind, refusal.reason.value, refusal.facts))
            return True
    with game.read_only():
        plan = spare_work(game, [each for team in teams.values() for each in team])
    if plan:
        _carry_out(game, plan)
    return plan is not None


class ExpectedPlace(Struct, frozen=True):
    """Says where someone will be after a move unless they are beaten, and what their task is."""

    who: int
    lot: int
    task: Task


def _carry_out(game: State, plan: Preview) -> None:
    goals = dict.fromkeys(plan.who, plan.stops[-1]) if plan.stops else {}
    stations = tuple(
        ExpectedPlace(who, goals.get(who, position.lot), task)
        for who, position, _, task in game.world.query(Position, Member, Task)
    )
    game.schedule(*plan.steps, ResumeOrdersStep(stations))


class ResumeOrdersStep(Step, frozen=True):
    """Gives a team its task back, since any command ends a task. Only a defeat stops that."""

    stations: tuple[ExpectedPlace, ...]

    def run(self, game: State) -> None:
        left = [(it, game.survivors[it.who]) for it in self.stations if it.who in game.survivors]
        standing = [it for it, each in left if each.able and each.lot == it.lot]
        beaten = {it.task for it in self.stations if it not in standing and it.task.kind == "take"}
        for station, each in left:
            if station.task.kind == "take":
                each.task = None if station.task in beaten else station.task
        if who := tuple(it.who for it, _ in left if it.task in beaten):
            game.emit(OrderStopped(who, "take", RefusalReason.BEATEN.value))
        if not beaten and all(each.task or not each.member.ap for _, each in left):
            game.schedule(ContinueOrdersStep())
