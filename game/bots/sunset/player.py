"""The bot itself: a list of concerns, most pressing first. It gives the first legal order proposed."""

from collections.abc import Iterator
from dataclasses import replace

from game.bots.sunset import nursing, walls
from game.bots.sunset.advance import advance
from game.bots.sunset.answers import answer
from game.bots.sunset.chores import chores, rearm
from game.bots.sunset.outlook import Outlook, Temper
from game.bots.sunset.teams import Team, form_teams, pick_target
from game.engine.records import Command
from game.engine.run import Seat
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.systems.ending import Resign
from game.sunset.systems.equipment import Give
from game.sunset.systems.standing_orders import EndTurn, Halt
from game.sunset.view import View

MECHANISMS = ("scouting", "barricades", "firearms", "medicine", "lures", "cars", "splitting", "risks")


class Player:
    def __init__(self, seat: Seat[View, Preview], temper: Temper) -> None:
        self._seat, self._temper = seat, temper
        self._rules = seat.content.rules_at(seat.view().difficulty)
        self._teams: list[Team] = []
        self._roster: tuple[int, ...] = ()
        self._turn = -1
        self._aimed: dict[tuple[int, ...], object] = {}
        self._given: set[Command] = set()

    def choose(self) -> Command:
        outlook = Outlook(self._seat, self._rules, self._temper)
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
            yield from walls.prepare(outlook)
        staying = nursing.waiting_for_surgery(outlook)
        for team in self._regroup(outlook):
            people = [each for each in outlook.able if each.id in team.who and each.id not in staying]
            if any(each.ap for each in people):
                self._aim(outlook, team)
                yield from advance(outlook, people, team.target)
        if self._temper.wary:
            unassigned = {who for team in self._teams if team.target is None for who in team.who}
            yield from chores(outlook, [each for each in outlook.able if each.ap], unassigned)
        # It has chosen not to go on with these, so they must not go on by themselves.
        yield from (Halt((each.id,)) for each in outlook.able if each.task and each.ap >= each.full_ap)

    def _regroup(self, outlook: Outlook) -> list[Team]:
        if (roster := ids(outlook.able)) != self._roster:
            self._roster, old = roster, self._teams
            self._teams = form_teams(outlook)
            for team, before in zip(self._teams, old, strict=False):
                team.target = before.target
        return self._teams

    def _aim(self, outlook: Outlook, team: Team) -> None:
        """Thinks again only when something that matters has changed."""
        view = outlook.view
        target = None if team.target is None else view.lots[team.target]
        news = (view.turn, len(view.held), target and (target.danger, target.searched, target.capture))
        if self._aimed.get(team.who) != news:
            self._aimed[team.who] = news
            people = [each for each in outlook.able if each.id in team.who]
            team.target = pick_target(
                outlook, team, people, {it.target for it in self._teams if it is not team}
            )


def _stow_guns(outlook: Outlook) -> Iterator[Command]:
    """Else they would be fired by reflex in an ambush."""
    weapons = outlook.book.weapons
    for each in outlook.view.survivors.values():
        guns = (
            gear for gear in each.pack.gear if gear.kind in weapons and weapons[gear.kind].kind == "firearm"
        )
        yield from (Give(each.id, gun.id, stow=True) for gun in guns)


def careful(seat: Seat[View, Preview], seed: str, without: str | None) -> Player:
    temper = Temper(without=without)
    return Player(seat, replace(temper, least_odds=0.99) if without == "risks" else temper)


def speedrunner(seat: Seat[View, Preview], seed: str, without: str | None) -> Player:
    """Like any runner it resets a run that has fallen behind, unless it is told to do without."""
    temper = Temper(
        defeat=8,
        hurries=True,
        foresight=0.3,
        recruit=7,
        reaching_out=4,
        perks=("momentum", "sergeant", "salvager", "quick_look"),
        rearms=True,
        compactness=0.4,
        safe_night=0.6,
        enough_hands=0.7,
        smallest_team=4,
        team_size=5,
    )
    return Player(seat, temper if without == "resets" else replace(temper, days_a_building=0.8))


def turtle(seat: Seat[View, Preview], seed: str, without: str | None) -> Player:
    return Player(seat, Temper(defeat=20, waits=True))


def reckless(seat: Seat[View, Preview], seed: str, without: str | None) -> Player:
    return Player(seat, Temper(wary=False))
