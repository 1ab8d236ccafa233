"""Lays out a fight that fills the screen: the street above, and under it the cards, the log and the dice."""

from functools import partial

from game.frost import events as ev
from game.frost.actions.attack import EnemyStruck
from game.frost.view import EnemyView, FightQuestion
from game.ui.art import CELL_HEIGHT, CELL_WIDTH
from game.ui.canvas import Canvas
from game.ui.narration.frost.cards import move_figures
from game.ui.screens.common.portraits import magnified
from game.ui.screens.frost.explained_numbers import sign
from game.ui.screens.frost.fight.picture import Tableau, enemy_x, fight_picture, person_x
from game.ui.screens.frost.session import FrostSession
from game.ui.screens.frost.tray.dice_panel import LEAST_HEIGHT, WIDTH
from game.ui.spans import Span, length, shortened, styled
from game.ui.widgets.panel import BOX_MARGIN
from game.ui.widgets.person_cards import SIZES, Team, draw_cards, rows_for_cards

_LEAST_ROWS = 5  # A lower picture would cut off heads.
_PIXELS_TALL = 50  # The picture is enlarged for as long as this much of it shows.


def draw_stage(
    canvas: Canvas, session: FrostSession, tableau: Tableau, party: Team, spare_rows: int
) -> tuple[Canvas, Canvas]:
    """Returns the room for the log and for the dice.

    A hint has taken `spare_rows`, which crops the street but does not shrink its figures.
    """
    rows = canvas.height - LEAST_HEIGHT
    street, beneath = canvas.split_y(rows if rows >= _LEAST_ROWS else 0)
    if street.height:
        _draw_street(street, session, tableau, max(1, (rows + spare_rows) * CELL_HEIGHT // _PIXELS_TALL))
    side, tray = beneath.split_x(-(WIDTH + BOX_MARGIN[0]))
    if side.width < SIZES[0].columns:
        return side.split_x(0)[0], beneath.centred(WIDTH + BOX_MARGIN[0], beneath.height)
    cards, log = side.split_x(-1)[0].split_y(
        rows_for_cards(len(party.cards), side.width - 1, side.height - 4)
    )
    draw_cards(cards, session.painter, [party])
    return log.split_y(1)[1], tray


def _draw_street(canvas: Canvas, session: FrostSession, tableau: Tableau, scale: int) -> None:
    width, height = -(-canvas.width * CELL_WIDTH // scale), -(-canvas.height * CELL_HEIGHT // scale)
    canvas.picture(0, 0, magnified(fight_picture(session, tableau, width, height), scale))
    definition = session.content.enemies[tableau.enemy]
    lost = Span("○" * (definition.health - tableau.health), "dim")
    name = Span(f" {session.words.enemy(tableau.enemy).text} ", "bad", bold=True)
    plate = styled(
        [name, [sign(session, "health")] * tableau.health, lost, " "],
        tip=partial(session.words.card, definition),
    )
    column = enemy_x(width) * scale // CELL_WIDTH
    canvas.print(column - 4, 1, shortened(plate, canvas.width - column))
    match tableau.event:
        case None if isinstance(question := session.view.question, FightQuestion):
            _draw_intent(canvas, session, session.view.foes[question.foe], column - 4)
            return
        case EnemyStruck(damage=damage):
            word = session.app.tr("Miss")
        case ev.BlowFell(_, who, damage):
            word, column = session.app.tr("Dodged"), person_x(width, tableau, who) * scale // CELL_WIDTH
        case _:
            return
    mark = [Span(f" -{damage}", "bright", True, "bad"), sign(session, "health", "bad")]
    mark = mark if damage else [Span(f" {word} ", "background", True, "bright")]
    row = 2 + round((1 - tableau.progress) * canvas.height / 4)
    canvas.print(max(0, column - length(mark) // 2), row, mark)


def _draw_intent(canvas: Canvas, session: FrostSession, enemy: EnemyView, column: int) -> None:
    """Shows the enemy's next move under its name."""
    if (move := session.words.move_of(enemy)).text:
        figures = move_figures(session.words, session.content.enemies[enemy.kind], move)
        canvas.print(column, 2, shortened([" ", figures, " "], canvas.width - column))
