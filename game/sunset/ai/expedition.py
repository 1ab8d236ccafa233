"""Decides what a team that was told to take a building does next, from what the player knows."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.city.blueprint import Size as BuildingSize
from game.city.clock import Phase
from game.engine.commands import Command, Refusal
from game.engine.memo import cached_per_state
from game.sunset.actions.capture import Capture, capture_cost
from game.sunset.actions.fight import Fight
from game.sunset.actions.lure import Lure
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.walk import Walk
from game.sunset.ai.clearing import Clearing, Limits, fight_command, is_overheard, odds_too_low, plan_clearing
from game.sunset.components import Task
from game.sunset.content.stats import Resource
from game.sunset.people import by_lot, capture_leads, ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.ambush_odds import worst_ambush
from game.sunset.rules.arrival import ammo_on_arrival, supposing_supplied
from game.sunset.rules.caution import require_no_grave_risk
from game.sunset.rules.enemies import enemies_on, total_threat
from game.sunset.rules.fight_odds import fight_roll
from game.sunset.rules.knowledge import guessed_packs, is_counted, known_danger, known_packs
from game.sunset.rules.lures import can_be_lured
from game.sunset.rules.routes import find_route
from game.sunset.rules.searches import FULLY_SEARCHED
from game.sunset.rules.supplies import require_resources
from game.sunset.rules.weapons import WeaponChoice, arms_of, line_up
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor

_SURE = 99
"""Part of a team goes ahead of the rest only at this chance."""
_CERTAIN = 99.5
"""A fight is left to a few only at this chance to win it clean."""


def squads_largest_first(people: Sequence[Survivor]) -> dict[int, Party]:
    return {squad[0].lot: tuple(squad) for squad in sorted(by_lot(people).values(), key=len, reverse=True)}


def with_ap(people: Sequence[Survivor], ap: int = 1) -> Party:
    return tuple([each for each in people if each.member.ap >= ap])


def best_scout(people: Sequence[Survivor]) -> Survivor:
    return max(people, key=lambda it: (it.has_unused("quick_look"), it.member.ap, it.bonus("scouting")))


@cached_per_state
def _team_summary(game: State, team: Party) -> tuple[dict[int, Party], list[Survivor]]:
    """Returns a team's squads, and those of it who can lead a capture."""
    return squads_largest_first(team), capture_leads(team)


@cached_per_state
def _cost_and_shortage(
    game: State, team: Party, size: BuildingSize, supplied: bool
) -> tuple[dict[Resource, int], Refusal | None]:
    """Returns the cost of a capture, and the refusal for what the team lacks of it."""
    _, leads = _team_summary(game, team)
    with supposing_supplied(game, team, supplied):
        price = capture_cost(game, team, size)
    try:
        require_resources(game, leads[0].lot, price | {"tools": max(1, price["tools"])})
    except Refusal as refusal:
        return price, refusal.with_traceback(None)
    return price, None


