"""This adds up what each wave of tonight did, from the night's events, and words it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, cycle, islice, takewhile

from msgspec import Struct

from game.content.text import N_
from game.engine.commands import Event
from game.engine.memo import cached_per_state
from game.sunset import events as ev
from game.sunset.components import Cause
from game.ui.narration.number_format import change
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Words, styled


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


@cached_per_state
def waves_so_far(session: SunsetSession) -> dict[int, list[Wave]]:
    log = reversed(session.run.journal.log if session.run.journal else [])
    tonight = takewhile(lambda it: not isinstance(it, ev.NightFell), (entry.event for entry in log))
    return waves_of(list(tonight)[::-1])


def at_a_wall(waves: Sequence[Wave]) -> bool:
    """Returns whether an attack met a wall. One that hunts the people may find them in the open."""
    return any(wave.had(ev.AttackRepelled) or wave.blows for wave in waves)


def highest_wall(waves: Sequence[Wave], now: int) -> int:
    """Returns the highest that the wall has stood tonight. A last blow may have been more than it took."""
    return max([now, *(hit.barricade + hit.damage for wave in waves if (hit := wave.blows))])


def volley_lines(session: SunsetSession, wave: Wave) -> Iterator[Line]:
    """Yields what the traps and the mounted guns did as the wave came up."""
    for began in (it for it in wave.events if isinstance(it, ev.AttackBegan)):
        if began.trapped:
            yield styled(session.app.say("Traps killed {count}.", count=began.trapped), "good")
        if began.shot:
            yield styled(session.app.say("Mounted guns killed {count}.", count=began.shot), "good")


def wave_lines(session: SunsetSession, wave: Wave) -> Iterator[Line]:
    """Yields a short sentence for each thing that was done in a wave, with the log's lines as its tooltip."""
    say = session.app.say

    def told(english: str, tone: str, events: Sequence[Event], **values: object) -> Line:
        return styled(say(english, **values), tone, tip=partial(_log_lines, session, events))

    yield from volley_lines(session, wave)
    if shots := [it for it in wave.events if isinstance(it, ev.ShotFromWall)]:
        yield told(N_("Shots killed {count}."), "text", shots, count=sum(it.kills for it in shots))
    for fight in (it for it in wave.events if isinstance(it, ev.Fought)):
        english = N_("Beat a pack of {count}.") if fight.won else N_("Lost to a pack of {count}.")
        english = N_("Beat a pack of {count}, pushing.") if fight.won and fight.pushes else english
        yield told(english, "good" if fight.won else "bad", [fight], count=len(fight.enemies))
    if mends := [it for it in wave.events if isinstance(it, ev.Barricaded)]:
        yield told(N_("Mended {by}."), "text", mends, by=change(sum(it.change for it in mends)))
    if lures := [it for it in wave.events if isinstance(it, ev.WaveThinned)]:
        yield told(N_("Drew off {count}."), "text", lures, count=sum(it.count for it in lures))
    if tended := [it for it in wave.events if _is_tending(it)]:
        yield told(N_("Tended {count}."), "text", tended, count=len(tended))
    if hit := wave.blows:
        english = N_("The wall took {damage}: {left} left.")
        yield told(english, "warn" if hit.barricade else "bad", [hit], damage=hit.damage, left=hit.barricade)


def casualty_lines(session: SunsetSession, wave: Wave) -> Iterator[Words]:
    for event in wave.events:
        if isinstance(event, ev.Departed):
            yield from session.words.event(event)
    hurt = (it.who for it in wave.events if isinstance(it, ev.HealthChanged) and it.change < 0)
    if names := [who for who in dict.fromkeys(hurt) if who in session.view.survivors]:
        yield styled(session.app.say("Hurt: {names}.", names=session.words.people(names)), "bad")


def _is_tending(event: Event) -> bool:
    calmed = isinstance(event, ev.WillChanged) and event.why in ("tended", "sedative")
    return calmed or isinstance(event, ev.Treated)


def _log_lines(session: SunsetSession, events: Sequence[Event]) -> list[Line]:
    return [line for event in events for line in session.words.event(event)]
