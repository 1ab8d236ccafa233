"""Defines the bot, which gives the first legal command among proposals in order of urgency."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.bots.sunset import night_preparation, survivor_care
from game.bots.sunset.advance import advance
from game.bots.sunset.answers import answer
from game.bots.sunset.dispatch import Dispatcher
from game.bots.sunset.idle_actions import idle_actions, rearm
from game.bots.sunset.situation import Situation, Strategy
from game.bots.sunset.teams import StandingTeams
from game.engine.commands import Command
from game.engine.run import PlayerApi
from game.sunset.actions.give import Give
from game.sunset.actions.halt import Halt
from game.sunset.actions.resign import Resign
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.preview import Preview
from game.sunset.view import View

MECHANISMS = ("scouting", "barricades", "firearms", "medicine", "lures", "cars", "splitting", "risks")
_SAFE_LAST_NIGHT = 0.9


class SunsetBot:
    def __init__(self, api: PlayerApi[View, Preview], strategy: Strategy) -> None:
        self._api, self._strategy = api, strategy
        self._rules = api.content.rules_at(api.view().difficulty)
        self._assigner = Dispatcher() if strategy.hurries else StandingTeams()
        self._turn = -1
        self._given: set[Command] = set()

    def choose(self) -> Command:
        situation = Situation(self._api, self._rules, self._strategy)
        if situation.view.question:
            return answer(situation)
        if situation.view.turn != self._turn:
            self._turn, self._given = situation.view.turn, set()
        for command in self._proposals(situation):
            plan = situation.preview(command)
            # A free order is given once a turn, or two proposals could undo each other for ever.
            if plan and (plan.ap or command not in self._given):
                self._given.add(command)
                return command
        return EndTurn()

    def _proposals(self, situation: Situation) -> Iterator[Command]:
        pace = self._strategy.days_a_building
        if pace and situation.view.day >= round(pace * situation.view.goal):
            yield Resign()
        yield from survivor_care.promotions(situation)
        if not situation.uses("firearms"):
            yield from _stow_guns(situation)
        yield from survivor_care.urgent_care(situation)
        if self._strategy.rearms:
            yield from rearm(situation)
        if self._strategy.wary:
            yield from night_preparation.prepare(
                situation,
                _SAFE_LAST_NIGHT
                if self._strategy.hurries and situation.view.roused
                else self._strategy.safe_night,
            )
        staying = survivor_care.waiting_for_surgery(situation)
        for team in self._assigner.regroup(situation):
            people = [each for each in situation.able if each.id in team.who and each.id not in staying]
            if any(each.ap for each in people):
                yield from advance(situation, people, self._assigner.target_of(situation, team))
        if self._strategy.hurries:
            yield from night_preparation.prepare_in_spare_time(situation)
        if self._strategy.wary:
            unassigned = {who for team in self._assigner.teams if team.target is None for who in team.who}
            yield from idle_actions(situation, [each for each in situation.able if each.ap], unassigned)
        # It has chosen not to go on with these, so they must not go on by themselves.
        yield from (Halt((each.id,)) for each in situation.able if each.task and each.ap >= each.full_ap)


def _stow_guns(situation: Situation) -> Iterator[Command]:
    """Proposes stowing every firearm, since one that is carried is fired in an ambush."""
    weapons = situation.content.weapons
    for each in situation.view.survivors.values():
        guns = (
            gear for gear in each.pack.gear if gear.kind in weapons and weapons[gear.kind].kind == "firearm"
        )
        yield from (Give(each.id, gun.id, stow=True) for gun in guns)


def careful(api: PlayerApi[View, Preview], seed: str, without: str | None) -> SunsetBot:
    strategy = Strategy(without=without)
    return SunsetBot(api, replace(strategy, least_odds=0.99) if without == "risks" else strategy)


def speedrunner(api: PlayerApi[View, Preview], seed: str, without: str | None) -> SunsetBot:
    """Returns a bot that plays for speed, and resigns a slow run unless `without` is "resets"."""
    strategy = Strategy(
        defeat=8.5,
        hurries=True,
        loot_weight=0.5,
        recruit=14,
        near_recruit_value=2.5,
        perks=("salvager", "momentum", "quick_look"),
        rearms=True,
        compactness=0.1,
        safe_night=0.55,
        finish_chance=0.65,
        night_death_cost=2,
        spare_fight_odds=0.94,
        cures_at=45,
        spare_fuel=6,
        top_materials_price=3.4,
        top_ammo_price=0.9,
        scene_recruit_value=10,
    )
    return SunsetBot(api, strategy if without == "resets" else replace(strategy, days_a_building=0.8))


def turtle(api: PlayerApi[View, Preview], seed: str, without: str | None) -> SunsetBot:
    return SunsetBot(api, Strategy(defeat=20, waits=True))


def reckless(api: PlayerApi[View, Preview], seed: str, without: str | None) -> SunsetBot:
    return SunsetBot(api, Strategy(wary=False))
