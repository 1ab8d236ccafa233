"""Creates the entities of the first morning. All of them come from the seed."""

from msgspec.structs import replace

from game.city.clock import Clock
from game.city.generator import City, Site, generate
from game.city.streets import Network
from game.effects.story import Story
from game.engine.streams import Stream
from game.engine.world import Position
from game.frost import components as c
from game.frost.content.schema import Content
from game.frost.content.stats import RESERVES, SKILLS
from game.frost.content.story_slots import slots
from game.frost.content.variants import City as CityPlan
from game.frost.rules.enemies import spawn_random
from game.frost.rules.households import settle_households
from game.frost.state import State


def generate_world(game: State) -> None:
    content, world, stream = game.content, game.world, game.streams["city"]
    plan = content.cities.get(game.variant("cities") or "")
    city = generate(content.city, content.buildings, stream, plan)
    layout, blocked, lots = city.layout, city.blocked, city.sites
    stories = [game.streams["stories"].pick(slot) for slot in slots(content.stories)]
    streets = Network(layout, blocked, layout.crossings())
    sites = _place_sites(game, content.sites_for(stories), streets, city, plan, stream)
    for name, lot in sites.items():
        lots[lot] = replace(lots[lot], kind=content.sites[name].building, name=str(content.sites[name].name))
    _rename_namesakes(content, lots, set(sites.values()))
    weather = game.rules.weather
    colder_on = [day + stream.between(0, weather.drift) for day in weather.colder_on]
    blizzards = [stream.between(first, max(first, last)) for first, last in weather.blizzards]
    town = c.Town(layout, blocked, sites, colder_on, blizzards)
    world.create(Clock(), town, Story(), c.TurnBudget(), c.Progress(dict.fromkeys(stories, 0)))
    least = game.rules.creation
    reserves = dict.fromkeys(RESERVES, least.reserve[0])
    world.create(  # Character creation fills these in.
        Position(layout.home), c.Person("", "female", 0), c.Reserves(reserves, dict(reserves)), c.InParty(),
        c.Survivor(), c.Skills(dict.fromkeys(SKILLS, least.skill[0])), c.Inventory(), c.LastTest(),
    )  # fmt: skip
    plain = [lot for lot in lots if lot != layout.home and lot not in sites.values()]
    homes = game.streams["households"].shuffled(
        lot for lot in plain if not content.buildings[lots[lot].kind].locked
    )
    lived_in = homes[: game.rules.households.count]
    for lot, site in lots.items():
        sector = world.create(
            Position(lot), c.Sector(site.kind, site.name, site.district, content.buildings[site.kind].walls)
        )
        if lot in lived_in:
            world.add(sector, c.Household())
        if lot == layout.home:
            world.add(sector, c.Visited())
    for name, trader in content.traders.items():
        world.create(Position(sites[trader.site]), c.Stall(name), c.Inventory(dict(trader.stock)))
    hideouts = stream.shuffled(plain)
    for ally, lot in zip(stream.shuffled(content.allies)[: game.rules.start.waiting], hideouts, strict=False):
        world.create(Position(lot), c.Stranger(ally))
    game.attach()
    settle_households(game, homes[len(lived_in) :])
    for _ in range(game.rules.start.enemies):
        spawn_random(game, stream)


def _rename_namesakes(content: Content, lots: dict[int, Site], story_lots: set[int]) -> None:
    """Gives a sector whose name is taken another of its kind's names, as long as any is free."""
    taken, seen = {site.name for site in lots.values()}, set()
    # A story's site comes first and keeps its name, since the hints call it by that name.
    for lot, site in sorted(lots.items(), key=lambda it: it[0] not in story_lots):
        if site.name in seen:
            kind = content.buildings[site.kind]
            name = next((str(it) for it in (*kind.names, kind.name) if it not in taken), site.name)
            lots[lot] = replace(site, name=name)
            taken.add(name)
        seen.add(site.name)


def _place_sites(
    game: State, names: list[str], streets: Network, city: City, plan: CityPlan | None, stream: Stream
) -> dict[str, int]:
    home = city.layout.home
    placed: dict[str, int] = {}

    def anchor(name: str | None) -> int:
        """Returns a site's lot or, if this run has no such site, that of the one that it would be near."""
        if name is None:
            return home
        return placed[name] if name in placed else anchor(game.content.sites[name].near)

    for name in names:
        site, taken = game.content.sites[name], [home, *placed.values()]
        from_anchor = streets.distances(anchor(site.near))
        crowding = streets.spread(taken)
        ranks = {}
        for lot in stream.shuffled(lot for lot in from_anchor if lot not in taken):
            miss = max(site.distance[0] - from_anchor[lot], from_anchor[lot] - site.distance[1], 0)
            detour = from_anchor[lot] + streets.distances(anchor(site.towards))[lot] if site.towards else 0
            ranks[lot] = (
                plan.unsuited(name, city.signs.get(lot)) if plan else 0,
                miss,
                detour,
                -min(crowding[lot], game.rules.start.sites_apart),
            )
        placed[name] = min(ranks, key=ranks.__getitem__)
    return placed
