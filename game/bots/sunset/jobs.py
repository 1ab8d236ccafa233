"""What taking one building would be worth, and what it would cost with this crew or that."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import count, takewhile
from math import ceil
from typing import NamedTuple

from game.bots.sunset.outlook import Outlook
from game.bots.sunset.tactics import Tactics
from game.bots.sunset.teams import captures, worth_holding
from game.engine.dice import chance_of_at_least, die
from game.engine.floats import float_sum
from game.sunset.people import ids
from game.sunset.rolls import SIDES
from game.sunset.view import SurvivorView

RULED_OUT = float("-inf")

# Prices, for each action point until the building is held. They were fitted by simulation.
_A_WAIT = 1.45
_A_HAND = 0.18
_A_LEAD = 0.3
"""Besides, for one who can lead a capture: they are what runs out first."""

_RISK = 1.6
_LOYALTY = 1.4
"""The worth of a crew's going on with the job that it had."""
_FEWEST_TO_FIGHT, _FEWEST_TO_CAPTURE, _MOST_HANDS = 4, 2, 6


class Job(NamedTuple):
    merit: float
    site: "Site"
    crew: list[SurvivorView]


@lru_cache(maxsize=1024)
def _goes(work: int, hands: int, bonus: int) -> float:
    """How many times a crew must roll to finish a capture, on average. `bonus` is the sum of theirs."""
    bonus = max(bonus, -2 * hands)  # Each roll adds something, however bad they are.
    short = (1 - chance_of_at_least([die(SIDES)] * hands * goes, work - bonus * goes) for goes in count())
    return float_sum(takewhile(lambda chance: chance > 0.02, short))


class Site:
    def __init__(
        self,
        outlook: Outlook,
        lot: int,
        tactics: Callable[[tuple[int, ...]], Tactics],
        last_job: Mapping[int, int | None],
    ) -> None:
        view, rules = outlook.view, outlook.rules.capture
        self.lot, self._here = lot, view.lots[lot]
        self._outlook, self._tactics, self._last_job = outlook, tactics, last_job
        size, unpaid = outlook.content.buildings[self._here.kind].size, self._here.capture is None
        self.cleared = outlook.cleared(lot)
        self.materials = rules.materials[size] * unpaid
        self._work = rules.work[size] - (self._here.capture or 0)
        self._worth = worth_holding(outlook, lot) + outlook.loot(lot)
        self._worth -= outlook.price({"materials": self.materials, "tools": rules.tools_used[size] * unpaid})
        self._arrivals = _arrivals(outlook, lot)

    def best_job(self, free: list[SurvivorView], most_risk: float) -> Job:
        jobs = (Job(self.merit(crew, most_risk), self, crew) for crew in self._crews(free))
        return max(jobs, key=lambda job: job.merit, default=Job(RULED_OUT, self, []))

    def merit(self, crew: list[SurvivorView], most_risk: float = float("inf")) -> float:
        fights, risk = self._fighting(crew)
        if risk > most_risk:
            return RULED_OUT
        ready = max(self._arrivals[each.id] for each in crew) + fights
        end, turn = self._end(crew, ready), self._outlook.rules.carrying.action_points
        wages = float_sum(
            (_A_HAND + _A_LEAD * captures([each])) * (end - max(0, turn - each.ap)) for each in crew
        )
        loyal = sum(self._last_job.get(each.id) == self.lot for each in crew) / len(crew)
        return self._worth - _RISK * risk - _A_WAIT * end - wages + _LOYALTY * loyal

    def _crews(self, free: list[SurvivorView]) -> Iterator[list[SurvivorView]]:
        """Of each size, the fittest for it, with someone to lead the capture if anyone can."""
        queue = sorted(free, key=self._lateness)
        lead = next((each for each in queue if captures([each])), None)
        fewest = min(_FEWEST_TO_CAPTURE if self.cleared else _FEWEST_TO_FIGHT, len(self._outlook.able))
        for size in range(fewest, min(len(queue), _MOST_HANDS) + 1) if lead or not self.cleared else ():
            crew = queue[:size]
            yield [*crew[:-1], lead] if lead and lead not in crew else crew

    def _lateness(self, person: SurvivorView) -> float:
        """Good fighters count as nearer to a fight, and as farther from a capture."""
        arrival, turn = self._arrivals[person.id], self._outlook.rules.carrying.action_points
        if not self.cleared:
            return arrival - person.arms.melee / 5
        wasted = (person.arms.melee - person.bonus("capturing")) / 10 + captures([person]) / 2
        return ceil(arrival / turn) * turn + 0.3 * (person.lot != self.lot) + wasted

    def _fighting(self, crew: list[SurvivorView]) -> tuple[int, float]:
        """How many fights it takes, and the price of what may go wrong."""
        if self.cleared:
            return 0, 0
        tactics = self._tactics(ids(crew))
        fights = tactics.fights_to_clear(self.lot)
        risk = tactics.price_to_clear(self.lot) - fights
        if any(each.lot != self.lot for each in crew):
            risk += self._here.danger[1] / 400 * tactics.price_of_ambush(self.lot)
        return fights, risk

    def _end(self, crew: list[SurvivorView], ready: int) -> float:
        """When it is held. A capture takes whole turns, so what is left of the one before is lost."""
        here, rules = self._here, self._outlook.rules
        if not captures(crew):  # One will come, by and by.
            return ready + rules.capture.ap * _goes(self._work, len(crew), len(crew))
        noisy = self.cleared and here.capture is None and here.danger[1] > rules.capture.most_danger
        turn, bonus = rules.carrying.action_points, sum(each.bonus("capturing") for each in crew)
        start = ceil((ready + bool(here.locked or noisy)) / turn) * turn
        return start + rules.capture.ap * _goes(self._work, len(crew), bonus)


def _arrivals(outlook: Outlook, lot: int) -> dict[int, int]:
    """When each could be there, in action points from the start of this turn."""
    view, rules = outlook.view, outlook.rules
    safely, anyhow = (
        view.footways.spread([lot], through=set(view.held).__contains__),
        view.footways.distances(lot),
    )

    def legs(start: int) -> int:
        return ceil(safely[start] / rules.walking.quick) if start in safely else anyhow[start]

    return {it.id: max(0, rules.carrying.action_points - it.ap + legs(it.lot)) for it in outlook.able}
