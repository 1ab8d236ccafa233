"""Forms teams, and picks a building for each."""

from msgspec import Struct

from game.bots.sunset.situation import Situation
from game.bots.sunset.tactics import Tactics
from game.engine.floats import float_sum
from game.sunset.content.rules import nth
from game.sunset.people import ids
from game.sunset.view import SurvivorView

_BUILDING_VALUE = 9.0
_SWITCH_MARGIN = 2.0
"""A team stays with its target unless another is this much better."""
_FORAGING_REACH = 3
_SMALLEST_TEAM, _TEAM = 2, 4


class Team(Struct):
    who: tuple[int, ...]
    target: int | None = None


class StandingTeams:
    """Keeps the same teams until someone joins the group or drops out."""

    def __init__(self) -> None:
        self.teams: list[Team] = []
        self._roster: tuple[int, ...] = ()
        self._aimed: dict[tuple[int, ...], object] = {}

    def regroup(self, situation: Situation) -> list[Team]:
        if (roster := ids(situation.able)) != self._roster:
            self._roster, old = roster, self.teams
            self.teams = _form_teams(situation)
            for team, before in zip(self.teams, old, strict=False):
                team.target = before.target
        return self.teams

    def target_of(self, situation: Situation, team: Team) -> int | None:
        """Returns the team's target, which is picked again only when something relevant has changed."""
        view = situation.view
        target = None if team.target is None else view.lots[team.target]
        news = (view.turn, len(view.held), target and (target.danger, target.searched, target.capture))
        if self._aimed.get(team.who) != news:
            self._aimed[team.who] = news
            people = [each for each in situation.able if each.id in team.who]
            team.target = pick_target(
                situation, team, people, {it.target for it in self.teams if it is not team}
            )
        return team.target


def can_capture(people: list[SurvivorView]) -> bool:
    return any(each.stats.get("captures") for each in people)


def _form_teams(situation: Situation) -> list[Team]:
    """Puts the best fighters in the first team, and gives each team a Technician if there are enough."""
    able = situation.able
    count = (len(able) - _SMALLEST_TEAM) // _TEAM + 1
    if not situation.uses("splitting") or count < 2:
        return [Team(tuple(each.id for each in able))]
    leads = sorted((each for each in able if can_capture([each])), key=lambda each: each.arms.melee)[:count]
    free = sorted((each for each in able if each not in leads), key=lambda each: -each.arms.melee)
    crews = [leads[index : index + 1] for index in reversed(range(count))]
    for each in free:
        next((crew for crew in crews if len(crew) < _TEAM), crews[-1]).append(each)
    return [Team(tuple(each.id for each in crew)) for crew in crews]


def worth_holding(situation: Situation, lot: int) -> float:
    view, neighbours = situation.view, situation.view.roads.neighbours
    kind = situation.content.buildings[view.lots[lot].kind]
    days = view.army_day - view.day if situation.waits_for_army else min(8, view.army_day - view.day)
    gives = situation.price(kind.yields) * days / kind.every + 0.7 * bool(kind.grants or kind.lookout)
    worth = _BUILDING_VALUE + situation.strategy.loot_weight * gives
    if situation.waits_for_army:
        worth += situation.rules.barricades.most[kind.size] / 10
    exposed = [other for other in neighbours[lot] if not view.lots[other].held]
    # A compact territory has fewer walls to man.
    worth += situation.strategy.compactness * (len(neighbours[lot]) - 2 * len(exposed))
    if situation.strategy.near_recruit_value:
        worth += situation.strategy.near_recruit_value * _recruit_proximity(situation, lot)
    return worth + max((situation.loot(other) for other in exposed), default=0) / 3


def _recruit_proximity(situation: Situation, lot: int) -> float:
    """Returns how much holding the lot would bring the border towards known recruits."""
    view, from_here = situation.view, situation.view.footways.distances(lot)
    nearer = (
        from_here[other]
        for other, there in view.lots.items()
        if there.survivor and 0 < from_here[other] <= _FORAGING_REACH
        if from_here[other] < situation.from_held[other]
    )
    return float_sum(1 / distance**1.5 for distance in nearer)


def can_pay_for(situation: Situation, lot: int) -> bool:
    here, rules = situation.view.lots[lot], situation.rules.capture
    materials = rules.materials[situation.content.buildings[here.kind].size]
    return here.capture is not None or (
        situation.stock("tools") > 0 and situation.stock("materials") >= materials
    )


def wants_to_hold(situation: Situation, lot: int) -> bool:
    return situation.expanding and situation.from_held.get(lot, 1) == 1 and can_pay_for(situation, lot)


def _price_to_capture(situation: Situation, people: list[SurvivorView], lot: int) -> float:
    here, rules = situation.view.lots[lot], situation.rules.capture
    size = situation.content.buildings[here.kind].size
    pace = float_sum(max(1, 5.5 + each.bonus("capturing")) for each in people)
    price = rules.ap * ((rules.work[size] - (here.capture or 0)) / pace + 0.5) + bool(here.locked)
    if here.capture is None:
        price += situation.price({"materials": rules.materials[size], "tools": rules.tools_used[size]})
    return price


def _target_score(
    situation: Situation, people: list[SurvivorView], tactics: Tactics, lot: int
) -> float | None:
    view, here = situation.view, situation.view.lots[lot]
    away = sum(view.footways.distances(each.lot)[lot] for each in people) / len(people)
    trouble = min(away, 0.7 + away / 3) + (here.enemies is None) / 2
    if situation.strategy.wary:
        trouble += tactics.price_to_clear(lot) + here.danger[1] / 300 * tactics.price_of_ambush(lot) * bool(
            away
        )
    if not wants_to_hold(situation, lot):
        gain = situation.loot(lot) - trouble / 2 - (situation.from_held.get(lot, 1) - 1) ** 2 / 2
        return gain - _BUILDING_VALUE / 2 if gain > 0 and here.searched < 100 else None
    cleared = here.danger[1] - here.noise <= situation.rules.capture.most_danger
    if cleared and not can_capture(people):
        return None
    worth = worth_holding(situation, lot) + situation.loot(lot) - _price_to_capture(situation, people, lot)
    patience = _BUILDING_VALUE + nth([0, 0, 2, 6, 12], view.day // 7)
    return worth - trouble if trouble < patience else None


def _needs_barricades(situation: Situation) -> bool:
    walls = [held for lot in situation.last_stand_lots if (held := situation.view.lots[lot].held)]
    besieged = situation.view.day >= situation.rules.night.siege_from - 2
    weak = any(held.barricade < held.most * (0.8 if besieged else 0.35) for held in walls)
    return weak and situation.uses("barricades") and situation.stock("materials") > 3 * situation.expanding


def pick_target(
    situation: Situation, team: Team, people: list[SurvivorView], taken: set[int | None]
) -> int | None:
    if situation.waits_for_army and _needs_barricades(situation):
        return None
    tactics = Tactics(situation, people)
    reach = (
        1
        if situation.expanding and situation.stock("tools") and situation.stock("materials") > 1
        else _FORAGING_REACH
    )
    best, target = float("-inf"), None
    for lot, distance in situation.from_held.items():
        if 0 < distance <= reach and lot not in taken:
            score = _target_score(situation, people, tactics, lot)
            if score is not None and score + _SWITCH_MARGIN * (lot == team.target) > best:
                best, target = score + _SWITCH_MARGIN * (lot == team.target), lot
    return target
