"""A bot in a hurry keeps no standing teams: each building gets whoever can take it soonest."""

from collections.abc import Iterator
from functools import cache

from game.bots.sunset.jobs import RULED_OUT, Job, Site
from game.bots.sunset.outlook import Outlook
from game.bots.sunset.tactics import Tactics
from game.bots.sunset.teams import Team, pick_target, wants_to_hold
from game.sunset.people import ids
from game.sunset.view import SurvivorView

_MOST_RISK = 2.0
_MOST_RISK_OR_IDLE = 5.0
"""When the other choice is that nobody takes anything."""
_SHORTLIST = 7
_USUAL_MATERIALS = 2
"""What a capture takes, and what one is likely to hand over."""
_ENOUGH_TO_GO_ALONE = 4


class Dispatcher:
    def __init__(self) -> None:
        self.teams: list[Team] = []
        self._roster: object = None
        self._stages: list[object] = []

    def regroup(self, outlook: Outlook) -> list[Team]:
        """Everyone, as a turn begins. Within it, only those whose job has reached another stage."""
        if self._roster != (roster := (outlook.view.turn, ids(outlook.able))):
            busy = []
        else:
            busy = [
                it for it, was in zip(self.teams, self._stages, strict=True) if _stage(outlook, it) == was
            ]
        if free := [each for each in outlook.able if all(each.id not in team.who for team in busy)]:
            last_job = {who: team.target for team in self.teams for who in team.who}
            self.teams = [*busy, *_dispatch(outlook, free, busy, last_job)]
        else:
            self.teams = busy
        self._roster, self._stages = roster, [_stage(outlook, team) for team in self.teams]
        return self.teams

    def target_of(self, outlook: Outlook, team: Team) -> int | None:
        return team.target


def _stage(outlook: Outlook, team: Team) -> object:
    if team.target is None:
        return None
    here = outlook.view.lots[team.target]
    return bool(here.held), here.enemies is None, outlook.cleared(team.target)


def _dispatch(
    outlook: Outlook, free: list[SurvivorView], busy: list[Team], last_job: dict[int, int | None]
) -> list[Team]:
    view, taken = outlook.view, [team.target for team in busy if team.target is not None]
    tactics = cache(lambda who: Tactics(outlook, [view.survivors[it] for it in who]))
    border = (lot for lot, steps in outlook.from_held.items() if steps == 1 and lot not in taken)
    sites = [Site(outlook, lot, tactics, last_job) for lot in border if wants_to_hold(outlook, lot)]
    materials = view.owned("materials") - _USUAL_MATERIALS * sum(
        view.lots[it].capture is None for it in taken
    )
    jobs = list(_best_first(sites, free, materials, first=not busy))
    spare = [each for each in free if all(each not in job.crew for job in jobs)]
    few = len(spare) < _ENOUGH_TO_GO_ALONE
    broke = materials - sum(it.site.materials for it in jobs) <= _USUAL_MATERIALS
    if not jobs and few and taken:
        return [Team(ids(spare), min(taken, key=view.footways.distances(spare[0].lot).__getitem__))]
    foragers = []
    if not jobs or (broke and not few):
        team = Team(ids(spare), last_job.get(spare[0].id))
        team.target = pick_target(outlook, team, spare, {*taken, *(job.site.lot for job in jobs)})
        if team.target is not None or not jobs:
            foragers, spare = [team], []
    for each in spare:
        max(jobs, key=lambda it: it.site.merit([*it.crew, each]) - it.site.merit(it.crew)).crew.append(each)
    return [*(Team(ids(job.crew), job.site.lot) for job in jobs), *foragers]


def _best_first(sites: list[Site], free: list[SurvivorView], materials: int, *, first: bool) -> Iterator[Job]:
    """The best job takes its crew and its Materials, and the rest are weighed again."""
    coming = 0
    while free:
        affordable = (it for it in sites if it.materials <= materials + coming * (not it.cleared))
        offers = (site.best_job(free, _MOST_RISK_OR_IDLE if first else _MOST_RISK) for site in affordable)
        ranked = sorted((job for job in offers if job.merit > RULED_OUT), key=lambda job: -job.merit)
        if not ranked:
            return
        yield (job := ranked[0])
        sites, first, coming = [it.site for it in ranked[1 : 1 + _SHORTLIST]], False, _USUAL_MATERIALS
        free, materials = [each for each in free if each not in job.crew], materials - job.site.materials
