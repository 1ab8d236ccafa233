"""Makes a city from a blueprint and a random stream."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from game.city.blueprint import Blueprint, BuildingKind
from game.city.streets import Layout, Network, Street
from game.engine.streams import Stream


class Site(Struct, frozen=True):
    kind: str
    name: str
    district: str


class City(Struct, frozen=True):
    layout: Layout
    blocked: list[Street]
    sites: dict[int, Site]


def generate(blueprint: Blueprint, kinds: Mapping[str, BuildingKind], stream: Stream) -> City:
    layout = _lay_out(blueprint, stream)
    blocked = _block_streets(layout, blueprint.blocked_streets, stream)
    districts = _zone(layout, list(blueprint.districts), stream)
    built = _build(blueprint, kinds, Network(layout, blocked).distances(layout.home), districts, stream)
    unused: dict[str, list[str]] = {}
    sites = {}
    for lot, kind in sorted(built.items()):
        unused[kind] = unused.get(kind) or stream.shuffled(kinds[kind].names or [kinds[kind].name])
        sites[lot] = Site(kind, str(unused[kind].pop()), districts[lot])
    return City(layout, blocked, sites)


def _lay_out(blueprint: Blueprint, stream: Stream) -> Layout:
    width, height = blueprint.width, blueprint.height
    count = stream.pick(blueprint.bridges)
    river = stream.between(width // 2, max(width // 2, width * 2 // 3)) if count else None
    if river is not None:
        river = min(river, width - 2)
    # One bridge in each band of rows, so that no stretch of the bank is far from one.
    bands = [(band * height // count, (band + 1) * height // count - 1) for band in range(count)]
    bridges = tuple(stream.between(*band) for band in bands)
    x = min(stream.between(1, 2), (river or width) - 1)
    y = stream.between(height // 3, height - 1 - height // 3)
    if stream.percent(50):
        x, river = width - 1 - x, None if river is None else width - 1 - river
    return Layout(width, height, river, bridges, home=y * width + x)


def _block_streets(layout: Layout, count: int, stream: Stream) -> list[Street]:
    blocked: list[Street] = []
    for candidate in stream.shuffled(layout.streets()):
        if len(blocked) == count:
            break
        spared = layout.home in candidate or candidate in layout.crossings()
        if not spared and Network(layout, [*blocked, candidate]).connected():
            blocked.append(candidate)
    return sorted(blocked)


def _zone(layout: Layout, districts: list[str], stream: Stream) -> dict[int, str]:
    """Returns each lot's district. Each district grows from a centre, and the centres keep apart."""
    network = Network(layout)
    centres = [layout.home]
    for _ in districts[1:]:
        remoteness = network.spread(centres)
        centres.append(stream.pick(list(remoteness)[-max(1, len(remoteness) // 4) :]))
    named = list(zip(centres, [districts[0], *stream.shuffled(districts[1:])], strict=True))
    return {lot: min(named, key=lambda pair: network.distances(pair[0])[lot])[1] for lot in layout.lots()}


def _build(
    blueprint: Blueprint,
    kinds: Mapping[str, BuildingKind],
    from_home: dict[int, int],
    districts: dict[int, str],
    stream: Stream,
) -> dict[int, str]:
    home, *free = from_home
    built = {home: blueprint.home}
    counts = Counter(built.values())

    def build(kind: str, lots: list[int]) -> None:
        lot = stream.pick(lots or free)
        free.remove(lot)
        built[lot] = kind
        counts[kind] += 1

    def usual(lot: int) -> dict[str, int]:
        return blueprint.districts[districts[lot]].buildings

    def has_room(kind: str) -> bool:
        most = kinds[kind].at_most
        return most is None or counts[kind] < most

    for kind in blueprint.near_home[: len(free)]:
        build(kind, [lot for lot in free if from_home[lot] <= blueprint.near])
    for kind, table in kinds.items():
        while free and counts[kind] < table.at_least:
            build(kind, [lot for lot in free if kind in usual(lot)])
    for lot in list(free):
        wanted = {kind: weight for kind, weight in usual(lot).items() if has_room(kind)}
        build(stream.weighted(wanted or usual(lot)), [lot])
    return built
