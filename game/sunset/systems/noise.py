"""Draws enemies towards noise at the end of each turn, and lets the noise fade."""

from collections import Counter

import numpy as np

from game.engine.world import Position, Processor
from game.sunset.components import Enemy, Massing, Member
from game.sunset.rules.enemies import step_towards
from game.sunset.rules.noise import make_noise, noise_pull
from game.sunset.state import Moment, State


class CrowdNoiseSystem(Processor):
    """Makes noise wherever a crowd stands outside."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        rules = game.rules.noise
        for lot, count in Counter(at.lot for _, at, _ in game.world.query(Position, Member)).items():
            if lot not in game.held:
                make_noise(game, lot, (count - rules.crowd) * rules.per_extra_person, crowd=True)


class NoiseAttractionSystem(Processor):
    """Moves enemies towards the noise that they hear."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        noise, rules, stream = game.town.noise, game.rules.noise, game.streams["noise"]
        walked: set[int] = set()
        # The loudest first: whoever follows it does not hear the rest.
        for source in sorted(np.flatnonzero(noise).tolist(), key=lambda lot: -noise[lot]):
            distances = game.roads.distances(source)
            for lot, distance in game.roads.around(source, len(rules.pull)).items():
                chance = noise_pull(rules, int(noise[source]), distance)
                for entity, enemy in game.world.at(lot, Enemy) if chance else ():
                    if (
                        entity not in walked
                        and not game.world.has(entity, Massing)
                        and stream.percent(chance)
                    ):
                        walked.add(entity)
                        for _ in range(game.content.enemies[enemy.kind].speed):
                            game.world.move(entity, step_towards(game, game.world.lot_of(entity), distances))


class NoiseDecaySystem(Processor):
    """Halves all noise."""

    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        noise = game.town.noise
        noise //= 2
        noise[noise < game.rules.noise.fades_below] = 0
