"""Draws enemies towards noise at the end of each turn, and lets the noise fade."""

import numpy as np

from game.engine.world import Processor
from game.sunset.rules.enemies import hearing_of, kinds_in, speed_of, step_towards
from game.sunset.rules.noise import noise_pull
from game.sunset.rules.packs import idle_packs, merge_surplus, move_pack
from game.sunset.state import Moment, State


class NoiseAttractionSystem(Processor):
    """Moves packs towards the noise that they hear."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        noise, rules = game.town.noise, game.rules.noise
        goals: dict[int, int] = {}
        keenest = max(kind.hears for kind in game.content.enemies.values())
        # The loudest first: whoever follows it does not hear the rest.
        for source in sorted(np.flatnonzero(noise).tolist(), key=lambda lot: -noise[lot]):
            for lot, distance in game.roads.around(source, keenest).items():
                for pack in idle_packs(game, lot):
                    if 0 < hearing_of(game, kinds_in(game, [pack])) >= distance:
                        goals.setdefault(pack, source)
            for lot, distance in game.roads.around(source, len(rules.pull)).items():
                chance = noise_pull(rules, int(noise[source]), distance)
                for pack in idle_packs(game, lot) if chance else ():
                    if pack not in goals and game.dice("pull", lot).percent(chance):
                        goals[pack] = source
        for pack, source in goals.items():
            lot = game.world.lot_of(pack)
            for _ in range(speed_of(game.content, kinds_in(game, [pack]))):
                lot = step_towards(game, lot, game.roads.distances(source))
            move_pack(game, pack, lot)
        for lot in sorted({game.world.lot_of(pack) for pack in goals}):
            merge_surplus(game, lot)


class NoiseDecaySystem(Processor):
    """Halves all noise."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        noise = game.town.noise
        noise //= 2
        noise[noise < game.rules.noise.fades_below] = 0
