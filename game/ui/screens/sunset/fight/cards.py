"""Each fighter has a card under the arena: a face, and with it a die or the pushes to choose from."""

from collections.abc import Sequence

from game.sunset.preview import Fighter
from game.sunset.rolls import SIDES
from game.sunset.view import View
from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Pixels
from game.ui.art.layers import on_background
from game.ui.canvas import Canvas
from game.ui.narration.number_format import roll, signed
from game.ui.screens.common.portraits import PORTRAIT_SIZE, magnified
from game.ui.screens.sunset.fight.moment import Moment, ShownDie
from game.ui.screens.sunset.odds import weapon_name
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Span, Tone, Words, length, shortened, styled

_NARROWEST, _WIDEST, _LARGE_FACE = 9, 38, 31
"""A card is between the first two in width, its gap included. From the third, its face is enlarged."""


def card_places(canvas: Canvas, people: Sequence[int], focus: int | None) -> dict[int, Canvas]:
    """Returns a place for each card. If they do not all fit, it is those around the focus."""
    most = canvas.width // _NARROWEST
    if len(people) > most:
        most = (canvas.width - 2) // _NARROWEST
        at = people.index(focus) if focus in people else 0
        first = max(0, min(at - most // 2, len(people) - most))
        canvas.print(0, 2, "◄" * (first > 0), "accent")
        canvas.print(canvas.width - 1, 2, "►" * (first + most < len(people)), "accent")
        people, canvas = people[first : first + most], canvas.inset(1)
    width = min(_WIDEST, (canvas.width + 1) // len(people))
    left = (canvas.width + 1 - width * len(people)) // 2
    return {
        who: canvas.region(left + at * width, 0, width - 1, canvas.height) for at, who in enumerate(people)
    }


def draw_head(card: Canvas, session: SunsetSession, view: View, moment: Moment, who: int) -> Canvas:
    """Draws a card's name, face and figures as `view` has them, and returns the room that is left."""
    card.fill("panel")
    name = session.words.person(who)
    own = session.words.tone(who)
    ink, band = ("background", own) if who == moment.focus else (own, "selected")
    card.split_y(1)[0].fill(band)
    card.print(0, 0, shortened(Span(name.text, ink, True), card.width), align="centre")
    face, (columns, rows) = _face(session, view, moment, who), PORTRAIT_SIZE
    facts = _facts(session, view, moment, who)
    if card.width + 1 >= _LARGE_FACE and card.height > 2 * rows + len(facts):
        head, body = card.split_y(1)[1].split_x(2 * columns)
        head.picture(0, 0, magnified(face, 2))
        beside, body = head.split_y(2 * rows)[1], body.split_x(1)[1]
    else:
        head, body = card.split_y(1)[1].split_y(rows)
        roomy = card.width > 2 * columns + 2
        head.picture(0 if roomy else (card.width - columns) // 2, 0, face)
        beside = head.split_x(columns + 1 if roomy else head.width)[1]
    head.hotspot(tip=lambda: [name, *facts])
    for y, fact in enumerate(fact for fact in facts if length(fact) <= beside.width):
        beside.print(0, y, fact)
    return body


def draw_die(body: Canvas, session: SunsetSession, sides: int, die: ShownDie, tone: Tone, rows: int) -> None:
    """Draws a die as large as fits in so many of the next rows."""
    app, place = session.app, body.take(rows)
    scale = max(1, min(rows * CELL_HEIGHT // 15, place.width * CELL_WIDTH // 17))
    layer = session.painter.arena.die(
        sides, die.face, body.frame.colour(tone if die.settled else "dim"), scale
    )
    place.picture(
        0, 0, on_background(layer, place.width * CELL_WIDTH, rows * CELL_HEIGHT, app.tones["panel"])
    )


def draw_roll(body: Canvas, session: SunsetSession, moment: Moment, fighter: Fighter, die: ShownDie) -> None:
    push = moment.push_of(fighter.who)
    draw_die(body, session, SIDES, die, "accent" if push else "text", max(2, min(6, body.height - 2)))
    if die.settled:
        total = Span(die.face + fighter.bonus, "bright", True)
        equals = " = " if body.width >= len("10+10 = 20") else "="
        body.write([roll(die.face, fighter.bonus), equals, total], "dim", align="centre")
    if push:
        body.write(Span(f"+{push.adds}", "accent", True), align="centre")


def _face(session: SunsetSession, view: View, moment: Moment, who: int) -> Pixels:
    """A face shows no harm before its die has settled."""
    harm, now, then = moment.harms.get(who), session.view.survivors.get(who), view.survivors.get(who)
    if harm.die.settled if harm else (now and now.health) == (then and then.health):
        return session.portrait(who)
    person = session.view.people[who]
    return session.painter.portrait(session.face(who), person.gender, session.shirt(who))


def _facts(session: SunsetSession, view: View, moment: Moment, who: int) -> list[Words]:
    harm, facts = moment.harms.get(who), list[Words]()
    if (survivor := view.survivors.get(who)) and (not harm or harm.die.settled):
        facts.append(Vitals(session, survivor).briefest())
    for fighter in moment.fight.line:
        if fighter.who == who and not moment.harms:
            icon = session.icon(fighter.weapon) if fighter.weapon else []
            facts += [[icon, signed(fighter.bonus)], styled(weapon_name(session, fighter.weapon), "dim")]
    return facts
