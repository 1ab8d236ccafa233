"""Scores the capture of one building by each possible crew."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import count, takewhile
from math import ceil

from msgspec import Struct

from game.bots.sunset.situation import Situation
from game.bots.sunset.tactics import Tactics
from game.bots.sunset.teams import can_capture, worth_holding
from game.engine.dice import chance_of_at_least, die
from game.engine.floats import float_sum
from game.sunset.people import ids
from game.sunset.rolls import SIDES
from game.sunset.view import SurvivorView

RULED_OUT = float("-inf")

# Prices, for each action point until the building is held. They were fitted by simulation.
_DELAY_COST = 1.45
_WORKER_COST = 0.18
_LEADER_COST = 0.3
"""The extra cost of someone who can lead a capture, since they run out first."""

_RISK = 1.6
_SAME_JOB_BONUS = 1.4
"""The value of keeping a crew on the job that it had."""
_FEWEST_TO_FIGHT, _FEWEST_TO_CAPTURE, _LARGEST_CREW = 4, 2, 6


class Job(Struct, frozen=True):
    score: float
    site: "Site"
    crew: list[SurvivorView]


@lru_cache(maxsize=1024)
def _expected_rolls(work: int, workers: int, bonus: int) -> float:
    """Returns the mean number of rolls that a crew needs for a capture. `bonus` is their total."""
    bonus = max(bonus, -2 * workers)  # Each roll adds something, however bad they are.
    short = (
        1 - chance_of_at_least([die(SIDES)] * workers * rolls, work - bonus * rolls) for rolls in count()
    )
    return float_sum(takewhile(lambda chance: chance > 0.02, short))


class Site:
    def __init__(
        self,
        situation: Situation,
        lot: int,
        tactics: Callable[[tuple[int, ...]], Tactics],
        last_job: Mapping[int, int | None],
    ) -> None:
        view, rules = situation.view, situation.rules.capture
        self.lot, self._here = lot, view.lots[lot]
        self._situation, self._tactics, self._last_job = situation, tactics, last_job
        size, unpaid = situation.content.buildings[self._here.kind].size, self._here.capture is None
        self.cleared = situation.cleared(lot)
        self.materials = rules.materials[size] * unpaid
        self._work = rules.work[size] - (self._here.capture or 0)
        self._worth = worth_holding(situation, lot) + situation.loot(lot)
        self._worth -= situation.price(
            {"materials": self.materials, "tools": rules.tools_used[size] * unpaid}
        )
        self._arrivals = _arrivals(situation, lot)

    def best_job(self, free: list[SurvivorView], most_risk: float) -> Job:
        jobs = (Job(self.score(crew, most_risk), self, crew) for crew in self._crews(free))
        return max(jobs, key=lambda job: job.score, default=Job(RULED_OUT, self, []))

    def score(self, crew: list[SurvivorView], most_risk: float = float("inf")) -> float:
        fights, risk = self._fighting(crew)
        if risk > most_risk:
            return RULED_OUT
        ready = max(self._arrivals[each.id] for each in crew) + fights
        end, turn = self._end(crew, ready), self._situation.rules.carrying.action_points
        labour = float_sum(
            (_WORKER_COST + _LEADER_COST * can_capture([each])) * (end - max(0, turn - each.ap))
            for each in crew
        )
        same_job = sum(self._last_job.get(each.id) == self.lot for each in crew) / len(crew)
        return self._worth - _RISK * risk - _DELAY_COST * end - labour + _SAME_JOB_BONUS * same_job

    def _crews(self, free: list[SurvivorView]) -> Iterator[list[SurvivorView]]:
        """Yields the best crew of each size, with someone to lead the capture if anyone can."""
        queue = sorted(free, key=self._crew_rank)
        lead = next((each for each in queue if can_capture([each])), None)
        fewest = min(_FEWEST_TO_CAPTURE if self.cleared else _FEWEST_TO_FIGHT, len(self._situation.able))
        for size in range(fewest, min(len(queue), _LARGEST_CREW) + 1) if lead or not self.cleared else ():
            crew = queue[:size]
            yield [*crew[:-1], lead] if lead and lead not in crew else crew

    def _crew_rank(self, person: SurvivorView) -> float:
        """Returns a sort key by arrival, which puts good fighters early for a fight, late for a capture."""
        arrival, turn = self._arrivals[person.id], self._situation.rules.carrying.action_points
        if not self.cleared:
            return arrival - person.arms.melee / 5
        wasted = (person.arms.melee - person.bonus("capturing")) / 10 + can_capture([person]) / 2
        return ceil(arrival / turn) * turn + 0.3 * (person.lot != self.lot) + wasted

    def _fighting(self, crew: list[SurvivorView]) -> tuple[int, float]:
        """Returns the number of fights needed, and the mean cost of what may go wrong."""
        if self.cleared:
            return 0, 0
        tactics = self._tactics(ids(crew))
        fights = tactics.fights_to_clear(self.lot)
        risk = tactics.price_to_clear(self.lot) - fights
        if any(each.lot != self.lot for each in crew):
            risk += self._here.danger[1] / 400 * tactics.price_of_ambush(self.lot)
        return fights, risk

    def _end(self, crew: list[SurvivorView], ready: int) -> float:
        """Returns the action points until the lot is held. A capture starts only with a whole turn."""
        here, rules = self._here, self._situation.rules
        if not can_capture(crew):  # Someone who can lead it will come later.
            return ready + rules.capture.ap * _expected_rolls(self._work, len(crew), len(crew))
        noisy = self.cleared and here.capture is None and here.danger[1] > rules.capture.most_danger
        turn, bonus = rules.carrying.action_points, sum(each.bonus("capturing") for each in crew)
        start = ceil((ready + bool(here.locked or noisy)) / turn) * turn
        return start + rules.capture.ap * _expected_rolls(self._work, len(crew), bonus)


def _arrivals(situation: Situation, lot: int) -> dict[int, int]:
    """Returns when each survivor could reach the lot, in action points from the start of this turn."""
    view, rules = situation.view, situation.rules
    safely, anyhow = (
        view.footways.spread([lot], through=set(view.held).__contains__),
        view.footways.distances(lot),
    )

    def legs(start: int) -> int:
        return ceil(safely[start] / rules.walking.quick) if start in safely else anyhow[start]

    return {it.id: max(0, rules.carrying.action_points - it.ap + legs(it.lot)) for it in situation.able}
