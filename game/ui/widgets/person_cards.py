"""Every person has a card, grouped by team. The cards shrink until all of them fit."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Painter, Pixels
from game.ui.art.layers import resized
from game.ui.canvas import Canvas
from game.ui.spans import Click, Line, Span, Tip, Words, length, plain, recoloured, shortened
from game.ui.widgets.viewport import ICON_COLUMNS

BADGE_COLUMNS = 2
WIDEST_CARD = 26
_USUAL_NAME = 7  # columns, with the space after it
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
    marks: Sequence[Span] = ()
    """These follow the name, if there is room."""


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
        if card.picked and edge.has_room(0, 0, 1):
            edge.print(0, 0, Span("►", "bright", True))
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
    # The name and the action points come first. A long name takes its room from the portrait.
    need = length(card.name) + (1 + length(_dots(card)) if size.rows < 3 else 0) + (size.rows == 1)
    gap = size.rows > 1
    columns = max(0, min(size.face, canvas.width - gap - need))
    face, text = canvas.split_x(columns + gap if columns > 1 else 0)
    if face.width:
        _draw_face(face.split_x(columns)[0], card, size)
    card = _toned(card, bg)
    rows = [text.take(1) for _ in range(size.rows)]
    if size.rows == 3:
        rows[0].print(0, 0, _fitting([[*card.name, *card.marks], card.name], text.width))
        used = rows[1].print(0, 0, _fitting(card.ap, text.width - (1 + ICON_COLUMNS) * bool(card.ailments)))
        _draw_ailments(rows[1].split_x(used + 1)[1], painter, card.ailments, bg)
        rows[2].print(0, 0, _fitting(card.vitals, text.width))
    elif size.rows == 2:
        _draw_name_and_ap(rows[0], card)
        used = rows[1].print(0, 0, _fitting(card.vitals, text.width - ICON_COLUMNS))
        _draw_ailments(
            rows[1].split_x(min(used + 1, text.width - ICON_COLUMNS))[1], painter, card.ailments, bg
        )
    else:
        rest, ailments = rows[0].split_x(text.width - bool(card.ailments))
        if vitals := next((it for it in card.vitals[1:] if length(it) <= rest.width - need), None):
            rest, figures = rest.split_x(-length(vitals) - 1)
            figures.print(1, 0, vitals)
        _draw_name_and_ap(rest, card)
        _draw_ailments(ailments, painter, card.ailments, bg)


def _draw_face(canvas: Canvas, card: PersonCard, size: CardSize) -> None:
    pixels = card.portrait if size is SIZES[0] else card.portrait[_FACE]
    pixels = resized(pixels, size.face * CELL_WIDTH, size.rows * CELL_HEIGHT)
    canvas.picture((canvas.width - size.face) // 2, 0, pixels if card.ready else pixels // 5 * 2)
    if card.key and size.rows > 1:
        canvas.print(canvas.width - len(card.key), size.rows - 1, Span(card.key, "accent"))


def _toned(card: PersonCard, bg: str) -> PersonCard:
    """Greys the name of one who cannot act. On a lit card nothing is grey, since that is hard to read."""
    if bg == "panel":
        return card if card.ready else replace(card, name=recoloured(card.name, "dim"))

    def lit(line: Line) -> Line:
        return [replace(span, tone="text") if span.tone == "dim" else span for span in line]

    name = recoloured(card.name, "bright") if card.picked or not card.ready else card.name
    return replace(card, name=name, ap=[*map(lit, card.ap)], vitals=[*map(lit, card.vitals)])


def _dots(card: PersonCard) -> Line:
    """Returns the action points in their longest form that has no word."""
    return next((form for form in card.ap if " " not in plain(form)), card.ap[-1])


def _draw_name_and_ap(row: Canvas, card: PersonCard) -> None:
    ap = _dots(card) if length([card.name, _dots(card)]) < row.width else card.ap[-1]
    room = row.width - length(ap)
    names = [[*card.name, *card.marks[:count]] for count in range(len(card.marks), -1, -1)]
    end = row.print(0, 0, _fitting(names, room))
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
    fitting = next((form for form in forms if length(form) <= width), None)
    return shortened(forms[-1], width) if fitting is None else fitting