class Expedition:
    """Picks a team's next command. It describes one state, so make another after any step."""

    def __init__(self, game: State, team: Party, task: Task) -> None:
        self.game, self.team, self.lot = game, team, task.target
        self.task, self.least_odds = task, task.least_odds
        self.groups, self.leads = _team_summary(game, team)
        self.ammo = ammo_on_arrival(game, team, self.lot)
        unpaid = self.leads and game.buildings[self.lot].capture is None
        self.price, self.lack = (
            _cost_and_shortage(game, team, game.kind_at(self.lot).size, self.lot in game.supply)
            if unpaid
            else ({}, None)
        )

    @property
    def cleared(self) -> bool:
        game, lot = self.game, self.lot
        return (
            is_counted(game, lot)
            and total_threat(game, enemies_on(game, lot)) <= game.rules.capture.most_danger
        )

    @property
    def finished(self) -> bool:
        """Returns whether the work is done. With nobody to lead a capture, it ends at an open door."""
        if self.lot in self.game.held:
            return True
        if self.leads or not (self.cleared and self.lot in self.groups):
            return False
        return not self.game.buildings[self.lot].locked

    def clearing(self, most_fired: int | None = None) -> Clearing:
        """Returns how the whole team would clear the lot, by default within the forecast's Ammo."""
        game, rules = self.game, self.game.rules
        fired = self.task.ammo if most_fired is None else most_fired
        limits = Limits(self.least_odds, self.ammo, fired, self.task.clean, is_overheard(game, self.lot))
        splittable = tuple(
            at
            for at, pack in enumerate(
                known_packs(game, self.lot) if self.task.lures and self.lure().chance() else ()
            )
            if not pack.lured
            and can_be_lured(game, pack.enemies)
            and len(pack.enemies) * rules.lures.share >= 100 > rules.lures.share
        )
        packs = guessed_packs(game, self.lot)
        with supposing_supplied(game, self.team, self.lot in game.supply):
            return plan_clearing(game, self.team, packs, limits, splittable, rules.capture.most_danger)

    def lure(self) -> Check:
        return Check(max(each.bonus("luring") for each in self.team), self.game.rules.lures.difficulty)

    def next_plan(self) -> Preview | None:
        """Returns the plan of `next_command`, and refuses one that by hand would ask first."""
        if (command := self.next_command()) is None:
            return None
        require_no_grave_risk(self.game, plan := self._plan(command))
        return plan

    def next_command(self) -> Command | None:
        """Returns None while they wait for time or for one another, and refuses if they cannot go on."""
        game = self.game
        for lot in self.groups:
            if lot not in game.held and (dying := [it for it in game.people_on(lot) if not it.able]):
                raise Refusal(RefusalReason.DYING, who=dying[0].id)
        if is_counted(game, self.lot):
            if (clearing := self.clearing()).short is not None:
                unlimited = self.clearing(self.ammo)
                if unlimited.short is None:
                    raise Refusal(RefusalReason.OVER_FORECAST, need=unlimited.ammo)
                raise odds_too_low(unlimited.short, self.least_odds)
            if lure := self._split(clearing):
                return lure
        for lot, group in self.groups.items():
            if lot != self.lot and (command := self._approach(group)):
                return command
        ready = with_ap(self.groups.get(self.lot, ()))
        return self._work(ready) if ready else None

    def _plan(self, command: Command) -> Preview:
        plan = self.game.plan(command)
        if isinstance(plan, Refusal):
            raise plan
        return plan

    def _split(self, clearing: Clearing) -> Lure | None:
        """Returns the lure that the clearing needs, if the best lurer can make it now."""
        for at in clearing.splits:
            best = (each for each in self.team if each.bonus("luring") == self.lure().bonus)
            for lure in (Lure(each.id, known_packs(self.game, self.lot)[at].id) for each in best):
                if isinstance(self.game.plan(lure), Preview):
                    return lure
        return None

    def _safety(self, command: Command) -> float:
        """Returns the chance that the command does not end in a lost ambush."""
        ambush = worst_ambush(self.game, self._plan(command))
        return 1 - ambush.defeat if ambush else 1

    def _leg(self, party: Party, goal: int) -> Walk:
        return Walk(ids(party), find_route(self.game, party, goal)[0])

    def _strands_them_at_night(self, lot: int) -> bool:
        game = self.game
        return game.clock.phase is Phase.EVENING and game.held.keys().isdisjoint(game.footways.around(lot, 1))

    def _unsafe_to_leave_at(self, lot: int) -> bool:
        """Returns whether those with no time left would be among the dead there, or out for the night."""
        game = self.game
        return lot not in game.held and (bool(known_packs(game, lot)) or self._strands_them_at_night(lot))

    def next_legs(self) -> list[Walk]:
        """Returns the next step of each squad that is on its way, and would take it now."""
        moves = [self._approach(group) for lot, group in self.groups.items() if lot != self.lot]
        return [move for move in moves if isinstance(move, Walk)]

    def _approach(self, group: Party) -> Command | None:
        game, party = self.game, with_ap(group)
        if not party:
            return None
        leg, start = self._leg(party, self.lot), party[0].lot
        unseen = leg.to not in game.held and game.intel[leg.to].seen is None
        if unseen and leg.to in game.footways.neighbours[start]:
            return Scout(best_scout(party).id, leg.to)
        if len(party) < len(group) and self._unsafe_to_leave_at(start):
            return None
        away = tuple([each for each in self.team if each.lot != self.lot])
        safety = self._safety(leg)
        if safety * 100 >= (self.least_odds if party == self.team else max(self.least_odds, _SURE)):
            return None if self._strands_them_at_night(leg.to) else leg
        if party != away:
            return self._sure_leg(party, next(lot for lot in self.groups if lot != self.lot))
        near_held = [lot for lot in game.footways.neighbours[leg.to] if lot in game.held]
        if unseen and near_held and (closer := self._sure_leg(party, near_held[0])):
            return closer
        raise odds_too_low(
            safety, self.least_odds if party == self.team else max(self.least_odds, _SURE), leg.to
        )

    def _sure_leg(self, party: Party, goal: int) -> Walk | None:
        if party[0].lot == goal:
            return None
        leg = self._leg(party, goal)
        if (safety := self._safety(leg)) * 100 < self.least_odds:
            raise odds_too_low(safety, self.least_odds, leg.to)
        return None if self._strands_them_at_night(leg.to) else leg

    def _work(self, ready: Party) -> Command | None:
        game, lot = self.game, self.lot
        if game.intel[lot].seen is None:
            return Scout(best_scout(ready).id, lot)
        if not self.cleared:
            return self._fight(ready)
        if game.buildings[lot].locked:
            return self._unlock(ready)
        if not self.leads:
            return None
        if self.task.searches and self.lack and game.buildings[lot].searched < FULLY_SEARCHED:
            return self._unless_risky(Search(ids(ready)), ready, ready)
        if lack := self.lack:
            raise lack
        if (
            game.buildings[lot].capture is None
            and known_danger(game, lot)[0] > game.rules.capture.most_danger
        ):
            return self._smaller_fight(ready)  # The noise fades meanwhile.
        return self._capture(ready)

    def _fight(self, ready: Party) -> Command | None:
        """Returns the next fight, or None if it is better left until the whole team can join."""
        game, count = self.game, len(known_packs(self.game, self.lot))
        whole_packs = [it for it in self.clearing().fights if max(it.packs) < count]
        if not whole_packs:
            return None
        chosen = whole_packs[0]
        sure = self._fewest_sure(ready, chosen.odds.enemies)
        if sure or len(ready) < len(self.team):
            unarmed = replace(chosen, choice=WeaponChoice())
            return fight_command(game, sure, self.lot, unarmed) if sure else self._smaller_fight(ready)
        return fight_command(game, ready, self.lot, chosen)

    def _fewest_sure(self, ready: Party, enemies: tuple[str, ...]) -> Party:
        """Returns as few as are sure to win clean, so that the rest keep their time. It may be nobody."""
        game = self.game
        queue = sorted(ready, key=lambda it: (it in self.leads, -it.member.ap, -arms_of(game, it).melee))
        for count in range(1, len(queue) + 1):
            line = line_up(game, tuple(queue[:count]), WeaponChoice())
            if fight_roll(game, line, enemies).chance() * 100 >= max(_CERTAIN, self.least_odds):
                return tuple(queue[:count])
        return ()

    def _smaller_fight(self, ready: Party) -> Command | None:
        """Returns a fight with the largest pack that these are sure of, if there is one."""
        for pack in reversed(known_packs(self.game, self.lot)):
            if sure := self._fewest_sure(ready, pack.enemies):
                return Fight(ids(sure), (pack.id,))
        return None

    def _unlock(self, ready: Party) -> Command:
        pick = Unlock(max(ready, key=lambda each: each.bonus("locks")).id)
        if not isinstance(self.game.plan(pick), Refusal):
            return pick
        return Unlock(max(ready, key=lambda each: each.bonus("forcing")).id, force=True)

    def _capture(self, ready: Party) -> Command | None:
        ap = self.game.rules.capture.ap
        crew = with_ap(ready, ap)
        size = self.game.kind_at(self.lot).size
        led = any(each in crew for each in self.leads)
        # The forecast counted on the team's best discount, so they wait for whoever has it.
        if not led or (self.price and capture_cost(self.game, crew, size) != self.price):
            return self._smaller_fight(ready)
        return self._unless_risky(Capture(ids(crew)), crew, ready)

    def _unless_risky(self, command: Command, crew: Party, ready: Party) -> Command | None:
        safety, whole = self._safety(command), len(crew) == len(self.team)
        if safety * 100 >= (self.least_odds if whole else max(self.least_odds, _SURE)):
            return command
        if whole:
            raise odds_too_low(safety, self.least_odds, self.lot)
        return self._smaller_fight(ready)
