"""The bot itself: a list of concerns, most pressing first. It gives the first legal order proposed."""

from collections.abc import Iterator
from dataclasses import replace

from game.bots.sunset import nursing, walls
from game.bots.sunset.advance import advance
from game.bots.sunset.answers import answer
from game.bots.sunset.chores import chores, rearm
from game.bots.sunset.dispatch import Dispatcher
from game.bots.sunset.outlook import Outlook, Temper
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


class Player:
    def __init__(self, api: PlayerApi[View, Preview], temper: Temper) -> None:
        self._api, self._temper = api, temper
        self._rules = api.content.rules_at(api.view().difficulty)
        self._staff = Dispatcher() if temper.hurries else StandingTeams()
        self._turn = -1
        self._given: set[Command] = set()

    def choose(self) -> Command:
        outlook = Outlook(self._api, self._rules, self._temper)
        if outlook.view.question:
            return answer(outlook)
        if outlook.view.turn != self._turn:
            self._turn, self._given = outlook.view.turn, set()
        for command in self._proposals(outlook):
            plan = outlook.preview(command)
            # A free order is given once a turn, or two concerns could undo each other for ever.
            if plan and (plan.ap or command not in self._given):
                self._given.add(command)
                return command
        return EndTurn()

    def _proposals(self, outlook: Outlook) -> Iterator[Command]:
        pace = self._temper.days_a_building
        if pace and outlook.view.day >= round(pace * outlook.view.goal):
            yield Resign()
        yield from nursing.promotions(outlook)
        if not outlook.uses("firearms"):
            yield from _stow_guns(outlook)
        yield from nursing.urgent_care(outlook)
        if self._temper.rearms:
            yield from rearm(outlook)
        if self._temper.wary:
            yield from walls.prepare(
                outlook,
                _SAFE_LAST_NIGHT if self._temper.hurries and outlook.view.roused else self._temper.safe_night,
            )
        staying = nursing.waiting_for_surgery(outlook)
        for team in self._staff.regroup(outlook):
            people = [each for each in outlook.able if each.id in team.who and each.id not in staying]
            if any(each.ap for each in people):
                yield from advance(outlook, people, self._staff.target_of(outlook, team))
        if self._temper.hurries:
            yield from walls.prepare_in_spare_time(outlook)
        if self._temper.wary:
            unassigned = {who for team in self._staff.teams if team.target is None for who in team.who}
            yield from chores(outlook, [each for each in outlook.able if each.ap], unassigned)
        # It has chosen not to go on with these, so they must not go on by themselves.
        yield from (Halt((each.id,)) for each in outlook.able if each.task and each.ap >= each.full_ap)


def _stow_guns(outlook: Outlook) -> Iterator[Command]:
    """Else they would be fired by reflex in an ambush."""
    weapons = outlook.content.weapons
    for each in outlook.view.survivors.values():
        guns = (
            gear for gear in each.pack.gear if gear.kind in weapons and weapons[gear.kind].kind == "firearm"
        )
        yield from (Give(each.id, gun.id, stow=True) for gun in guns)


def careful(api: PlayerApi[View, Preview], seed: str, without: str | None) -> Player:
    temper = Temper(without=without)
    return Player(api, replace(temper, least_odds=0.99) if without == "risks" else temper)


def speedrunner(api: PlayerApi[View, Preview], seed: str, without: str | None) -> Player:
    """Like any runner it resets a run that has fallen behind, unless it is told to do without."""
    temper = Temper(
        defeat=8.5,
        hurries=True,
        foresight=0.5,
        recruit=14,
        reaching_out=2.5,
        perks=("salvager", "momentum", "quick_look"),
        rearms=True,
        compactness=0.1,
        safe_night=0.55,
        enough_hands=0.65,
        a_life_at_night=2,
        mops_up=0.94,
        cures_at=45,
        spare_fuel=6,
        dearest_materials=3.4,
        dearest_ammo=0.9,
        a_scene_recruit=10,
    )
    return Player(api, temper if without == "resets" else replace(temper, days_a_building=0.8))


def turtle(api: PlayerApi[View, Preview], seed: str, without: str | None) -> Player:
    return Player(api, Temper(defeat=20, waits=True))


def reckless(api: PlayerApi[View, Preview], seed: str, without: str | None) -> Player:
    return Player(api, Temper(wary=False))
