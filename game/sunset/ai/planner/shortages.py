"""Tells which shortage stands in the way of a capture, and where it could be made good."""

from game.engine.memo import cached_per_state
from game.sunset.ai.planner.situation import Situation
from game.sunset.content.stats import Resource
from game.sunset.preview import Preview

_DAY_TRIP = 2
"""Even the slowest can search a lot this far from a held building, and be back by night."""


def out_of_tools(situation: Situation) -> bool:
    """Returns whether more buildings are wanted, and no capture can be begun for want of a Tool."""
    return situation.expanding and not situation.stock("tools")


def _usual_left(situation: Situation, lot: int, resource: Resource) -> int:
    """Returns a measure of how much of a resource a search would find, by the kind of building."""
    there = situation.view.lots[lot]
    return sum(situation.content.buildings[there.kind].resources.get(resource, ())) * (100 - there.searched)


def blocking_shortage(situation: Situation, plan: Preview) -> Resource | None:
    """Returns what a Take lacks that the group does not own, and that its building never has."""
    if plan.lot is None or not (plan.take and plan.take.lacks):
        return None
    needs: dict[Resource, int] = {"tools": 1, "materials": plan.cost.get("materials", 0)}
    short = (name for name, need in needs.items() if situation.stock(name) < need)
    return next((name for name in short if not _usual_left(situation, plan.lot, name)), None)


@cached_per_state
def likeliest_source(situation: Situation, resource: Resource) -> int | None:
    """Returns a near, quiet, unsearched building of a kind that usually has much of a resource."""
    view, distances = situation.view, situation.from_held

    def expected_yield(lot: int) -> float:
        return _usual_left(situation, lot, resource) / (1 + distances[lot]) / (100 + view.lots[lot].danger[1])

    lots = (lot for lot in distances if lot not in view.friendly_lots and expected_yield(lot))
    return max(lots, key=lambda lot: (distances[lot] <= _DAY_TRIP, expected_yield(lot)), default=None)


def may_have_needed_tool(situation: Situation, lot: int) -> bool:
    return (
        out_of_tools(situation)
        and lot not in situation.view.friendly_lots
        and _usual_left(situation, lot, "tools") > 0
    )
