"""This tells the night's attacks for the dawn report."""

from collections.abc import Iterator, Sequence

from game.engine.commands import Event
from game.sunset import events as ev
from game.sunset.components import Cause
from game.ui.screens.sunset.night.forecast import attackers
from game.ui.screens.sunset.night.wave_words import wave_lines
from game.ui.screens.sunset.night.waves import Wave, at_a_wall, waves_of
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, joined, styled

_MOST_IN_FULL = 3
"""With more attacks than this, those that stood are told in one line each, with the rest as a tooltip."""


def horde_lines(session: SunsetSession) -> Iterator[Words]:
    """Yields the size of last night's horde, and what the traps did to it on its march."""
    night, size, trapped = session.view.day - 1, 0, 0
    for event in (entry.event for entry in session.log):
        if isinstance(event, ev.AttackAnnounced) and event.is_new_horde and event.night == night:
            size = size or event.count
        elif isinstance(event, ev.HordeMarched) and size:
            size, trapped = size + event.joined, trapped + event.trapped
    if size:
        line = session.app.say(
            "A horde of {count}. Traps killed {trapped} on its way." if trapped else "A horde of {count}.",
            count=Span(size, "bad"),
            trapped=Span(trapped, "good"),
        )
        yield styled(line, "bright")


def attack_lines(session: SunsetSession, night: Sequence[Event]) -> Iterator[Words]:
    attacks, say, words = waves_of(night), session.app.say, session.words
    for event in night:
        if isinstance(event, ev.Ambushed):
            line = say(
                "An ambush at {place}: {enemies}",
                place=words.place(event.lot),
                enemies=words.enemies(event.enemies),
            )
            yield styled(line, "warn")
        elif isinstance(event, ev.DeadArrived):
            yield from words.event(event)
        elif isinstance(event, ev.Fought) and event.cause not in (Cause.DEFENCE, Cause.OVERRUN):
            yield ["  ", joined(" ", list(wave_lines(session, Wave(event.lot, 1, 1, [event]))))]
    for lot, waves in attacks.items():
        lured = sum(it.count for it in night if isinstance(it, ev.WaveThinned) and it.lot == lot)
        yield from _one_attack(session, waves, lured, brief=len(attacks) > _MOST_IN_FULL)


def _one_attack(session: SunsetSession, waves: Sequence[Wave], lured: int, *, brief: bool) -> Iterator[Words]:
    tr, lot = session.app.tr, session.view.lots[waves[0].lot]
    fell = any(wave.had(ev.BarricadeFell) for wave in waves)
    verdict, tone = (tr("Stood"), "good") if at_a_wall(waves) else (tr("Hunted in the open"), "warn")
    verdict, tone = (tr("Fell"), "bad") if fell else (verdict, tone)
    told: list[Words] = []
    for wave in waves:
        number = Span(tr("Wave {wave}", wave=wave.number) + ": " if wave.waves > 1 else "", "dim")
        if lines := list(wave_lines(session, wave)):
            told.append([number, joined(" ", lines)])
    drawn_off = sum(it.count for wave in waves for it in wave.events if isinstance(it, ev.WaveThinned))
    if early := lured - drawn_off:  # These went before any wave had reached the wall.
        told.insert(0, tr("Drew off {count}.", count=early))
    count = tr("{count} {count:attacker|attackers}", count=lured + sum(len(wave.came) for wave in waves))
    head: Words = [
        Span(f" {verdict} ", "background", True, tone),
        " ",
        Span(session.words.place(lot.lot).text, "bright"),
        "  ",
        count,
    ]
    yield styled(head, tip=told.copy if told else None)
    yield from (["  ", line] for line in told if not brief)
    if fell and lot.enemies:
        yield ["  ", session.app.say("Still in it: {enemies}.", enemies=attackers(session, lot.enemies))]
