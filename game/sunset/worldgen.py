"""Generates the world of the first morning. All of it comes from the seed, before any choice is made."""

import numpy as np

from game.city.clock import Clock
from game.city.generator import Site, generate
from game.effects.story import Story
from game.engine.streams import Stream
from game.engine.world import Position
from game.sunset.components import Building, Car, Enemy, Find, Group, Held, Intel, Town
from game.sunset.content.stats import SKILLS
from game.sunset.rules.enemies import random_enemy_kind, with_a_rare_kind
from game.sunset.rules.landmarks import guard_drawn_landmarks, landmark_sites, post_guardian
from game.sunset.rules.packs import spawn_pack
from game.sunset.rules.recruits import generate_survivor, hide_survivor
from game.sunset.rules.searches import FULLY_SEARCHED
from game.sunset.rules.starts import first_stock, prepare_home
from game.sunset.state import State


def generate_world(game: State) -> None:
    start, stream = game.rules.start, game.streams["city"]
    city = generate(game.content.city, game.content.buildings, stream, game.city)
    layout = city.layout
    stock = first_stock(game)
    town = Town(layout, tuple(city.blocked), np.zeros(layout.width * layout.height, dtype=np.int64))
    game.world.create(Clock(), town, Group(stock, game.rules.goal.army_day), Story())
    for lot, site in city.sites.items():
        if lot == layout.home:
            home = Building(
                site.kind,
                site.name,
                site.district,
                finds=[],
                valuable=None,
                locked=False,
                searched=FULLY_SEARCHED,
                ever_held=True,
            )
            game.world.create(Position(lot), home, Intel(visited=True), Held(start.barricade))
        else:
            game.world.create(Position(lot), _building_with_loot(game, site, game.streams["loot"]), Intel())
    game.attach()
    wild = [lot for lot in game.footways.distances(layout.home) if lot != layout.home]
    _place_enemies(game, wild, stream)
    _hide_survivors(game, wild, stream)
    prepare_home(game)
    for lot in stream.shuffled(wild)[: start.cars]:
        game.world.create(Position(lot), Car(stream.between(*game.rules.machines.car_fuel)))
    plots = {lot: game.city.plots[sign] for lot, sign in city.signs.items()} if game.city else {}
    drawn = {lot for lot, plot in plots.items() if plot.name or len(plot.kinds) == 1}
    _place_landmarks(game, [lot for lot in wild if lot not in drawn], game.streams["landmarks"])


def _place_landmarks(game: State, lots: list[int], stream: Stream) -> None:
    guard_drawn_landmarks(game)
    for lot, landmark in landmark_sites(game, lots, stream).items():
        name = game.content.buildings[landmark.building].name
        site = Site(landmark.building, str(name), game.buildings[lot].district)
        game.world.add(game.building_entity(lot), _building_with_loot(game, site, stream))
        post_guardian(game, lot, landmark)


def _building_with_loot(game: State, site: Site, stream: Stream) -> Building:
    kind = game.content.buildings[site.kind]
    finds = [
        Find(stream.between(1, FULLY_SEARCHED), resource=resource)
        for resource, (least, most) in kind.resources.items()
        for _ in range(stream.between(least, max(least, most)))
    ]
    finds += [
        Find(stream.between(1, FULLY_SEARCHED), gear=gear)
        for gear, chance in kind.gear.items()
        if stream.percent(chance)
    ]
    hides = kind.valuables and stream.percent(game.rules.start.valuables)
    valuable = stream.weighted(kind.valuables) if hides else None
    return Building(
        site.kind,
        site.name,
        site.district,
        stream.shuffled(finds),
        valuable,
        locked=stream.percent(kind.locked),
    )


def _place_enemies(game: State, wild: list[int], stream: Stream) -> None:
    start, from_home = game.rules.start, game.footways.distances(game.town.layout.home)
    camps = stream.shuffled(wild[len(wild) // 3 : len(wild) * 2 // 3])[: start.camps]
    for lot in wild:
        kinds = list(start.campers) if lot in camps else _usual_dead(game, lot, stream)
        while kinds:
            least, most = (len(kinds),) * 2 if lot in camps else game.usual_pack[lot]
            size = stream.between(least, most)
            size = size if len(kinds) - size >= least else len(kinds)  # No stragglers are left over.
            pack = kinds[:size]
            if lot not in camps and from_home[lot] >= game.rules.packs.rare_from:
                pack = with_a_rare_kind(game, pack, game.streams["rare"])
            spawn_pack(game, lot, map(Enemy, pack))
            del kinds[:size]


def _usual_dead(game: State, lot: int, stream: Stream) -> list[str]:
    low, high = game.usual_danger[lot]
    kinds, danger, wanted = [], 0, stream.between(low, high)
    while danger < wanted:
        kind = random_enemy_kind(game, stream)
        danger += game.content.enemies[kind].threat
        if danger <= high:
            kinds.append(kind)
    return kinds


def _hide_survivors(game: State, wild: list[int], stream: Stream) -> None:
    start, from_home = game.rules.start, game.footways.distances(game.town.layout.home)
    close = stream.shuffled(lot for lot in wild if from_home[lot] <= start.close)[: start.waiting_close]
    farther = stream.shuffled(lot for lot in wild if start.close < from_home[lot] <= start.waiting_within)
    hideouts = close + (farther or close or wild) * start.waiting
    for index, lot in enumerate(hideouts[: start.waiting]):
        skill = SKILLS[(index + len(wild)) % len(SKILLS)]
        level = max(2, game.rules.creation.always.get(skill, 0))
        hide_survivor(
            game, generate_survivor(game, stream, skill, level), lot, stream.between(1, FULLY_SEARCHED)
        )
