"""These functions choose which building to take next, and who should go."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.sunset.ai.take import Take
from game.sunset.content.stats import Resource
from game.sunset.people import ids
from game.sunset.refusals import RefusalReason
from game.sunset.view import LotView, SurvivorView, View
from game.ui.screens.sunset.city.selection import Selection, capture_leads
from game.ui.screens.sunset.session import SunsetSession

_Bounds = dict[tuple[tuple[int, ...], int], int]
"""This holds the highest odds still worth trying for a team and a lot, after a refusal."""


@cached_per_state
def _shortages(session: SunsetSession) -> set[Resource]:
    view, stock = session.view, session.view.stock.resources
    is_short: dict[Resource, bool] = {
        "food": view.food_days <= 2 * session.tuning.advises.food_days,
        "medicine": sum(bool(each.infection) for each in view.survivors.values()) > stock.get("medicine", 0),
        "materials": stock.get("materials", 0) < 2 * session.rules.capture.materials.large,
        "tools": not stock.get("tools"),
    }
    return {resource for resource, short in is_short.items() if short}


def _loot_value(session: SunsetSession, it: LotView, shortages: set[Resource]) -> float:
    """Scores a lot by what it may hold that the group is short of."""
    weights, kind = session.tuning.takes.weights, session.content.buildings[it.kind]

    def usual(resource: Resource) -> float:
        return (100 - it.searched) / 100 * sum(kind.resources.get(resource, ())) / 2

    worth = weights.survivor * it.survivor
    if "food" in shortages:
        worth += weights.food * usual("food") + weights.harvest * kind.yields.get("food", 0) / kind.every
    if "medicine" in shortages:
        worth += weights.medicine * usual("medicine")
    if "materials" in shortages:
        worth += weights.materials * (usual("materials") - session.rules.capture.materials[kind.size])
    if "tools" in shortages:
        worth += weights.tools * usual("tools")
    return worth


@cached_per_state
def ranked_targets(session: SunsetSession, start: int) -> list[int]:
    """Ranks the lots next to held ones by danger, distance and likely loot, the best first."""
    view, weights = session.view, session.tuning.takes.weights
    distances: dict[int, int] = view.footways.distances(start)
    shortages = _shortages(session)

    def cost(lot: int) -> float:
        it = view.lots[lot]
        danger = weights.danger * sum(it.danger) / 2
        return (
            danger + weights.step * (distances[lot] + bool(it.locked)) - _loot_value(session, it, shortages)
        )

    return sorted((lot for lot, steps in view.near_held.items() if steps), key=cost)


def next_target(selection: Selection, start: int) -> int | None:
    return next((lot for lot in ranked_targets(selection.session, start) if lot != start), None)


def being_taken(view: View) -> dict[int, list[SurvivorView]]:
    teams: dict[int, list[SurvivorView]] = {}
    for each in view.survivors.values():
        if each.task and each.task.kind == "take":
            teams.setdefault(each.task.target, []).append(each)
    return teams


def isolated_targets(view: View) -> list[int]:
    """Returns the lots being taken that border no held building, as when one fell in the night."""
    return [lot for lot in being_taken(view) if lot not in view.near_held]


def best_odds(session: SunsetSession, take: Take) -> int | None:
    """Returns the highest least odds at which the order can be given."""
    most = take.least_odds if isinstance(session.plan(take), Refusal) else 100
    for odds in sorted((it for it in session.tuning.takes.odds if it <= most), reverse=True):
        plan = session.plan(replace(take, least_odds=odds))
        if not isinstance(plan, Refusal):
            return odds
        if plan.reason is not RefusalReason.ODDS_SHORT:
            break
    return None


def suggested_take(selection: Selection) -> Take | None:
    """Suggests a Take for the squad's free members. Unless some are picked, idle strays come too."""
    session, front = selection.session, selection.session.rules.ambush.crowd
    free = [each for each in selection.party if each.able and not each.task]
    leaderless = not capture_leads(free)
    for lot, squad in session.view.squads().items() if free and not selection.picked else ():
        strays = [each for each in squad if each.able and not each.task]
        free += strays if lot != selection.lot and (leaderless or len(strays) < front) else []
    return _take_for(session, ids(free), not selection.picked) if free else None


