"""Who works together, and on which building."""

from dataclasses import dataclass

from game.bots.sunset.outlook import Outlook
from game.bots.sunset.tactics import Tactics
from game.engine.floats import float_sum
from game.sunset.content.rules import nth
from game.sunset.people import ids
from game.sunset.view import SurvivorView

_A_BUILDING = 9.0
_A_BETTER_TARGET = 2.0
"""A team stays with its target unless another is this much better."""
_FORAGING_REACH = 3
_SMALLEST_TEAM, _TEAM = 2, 4


@dataclass
class Team:
    who: tuple[int, ...]
    target: int | None = None


class StandingTeams:
    """They stay together until someone joins the group or drops out."""

    def __init__(self) -> None:
        self.teams: list[Team] = []
        self._roster: tuple[int, ...] = ()
        self._aimed: dict[tuple[int, ...], object] = {}

    def regroup(self, outlook: Outlook) -> list[Team]:
        if (roster := ids(outlook.able)) != self._roster:
            self._roster, old = roster, self.teams
            self.teams = _form_teams(outlook)
            for team, before in zip(self.teams, old, strict=False):
                team.target = before.target
        return self.teams

    def target_of(self, outlook: Outlook, team: Team) -> int | None:
        """Thinks again only when something that matters has changed."""
        view = outlook.view
        target = None if team.target is None else view.lots[team.target]
        news = (view.turn, len(view.held), target and (target.danger, target.searched, target.capture))
        if self._aimed.get(team.who) != news:
            self._aimed[team.who] = news
            people = [each for each in outlook.able if each.id in team.who]
            team.target = pick_target(
                outlook, team, people, {it.target for it in self.teams if it is not team}
            )
        return team.target


def captures(people: list[SurvivorView]) -> bool:
    return any(each.stats.get("captures") for each in people)


def _form_teams(outlook: Outlook) -> list[Team]:
    """The best fighters clear the way. Technicians follow, each with whoever is left to help."""
    able = outlook.able
    count = (len(able) - _SMALLEST_TEAM) // _TEAM + 1
    if not outlook.uses("splitting") or count < 2:
        return [Team(tuple(each.id for each in able))]
    leads = sorted((each for each in able if captures([each])), key=lambda each: each.arms.melee)[:count]
    free = sorted((each for each in able if each not in leads), key=lambda each: -each.arms.melee)
    crews = [leads[index : index + 1] for index in reversed(range(count))]
    for each in free:
        next((crew for crew in crews if len(crew) < _TEAM), crews[-1]).append(each)
    return [Team(tuple(each.id for each in crew)) for crew in crews]


def worth_holding(outlook: Outlook, lot: int) -> float:
    view, neighbours = outlook.view, outlook.view.roads.neighbours
    kind = outlook.content.buildings[view.lots[lot].kind]
    days = view.army_day - view.day if outlook.digging_in else min(8, view.army_day - view.day)
    gives = outlook.price(kind.yields) * days / kind.every + 0.7 * bool(kind.grants or kind.lookout)
    worth = _A_BUILDING + outlook.temper.foresight * gives
    if outlook.digging_in:
        worth += outlook.rules.barricades.most[kind.size] / 10
    exposed = [other for other in neighbours[lot] if not view.lots[other].held]
    # A compact territory has fewer walls to man.
    worth += outlook.temper.compactness * (len(neighbours[lot]) - 2 * len(exposed))
    if outlook.temper.reaching_out:
        worth += outlook.temper.reaching_out * _towards_the_waiting(outlook, lot)
    return worth + max((outlook.loot(other) for other in exposed), default=0) / 3


def _towards_the_waiting(outlook: Outlook, lot: int) -> float:
    """How far holding it would bring the border towards those who wait to be found."""
    view, from_here = outlook.view, outlook.view.footways.distances(lot)
    nearer = (
        from_here[other]
        for other, there in view.lots.items()
        if there.survivor and 0 < from_here[other] <= _FORAGING_REACH
        if from_here[other] < outlook.from_held[other]
    )
    return float_sum(1 / distance**1.5 for distance in nearer)


def can_pay_for(outlook: Outlook, lot: int) -> bool:
    here, rules = outlook.view.lots[lot], outlook.rules.capture
    materials = rules.materials[outlook.content.buildings[here.kind].size]
    return here.capture is not None or (
        outlook.stock("tools") > 0 and outlook.stock("materials") >= materials
    )


def wants_to_hold(outlook: Outlook, lot: int) -> bool:
    return outlook.expanding and outlook.from_held.get(lot, 1) == 1 and can_pay_for(outlook, lot)


def _price_to_capture(outlook: Outlook, people: list[SurvivorView], lot: int) -> float:
    here, rules = outlook.view.lots[lot], outlook.rules.capture
    size = outlook.content.buildings[here.kind].size
    pace = float_sum(max(1, 5.5 + each.bonus("capturing")) for each in people)
    price = rules.ap * ((rules.work[size] - (here.capture or 0)) / pace + 0.5) + bool(here.locked)
    if here.capture is None:
        price += outlook.price({"materials": rules.materials[size], "tools": rules.tools_used[size]})
    return price


def _merit(outlook: Outlook, people: list[SurvivorView], tactics: Tactics, lot: int) -> float | None:
    view, here = outlook.view, outlook.view.lots[lot]
    away = sum(view.footways.distances(each.lot)[lot] for each in people) / len(people)
    trouble = min(away, 0.7 + away / 3) + (here.enemies is None) / 2
    if outlook.temper.wary:
        trouble += tactics.price_to_clear(lot) + here.danger[1] / 300 * tactics.price_of_ambush(lot) * bool(
            away
        )
    if not wants_to_hold(outlook, lot):
        gain = outlook.loot(lot) - trouble / 2 - (outlook.from_held.get(lot, 1) - 1) ** 2 / 2
        return gain - _A_BUILDING / 2 if gain > 0 and here.searched < 100 else None
    cleared = here.danger[1] - here.noise <= outlook.rules.capture.most_danger
    if cleared and not captures(people):
        return None
    worth = worth_holding(outlook, lot) + outlook.loot(lot) - _price_to_capture(outlook, people, lot)
    patience = _A_BUILDING + nth([0, 0, 2, 6, 12], view.day // 7)
    return worth - trouble if trouble < patience else None


def _needed_on_the_walls(outlook: Outlook) -> bool:
    walls = [held for lot in outlook.keep if (held := outlook.view.lots[lot].held)]
    besieged = outlook.view.day >= outlook.rules.night.siege_from - 2
    weak = any(held.barricade < held.most * (0.8 if besieged else 0.35) for held in walls)
    return weak and outlook.uses("barricades") and outlook.stock("materials") > 3 * outlook.expanding


def pick_target(
    outlook: Outlook, team: Team, people: list[SurvivorView], taken: set[int | None]
) -> int | None:
    if outlook.digging_in and _needed_on_the_walls(outlook):
        return None
    tactics = Tactics(outlook, people)
    reach = (
        1
        if outlook.expanding and outlook.stock("tools") and outlook.stock("materials") > 1
        else _FORAGING_REACH
    )
    best, target = float("-inf"), None
    for lot, distance in outlook.from_held.items():
        if 0 < distance <= reach and lot not in taken:
            merit = _merit(outlook, people, tactics, lot)
            if merit is not None and merit + _A_BETTER_TARGET * (lot == team.target) > best:
                best, target = merit + _A_BETTER_TARGET * (lot == team.target), lot
    return target
