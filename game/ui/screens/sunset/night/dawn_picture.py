"""The dawn report's picture shows the worst that the night did."""

from collections.abc import Sequence

from game.engine.commands import Event
from game.sunset.events import AttackBegan, BarricadeFell, BarricadeHit, Departed
from game.ui.art import Pixels
from game.ui.screens.sunset.session import SunsetSession


def deaths(events: Sequence[Event]) -> int:
    return sum(isinstance(event, Departed) and event.fate.kind != "left" for event in events)


def kind_of_dawn(since_dusk: Sequence[Event]) -> str:
    """Returns an id under `art.report`."""
    kinds = {type(event) for event in since_dusk}
    if BarricadeFell in kinds:
        return "fallen_dawn"
    if deaths(since_dusk):
        return "grave_dawn"
    if any(isinstance(event, BarricadeHit) and event.damage for event in since_dusk):
        return "battered_dawn"
    if Departed in kinds:
        return "departure"
    return "held_dawn" if AttackBegan in kinds else "quiet_dawn"


def dawn_picture(session: SunsetSession, since_dusk: Sequence[Event]) -> Pixels:
    return session.report_picture(kind_of_dawn(since_dusk), list(session.view.survivors), deaths(since_dusk))
