"""Checks and pays costs in actions, goods and reserves."""

from collections.abc import Mapping

from game.engine.commands import Refusal, Step
from game.frost.content.stats import RESERVES
from game.frost.events import ChangeReason
from game.frost.refusals import RefusalReason
from game.frost.rules.inventory import lose_goods, require_goods
from game.frost.rules.reserves import drain
from game.frost.state import State


def _goods_in(cost: Mapping[str, int]) -> dict[str, int]:
    return {good: count for good, count in cost.items() if good not in RESERVES}


def require_affordable(game: State, cost: Mapping[str, int]) -> None:
    """Refuses a cost that cannot be paid. Nobody may pay with their last Health or Sanity."""
    for reserve in RESERVES:
        need, have = cost.get(reserve, 0), game.reserves.now[reserve]
        if need and need + (reserve != "energy") > have:
            raise Refusal(RefusalReason.TOO_WEAK, reserve=reserve, need=need, have=have)
    require_goods(game.goods, _goods_in(cost))


def pay(game: State, cost: Mapping[str, int], reason: ChangeReason = "effect") -> None:
    lose_goods(game, _goods_in(cost))
    for reserve in RESERVES:
        drain(game, game.you, reserve, cost.get(reserve, 0), reason)


class SpendActionStep(Step, frozen=True):
    """Spends an action, and notes what may not be done again in this turn or on this day."""

    this_turn: str | None = None
    today: str | None = None
    whole_turn: bool = False

    def run(self, game: State) -> None:
        budget = game.budget
        budget.actions = 0 if self.whole_turn else max(0, budget.actions - 1)
        budget.acted = True
        budget.done_this_turn += filter(None, [self.this_turn])
        budget.done_today += filter(None, [self.today])


def require_action(
    game: State, *, this_turn: str | None = None, today: str | None = None, whole_turn: bool = False
) -> SpendActionStep:
    """Returns the step that spends an action, or refuses if none may be spent on this."""
    budget = game.budget
    if not budget.actions:
        raise Refusal(RefusalReason.NO_ACTIONS)
    if whole_turn and budget.acted:
        raise Refusal(RefusalReason.NEEDS_WHOLE_TURN)
    if this_turn in budget.done_this_turn:
        raise Refusal(RefusalReason.DONE_THIS_TURN)
    if today in budget.done_today:
        raise Refusal(RefusalReason.DONE_TODAY)
    return SpendActionStep(this_turn, today, whole_turn)


class PayStep(Step, frozen=True):
    cost: dict[str, int]
    reason: ChangeReason = "effect"

    def run(self, game: State) -> None:
        pay(game, self.cost, self.reason)
