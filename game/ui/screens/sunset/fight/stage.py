"""Lays the stage out: a title, the arena, the two sums, a card for each fighter, and a few lines of text."""

from collections.abc import Sequence

from msgspec import Struct

from game.content.text import N_
from game.sunset.components import Cause
from game.sunset.view import View
from game.ui.canvas import Canvas
from game.ui.narration.number_format import chance
from game.ui.narration.shared_names import phase_name
from game.ui.screens.sunset.fight import race
from game.ui.screens.sunset.fight.arena import draw_arena
from game.ui.screens.sunset.fight.cards import card_places, draw_head
from game.ui.screens.sunset.fight.moment import Moment
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, length, shortened, wrap
from game.ui.widgets.buttons import draw_key_rows, key_rows

_TITLES = {
    Cause.AMBUSH: N_("Ambush!"),
    Cause.DEFENCE: N_("At the wall"),
    Cause.OVERRUN: N_("Overrun!"),
}
_FOOT_ROWS = 4
"""The text and the keys share at least this many rows, so that the arena keeps still between screens."""
_CARD_ROWS, _FEWEST_CARD_ROWS, _TALL = 10, 9, 32


class FighterCard(Struct, frozen=True):
    whole: Canvas
    body: Canvas
    """This is the part that its head leaves free."""


def draw_stage(
    canvas: Canvas,
    session: SunsetSession,
    view: View,
    moment: Moment,
    *,
    text: Sequence[Words] = (),
    buttons: Sequence[Line] = (),
    people: Sequence[int] = (),
) -> dict[int, FighterCard]:
    """Draws all but the bodies of the cards. Those are the fighters', unless `people` names others."""
    canvas.fill("background")
    keys = key_rows(buttons, canvas.width, 2 if canvas.height >= _TALL else 1) if buttons else [[]]
    lines = [line for words in text for line in wrap(words, canvas.width - 2)]
    title, rest = draw_key_rows(canvas, keys).split_y(1)
    rest, foot = rest.split_y(-max(len(lines), _FOOT_ROWS - len(keys)))
    rest, cards = rest.split_y(-(_CARD_ROWS if canvas.height >= _TALL else _FEWEST_CARD_ROWS))
    arena, sums = rest.split_y(-race.ROWS)
    toasts = len(session.app.toasts.rows(canvas.width, session.app.clock()))
    if toasts and not session.app.top.overlay:
        arena, session.app.toasts.place = arena.split_y(-toasts)  # They cover nothing.
    _draw_title(title, session, view, moment)
    draw_arena(arena, session, view, moment)
    race.draw_race(sums, session, moment)
    for y, line in enumerate(lines, (foot.height - len(lines) + 1) // 2):
        foot.print(0, y, line, align="centre")
    places = card_places(cards, people or [fighter.who for fighter, _ in moment.line], moment.focus)
    return {who: FighterCard(it, draw_head(it, session, view, moment, who)) for who, it in places.items()}


def _draw_title(bar: Canvas, session: SunsetSession, view: View, moment: Moment) -> None:
    app, fight = session.app, moment.fight
    bar.fill("bar")
    odds = app.say("{chance} to win clean", chance=chance(fight.chance))
    title = Span(app.tr(_TITLES.get(fight.cause, N_("A fight"))), "accent", True)
    when = Span(f"  {phase_name(app.tr, view.phase)}", "dim")
    room = bar.width - length(odds) - 4
    bar.print(1, 0, shortened([title, "  ", session.words.place(fight.lot), when], room))
    bar.inset(1).print(0, 0, odds, "dim", align="right")
