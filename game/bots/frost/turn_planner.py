"""Decides where a bot moves in a turn, and which actions it takes before and after."""

from collections.abc import Callable

from msgspec import Struct

from game.bots.frost.action_scores import ActionScorer, ScoredAction
from game.bots.frost.fights import blow_cost
from game.bots.frost.valuation import Valuation
from game.engine.commands import Command, Refusal
from game.engine.floats import float_sum
from game.frost.actions.depart import Depart
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.haul import Haul
from game.frost.actions.knock import Knock
from game.frost.actions.light_fire import LightFire
from game.frost.actions.move import Move
from game.frost.preview import Preview

_HOUSEHOLD_NIGHT_VALUE = 2.0


class Memory(Struct, frozen=True):
    traded: set[tuple[int, int]]
    """Each day on which it bartered, and where."""
    fought: set[tuple[int, int]]
    """Each turn in which it had a fight, and where: it does not go straight back."""


class TurnPlanner:
    def __init__(
        self, worth: Valuation, plan: Callable[[Command], Preview | Refusal], memory: Memory
    ) -> None:
        self.worth, self.view, self.content, self._memory = worth, worth.view, worth.content, memory
        self._scorer = ActionScorer(worth, plan, memory.traded)
        self.goal = self._goal()

    def choose(self) -> ScoredAction:
        view, journey = self.view, self.worth.journey
        if not journey.stories and (departure := self._departure()):
            return ScoredAction(0, departure)
        for item in view.sectors[view.lot].ground:
            if self.content.items[item].fits and not (view.load and self.content.items[view.load].fits):
                return ScoredAction(0, Haul(item))
        offered = [*self._scorer.anywhere(), *self._scorer.here(self.goal)] if view.actions else []
        actions = sorted((it for it in offered if it.worth > 0), key=lambda it: -it.worth)
        best = float_sum(action.worth for action in actions[: view.actions]) - self.worth.cold_cost(
            view.exposure
        )
        best -= self._enemy_cost(view.lot)
        best += view.sectors[view.lot].welcome * view.exposure.night * _HOUSEHOLD_NIGHT_VALUE
        choice = actions[0] if actions else ScoredAction(0, EndTurn())
        if view.actions > 1 and isinstance(choice.command, LightFire):
            # Being taken in would save the Wood.
            choice = next((it for it in actions[:2] if isinstance(it.command, Knock)), choice)
        for lot in view.map.ways.neighbours[view.lot]:
            shunned = (view.turn, lot) in self._memory.fought
            if shunned or not (plan := self._scorer.legal(Move(lot))) or not plan.exposure:
                continue
            before = [it for it in actions if not isinstance(it.command, LightFire | Knock)]
            there = [
                ScoredAction(value, Move(lot))
                for value in self._scorer.next_door(lot, plan.exposure, self.goal)
            ]
            picked = sorted([*before, *there], key=lambda it: -it.worth)[: view.actions]
            score = float_sum(action.worth for action in picked) + self._move_value(lot, plan)
            if score > best:
                first = next((action for action in picked if action not in there), None)
                best, choice = score, first or ScoredAction(0, Move(lot))
        return choice

    def _departure(self) -> Command | None:
        """Returns a legal departure with every ally or, when time is short, with as many as can be fed."""
        allies = tuple(ally.id for ally in self.view.allies)
        fewest = 0 if self.worth.schedule.slack < 8 or self.view.you.now["health"] < 3 else len(allies)
        seatings = (Depart(allies[:seats]) for seats in range(len(allies), fewest - 1, -1))
        return next((each for each in seatings if self._scorer.legal(each)), None)

    def _goal(self) -> int:
        """Returns the next story site or, if only supplies are missing, the likeliest place to get them."""
        view, journey, schedule = self.view, self.worth.journey, self.worth.schedule
        lacking = {
            good
            for good, need in journey.needs.items()
            if view.goods.get(good, 0) < need / (1 + bool(journey.stories))
        }
        if not schedule.only_supplies_left or not lacking:
            return journey.goal
        out, back = view.map.ways.distances(view.lot), view.map.ways.distances(journey.goal)
        yields = {journey.goal: 1e-6}
        for lot, sector in view.sectors.items():
            finds = self.content.buildings[sector.kind].finds
            if sector.searches and finds and out[lot] + back[lot] <= schedule.slack + schedule.turns:
                share = sum(finds.get(good, 0) for good in sorted(lacking)) / sum(finds.values())
                found = share * sector.finds * self._scorer.search_odds(lot)
                found += min(2, self._scorer.trade_value(lot) / 4)
                yields[lot] = max(yields.get(lot, 0), found / (1 + 2 * out[lot] + back[lot]))
        return max(yields, key=yields.__getitem__)

    def _move_value(self, lot: int, plan: Preview) -> float:
        assert plan.exposure
        worth, view = self.worth, self.view
        ways, streets = view.map.ways.distances(self.goal), view.map.streets.distances(self.goal)
        # The ice counts for two more streets, unless it is safe.
        ice = 0 if view.stats.get("surefoot") else 2 + 2 * bool(view.load)
        before, after = (min(streets[at], ways[at] + ice) for at in (view.lot, lot))
        score = (before - after) * worth.turn - worth.goods_cost(plan.cost) * (1.6 if plan.cost else 1)
        if plan.test:
            score -= (1 - plan.test.pool.chance()) * worth.loss("health", worth.rules.cold.ice_harm)
        return score - worth.cold_cost(plan.exposure) - self._enemy_cost(lot)

    def _enemy_cost(self, lot: int) -> float:
        near = self.view.map.streets.neighbours[lot]
        return float_sum(
            min(8.0, blow_cost(self.worth, foe) * foe.health / 2) * (1 if foe.lot == lot else 0.25)
            for foe in self.view.foes.values()
            if foe.lot == lot
            or (foe.lot in near and not foe.shaken_off and self.content.enemies[foe.kind].senses)
        )
