"""A night's losses are added up by person, so that even the worst night fits on a page."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.engine.commands import Event
from game.sunset.components import Cause
from game.sunset.events import Departed, GearFailed, HealthChanged, InfectionChanged, Lost, WillChanged
from game.ui.narration.number_format import change
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Words, joined, styled


def is_loss(event: Event) -> bool:
    match event:
        case HealthChanged():
            return event.change < 0
        case InfectionChanged():
            return event.change > 0
        case WillChanged():
            return sum(event.changes.values()) < 0
    return isinstance(event, Departed | Lost | GearFailed)


def loss_lines(session: SunsetSession, losses: Sequence[Event]) -> Iterator[Words]:
    """Yields the deaths, the wounds, the lost Will and the lost things, in that order."""
    words = session.words
    yield from (line for event in losses if isinstance(event, Departed) for line in words.event(event))
    for who in session.view.survivors:
        if harms := [
            it for it in losses if isinstance(it, HealthChanged | InfectionChanged) and it.who == who
        ]:
            yield [words.person(who), "  ", _harm(session, harms)]
    yield from _will_losses(session, [event for event in losses if isinstance(event, WillChanged)])
    yield from (line for it in losses if isinstance(it, Lost | GearFailed) for line in words.event(it))


def _harm(session: SunsetSession, harms: Sequence[HealthChanged | InfectionChanged]) -> Words:
    say, parts = session.app.say, []
    survivor = session.view.survivors[harms[0].who]
    if wounds := sum(each.change for each in harms if isinstance(each, HealthChanged)):
        parts.append(say("{by} Health, now {now}", by=change(wounds), now=survivor.health))
    if any(isinstance(each, HealthChanged) and each.cause is Cause.HUNGER for each in harms):
        parts.append(say("starving"))
    if bites := sum(each.change for each in harms if isinstance(each, InfectionChanged)):
        parts.append(styled(say("{by} Infection", by=change(bites, more_is_worse=True)), "infection"))
    return styled(joined("; ", parts), tip=lambda: [line for it in harms for line in session.words.event(it)])


def _will_losses(session: SunsetSession, shocks: Sequence[WillChanged]) -> list[Words]:
    """Words one or two losses of Will in full. More are added up, with the reasons as a tooltip."""
    told: list[Words] = [line for shock in shocks for line in session.words.event(shock)]
    totals: Counter[int] = Counter()
    for shock in shocks:
        totals.update({who: by for who, by in shock.changes.items() if who in session.view.survivors})
    if len(shocks) < 3 or not totals:
        return told
    line = session.app.say(
        "{count} {count:survivor loses|survivors lose} Will: up to {most}.",
        count=len(totals),
        most=change(min(totals.values())),
    )
    return [styled(line, tip=told.copy)]
