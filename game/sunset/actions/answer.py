"""Answer: walks to a call and answers it. If that takes more than this turn, it goes on by itself."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from game.engine.commands import Refusal, Step
from game.sunset.actions.walk import Walk
from game.sunset.components import Task
from game.sunset.content.calls import CallKind
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush import StandingOrderStep
from game.sunset.rules.calls import CallAnswered, close_call, open_calls, play_scene_on, turns_to_answer
from game.sunset.rules.conditions import SunsetContext
from game.sunset.rules.costs import PayStep, plan_action, require_able_party
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.routes import worst_danger
from game.sunset.rules.supplies import require_resources
from game.sunset.rules.turns import full_ap
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State
from game.sunset.survivor import Party


class Answer(SquadCommand, frozen=True):
    who: tuple[int, ...]
    lot: int

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        for call in squad.view.calls:
            yield cls(ids(squad.ready()), call.lot)

    def plan(self, game: State) -> Preview:
        crew, call = require_able_party(game, self.who), open_calls(game).get(self.lot)
        if call is None:
            raise Refusal(RefusalReason.NO_CALL)
        kind = game.content.calls[call.kind]
        _require_fit(crew, kind)
        cost = {} if call.paid else dict(kind.cost)
        if crew[0].lot == self.lot:
            return plan_action(game, crew, AnswerStep(self.who, self.lot), ap=kind.ap, cost=cost)
        walk = Walk(self.who, self.lot).plan(game)
        turns = max(turns_to_answer(walk.ap, kind.ap, it.member.ap, full_ap(game, it)) for it in crew)
        if turns > call.ends - game.turn:
            raise Refusal(RefusalReason.TOO_LATE, need=turns, have=call.ends - game.turn)
        require_resources(game, crew[0].lot, cost)
        going_on = GoOnToCallStep(self.who, self.lot, worst_danger(game, walk.stops))
        steps = (PayStep(self.who, 0, cost), CallPaidStep(self.lot), *walk.steps, going_on)
        return replace(walk, steps=steps, ap=walk.ap + kind.ap, cost=cost)


def _require_fit(crew: Party, kind: CallKind) -> None:
    if len(crew) < kind.people:
        raise Refusal(RefusalReason.TOO_FEW_PEOPLE, need=kind.people)
    for skill, level in kind.skills.items():
        if all(each.levels[skill] < level for each in crew):
            raise Refusal(RefusalReason.NEEDS_LEVEL, skill=skill, need=level)


class CallPaidStep(Step, frozen=True):
    lot: int

    def run(self, game: State) -> None:
        if call := open_calls(game).get(self.lot):
            call.paid = True


class GoOnToCallStep(StandingOrderStep, frozen=True):
    """Follows the walk: they answer at once if they can, and otherwise keep the order."""

    who: tuple[int, ...]
    lot: int
    danger: int

    def run(self, game: State) -> None:
        plan = game.plan(Answer(self.who, self.lot))
        if isinstance(plan, Preview) and not plan.stops:
            game.schedule(*plan.steps)
            return
        for each in filter(None, map(game.survivors.get, self.who)):
            each.task = Task("answer", self.lot, self.danger)


class AnswerStep(Step, frozen=True):
    who: tuple[int, ...]
    lot: int

    def run(self, game: State) -> None:
        name = close_call(game, self.lot).kind
        kind = game.content.calls[name]
        game.group.calls_answered += 1
        game.emit(CallAnswered(name, self.lot, self.who))
        if any(game.survivors[who].member.ap for who in self.who):
            game.cancel(StandingOrderStep)  # The turn is handed back, since they have a way home to walk.
        REGISTRY.apply(SunsetContext(game, self.lot, game.clock.dark, {}, squad=self.who), kind.effects)
        play_scene_on(game, kind.scene, self.lot)
