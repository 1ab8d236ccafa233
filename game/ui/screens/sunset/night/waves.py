"""This adds up what each wave of tonight did, from the night's events."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, dropwhile, islice, takewhile

from msgspec import Struct

from game.engine.commands import Event
from game.engine.memo import cached_per_state
from game.sunset import events as ev
from game.sunset.components import Cause
from game.ui.screens.sunset.session import SunsetSession


class Wave(Struct):
    lot: int
    number: int
    waves: int
    events: list[Event]

    @property
    def came(self) -> tuple[str, ...]:
        return next((it.enemies for it in self.events if isinstance(it, ev.AttackBegan)), ())

    @property
    def blows(self) -> ev.BarricadeHit | None:
        return next((it for it in self.events if isinstance(it, ev.BarricadeHit)), None)

    @property
    def killed(self) -> list[str]:
        """Returns the kinds of the dead. Shots are taken to kill the wave's weakest, as traps do."""
        dead: list[str] = []
        standing: Iterator[str] = iter(())
        for event in self.events:
            match event:
                case ev.AttackBegan():
                    # Shots beyond the wave's own number fell on what earlier waves left.
                    standing = chain(event.enemies, cycle(event.enemies[:1]))
                    dead += islice(standing, event.trapped + event.shot)
                case ev.ShotFromWall():
                    dead += islice(standing, event.kills)
                case ev.Fought(won=True):
                    dead += event.enemies
        return dead

    @property
    def workers(self) -> Iterator[int]:
        for event in self.events:
            match event:
                case ev.Fought():
                    yield from (each.who for each in event.line)
                case ev.ShotFromWall() | ev.WaveThinned() | ev.Treated() | ev.Barricaded() if event.die:
                    yield event.die.who

    def had(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)


def waves_of(night: Sequence[Event]) -> dict[int, list[Wave]]:
    """Sorts a night's events by building and wave. One that names no lot belongs with the one before."""
    found: dict[int, list[Wave]] = {}
    wave = None
    for event in takewhile(lambda it: not isinstance(it, ev.DawnCame), night):
        match event:
            case ev.AttackBegan():
                wave = Wave(event.lot, event.wave, event.waves, [])
                found.setdefault(event.lot, []).append(wave)
            case ev.ShotFromWall() | ev.Barricaded() | ev.WaveThinned() | ev.BarricadeHit() | ev.Fought():
                wave = found[event.lot][-1] if event.lot in found else None
                overrun = isinstance(event, ev.Fought) and event.cause is not Cause.DEFENCE
                if wave and wave.blows and not overrun:  # A wave that was all drawn off has no beginning.
                    wave = Wave(wave.lot, wave.number + 1, wave.waves, [])
                    found[wave.lot].append(wave)
            case ev.BarricadeFell() | ev.AttackRepelled():
                wave = found[event.lot][-1] if event.lot in found else None
        if wave:
            wave.events.append(event)
    return found


def _tonight(session: SunsetSession) -> list[Event]:
    latest_first = (entry.event for entry in reversed(session.log))
    return list(takewhile(lambda it: not isinstance(it, ev.NightFell), latest_first))[::-1]


@cached_per_state
def waves_so_far(session: SunsetSession) -> dict[int, list[Wave]]:
    return waves_of(_tonight(session))


def lured_tonight(session: SunsetSession, lot: int) -> int:
    return sum(it.count for it in _tonight(session) if isinstance(it, ev.WaveThinned) and it.lot == lot)


@cached_per_state
def trapped_on_the_way(session: SunsetSession) -> int:
    """Returns how many of tonight's horde the traps on its route have killed."""

    def announces_it(event: Event) -> bool:
        return isinstance(event, ev.AttackAnnounced) and event.horde and event.night == session.view.day

    march = dropwhile(lambda it: not announces_it(it), (entry.event for entry in session.log))
    return sum(it.trapped for it in march if isinstance(it, ev.HordeMarched))


def at_a_wall(waves: Sequence[Wave]) -> bool:
    """Returns whether an attack met a wall. One that hunts the people may find them in the open."""
    return any(wave.had(ev.AttackRepelled) or wave.blows for wave in waves)


def highest_wall(waves: Sequence[Wave], now: int) -> int:
    """Returns the highest that the wall has stood tonight. A last blow may have been more than it took."""
    return max([now, *(hit.barricade + hit.damage for wave in waves if (hit := wave.blows))])
