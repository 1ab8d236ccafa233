"""The world on the first morning. All of it comes from the seed, before any choice is made."""

import numpy as np

from game.city.clock import Clock
from game.city.generator import Site, generate
from game.effects.director import Story
from game.engine.streams import Stream
from game.sunset.components import Building, Car, Find, Group, Held, Intel, Store, Town, Waiting
from game.sunset.content.stats import SKILLS
from game.sunset.state import State
from game.sunset.systems import dead, recruits
from game.sunset.systems.scavenging import WHOLE
from game.sunset.systems.stores import new_gear


def found_city(game: State) -> None:
    start, stream = game.rules.start, game.streams["city"]
    layout, blocked, sites = generate(game.content.city, game.content.buildings, stream)
    stock = Store({resource: amount for resource, amount in start.stock.items() if amount})
    stock.gear = [new_gear(game, kind, found=False) for kind in start.gear]
    town = Town(layout, blocked, np.zeros(layout.width * layout.height, dtype=np.int64))
    game.world.create(Clock(), town, Group(stock, game.rules.goal.army_day), Story())
    for lot, site in sites.items():
        if lot == layout.home:
            home = Building(lot, *site, finds=[], valuable=None, locked=False, searched=WHOLE, ever_held=True)
            game.world.create(home, Intel(visited=True), Held(start.barricade))
        else:
            game.world.create(_stocked(game, lot, site, game.streams["loot"]), Intel())
    game.attach()
    wild = [lot for lot in game.footways.distances(layout.home) if lot != layout.home]
    _settle_enemies(game, wild, stream)
    _hide_survivors(game, wild, stream)
    for lot in stream.shuffled(wild)[: start.cars]:
        game.world.create(Car(lot, stream.between(*game.rules.machines.car_fuel)))


def _stocked(game: State, lot: int, site: Site, stream: Stream) -> Building:
    kind = game.content.buildings[site.kind]
    finds = [
        Find(stream.between(1, WHOLE), resource=resource)
        for resource, (least, most) in kind.resources.items()
        for _ in range(stream.between(least, max(least, most)))
    ]
    finds += [
        Find(stream.between(1, WHOLE), gear=gear)
        for gear, chance in kind.gear.items()
        if stream.percent(chance)
    ]
    hides = kind.valuables and stream.percent(game.rules.start.valuables)
    valuable = stream.weighted(kind.valuables) if hides else None
    return Building(lot, *site, stream.shuffled(finds), valuable, locked=stream.percent(kind.locked))


def _settle_enemies(game: State, wild: list[int], stream: Stream) -> None:
    start = game.rules.start
    camps = stream.shuffled(wild[len(wild) // 3 : len(wild) * 2 // 3])[: start.camps]
    for lot in wild:
        if lot in camps:
            for kind in start.campers:
                dead.spawn(game, kind, lot)
            continue
        low, high = game.usual_danger[lot]
        danger, wanted = 0, stream.between(low, high)
        while danger < wanted:
            kind = dead.any_kind(game, stream)
            danger += game.content.enemies[kind].threat
            if danger <= high:
                dead.spawn(game, kind, lot)


def _hide_survivors(game: State, wild: list[int], stream: Stream) -> None:
    start, from_home = game.rules.start, game.footways.distances(game.town.layout.home)
    close = stream.shuffled(lot for lot in wild if from_home[lot] <= start.close)[: start.waiting_close]
    farther = stream.shuffled(lot for lot in wild if start.close < from_home[lot] <= start.waiting_within)
    hideouts = close + (farther or close or wild) * start.waiting
    for index, lot in enumerate(hideouts[: start.waiting]):
        skill = SKILLS[(index + len(wild)) % len(SKILLS)]
        level = max(2, game.rules.creation.always.get(skill, 0))
        game.world.add(recruits.generate(game, stream, skill, level), Waiting(lot, stream.between(1, WHOLE)))
