"""Reads the enemies on a lot, and adds up the danger that they make."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median_high

from game.engine.memo import cached_per_state
from game.engine.streams import Stream
from game.sunset.components import Pack
from game.sunset.content.schema import Content
from game.sunset.state import State

MOST_DANGER = 100


def random_enemy_kind(game: State, stream: Stream) -> str:
    kinds = game.content.enemies.items()
    return stream.weighted({kind: it.share + it.growth * game.week for kind, it in kinds})


def with_a_rare_kind(game: State, kinds: Sequence[str], stream: Stream) -> list[str]:
    """Returns a new pack's kinds, in which by chance a rare one has taken the place of the last."""
    rare = {kind: it.rare for kind, it in game.content.enemies.items() if it.rare}
    if rare and len(kinds) > 1 and stream.percent(game.rules.packs.rare):
        return [*kinds[:-1], stream.weighted(rare)]
    return list(kinds)


def eagerness_order(game: State, kind: str) -> tuple[int, str]:
    """Returns a sort key that depends on the kind alone, so that scouting tells who will come first."""
    return -game.content.enemies[kind].eagerness, kind


def packs_on(game: State, lot: int) -> dict[int, Pack]:
    """Returns the packs on a lot by id, the smallest first."""
    return dict(sorted(game.world.at(lot, Pack), key=lambda row: len(row[1].members)))


def kinds_in(game: State, packs: Iterable[int]) -> tuple[str, ...]:
    return tuple([kind for pack in packs for kind in game.world.get(pack, Pack).kinds])


@cached_per_state
def enemies_on(game: State, lot: int) -> tuple[str, ...]:
    """Returns the kind of each enemy on a lot, the most eager first."""
    kinds = [kind for _, pack in game.world.at(lot, Pack) for kind in pack.kinds]
    return tuple(sorted(kinds, key=lambda kind: eagerness_order(game, kind)))


def are_living(game: State, kinds: Iterable[str]) -> bool:
    return all(game.content.enemies[kind].living for kind in kinds)


def are_on_guard(game: State, kinds: Iterable[str]) -> bool:
    return any(game.content.enemies[kind].guards for kind in kinds)


def speed_of(content: Content, kinds: Iterable[str]) -> int:
    """Returns how far a pack walks towards a noise. The few are swept along, or held back."""
    return median_high([content.enemies[kind].speed for kind in kinds])


def hearing_of(game: State, kinds: Iterable[str]) -> int:
    """Returns from how many lots away a pack is sure to follow a noise."""
    return max([game.content.enemies[kind].hears for kind in kinds], default=0)


def total_threat(game: State, kinds: Iterable[str]) -> int:
    return sum([game.content.enemies[kind].threat for kind in kinds])


def danger_with(game: State, lot: int, kinds: Sequence[str], more_noise: int = 0) -> int:
    """Returns the danger of a lot with these enemies on it."""
    noise = game.town.noise.item(lot) + more_noise
    return min(
        MOST_DANGER, total_threat(game, kinds) + noise if kinds else min(noise, game.rules.noise.alone)
    )


def step_towards(game: State, lot: int, distances: Mapping[int, int]) -> int:
    """Returns the next lot on the way, or this lot if a held building bars the way."""
    closer = (
        other
        for other in game.roads.neighbours[lot]
        if other not in game.held and distances[other] < distances[lot]
    )
    return next(closer, lot)
