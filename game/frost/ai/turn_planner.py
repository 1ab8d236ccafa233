"""Decides where to move in a turn, and which actions to take before and after."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.floats import float_sum
from game.frost.actions.depart import Depart
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.haul import Haul
from game.frost.actions.move import Move
from game.frost.ai import action_scores
from game.frost.ai.fights import blow_cost
from game.frost.ai.places import Places
from game.frost.ai.shelter import stay_cost
from game.frost.ai.strategy import Advice, Why
from game.frost.ai.valuation import Valuation
from game.frost.preview import Exposure, Preview

_SHELTER = (Why.FIRE, Why.DOOR)
_SOONER = 0.4
"""What a bought step reaches would be reached next turn anyway, so it counts for this share."""
_PREPARATIONS = (Why.REST, Why.HEAL, Why.TRAIN)
_LAST_ENERGY = (7.0, 3.5, 1.0)
"""A bought step costs this much more if it leaves no Energy for rerolls, or 1, or 2."""
_WALLS_IN_A_BLIZZARD = 3.0
_LEFT_FOR_NEXT_TURN = 0.6
"""What a sector offers beyond this turn's actions keeps this share of its worth."""


def _best(offers: Iterable[Advice]) -> list[Advice]:
    return sorted((it for it in offers if it.worth > 0), key=lambda it: -it.worth)


