"""Makes a city from a blueprint, a plan if there is one, and a random stream."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from game.city.blueprint import Blueprint, BuildingKind
from game.city.plan import Plan, Plot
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
    signs: dict[int, str]
    """This has the sign with which the plan drew each lot. A generated city has none."""


def generate(
    blueprint: Blueprint, kinds: Mapping[str, BuildingKind], stream: Stream, plan: Plan | None = None
) -> City:
    signs: dict[int, str] = {}
    plots: dict[int, Plot] = {}
    if plan and plan.map is not None:
        flips = (stream.percent(50), stream.percent(50)) if plan.mirror else (False, False)
        layout, signs, blocked = plan.lay_out(*flips)
        plots = {lot: plan.plots[sign] for lot, sign in signs.items()}
        blocked = _block_streets(layout, blocked, plan.blocked_streets, stream)
    else:
        layout = _lay_out(blueprint, stream)
        blocked = _block_streets(layout, [], blueprint.blocked_streets, stream)
    districts = _zone(layout, list(blueprint.districts), stream)
    districts |= {lot: plot.district for lot, plot in plots.items() if plot.district}
    from_home = Network(layout, blocked).distances(layout.home)
    built = _build(blueprint, kinds, from_home, districts, plots, stream)
    unused: dict[str, list[str]] = {}
    sites = {}
    for lot, kind in sorted(built.items()):
        if not (name := plots[lot].name if plots else None):
            unused[kind] = unused.get(kind) or stream.shuffled(kinds[kind].names or [kinds[kind].name])
            name = unused[kind].pop()
        sites[lot] = Site(kind, str(name), districts[lot])
    return City(layout, blocked, sites, signs)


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


def _block_streets(layout: Layout, drawn: list[Street], more: int, stream: Stream) -> list[Street]:
    blocked = list(drawn)
    for candidate in stream.shuffled(layout.streets()):
        if len(blocked) == len(drawn) + more:
            break
        spared = layout.home in candidate or layout.between(*candidate) or candidate in drawn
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
    plots: Mapping[int, Plot],
    stream: Stream,
) -> dict[int, str]:
    home, *free = from_home
    built = {home: stream.pick(plots[home].kinds) if plots and plots[home].kinds else blueprint.home}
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

    for lot, plot in plots.items():
        if plot.kinds and lot != home:
            build(stream.pick(list(filter(has_room, plot.kinds)) or plot.kinds), [lot])
    for kind in blueprint.near_home[: len(free)]:
        build(kind, [lot for lot in free if from_home[lot] <= blueprint.near])
    for kind, table in kinds.items():
        while free and counts[kind] < table.at_least:
            build(kind, [lot for lot in free if kind in usual(lot)])
    for lot in list(free):
        wanted = {kind: weight for kind, weight in usual(lot).items() if has_room(kind)}
        build(stream.weighted(wanted or usual(lot)), [lot])
    return built
