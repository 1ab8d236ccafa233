"""Finds the way for a walk. A walk is made of legs, and each leg costs one action point."""

from collections.abc import Callable, Container, Sequence
from functools import cache

from game.city.paths import Routes
from game.city.streets import Network
from game.engine.commands import Query, Refusal
from game.engine.memo import cached_per_state
from game.sunset.content.rules import Walking
from game.sunset.refusals import RefusalReason
from game.sunset.rules.costs import require_party
from game.sunset.rules.knowledge import known_danger
from game.sunset.state import State
from game.sunset.survivor import Party, able_among

_LEG_PRICE = 50
"""A route takes one more leg only to avoid more danger than this."""


def require_travellers(game: State, who: Sequence[int]) -> tuple[Party, Party]:
    """Returns the whole party and those of it who can walk, and refuses if none can."""
    party = require_party(game, who)
    able = able_among(party)
    if not able:
        raise Refusal(RefusalReason.DYING, who=party[0].id)
    return party, able


def sheltered_reach(footways: Network, rules: Walking, held: Container[int], lot: int) -> dict[int, int]:
    """Returns the lots that one action point reaches through held ground, with their distances."""
    return footways.spread([lot], rules.quick, through=held.__contains__)


@cached_per_state
def _legs(game: State, lot: int, stride: int) -> list[int]:
    """Returns the lots that one action point reaches."""
    quick = sheltered_reach(game.footways, game.rules.walking, game.held, lot)
    return list(quick | game.footways.around(lot, 1 + stride))[1:]


@cached_per_state
def _prices(game: State) -> Callable[[int], int]:
    """Returns the price of a stop, worked out only when a search reaches it: most walks are short."""
    return cache(lambda stop: _LEG_PRICE + sum(known_danger(game, stop)) // 2)


@cached_per_state
def _routes(game: State, start: int, stride: int) -> Routes:
    return Routes(start, lambda lot: _legs(game, lot, stride), _prices(game))


def _stride(game: State, party: Party) -> int:
    """Returns the party's stride, which is that of its slowest member."""
    return max(0, min([each.stat("stride") * each.able for each in party]))


@cached_per_state
def find_route(game: State, party: Party, goal: int) -> list[int]:
    start, stride = party[0].lot, _stride(game, party)
    if goal in _legs(game, start, stride):
        return [goal]
    stops = _routes(game, start, stride).to(goal)
    if not stops:
        raise Refusal(RefusalReason.ALREADY_HERE if start == goal else RefusalReason.NO_WAY)
    return stops


class RouteOf(Query[list[int]], frozen=True):
    """Asks for the stops of a walk to another lot that can be reached, whether or not they have the AP."""

    who: tuple[int, ...]
    goal: int

    def answer(self, game: State) -> list[int]:
        return find_route(game, require_party(game, self.who), self.goal)


def fewest_legs(game: State, party: Party, goal: int) -> int:
    """Returns 1 if one leg reaches the goal, and otherwise 2. It needs no search."""
    return 1 if goal in _legs(game, party[0].lot, _stride(game, party)) else 2


def worst_danger(game: State, stops: Sequence[int]) -> int:
    return max(known_danger(game, stop)[1] for stop in stops)
