"""Turns a command's events into animations, each with its length and its sound."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import TypeAlias

from msgspec.structs import replace

from game.city.clock import Phase
from game.engine.commands import Event
from game.sunset import events as ev
from game.sunset.actions.capture import Captured
from game.sunset.actions.search import Searched
from game.sunset.view import View
from game.ui.narration.sunset.sounds import sound_in
from game.ui.screens.common import event_animation
from game.ui.screens.sunset.city.tuning import Durations
from game.ui.screens.sunset.fight.animation import StagedFight, staged_parts
from game.ui.screens.sunset.session import CommandResult, SunsetSession

REVEAL = 0.45
"""The dice stop tumbling at this fraction of an event's animation."""


AnimatedEvent: TypeAlias = event_animation.AnimatedEvent[View]


def playback_of(session: SunsetSession, result: CommandResult) -> event_animation.EventAnimation[View]:
    """What happens on the map is hurried to fit its time. The stage takes as long as it needs."""
    events = list(_animated_events(session, result))
    on_map = sum(each.seconds for each in events if not isinstance(each, StagedFight))
    pace = min(1, session.tuning.seconds.longest / on_map) if on_map else 1
    paced = [it if isinstance(it, StagedFight) else replace(it, seconds=it.seconds * pace) for it in events]
    return event_animation.EventAnimation(session.app, paced, inf)


def _animated_events(session: SunsetSession, result: CommandResult) -> Iterator[AnimatedEvent]:
    view = result.before
    for count, event in enumerate(result.events, 1):
        view = _view_after(view, event, session.view)
        if isinstance(event, ev.HarmRolled):
            return  # The defeat's own screen rolls these dice, and nothing may give them away before it.
        if parts := staged_parts(session, result.command, view, event):
            yield from parts
        else:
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
    seconds, sound = _duration(session.tuning.seconds, event), sound_in(session.content, event)
    if isinstance(event, ev.Fought):
        return [(seconds, sound), (0, "win")]
    return [(seconds, sound)] if seconds or sound else []


def _duration(seconds: Durations, event: Event) -> float:
    match event:
        case ev.Moved(how=how) if how != "post":
            return seconds.step * (2 if how == "drive" else 1)
        case ev.Checked() | Searched() | ev.Worked() | ev.Treated() | ev.Ambushed() | ev.BarricadeHit():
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
