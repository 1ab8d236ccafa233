"""These functions word what a wave did."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.content.text import N_
from game.engine.commands import Event
from game.sunset import events as ev
from game.sunset.preview import DefenceOdds
from game.ui.narration.number_format import change
from game.ui.screens.sunset.night.forecast import attack_on
from game.ui.screens.sunset.night.waves import Wave, lured_tonight, trapped_on_the_way, waves_so_far
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Words, styled


def _volley_lines(session: SunsetSession, wave: Wave) -> Iterator[Line]:
    """Yields what the traps and the mounted guns did as the wave came up."""
    for began in (it for it in wave.events if isinstance(it, ev.AttackBegan)):
        if began.trapped:
            yield styled(session.app.say("Traps killed {count}.", count=began.trapped), "good")
        if began.shot:
            yield styled(session.app.say("Mounted guns killed {count}.", count=began.shot), "good")


def thinning_lines(session: SunsetSession, odds: DefenceOdds) -> Iterator[Line]:
    """Yields what has thinned an attack before the defenders meet this wave."""
    say = session.app.say
    if attack_on(session.view, odds.lot).horde and (odds.wave == 1 or not odds.packs):
        if trapped := trapped_on_the_way(session):
            yield styled(say("Your traps killed {count} on the way.", count=trapped), "good")
        if lured := lured_tonight(session, odds.lot):
            yield styled(say("Lured {count} away.", count=lured), "good")
    for wave in waves_so_far(session).get(odds.lot, []):
        yield from _volley_lines(session, wave) if wave.number == odds.wave else ()


def wave_lines(session: SunsetSession, wave: Wave) -> Iterator[Line]:
    """Yields a short sentence for each thing that was done in a wave, with the log's lines as its tooltip."""
    say = session.app.say

    def told(english: str, tone: str, events: Sequence[Event], **values: object) -> Line:
        return styled(say(english, **values), tone, tip=partial(_log_lines, session, events))

    yield from _volley_lines(session, wave)
    if shots := [it for it in wave.events if isinstance(it, ev.ShotFromWall)]:
        yield told(N_("Shots killed {count}."), "text", shots, count=sum(it.kills for it in shots))
    for fight in (it for it in wave.events if isinstance(it, ev.Fought)):
        english = N_("Beat a pack of {count}.") if fight.won else N_("Lost to a pack of {count}.")
        english = N_("Beat a pack of {count}, pushing.") if fight.won and fight.pushes else english
        yield told(english, "good" if fight.won else "bad", [fight], count=len(fight.enemies))
    if mends := [it for it in wave.events if isinstance(it, ev.Barricaded)]:
        yield told(N_("Mended {by}."), "text", mends, by=change(sum(it.change for it in mends)))
    if lures := [it for it in wave.events if isinstance(it, ev.WaveThinned)]:
        yield told(N_("Lured {count} from later waves."), "text", lures, count=sum(it.count for it in lures))
    if tended := [it for it in wave.events if _is_tending(it)]:
        yield told(N_("Tended {count}."), "text", tended, count=len(tended))
    if hit := wave.blows:
        english = N_("Barricade took {damage}: {left} left.")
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
