"""Picks the piece in `assets/music/` that goes with the time of day, and with what tonight holds."""

from game.city.clock import Phase
from game.sunset.view import View


def piece_for(view: View) -> str:
    if view.phase in (Phase.MORNING, Phase.AFTERNOON):
        return "day"
    if view.roused or any(attack.horde and attack.night == view.day for attack in view.attacks):
        return "horde"
    return "night" if view.phase is Phase.NIGHT else "evening"