@cached_per_state
def _take_for(session: SunsetSession, who: tuple[int, ...], splits: bool) -> Take | None:
    """Returns the best Take at the player's odds or, failing that, at the highest odds possible."""
    choices, bounds = list(_choices(session, [session.view.survivors[it] for it in who], splits)), _Bounds()
    for odds in sorted((it for it in session.tuning.takes.odds if it <= session.least_odds), reverse=True):
        for team, lots in choices:
            prices = dict(_scored(session, (Take(ids(team), lot, odds) for lot in lots), bounds))
            # Part of a squad is sent only where it should be enough.
            if prices and (
                len(team) == len(who) or min(prices.values()) < session.tuning.takes.weights.doubt
            ):
                return min(prices, key=prices.__getitem__)
    return None


def _scored(session: SunsetSession, takes: Iterable[Take], bounds: _Bounds) -> Iterator[tuple[Take, float]]:
    """Yields the legal takes with their costs. Each is slow to plan, so it stops after the first few."""
    weights, wanted, sure = session.tuning.takes.weights, session.tuning.takes.enough, False
    for take in takes:
        if take.least_odds > bounds.get((take.who, take.lot), 100):
            continue
        plan = session.plan(take)
        if isinstance(plan, Refusal):
            bounds[take.who, take.lot] = (
                int(plan.facts["odds"]) if plan.reason is RefusalReason.ODDS_SHORT else 0
            )
        elif odds := plan.take:
            doubts = (odds.short is not None) + bool(odds.lacks)
            spent = odds.turns + weights.death * (plan.death or 0) + weights.ammo * plan.cost.get("ammo", 0)
            worth = _loot_value(session, session.view.lots[take.lot], _shortages(session))
            yield take, spent + weights.doubt * doubts - worth
            sure |= odds.short is None
            wanted -= sure
            if not wanted:
                return


def _affordable(session: SunsetSession, people: Sequence[SurvivorView], lots: list[int]) -> list[int]:
    """Estimates which lots the group can pay to capture. Only the plan knows for certain."""
    view, discount = session.view, max(each.stat("capture_discount") for each in people)
    tools, materials = view.owned("tools"), view.owned("materials")

    def price(lot: int) -> int:
        return session.rules.capture.price(session.content.buildings[view.lots[lot].kind].size, discount)

    return [lot for lot in lots if view.lots[lot].capture is not None or (tools and materials >= price(lot))]


def _choices(
    session: SunsetSession, people: Sequence[SurvivorView], splits: bool
) -> Iterator[tuple[Sequence[SurvivorView], list[int]]]:
    """Yields teams and their targets, best first. A weak team, or one with no Technician, joins another."""
    front, teams = session.rules.ambush.crowd, being_taken(session.view)
    leads, far = capture_leads(people), isolated_targets(session.view)
    smallest = sorted((lot for lot in teams if lot not in far), key=lambda lot: len(teams[lot]))[:1]
    targets = [lot for lot in ranked_targets(session, people[0].lot) if lot not in teams]
    targets = targets[: session.tuning.takes.targets]
    paid = _affordable(session, people, targets) if leads else targets
    targets = [*paid, *(lot for lot in targets if lot not in paid)]
    if not leads or len(people) < front:
        yield people, smallest
    if splits and (shares := min(len(leads), len(people) // front)) > 1:
        others = sorted((each for each in people if each not in leads), key=lambda each: -each.arms.melee)
        yield [*leads[::shares], *others[::shares]], paid
    yield people, targets
    yield people, smallest
