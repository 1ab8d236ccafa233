"""Every person has a card, grouped by team. The cards shrink until all of them fit."""

from collections.abc import Sequence

from msgspec import Struct

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Painter, Pixels
from game.ui.art.layers import resized
from game.ui.canvas import Canvas
from game.ui.spans import Click, Line, Span, Tip, Words, length, recoloured, shortened
from game.ui.widgets.viewport import ICON_COLUMNS

BADGE_COLUMNS = 2
WIDEST_CARD = 26
_SHORT_AP, _USUAL_NAME = 2, 7  # columns
_FACE = slice(5, 25), slice(5, 25)  # of a portrait: all but its hair and shoulders


class Ailment(Struct, frozen=True):
    icon: str
    word: Span


class PersonCard(Struct, frozen=True):
    portrait: Pixels
    name: Line
    ap: Sequence[Line]
    """These are the ways to write the action points, the longest first."""
    vitals: Sequence[Line]
    """These are the ways to write Health and Will, the longest first."""
    ailments: Sequence[Ailment] = ()
    """The worst is first."""
    ready: bool = True
    """They can still act. Anyone else is drawn in shadow."""
    picked: bool = False
    key: str = ""
    click: Click | None = None
    tip: Tip | None = None


class Team(Struct, frozen=True):
    badge: Span
    cards: Sequence[PersonCard]
    active: bool = False


class CardSize(Struct, frozen=True):
    columns: int
    """A card needs this many, with its team's badge."""
    rows: int
    face: int
    """The portrait takes this many columns."""


SIZES = (CardSize(18, 3, 6), CardSize(18, 2, 4), CardSize(22, 1, 2), CardSize(15, 1, 2), CardSize(10, 1, 0))


def rows_for_cards(count: int, width: int, most_rows: int) -> int:
    """Returns the rows that the cards take. That is over `most_rows` only if the smallest do not fit."""
    return _rows(_size_for(count, width, most_rows), count, width)


def draw_cards(canvas: Canvas, painter: Painter, teams: Sequence[Team]) -> None:
    count = sum(len(team.cards) for team in teams)
    if not (count and canvas.height):
        return
    size = _size_for(count, canvas.width, canvas.height)
    seats = _seats(teams, max(1, canvas.height // size.rows), max(1, canvas.width // size.columns))
    columns = min(WIDEST_CARD, canvas.width // (1 + max(column for _, column in seats)))
    members = ((team, card) for team in teams for card in team.cards)
    for (team, card), (row, column) in zip(members, seats, strict=True):
        place = canvas.region(column * columns, row * size.rows, columns, size.rows)
        edge, body = place.split_x(BADGE_COLUMNS)
        bg = "inspected" if card.picked else "selected" if team.active else "panel"
        body.fill(bg)
        if card is team.cards[0] or not column:
            _draw_badge(edge, team.badge)
        else:
            edge.fill("selected" if team.active else "panel")
        body.hotspot(click=card.click, tip=card.tip)
        _draw_card(body, painter, card, size, bg)


def _seats(teams: Sequence[Team], rows: int, most_across: int) -> list[tuple[int, int]]:
    """Returns each card's row and column. No team is split between rows, if the rows allow that."""
    count = sum(len(team.cards) for team in teams)
    even = -(-count // rows)
    for across in range(even, most_across + 1):
        seats: list[int] = []
        for team in teams:
            start, size = seats[-1] + 1 if seats else 0, len(team.cards)
            start += -start % across if start % across + size > across else 0
            seats += range(start, start + size)
        if seats[-1] < rows * across and all(len(team.cards) <= across for team in teams):
            return [divmod(seat, across) for seat in seats]
    return [divmod(seat, even) for seat in range(count)]


def _rows(size: CardSize, count: int, width: int) -> int:
    return -(-count // max(1, width // size.columns)) * size.rows


def _size_for(count: int, width: int, most_rows: int) -> CardSize:
    return next((size for size in SIZES if _rows(size, count, width) <= most_rows), SIZES[-1])


def _draw_badge(canvas: Canvas, badge: Span) -> None:
    canvas.split_x(-1)[1].fill(badge.bg or "dim")
    canvas.hotspot(click=badge.click)
    canvas.print(0, 0, badge, align="right")


def _draw_card(canvas: Canvas, painter: Painter, card: PersonCard, size: CardSize, bg: str) -> None:
    face, text = canvas.split_x(size.face + (size.rows > 1))
    if size.face:
        pixels = card.portrait if size is SIZES[0] else card.portrait[_FACE]
        pixels = resized(pixels, size.face * CELL_WIDTH, size.rows * CELL_HEIGHT)
        face.picture(0, 0, pixels if card.ready else pixels // 5 * 2)
    if card.key and size.rows > 1:
        face.print(size.face - len(card.key), size.rows - 1, Span(card.key, "accent"))
    name = [Span("►", "bright", True), *card.name] if card.picked else card.name
    name = name if card.ready else recoloured(name, "dim")
    rows = [text.take(1) for _ in range(size.rows)]
    if size.rows == 3:
        rows[0].print(0, 0, shortened(name, text.width))
        used = rows[1].print(0, 0, _fitting(card.ap, text.width - 1 - ICON_COLUMNS))
        _draw_ailments(rows[1].split_x(used + 1)[1], painter, card.ailments, bg)
        rows[2].print(0, 0, _fitting(card.vitals, text.width))
    elif size.rows == 2:
        _draw_name_and_ap(rows[0], name, card)
        used = rows[1].print(0, 0, _fitting(card.vitals, text.width - ICON_COLUMNS))
        _draw_ailments(
            rows[1].split_x(min(used + 1, text.width - ICON_COLUMNS))[1], painter, card.ailments, bg
        )
    else:
        rest, ailments = rows[0].split_x(-1)
        if size is SIZES[2]:
            rest, vitals = rest.split_x(-length(card.vitals[-1]) - 1)
            vitals.print(1, 0, card.vitals[-1])
        _draw_name_and_ap(rest, name, card)
        _draw_ailments(ailments, painter, card.ailments, bg)


def _draw_name_and_ap(row: Canvas, name: Line, card: PersonCard) -> None:
    ap = _fitting(card.ap, max(_SHORT_AP, row.width - 1 - min(length(name), _USUAL_NAME)))
    room = row.width - length(ap)
    end = row.print(0, 0, shortened(name, room))
    row.print(min(room, max(end + 1, _USUAL_NAME)), 0, ap)


def _draw_ailments(row: Canvas, painter: Painter, ailments: Sequence[Ailment], bg: str) -> None:
    """Draws as many icons as fit, and the word for the worst if that fits too."""
    shown = ailments[: row.width // ICON_COLUMNS]
    if ailments and not shown:
        row.print(0, 0, ailments[0].word.reworded("!"))
    word = shown[0].word if shown and length(shown[0].word) + ICON_COLUMNS * len(shown) <= row.width else ""
    x = 0
    for ailment in shown:
        row.picture(x, 0, painter.icon(ailment.icon, row.frame.colour(bg)))
        row.region(x, 0, ICON_COLUMNS, 1).hotspot(tip=ailment.word.tip)
        x = row.print(x + ICON_COLUMNS, 0, word if ailment is shown[0] else "")


def _fitting(forms: Sequence[Line], width: int) -> Words:
    return next((form for form in forms if length(form) <= width), shortened(forms[-1], width))
