"""How a bot spends a turn: where it goes, and which actions it takes before and after."""

from collections.abc import Callable
from typing import NamedTuple

from game.bots.frost.appraisal import Appraisal
from game.bots.frost.deeds import Deed, Deeds
from game.bots.frost.fights import blow
from game.engine.commands import Command, Refusal
from game.engine.floats import float_sum
from game.frost.actions.depart import Depart
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.haul import Haul
from game.frost.actions.knock import Knock
from game.frost.actions.light_fire import LightFire
from game.frost.actions.move import Move
from game.frost.preview import Preview

_A_QUIET_NIGHT = 2.0


class Memory(NamedTuple):
    traded: set[tuple[int, int]]
    """Each day on which it bartered, and where."""
    fought: set[tuple[int, int]]
    """Each turn in which it had a fight, and where: it does not go straight back."""


class Errands:
    def __init__(
        self, worth: Appraisal, plan: Callable[[Command], Preview | Refusal], memory: Memory
    ) -> None:
        self.worth, self.view, self.content, self._memory = worth, worth.view, worth.content, memory
        self._deeds = Deeds(worth, plan, memory.traded)
        self.goal = self._goal()

    def choose(self) -> Deed:
        view, journey = self.view, self.worth.journey
        if not journey.stories and (departure := self._departure()):
            return Deed(0, departure)
        for item in view.sectors[view.lot].ground:
            if self.content.items[item].fits and not (view.load and self.content.items[view.load].fits):
                return Deed(0, Haul(item))
        offered = [*self._deeds.anywhere(), *self._deeds.here(self.goal)] if view.actions else []
        deeds = sorted((it for it in offered if it.worth > 0), key=lambda it: -it.worth)
        best = float_sum(deed.worth for deed in deeds[: view.actions]) - self.worth.chill(view.exposure)
        best -= self._menace(view.lot)
        best += view.sectors[view.lot].welcome * view.exposure.night * _A_QUIET_NIGHT
        choice = deeds[0] if deeds else Deed(0, EndTurn())
        if view.actions > 1 and isinstance(choice.command, LightFire):
            # Being taken in would save the Wood.
            choice = next((it for it in deeds[:2] if isinstance(it.command, Knock)), choice)
        for lot in view.map.ways.neighbours[view.lot]:
            shunned = (view.turn, lot) in self._memory.fought
            if shunned or not (plan := self._deeds.legal(Move(lot))) or not plan.exposure:
                continue
            before = [it for it in deeds if not isinstance(it.command, LightFire | Knock)]
            there = [Deed(value, Move(lot)) for value in self._deeds.next_door(lot, plan.exposure, self.goal)]
            picked = sorted([*before, *there], key=lambda it: -it.worth)[: view.actions]
            score = float_sum(deed.worth for deed in picked) + self._going(lot, plan)
            if score > best:
                first = next((deed for deed in picked if deed not in there), None)
                best, choice = score, first or Deed(0, Move(lot))
        return choice

    def _departure(self) -> Command | None:
        """With everyone, or when time is short with as many as can be fed."""
        allies = tuple(ally.id for ally in self.view.allies)
        fewest = 0 if self.worth.schedule.slack < 8 or self.view.you.now["health"] < 3 else len(allies)
        seatings = (Depart(allies[:seats]) for seats in range(len(allies), fewest - 1, -1))
        return next((each for each in seatings if self._deeds.legal(each)), None)

    def _goal(self) -> int:
        """The next site, unless only supplies are missing: then the likeliest place to get them."""
        view, journey, schedule = self.view, self.worth.journey, self.worth.schedule
        lacking = {
            good
            for good, need in journey.needs.items()
            if view.goods.get(good, 0) < need / (1 + bool(journey.stories))
        }
        if not schedule.last_leg or not lacking:
            return journey.goal
        out, back = view.map.ways.distances(view.lot), view.map.ways.distances(journey.goal)
        yields = {journey.goal: 1e-6}
        for lot, sector in view.sectors.items():
            finds = self.content.buildings[sector.kind].finds
            if sector.searches and finds and out[lot] + back[lot] <= schedule.slack + schedule.turns:
                share = sum(finds.get(good, 0) for good in sorted(lacking)) / sum(finds.values())
                found = share * sector.finds * self._deeds.search_odds(lot)
                found += min(2, self._deeds.shopping(lot) / 4)
                yields[lot] = max(yields.get(lot, 0), found / (1 + 2 * out[lot] + back[lot]))
        return max(yields, key=yields.__getitem__)

    def _going(self, lot: int, plan: Preview) -> float:
        assert plan.exposure
        worth, view = self.worth, self.view
        ways, streets = view.map.ways.distances(self.goal), view.map.streets.distances(self.goal)
        # The ice counts for two more streets, unless it is safe.
        ice = 0 if view.stats.get("surefoot") else 2 + 2 * bool(view.load)
        before, after = (min(streets[at], ways[at] + ice) for at in (view.lot, lot))
        score = (before - after) * worth.turn - worth.spending(plan.cost) * (1.6 if plan.cost else 1)
        if plan.test:
            score -= (1 - plan.test.pool.chance()) * worth.loss("health", worth.rules.cold.ice_harm)
        return score - worth.chill(plan.exposure) - self._menace(lot)

    def _menace(self, lot: int) -> float:
        near = self.view.map.streets.neighbours[lot]
        return float_sum(
            min(8.0, blow(self.worth, foe) * foe.health / 2) * (1 if foe.lot == lot else 0.25)
            for foe in self.view.foes.values()
            if foe.lot == lot
            or (foe.lot in near and not foe.shaken_off and self.content.enemies[foe.kind].senses)
        )
