"""Forms the speedrunner's teams afresh, giving each building to whoever can take it soonest."""

from collections.abc import Iterator
from functools import cache

from game.bots.sunset.jobs import RULED_OUT, Job, Site
from game.bots.sunset.situation import Situation
from game.bots.sunset.tactics import Tactics
from game.bots.sunset.teams import Team, pick_target, wants_to_hold
from game.sunset.people import ids
from game.sunset.view import SurvivorView

_MOST_RISK = 2.0
_MOST_RISK_OR_IDLE = 5.0
"""The limit when nobody would otherwise take any building."""
_SHORTLIST = 7
_USUAL_MATERIALS = 2
"""What a capture takes, and what one is likely to hand over."""
_ENOUGH_TO_GO_ALONE = 4


class Dispatcher:
    def __init__(self) -> None:
        self.teams: list[Team] = []
        self._roster: object = None
        self._stages: list[object] = []

    def regroup(self, situation: Situation) -> list[Team]:
        """Reassigns everyone as a turn begins, and later only the teams whose job has changed stage."""
        if self._roster != (roster := (situation.view.turn, ids(situation.able))):
            busy = []
        else:
            busy = [
                it for it, was in zip(self.teams, self._stages, strict=True) if _stage(situation, it) == was
            ]
        if free := [each for each in situation.able if all(each.id not in team.who for team in busy)]:
            last_job = {who: team.target for team in self.teams for who in team.who}
            self.teams = [*busy, *_dispatch(situation, free, busy, last_job)]
        else:
            self.teams = busy
        self._roster, self._stages = roster, [_stage(situation, team) for team in self.teams]
        return self.teams

    def target_of(self, situation: Situation, team: Team) -> int | None:
        return team.target


def _stage(situation: Situation, team: Team) -> object:
    if team.target is None:
        return None
    here = situation.view.lots[team.target]
    return bool(here.held), here.enemies is None, situation.cleared(team.target)


def _dispatch(
    situation: Situation, free: list[SurvivorView], busy: list[Team], last_job: dict[int, int | None]
) -> list[Team]:
    view, taken = situation.view, [team.target for team in busy if team.target is not None]
    tactics = cache(lambda who: Tactics(situation, [view.survivors[it] for it in who]))
    border = (lot for lot, steps in situation.from_held.items() if steps == 1 and lot not in taken)
    sites = [Site(situation, lot, tactics, last_job) for lot in border if wants_to_hold(situation, lot)]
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
        team.target = pick_target(situation, team, spare, {*taken, *(job.site.lot for job in jobs)})
        if team.target is not None or not jobs:
            foragers, spare = [team], []
    for each in spare:
        max(jobs, key=lambda it: it.site.score([*it.crew, each]) - it.site.score(it.crew)).crew.append(each)
    return [*(Team(ids(job.crew), job.site.lot) for job in jobs), *foragers]


def _best_first(sites: list[Site], free: list[SurvivorView], materials: int, *, first: bool) -> Iterator[Job]:
    """Yields jobs from the best down, scoring the rest again without each one's crew and Materials."""
    coming = 0
    while free:
        affordable = (it for it in sites if it.materials <= materials + coming * (not it.cleared))
        offers = (site.best_job(free, _MOST_RISK_OR_IDLE if first else _MOST_RISK) for site in affordable)
        ranked = sorted((job for job in offers if job.score > RULED_OUT), key=lambda job: -job.score)
        if not ranked:
            return
        yield (job := ranked[0])
        sites, first, coming = [it.site for it in ranked[1 : 1 + _SHORTLIST]], False, _USUAL_MATERIALS
        free, materials = [each for each in free if each not in job.crew], materials - job.site.materials
