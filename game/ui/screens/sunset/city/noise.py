"""Who would hear an order, as far as the player knows."""

from game.sunset.preview import Preview
from game.sunset.rules.noise import noise_pull
from game.ui.screens.sunset.odds import chance_heard
from game.ui.screens.sunset.play import Play


def usual_noise(plan: Preview) -> int:
    """On average, if any is made."""
    return round(sum(sound.noise * sound.chance for sound in plan.sounds) / (chance_heard(plan.sounds) or 1))


def listeners(play: Play, lot: int) -> dict[int, int]:
    """The known dead within earshot of a lot who can walk, by where they are."""
    view, counts = play.view, {}
    for other, distance in view.roads.spread([lot], len(play.rules.noise.pull)).items():
        enemies = () if view.lots[other].held or not distance else view.lots[other].enemies or ()
        if count := sum(play.content.enemies[kind].speed > 0 for kind in enemies):
            counts[other] = count
    return counts


def drawn(play: Play, lot: int, noise: int) -> dict[int, float]:
    """How many of them set off towards this much noise, on average."""
    distances = play.view.roads.distances(lot)
    return {
        other: count * min(1, noise_pull(play.rules.noise, noise, distances[other]) / 100)
        for other, count in listeners(play, lot).items()
    }
