"""Which building to take next, and who should go."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from game.sunset.preview import Preview
from game.sunset.systems.taking import Take
from game.sunset.view import SurvivorView, View
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.play import Play


def ranked_targets(play: Play, start: int) -> list[int]:
    """Next to what is held, the cheapest first: a lot of walking counts as a few of the dead."""
    view = play.view
    near: int = play.rules.capture.most_danger
    distances: dict[int, int] = view.footways.distances(start)
    hungry = view.food_days <= 2 * play.tuning.advises.food_days

    def cost(lot: int) -> float:
        it, kind = view.lots[lot], play.book.buildings[view.lots[lot].kind]
        prizes: int = it.survivor + (hungry and ("food" in kind.yields or "food" in kind.resources))
        legs: int = -(-distances[lot] // play.rules.walking.quick)
        work: int = play.rules.capture.work[kind.size] - (it.capture or 0)
        return fmean(it.danger) + work / 2 + distances[lot] + near * (legs + bool(it.locked) - 2 * prizes)

    return sorted((lot for lot, steps in view.footways.spread(view.held, 1).items() if steps), key=cost)


def next_target(selection: Selection, start: int) -> int | None:
    return next((lot for lot in ranked_targets(selection.play, start) if lot != start), None)


def being_taken(view: View) -> dict[int, list[SurvivorView]]:
    teams: dict[int, list[SurvivorView]] = {}
    for each in view.survivors.values():
        if each.task and each.task.kind == "take":
            teams.setdefault(each.task.target, []).append(each)
    return teams


def suggested_take(selection: Selection) -> Take | None:
    """For those of the squad who have no order. Unless some are picked, strays with none come too."""
    play, front = selection.play, selection.play.rules.combat.front
    free = [each for each in selection.party if each.able and not each.task]
    for lot, squad in play.view.squads().items() if free and not selection.picked else ():
        strays = [each for each in squad if each.able and not each.task]
        free += strays if lot != selection.lot and len(strays) < front else []
    return take_for(play, free, splits=not selection.picked) if free else None


def take_for(play: Play, people: Sequence[SurvivorView], *, splits: bool = False) -> Take | None:
    """The first that is expected to go all the way or, failing that, the first that can be begun."""
    fallback = None
    for take in _candidates(play, people, splits):
        if isinstance(plan := play.plan(take), Preview) and plan.take:
            if plan.take.short is None:
                return take
            fallback = fallback or (take if len(take.who) == len(people) else None)
    return fallback


def _candidates(play: Play, people: Sequence[SurvivorView], splits: bool) -> Iterator[Take]:
    front, teams = play.rules.combat.front, being_taken(play.view)
    leads = [each for each in people if each.stats.get("captures", 0) > 0]
    joins = [(people, lot) for lot in sorted(teams, key=lambda lot: len(teams[lot]))]
    targets = [lot for lot in ranked_targets(play, people[0].lot) if lot not in teams]
    orders = [(people, lot) for lot in targets[: play.tuning.takes.targets]]
    if splits and (shares := min(len(leads), len(people) // front)) > 1:
        others = sorted((each for each in people if each not in leads), key=lambda each: -each.arms.melee)
        share = [*leads[::shares], *others[::shares]]
        orders = [*((share, lot) for _, lot in orders), *orders]
    for team, lot in [*orders, *joins] if leads and len(people) >= front else [*joins, *orders]:
        yield Take(tuple(each.id for each in team), lot, play.least_odds)
