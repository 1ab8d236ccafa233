"""These functions estimate who would hear an order, from what the player knows."""

from game.sunset.preview import Preview
from game.sunset.rules.enemies import speed_of
from game.sunset.rules.noise import noise_pull
from game.ui.screens.sunset.odds import chance_heard
from game.ui.screens.sunset.session import SunsetSession


def usual_noise(plan: Preview) -> int:
    """Returns the average noise of a plan, given that it makes any."""
    return round(sum(sound.noise * sound.chance for sound in plan.sounds) / (chance_heard(plan.sounds) or 1))


def noise_set_off(session: SunsetSession, plan: Preview) -> tuple[int, int]:
    """Returns the least and the most noise that the plan's triggers make on its lot, unless it is beaten."""
    noise = sum(
        max(0, effect.by) * it.times
        for it in plan.triggers
        if it.event != "fight_lost"
        for effect in session.content.owners[it.owner].after[it.event]
        if effect.do == "noise" and effect.where == "here"
    )
    finish = plan.work.finish if plan.work else 1
    return noise * (finish == 1), noise * (finish > 0)


def enemies_in_earshot(session: SunsetSession, lot: int) -> dict[int, int]:
    """Counts, by lot, the known enemies who can hear a lot and walk to it. Attackers keep to their attack."""
    view, counts = session.view, {}
    for other, distance in view.roads.spread([lot], len(session.rules.noise.pull)).items():
        idle = [pack.enemies for pack in view.lots[other].packs if distance and pack.target is None]
        if count := sum(len(kinds) for kinds in idle if speed_of(session.content, kinds)):
            counts[other] = count
    return counts


def enemies_attracted(session: SunsetSession, lot: int, noise: int) -> dict[int, float]:
    """Returns, by lot, how many enemies set off towards this much noise on average."""
    distances = session.view.roads.distances(lot)
    return {
        other: count * min(1, noise_pull(session.rules.noise, noise, distances[other]) / 100)
        for other, count in enemies_in_earshot(session, lot).items()
    }
