"""While no order is open: the advice, and the orders that make sense now."""

from functools import partial

from game.sunset.preview import Preview
from game.ui.screens.sunset.city.advice.worries import worry
from game.ui.screens.sunset.city.desk import ADVISED_FIRST, Desk
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.panels.details import brief, details, price
from game.ui.screens.sunset.city.panels.rows import variant_label
from game.ui.screens.sunset.city.weighing import TakeWeighing, Weighing, weigh
from game.ui.spans import Line, Span, Words, clickable, length, plain, recoloured, shortened, styled, wrap
from game.ui.widgets.buttons import button
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

LEAST_ROWS = 7
_PLAIN = ("take", "shore", "scout", "fight", "barricade", "drive", "lure")
"""Listed by their kind. The others are listed by their first variant."""
_ALWAYS_LISTED = {False: ("scout", "fight", "search", "capture"), True: ("scout", "barricade")}
"""Even when refused: away from a held building, and in one."""


def order_list(desk: Desk, width: int) -> Block:
    app, advice = desk.play.app, desk.outlook.advice
    lines: list[Words] = [styled(["► ", advice.line], "info", click=partial(desk.take_up, advice))]
    if trouble := worry(desk.play):
        lines.insert(0, styled(["! ", trouble.line], "warn", click=partial(desk.take_up, trouble)))
    least = LEAST_ROWS + (len(wrap(lines[0], width)) if trouble else 0)
    for kind in KINDS:
        weighing = weigh(desk.selection, kind)
        if kind in ADVISED_FIRST:
            weighing.prefer(advice.command)
        if (obstacle := desk.obstacle(weighing)) is None:
            lines.append(_offered(desk, weighing, width, advised=kind == advice.kind))
        elif isinstance(weighing, TakeWeighing) and (odds := weighing.best_odds):
            bolder = Span(app.tr("only at {odds}%", odds=odds), "warn", tip=partial(_too_bold, desk))
            lines.append(spread(button(app, "city.take", app.tr(KINDS[kind].title)), bolder, width))
        elif kind in _ALWAYS_LISTED[bool(desk.selection.squad.here.held)]:
            dimmed = button(app, f"city.{kind}", app.tr(KINDS[kind].title), obstacle)
            reason = recoloured(obstacle, "disabled")
            whole: Words = [dimmed, "  ", reason]
            line = whole if length(whole) > width else spread(dimmed, reason, width)
            lines.append(styled(line, tip=dimmed[0].tip))
    note = button(app, "confirm", app.tr("as advised")) if advice.kind or advice.command else ""
    return Block("orders", app.tr("Orders"), lines, note, least)


def _too_bold(desk: Desk) -> list[Words]:
    line = desk.play.app.tr(
        "They cannot begin at the least odds that you last chose, {odds}%.", odds=desk.play.least_odds
    )
    return [line]


def _offered(desk: Desk, weighing: Weighing, width: int, *, advised: bool) -> Line:
    play, plan, kind = desk.play, weighing.plan, weighing.kind
    assert isinstance(plan, Preview)
    figure = styled(brief(play, weighing.command, plan), "dim")
    general = kind in _PLAIN or (kind == "use" and len(weighing.commands) > 1 and not advised)
    title = play.app.tr(KINDS[kind].title) if general else plain(play.words.deed(weighing.command))
    label = shortened(
        Span(title, "bright" if advised else None, advised), max(width // 2, width - length(figure) - 4)
    )
    line, tip = (
        spread(button(play.app, f"city.{kind}", label), figure, width),
        partial(_tip, desk, weighing, plan),
    )
    return clickable(line, line[0].click, tip)


def _tip(desk: Desk, weighing: Weighing, plan: Preview) -> list[Words]:
    play = desk.play
    return [
        [variant_label(desk, weighing.command), " · ", price(play, plan)],
        *details(play, weighing.command, plan),
    ]
