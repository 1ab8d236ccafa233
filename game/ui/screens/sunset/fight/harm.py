"""Words and draws the d6 of a defeat: what each face means, and what each survivor rolled."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.content.text import N_
from game.sunset.content.rules import Harm
from game.sunset.events import HarmTable
from game.sunset.preview import Fighter
from game.sunset.rules.defeat import harm_table, tables_for
from game.ui.canvas import Canvas
from game.ui.narration.lists import commas
from game.ui.screens.sunset.fight.arena import HARM_TONES
from game.ui.screens.sunset.fight.cards import draw_die
from game.ui.screens.sunset.fight.moment import HARM_SIDES, ShownHarm
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, shortened, spans, styled

_HARMS = {"unhurt": N_("No harm"), "wounded": N_("Wound"), "infected": N_("Bite"), "dead": N_("Death")}
_TABLES = {
    "melee": N_("Hand to hand"),
    "covered_shooter": N_("From behind them"),
    "lone_shooter": N_("With nobody in front"),
    "unaided_flight": N_("Fleeing unaided"),
}


def harm_tables(
    session: SunsetSession, line: Sequence[Fighter], enemies: Sequence[str], *, flight: bool = False
) -> list[Line]:
    """Returns a line for each table that these fighters roll on, such as "Hand to hand: 1 No harm, ..."."""
    names: list[HarmTable] = [*dict.fromkeys(sorted(tables_for(line), reverse=True))]
    lines = []
    for name in [*names, "unaided_flight"] if flight else names:
        parts = []
        for harm, alike in groupby(enumerate(_table(session, name, enemies), 1), lambda each: each[1]):
            faces = [face for face, _ in alike]
            span = f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0])
            parts.append(spans([f"{span}\N{NO-BREAK SPACE}", _harm_name(session, harm)]))
        lines.append(spans([Span(session.app.tr(_TABLES[name]) + ": ", "dim"), commas(parts)]))
    return lines


def draw_harms(
    body: Canvas, session: SunsetSession, rolls: Sequence[ShownHarm], enemies: Sequence[str]
) -> None:
    """Draws one survivor's latest d6 over its table, and a line for each of theirs that has settled."""
    last = rolls[-1]
    draw_die(body, session, HARM_SIDES, last.die, HARM_TONES[last.roll.harm], min(6, body.height - 3))
    table = _table(session, last.roll.table, enemies)
    width = 3 if body.width >= 3 * len(table) else 1
    faces = [
        Span(f"{face:^{width}}", "background", True, HARM_TONES[harm])
        if face == last.die.face
        else Span(f"{face:^{width}}", HARM_TONES[harm])
        for face, harm in enumerate(table, 1)
    ]
    body.write(shortened(faces, body.width), align="centre")
    for each in (each for each in rolls if each.die.settled):
        name = _harm_name(session, "dead" if each.fatal else each.roll.harm)
        if (each.roll.table, each.roll.harm, each.fatal) == ("unaided_flight", "unhurt", False):
            name = name.reworded(session.app.tr("Gets away"))  # It stands under the harm of the fight.
        words = styled(name, tip=partial(session.words.event, each.roll))
        body.write(shortened(words, body.width), align="centre")


def _table(session: SunsetSession, name: HarmTable, enemies: Sequence[str]) -> list[Harm]:
    living = all(session.words.content.enemies[kind].living for kind in enemies)
    return harm_table(session.rules, name, infectious=not living)


def _harm_name(session: SunsetSession, harm: str) -> Span:
    return Span(session.app.tr(_HARMS[harm]), HARM_TONES[harm], True)
