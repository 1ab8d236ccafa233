"""Draws the pushes that one fighter holds, as cards of which one can be played."""

from collections.abc import Callable, Sequence
from functools import partial

from game.sunset.preview import PushOption
from game.ui.canvas import Canvas
from game.ui.screens.sunset.fight.push_words import push_icon, push_name, push_price, push_sentence
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, length, recoloured, shortened, spans

_WORDED = 15  # A narrower card has no room for a price.


def draw_pushes(
    body: Canvas,
    session: SunsetSession,
    held: Sequence[PushOption],
    chosen: PushOption | None,
    why_not: Callable[[PushOption], str | None],
    play: Callable[[PushOption], object],
) -> None:
    """Each card has its name and price where there is room for them, and always what it adds."""
    if not held:
        body.print(0, 1, "—", "disabled", align="centre")
        return
    rows = 2 if body.width >= _WORDED and 2 * len(held) <= body.height else 1
    step = rows + ((rows + 1) * len(held) - 1 <= body.height)
    first = max(0, held.index(chosen) + 1 - body.height) if chosen else 0
    for at, push in enumerate(held[first : first + body.height]):
        card, reason = body.region(0, at * step, body.width, rows), why_not(push)
        card.fill("accent" if push == chosen else "bar" if at % 2 and step == rows else "selected")
        lines = [_title(session, push, card.width), _price(session, push, card.width)]
        tone = "background" if push == chosen else "disabled" if reason else None
        for y, line in enumerate(lines[:rows]):
            card.print(0, y, [Span(it.value, tone or it.tone, it.bold) for it in line])
        card.hotspot(click=partial(play, push), tip=partial(_about, session, push, reason))


def _title(session: SunsetSession, push: PushOption, width: int) -> Line:
    icon, adds = push_icon(session, push), Span(f"+{push.adds}", "accent", True)
    named = [adds, Span(f" {push_name(session, push)}")]
    if length([*icon, *named]) <= width:
        return [*icon, *named]
    return shortened(named, width) if width >= _WORDED else [*icon, adds]


def _price(session: SunsetSession, push: PushOption, width: int) -> Line:
    price = push_price(session, push)
    if length(price) > width and push.weapon and push.kind != "fire":
        price = spans(["-", session.app.tr("the weapon")])
    indent = " " * max(0, min(3, width - length(price)))
    return shortened(recoloured([indent, price], "warn"), width)


def _about(session: SunsetSession, push: PushOption, reason: str | None) -> list[Words]:
    return [push_sentence(session, push), *([Span(reason, "warn")] if reason else [])]
