"""Take: gives the standing order to take a building, which is then carried out as ordinary commands."""

from contextlib import suppress
from math import ceil
from statistics import fmean

from msgspec.structs import replace

from game.engine.commands import Command, Query, Refusal, Step
from game.engine.dice import chance_of_any
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.sunset.actions.capture import capture_work_done
from game.sunset.ai.clearing import odds_too_low, percent_short
from game.sunset.ai.expedition import Expedition, squads_largest_first
from game.sunset.components import Member, Task
from game.sunset.people import ids
from game.sunset.preview import AmbushOdds, Preview, TakeOdds
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import effort_die
from game.sunset.rules.ambush_odds import ambushes_on_the_way, likeliest_defeat
from game.sunset.rules.caution import require_no_grave_ambush
from game.sunset.rules.checks import bonus_with_tools
from game.sunset.rules.costs import require_ability, require_lot, require_survivor
from game.sunset.rules.factions import require_unclaimed
from game.sunset.rules.knowledge import is_counted, was_looked_at
from game.sunset.rules.routes import find_route
from game.sunset.rules.searches import FULLY_SEARCHED
from game.sunset.state import State
from game.sunset.survivor import Party

USUAL_ODDS = 95
"""A standing order is offered with these least odds, until the player picks others."""


@cached_per_state
def expeditions(game: State) -> dict[Task, Party]:
    teams: dict[Task, Party] = {}
    for entity, _, task in game.world.query(Member, Task):
        if task.kind == "take":
            teams[task] = (*teams.get(task, ()), game.survivors[entity])
    return teams


@cached_per_state
def _team(game: State, who: tuple[int, ...], joined: Party) -> Party:
    sent = {require_survivor(game, each) for each in who}
    if not sent or len(sent) < len(who):
        raise Refusal(RefusalReason.NONSENSE)
    return tuple([each for each in game.survivors.values() if each in sent or each in joined])


class Take(Command, frozen=True):
    """Gathers these people from wherever they are. They join any who have the same building to take."""

    who: tuple[int, ...]
    lot: int
    least_odds: int
    """No fight is begun, and no ambush risked, with less than this percent chance of a win."""
    clean: bool = False
    """That chance must be met with no push."""
    lures: bool = True
    """A pack that is too large to fight may be split."""

    def plan(self, game: State) -> Preview:
        ahead = [it for task, team in expeditions(game).items() if task.target == self.lot for it in team]
        team = _team(game, self.who, tuple(ahead))
        if not 0 < self.least_odds <= 100:
            raise Refusal(RefusalReason.NONSENSE)
        if require_lot(game, self.lot) in game.held:
            raise Refusal(RefusalReason.HELD)
        require_unclaimed(game, self.lot)
        task = Task(
            "take", self.lot, least_odds=self.least_odds, searches=True, clean=self.clean, lures=self.lures
        )
        expedition = Expedition(game, team, task)
        expedition.task = replace(task, ammo=expedition.clearing(expedition.ammo).ammo)
        if (lack := expedition.lack) and game.buildings[self.lot].searched >= FULLY_SEARCHED:
            raise lack
        if not expedition.leads and expedition.cleared and not _door_known_locked(game, self.lot):
            require_ability(game, team, "captures")
        expedition.next_plan()
        ambushes = _ambushes_going_in(game, expedition)
        ways = [
            find_route(game, group, self.lot) for lot, group in expedition.groups.items() if lot != self.lot
        ]
        odds = _take_odds(game, expedition, max(map(len, ways), default=0))
        cost = dict(expedition.price)
        cost["ammo"] = sum([fight.ammo for fight in odds.fights])
        return Preview(
            steps=(AssignTaskStep(ids(team), replace(expedition.task, searches=bool(lack))),),
            who=ids(team),
            lot=self.lot,
            cost={resource: amount for resource, amount in cost.items() if amount},
            stops=tuple(ways[0]) if ways else (),
            take=odds,
            death=chance_of_any([*(it.death for it in ambushes), *(it.death for it in odds.fights)]),
        )


class FirstStepOf(Query[Command | None], frozen=True):
    """Asks what a legal Take would do first. It is None if the team would wait for the next turn."""

    take: Take

    def answer(self, game: State) -> Command | None:
        assigned = self.take.plan(game).steps[0]
        assert isinstance(assigned, AssignTaskStep)
        return Expedition(game, _team(game, assigned.who, ()), assigned.task).next_command()


class NextLegs(Query[dict[int, int]], frozen=True):
    """Asks to which lot those who are taking a building will first walk when the turn ends."""

    def answer(self, game: State) -> dict[int, int]:
        lots: dict[int, int] = {}
        for task, team in expeditions(game).items():
            with suppress(Refusal):  # A team that stops hands the turn back, and stays where it is.
                lots |= {who: leg.to for leg in Expedition(game, team, task).next_legs() for who in leg.who}
        return lots


class AssignTaskStep(Step, frozen=True):
    who: tuple[int, ...]
    task: Task

    def run(self, game: State) -> None:
        for who in self.who:
            game.survivors[who].task = self.task


def _door_known_locked(game: State, lot: int) -> bool:
    return was_looked_at(game, lot) and game.buildings[lot].locked


def _ambushes_going_in(game: State, expedition: Expedition) -> list[AmbushOdds]:
    """Returns the ambushes that the team risks on its way, and refuses if it would stop there."""
    away = tuple([each for each in expedition.team if each.lot != expedition.lot])
    if not away:
        return []
    # They gather before they go in, so the way is the largest squad's, and the strength is everyone's.
    stops = find_route(game, next(iter(squads_largest_first(away).values())), expedition.lot)
    ambushes = ambushes_on_the_way(game, away, tuple(stops))
    ambush = likeliest_defeat(ambushes)
    if ambush and not ambush.guessed:
        if (1 - ambush.defeat) * 100 < expedition.least_odds:
            raise odds_too_low(1 - ambush.defeat, expedition.least_odds, ambush.lot)
        require_no_grave_ambush(game, ambush)
    return ambushes


def _take_odds(game: State, expedition: Expedition, legs: int) -> TakeOdds:
    clearing = expedition.clearing()
    # Only on a guess: were the enemies counted, the command would have been refused.
    short = None if clearing.short is None else percent_short(clearing.short, expedition.least_odds) / 100
    fights, lures = tuple([it.odds for it in clearing.fights]), (expedition.lure(),) * len(clearing.splits)
    ap = (
        legs
        + (not is_counted(game, expedition.lot))
        + len(fights)
        + len(lures)
        + _door_known_locked(game, expedition.lot)
    )
    later = max(0, ap - min(each.member.ap for each in expedition.team))
    turns = bool(ap) + ceil(later / game.rules.carrying.action_points)
    turns += _turns_to_capture(game, expedition.team, expedition.lot) if expedition.leads else 0
    lacks = str(lack.facts["resource"]) if (lack := expedition.lack) else None
    guessed = game.intel[expedition.lot].seen is None
    return TakeOdds(fights, guessed, short, bool(expedition.leads), lacks, turns + bool(lacks), lures)


def _turns_to_capture(game: State, team: Party, lot: int) -> int:
    left = game.rules.capture.work[game.kind_at(lot).size] - capture_work_done(game, lot)
    return ceil(left / _usual_work(game, team))


@cached_per_state
def _usual_work(game: State, team: Party) -> float:
    return float_sum([fmean(effort_die(bonus_with_tools(game, each, "capturing"))) for each in team])
