"""A preview is a few facts. The sums behind each are in its tooltip, or under it on request."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.sunset.preview import Preview
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Tip, Words, styled, wrap
from game.ui.widgets.stack import HANGING_INDENT

MOST_ROWS = 8


class Fact(Struct, frozen=True):
    words: Words
    sums: Tip | None = None
    brief: Words = ""
    """This stands for the words in a preview that would be too long."""
    trigger: bool = False


def trigger_facts(session: SunsetSession, plan: Preview) -> list[Fact]:
    """Returns what an order sets off. What the enemy does is first, so that it is the last to be folded."""
    triggers = sorted(plan.triggers, key=lambda it: not it.owner.startswith("enemies."))
    return [
        Fact(line, trigger=True) for line in session.words.triggers(replace(plan, triggers=tuple(triggers)))
    ]


def folded(session: SunsetSession, facts: list[Fact], width: int) -> list[Fact]:
    """Shortens a preview that is over `MOST_ROWS`: first its long facts, and then its list of triggers."""

    def fits(shown: list[Fact]) -> bool:
        return sum(len(wrap(it.words, width, HANGING_INDENT)) for it in shown) <= MOST_ROWS

    if fits(facts):
        return facts
    kept = [Fact(it.brief, [it.words].copy) if it.brief else it for it in facts]
    shown, hidden = kept, list[Words]()
    for fact in reversed([it for it in kept if it.trigger]):
        if fits(shown):
            break
        kept = [it for it in kept if it is not fact]
        hidden.insert(0, fact.words)
        more = session.app.say("{count} more {count:effect|effects}", count=len(hidden))
        shown = [*kept, Fact(styled(more, "info"), hidden.copy)]
    return shown


def fact_lines(facts: Iterable[Fact], *, with_sums: bool = False) -> Iterator[Words]:
    for fact in facts:
        yield styled(fact.words, tip=fact.sums)
        if with_sums and fact.sums:
            yield from (styled(["· ", line], "dim") for line in fact.sums())
