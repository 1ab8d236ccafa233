"""The morning's news is sorted by weight. The routine has one line, and so has each trigger of the group."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct

from game.content.text import N_
from game.engine.commands import Event
from game.sunset.content.definitions import Modifier
from game.sunset.events import Ate, Barricaded, Departed, Gained, HealthChanged, Triggered, WillChanged
from game.sunset.factions import StandingChanged
from game.sunset.rules.bonds import Bereaved, BondChanged, LegacyGained
from game.sunset.rules.restoring import WeaponsRestored
from game.sunset.systems.infection_help import MedicineLocated, MedicLocated
from game.ui.narration.lists import commas
from game.ui.narration.number_format import change
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, joined, styled


class News(Struct, frozen=True):
    urgent: list[Line] = []
    scars: list[Line] = []
    people: list[Line] = []
    other: list[Line] = []
    routine: list[Line] = []
    """This is one line at most, with the log's lines as its tooltip."""


def sort_news(session: SunsetSession, events: Sequence[Event]) -> News:
    news, chores = News(), dict[str, list[Line]]()
    for event in events:
        if chore := _chore(event):
            lines = chores.setdefault(chore, [])
        elif isinstance(event, LegacyGained) and event.kind == "scar":
            lines = news.scars
        elif isinstance(event, LegacyGained | BondChanged | Bereaved):
            lines = news.people
        else:
            lines = news.urgent if isinstance(event, MedicLocated | MedicineLocated) else news.other
        lines += session.words.event(event)
    if chores:
        line = session.app.say("As usual: {chores}.", chores=commas([session.app.tr(it) for it in chores]))
        news.routine.append(styled(line, "dim", tip=lambda: [it for told in chores.values() for it in told]))
    return news


def _chore(event: Event) -> str | None:
    """Returns the name of an event that comes on most mornings, and asks nothing of the player."""
    match event:
        case Gained(source="yield"):
            return N_("the harvest")
        case Ate() if not event.hungry:
            return N_("a meal")
        case WillChanged() | HealthChanged():  # Losses are told with the night's cost.
            return N_("some rest")
        case WeaponsRestored():
            return N_("repairs")
    return None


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
