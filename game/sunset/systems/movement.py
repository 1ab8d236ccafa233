"""Walking. A journey is made of legs, and each leg costs one action point."""

from collections.abc import Callable, Sequence
from functools import cache

from game.city.paths import Routes
from game.engine.commands import Command, Refusal, Step
from game.engine.dice import chance_of_any
from game.engine.memo import cached_per_state
from game.sunset.components import Task
from game.sunset.fitness import remembered_while_as_fit
from game.sunset.preview import Between, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.survivor import Party, on_their_feet
from game.sunset.systems.ambush import Activity, Result, ambush_chance, risk_ambush
from game.sunset.systems.crew import real_lot, require_ap, together
from game.sunset.systems.knowledge import known_danger
from game.sunset.systems.travel import carrying_power, relocate

_LEG_PRICE = 100
"""In danger: a route takes one more leg only to avoid more danger than this."""


def travellers(game: State, who: Sequence[int]) -> tuple[Party, Party]:
    """The whole party, and those of it who are on their feet."""
    party = together(game, who)
    able = on_their_feet(party)
    if not able:
        raise Refusal(RefusalReason.DYING, who=party[0].id)
    return party, able


def _legs(game: State, lot: int, stride: int) -> list[int]:
    """The lots that one action point reaches."""
    if (lot, stride) not in game.legs:
        quick = game.footways.spread([lot], game.rules.walking.quick, through=game.held.__contains__)
        game.legs[lot, stride] = list(quick | game.footways.around(lot, 1 + stride))[1:]
    return game.legs[lot, stride]


@cached_per_state
def _prices(game: State) -> Callable[[int], int]:
    """Each stop is priced only as a search comes to it: most walks are short."""
    return cache(lambda stop: _LEG_PRICE + sum(known_danger(game, stop)) // 2)


@cached_per_state
def _routes(game: State, start: int, stride: int) -> Routes:
    return Routes(start, lambda lot: _legs(game, lot, stride), _prices(game))


@remembered_while_as_fit
def _stride(game: State, party: Party) -> int:
    """The slowest sets the pace."""
    return max(0, min([each.stat("stride") * each.able for each in party]))


@cached_per_state
def route(game: State, party: Party, goal: int) -> list[int]:
    start, stride = party[0].lot, _stride(game, party)
    if goal in _legs(game, start, stride):
        return [goal]
    stops = _routes(game, start, stride).to(goal)
    if not stops:
        raise Refusal(RefusalReason.ALREADY_HERE if start == goal else RefusalReason.NO_WAY)
    return stops


def fewest_legs(game: State, party: Party, goal: int) -> int:
    """1 or 2: what can be told without a search."""
    return 1 if goal in _legs(game, party[0].lot, _stride(game, party)) else 2


def worst_danger(game: State, stops: Sequence[int]) -> int:
    return max(known_danger(game, stop)[1] for stop in stops)


class Walk(Command, frozen=True):
    """Any of those on a lot may go: that is how squads split, and they merge by meeting."""

    who: tuple[int, ...]
    to: int

    def plan(self, game: State) -> Preview:
        party, able = travellers(game, self.who)
        if carrying_power(game, able) < len(party) - len(able):
            raise Refusal(RefusalReason.NO_CARRIERS, need=game.rules.combat.carriers)
        stops = route(game, party, real_lot(game, self.to))
        require_ap(able, 1)
        lows, highs = zip(*[ambush_chance(game, it, party, Activity.ENTERING) for it in stops], strict=True)
        ambush = Between(chance_of_any(lows), chance_of_any(highs))
        step = Walking(self.who, tuple(stops))
        return Preview(
            steps=(step,), who=self.who, ap=len(stops), lot=self.to, stops=tuple(stops), ambush=ambush
        )


class Walking(Step, frozen=True):
    who: tuple[int, ...]
    stops: tuple[int, ...]

    def run(self, game: State) -> None:
        party, able = travellers(game, self.who)
        stop, goal, rest = self.stops[0], self.stops[-1], self.stops[1:]
        for walker in able:
            walker.member.ap -= 1
        relocate(game, party, stop, "walk", goal)
        if risk_ambush(game, stop, party, Activity.ENTERING) is not Result.QUIET or not rest:
            return
        if all(walker.member.ap for walker in able):
            game.schedule(Walking(self.who, rest))
        else:
            for each in party:
                each.member.task = Task("walk", goal, worst_danger(game, rest))
