"""Turns a command's events into animations, each with its length and its sound."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from msgspec.structs import replace

from game.city.clock import Phase
from game.engine.commands import Event
from game.sunset import events as ev
from game.sunset.actions.capture import Captured
from game.sunset.actions.search import Searched
from game.sunset.actions.treat import Treated
from game.sunset.view import View
from game.ui.narration.sunset.sounds import sound_of
from game.ui.screens.common import event_animation
from game.ui.screens.sunset.city.tuning import Durations
from game.ui.screens.sunset.session import CommandResult, SunsetSession

REVEAL = 0.45
"""The dice stop tumbling at this fraction of an event's animation."""


AnimatedEvent: TypeAlias = event_animation.AnimatedEvent[View]


def playback_of(session: SunsetSession, result: CommandResult) -> event_animation.EventAnimation[View]:
    return event_animation.EventAnimation(
        session.app, _animated_events(session, result), session.tuning.seconds.longest
    )


def _animated_events(session: SunsetSession, result: CommandResult) -> Iterator[AnimatedEvent]:
    view = result.before
    for count, event in enumerate(result.events, 1):
        view = _view_after(view, event, session.view)
        for seconds, sound in _durations_and_sounds(session, event):
            yield event_animation.AnimatedEvent(event, seconds, sound, view, len(result.events) - count)


def moved(view: View, who: Iterable[int], lot: int) -> View:
    there = {it: replace(view.survivors[it], lot=lot) for it in who if it in view.survivors}
    return replace(view, survivors=view.survivors | there)


def _view_after(view: View, event: Event, final: View) -> View:
    match event:
        case ev.Moved(who, _, lot):
            return moved(view, who, lot)
        case Captured(lot) | ev.BarricadeFell(lot) | ev.Scouted(lot):
            return replace(view, lots=view.lots | {lot: final.lots[lot]})
        case ev.NightFell():
            return replace(view, phase=Phase.NIGHT)
        case ev.TurnBegan():
            return final
    return view


def _durations_and_sounds(session: SunsetSession, event: Event) -> list[tuple[float, str | None]]:
    """Returns the seconds and the sound of each part of an event. A part of no length is only heard."""
    seconds, sound = _duration(session.tuning.seconds, event), sound_of(event)
    if isinstance(event, ev.Fought):  # It sounds the same until its end is known.
        return [(seconds, sound_of(replace(event, won=True))), (0, "win" if event.won else sound)]
    return [(seconds, sound)] if seconds or sound else []


def _duration(seconds: Durations, event: Event) -> float:
    match event:
        case ev.Moved(how=how) if how != "post":
            return seconds.step * (2 if how == "drive" else 1)
        case ev.Checked() | Searched() | ev.Worked() | Treated() | ev.Ambushed() | ev.BarricadeHit():
            return seconds.dice
        case ev.Barricaded(die=die) | ev.TrapSet(die=die) if die:
            return seconds.dice
        case ev.Fought():
            return seconds.fight
        case Captured() | ev.Joined(how="found"):
            return seconds.capture
        case ev.Departed() | ev.BarricadeFell():
            return seconds.death
        case ev.NightFell():
            return seconds.night
    return 0
