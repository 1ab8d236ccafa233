"""Noise raises danger at once, and draws the dead at the end of the turn."""

from collections import Counter

import numpy as np

from game.engine.world import Processor
from game.sunset.content.rules import Noise
from game.sunset.events import NoiseMade
from game.sunset.state import Moment, State
from game.sunset.systems import dead


def make_noise(game: State, lot: int, noise: int, *, crowd: bool = False) -> None:
    if noise > 0:
        game.town.noise[lot] = min(dead.MOST_DANGER, game.town.noise[lot] + noise)
        game.emit(NoiseMade(lot, noise, crowd))


def pull(rules: Noise, noise: int, distance: int) -> float:
    """The percent chance that one of the dead this far away walks towards the noise."""
    return noise * rules.pull[distance - 1] / 100 if 0 < distance <= len(rules.pull) else 0


class CrowdsAreHeard(Processor):
    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        rules = game.rules.noise
        for lot, count in Counter(each.lot for each in game.survivors.values()).items():
            if lot not in game.held:
                make_noise(game, lot, (count - rules.crowd) * rules.per_extra_person, crowd=True)


class NoiseDrawsTheDead(Processor):
    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        noise, rules, stream = game.town.noise, game.rules.noise, game.streams["noise"]
        walked: set[int] = set()
        # The loudest first: whoever follows it does not hear the rest.
        for source in sorted(np.flatnonzero(noise).tolist(), key=lambda lot: -noise[lot]):
            distances = game.roads.distances(source)
            for lot, distance in game.roads.around(source, len(rules.pull)).items():
                chance = pull(rules, int(noise[source]), distance)
                for entity in sorted(game.dead_on[lot] - walked) if chance else ():
                    zombie = game.zombies[entity]
                    if not zombie.massing and stream.percent(chance):
                        walked.add(entity)
                        for _ in range(game.content.enemies[zombie.kind].speed):
                            dead.move(game, entity, dead.step_towards(game, zombie.lot, distances))


class NoiseFades(Processor):
    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        noise = game.town.noise
        noise //= 2
        noise[noise < game.rules.noise.fades_below] = 0
