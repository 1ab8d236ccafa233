"""Finds harmless work for the action points that a standing order leaves over.

Nothing here spends a resource, makes a noise or can hurt anyone. A search can, so it is not among them.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.commands import Command
from game.sunset.actions.act import Act
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.repair import Repair
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.scout import Scout, ScoutStep
from game.sunset.actions.siphon import Siphon
from game.sunset.ai.expedition import squads_largest_first, with_ap
from game.sunset.components import FULL
from game.sunset.preview import Preview
from game.sunset.rules.knowledge import freshly_scouted
from game.sunset.rules.triggers import actions_offered
from game.sunset.state import State
from game.sunset.survivor import Survivor

_WORTH_A_LOOK = 2  # lots


def spare_work(game: State, people: Sequence[Survivor]) -> Preview | None:
    """Returns the plan of a harmless job for one of these people. The hurt rest instead, where rest heals."""
    serious = game.rules.health.serious
    free = [it for it in with_ap(people) if not (serious < it.health < FULL and it.lot in game.held)]
    plans = (game.plan(job) for group in squads_largest_first(free).values() for job in _jobs(game, group))
    return next(
        (_marked_as_spare(plan) for plan in plans if isinstance(plan, Preview) and _harmless(plan)), None
    )


def _marked_as_spare(plan: Preview) -> Preview:
    """Marks a scouting that nobody asked for, so that the log can be brief about it."""
    steps = (replace(step, spare=True) if isinstance(step, ScoutStep) else step for step in plan.steps)
    return replace(plan, steps=tuple(steps))


def _harmless(plan: Preview) -> bool:
    return not (plan.cost or plan.sounds or (plan.ambush and plan.ambush.high))


def _jobs(game: State, group: Sequence[Survivor]) -> Iterator[Command]:
    def best(purpose: str) -> int:
        return max(group, key=lambda each: each.bonus(purpose)).id

    def stale(lot: int) -> bool:
        return lot not in game.held and not freshly_scouted(game, lot)

    def news(lot: int) -> int:
        return sum(map(stale, game.footways.around(lot, 1)))

    here = group[0].lot
    yield from (PepTalk(each.id) for each in group if each.id == game.group.leader)
    if news(ahead := max((here, *game.footways.neighbours[here]), key=news)) >= _WORTH_A_LOOK:
        yield Scout(best("scouting"), ahead)
    stores = [*(each.pack for each in group), *([game.group.stock] if here in game.supply else [])]
    broken = [gear for store in stores for gear in store.gear if not gear.works]
    yield from (Repair(best("fighter"), gear.id) for gear in broken)
    for owner, name in actions_offered(game, group[0]):
        action = game.content.owners[owner].actions[name]
        if action.once_per and all(it.do == "resource" and it.by > 0 for it in action.effects):
            yield Act(group[0].id, owner, name)
    yield Rummage(best("valuables"))
    yield Siphon(best("machines"))