class TurnPlanner:
    def __init__(self, worth: Valuation) -> None:
        self.worth, self.view, self.content = worth, worth.view, worth.content
        self._places = Places(worth)

    def choose(self) -> Advice:
        worth, view = self.worth, self.view
        for task in worth.journey.tasks[:1]:
            if task.kind == "pick_up" and task.item and worth.legal(Haul(task.item)):
                return Advice(Haul(task.item), Why.HAUL)
        actions = _best(
            [*action_scores.anywhere(worth), *action_scores.here(self._places)] * bool(view.actions)
        )
        if departure := self._departure():
            return next((it for it in actions if it.why in _PREPARATIONS), departure)
        best = float_sum(it.worth for it in actions[: view.actions]) + self._stay_value(
            view.lot, view.exposure
        )
        choice = self._first(actions[: view.actions]) if actions else self._end_turn()
        steps = [
            (lot, plan) for lot in view.map.ways.neighbours[view.lot] if (plan := worth.legal(Move(lot)))
        ]
        if not steps:
            return choice
        goal, why = self._places.destination()
        before = [it for it in actions if it.why is not Why.FIRE]
        if view.exposure.night or worth.snowed_in:  # A welcome is lost by walking on.
            before = [it for it in before if it.why is not Why.DOOR]
        for lot, plan in steps:
            assert plan.exposure
            there = _best(action_scores.next_door(self._places, lot, plan.exposure)) if view.actions else []
            if plan.cost:
                there = [it if it.why in _SHELTER else replace(it, worth=it.worth * _SOONER) for it in there]
            picked = _best([*before, *there])[: view.actions]
            progress = self._distance(view.lot, goal) - self._distance(lot, goal)
            score = float_sum(it.worth for it in picked) + self._stay_value(lot, plan.exposure)
            score += progress * worth.turn - self._step_cost(lot, plan)
            # A chapter or a household is not left behind for want of an action.
            score -= _LEFT_FOR_NEXT_TURN * float_sum(
                it.worth for it in before if it.why is Why.CHAPTER and it not in picked
            )
            if score > best:
                first = [it for it in picked if any(it is each for each in before)]
                step = Advice(Move(lot), why, goal=goal) if progress > 0 else self._side_step(lot, plan)
                if step.why is Why.GOAL and plan.cost:
                    step = replace(step, why=Why.HURRY)
                best, choice = score, self._first(first) if first else step
        return choice

    def _first(self, picked: list[Advice]) -> Advice:
        """Returns the action to begin with: a knock may save a fire, and a rest helps a test."""
        order = (Why.DOOR, Why.HOUSEHOLD, Why.FIRE, *_PREPARATIONS)
        return min(picked, key=lambda it: order.index(it.why) if it.why in order else len(order))

    def _end_turn(self) -> Advice:
        view, journey = self.view, self.worth.journey
        if view.exposure.short:
            return Advice(EndTurn(), Why.BEAR_COLD)
        if journey.goal == view.lot and any(it.dawns for it in journey.tasks[:1]):
            return Advice(EndTurn(), Why.WAIT)
        if journey.goal == view.lot and self.worth.rests_first:
            return Advice(EndTurn(), Why.GATHER_STRENGTH)
        waits = (
            view.actions
            and journey.goal == view.lot
            and any(it.ready and it.scene for it in journey.tasks[:1])
        )
        return Advice(EndTurn(), Why.RECOVER if waits else Why.END_TURN)

    def _side_step(self, lot: int, plan: Preview) -> Advice:
        assert plan.exposure
        if plan.exposure.short < self.view.exposure.short:
            return Advice(Move(lot), Why.TO_SHELTER, goal=lot)
        safer = self._enemy_cost(lot) < self._enemy_cost(self.view.lot)
        return Advice(Move(lot), Why.AWAY if safer else Why.TO_SUPPLIES, goal=lot)

    def _departure(self) -> Advice | None:
        """Returns a legal departure with every ally or, when time is short, with as many as can be fed."""
        view = self.view
        if not view.can_leave or self.worth.rests_first:
            return None
        allies = tuple(ally.id for ally in view.allies)
        pressed = self.worth.schedule.slack < 8 or view.you.now["health"] < 3
        fewest = len(allies) if self.worth.strategy.kindness and not pressed else 0
        seatings = (Depart(allies[:seats]) for seats in range(len(allies), fewest - 1, -1))
        return next((Advice(each, Why.DEPART) for each in seatings if self.worth.legal(each)), None)

    def _distance(self, lot: int, goal: int) -> float:
        """Returns the turns to the goal, by the streets or with the risk of the ice counted in."""
        worth, view = self.worth, self.view
        streets, ways = view.map.streets.distances(goal)[lot], view.map.ways.distances(goal)[lot]
        return streets if streets == ways else min(streets, ways + 0.5 + worth.ice_cost / worth.turn)

    def _step_cost(self, lot: int, plan: Preview) -> float:
        worth, view = self.worth, self.view
        cost = 1.7 * worth.goods_cost(plan.cost) + (worth.ice_cost if plan.test else 0)
        if plan.cost and not worth.out_of_time:
            left = view.you.now["energy"] - plan.cost.get("energy", 0)
            left += view.exposure.night and left > 0  # Sleep is near.
            cost += _LAST_ENERGY[left] if left < len(_LAST_ENERGY) else 0
        # Going straight back to an enemy that was fled would undo the flight.
        return cost + 6 * any(it.lot == lot and it.shaken_off for it in view.foes.values())

    def _stay_value(self, lot: int, exposure: Exposure) -> float:
        """Returns the value of ending the turn in a sector, before any action there."""
        worth, view, sector = self.worth, self.view, self.view.sectors[lot]
        value = -stay_cost(worth, exposure) - self._enemy_cost(lot)
        if exposure.night or worth.snowed_in:
            welcome = view.sectors[view.lot].welcome  # The view then has no despair test to go by.
            value += sector.welcome * (3.0 if welcome else worth.despair_cost())
        if exposure.night and any(day.blizzard for day in view.forecast[1:2]):
            value += worth.strategy.minds_cold * sector.walls * _WALLS_IN_A_BLIZZARD
        return value

    def _enemy_cost(self, lot: int) -> float:
        near = self.view.map.streets.neighbours[lot]
        return float_sum(
            min(10.0, blow_cost(self.worth, foe) * foe.health / 2) * (1 if foe.lot == lot else 0.25)
            for foe in self.view.foes.values()
            if foe.lot == lot
            or (foe.lot in near and not foe.shaken_off and self.content.enemies[foe.kind].senses)
        )
