"""The morning's news has one line for each trigger of the whole group: why it fired, and what it did."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.engine.commands import Event
from game.sunset.content.definitions import Modifier
from game.sunset.events import Barricaded, Departed, Triggered
from game.sunset.factions import StandingChanged
from game.ui.narration.number_format import change
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, joined, styled


def fold_triggers(session: SunsetSession, events: Sequence[Event]) -> tuple[list[Line], list[Event]]:
    """Returns a line for each trigger of the whole group, and the events that those lines do not tell."""
    lines: list[Line] = []
    rest: list[Event] = []
    queue = iter(events)
    for event in queue:
        if isinstance(event, Triggered) and isinstance(session.content.owners.get(event.owner), Modifier):
            effects = list(islice(queue, event.effects))
            rest += [it for it in effects if isinstance(it, Departed)]
            lines.append(joined(" ", [*session.words.event(event), *_what_it_did(session, event, effects)]))
        else:
            rest.append(event)
    return lines, rest


def _what_it_did(session: SunsetSession, trigger: Triggered, effects: Sequence[Event]) -> Iterator[Line]:
    say, words = session.app.say, session.words
    walls = [it for it in effects if isinstance(it, Barricaded) and it.change]
    if len(walls) > 1:
        most = change(max((it.change for it in walls), key=abs))
        each = [line for it in walls for line in words.event(it)]
        line = say("{count} {count:barricade|barricades}: up to {by}.", count=len(walls), by=most)
        yield styled(line, tip=lambda: [*each])
        effects = [it for it in effects if not isinstance(it, Barricaded)]
    for effect in effects:
        if isinstance(effect, StandingChanged) and trigger.owner == f"factions.{effect.faction}":
            yield say("Standing {by}, now {now}.", by=change(effect.change), now=effect.standing)
        elif not isinstance(effect, Departed):
            yield from words.event(effect)
