"""Makes noise, which raises a lot's danger at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.sunset.content.rules import Noise
from game.sunset.events import NoiseMade
from game.sunset.preview import Sound
from game.sunset.rules.enemies import MOST_DANGER
from game.sunset.rules.triggers import raise_event
from game.sunset.state import State


def make_noise(game: State, lot: int, noise: int) -> None:
    if noise > 0:
        game.town.noise[lot] = min(MOST_DANGER, game.town.noise[lot] + noise)
        game.emit(NoiseMade(lot, noise))
        raise_event(game, "noise", lot, game.people_on(lot))


@contextmanager
def supposing_noise(game: State, lot: int, noise: int) -> Iterator[None]:
    """Lets a preview look at the lot as it will be with this much more noise. It has a cache of its own."""
    before, outer = game.town.noise[lot], game.memo
    game.town.noise[lot], game.memo = min(MOST_DANGER, before + noise), {}
    try:
        yield
    finally:
        game.town.noise[lot], game.memo = before, outer


def noise_pull(rules: Noise, noise: int, distance: int) -> float:
    """Returns the percent chance that a pack this far away walks towards the noise."""
    return noise * rules.pull[distance - 1] / 100 if 0 < distance <= len(rules.pull) else 0


def certain_noise(noise: int) -> tuple[Sound, ...]:
    return (Sound(noise),) if noise else ()
