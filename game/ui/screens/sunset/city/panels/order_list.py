"""While no order is open: the advice, and the orders that make sense now."""

from functools import partial

from game.engine.commands import Command
from game.sunset.ai.take import Take
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.advice.counsel import Advice
from game.ui.screens.sunset.city.advice.worries import worry
from game.ui.screens.sunset.city.desk import ADVISED_FIRST, Desk
from game.ui.screens.sunset.city.orders import KINDS, first_variant
from game.ui.screens.sunset.city.panels.details import brief, details, price
from game.ui.screens.sunset.city.panels.rows import variant_label
from game.ui.screens.sunset.city.targets import best_odds
from game.ui.screens.sunset.city.weighing import best_fight
from game.ui.spans import (
    Line,
    Span,
    Words,
    clickable,
    length,
    plain,
    recoloured,
    shortened,
    styled,
    wrap,
)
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
    listed = _ALWAYS_LISTED[bool(desk.selection.squad.here.held)]
    for kind in KINDS:
        command = _opens_on(desk, kind, advice)
        if command and isinstance(plan := desk.play.plan(command), Preview):
            lines.append(_offered(desk, kind, command, plan, width, advised=kind == advice.kind))
        elif isinstance(command, Take) and (odds := best_odds(desk.play, command)):
            bolder = Span(app.tr("only at {odds}%", odds=odds), "warn", tip=partial(_too_bold, desk))
            lines.append(spread(button(app, "city.take", app.tr(KINDS[kind].title)), bolder, width))
        elif kind in listed:
            obstacle = desk.play.obstacle(command) if command else app.tr(KINDS[kind].none)
            assert obstacle
            dimmed = button(app, f"city.{kind}", app.tr(KINDS[kind].title), obstacle)
            reason = recoloured(obstacle, "disabled")
            whole: Words = [dimmed, "  ", reason]
            line = whole if length(whole) > width else spread(dimmed, reason, width)
            lines.append(styled(line, tip=dimmed[0].tip))
    note = button(app, "confirm", app.tr("as advised")) if advice.kind or advice.command else ""
    return Block("orders", app.tr("Orders"), lines, note, least)


def _opens_on(desk: Desk, kind: str, advice: Advice) -> Command | None:
    if kind == "fight":
        squad = desk.selection.squad
        return None if squad.here.held else best_fight(desk.play, squad.fights())
    advised = kind in ADVISED_FIRST and kind == advice.kind
    return first_variant(desk.selection, kind, advice.command if advised else None)


def _too_bold(desk: Desk) -> list[Words]:
    line = desk.play.app.tr(
        "They cannot begin at the least odds that you last chose, {odds}%.", odds=desk.play.least_odds
    )
    return [line]


def _offered(desk: Desk, kind: str, command: Command, plan: Preview, width: int, *, advised: bool) -> Line:
    play = desk.play
    several = kind == "use" and len(desk.selection.squad.usable()) > 1
    general = kind in _PLAIN or (several and not advised)
    title = play.app.tr(KINDS[kind].title) if general else plain(play.words.deed(command))
    shown = [Span(span.text, span.tone or "dim") for span in brief(play, command, plan)]
    room = max(width // 2, width - length(shown) - 4)
    name = shortened(Span(title, "bright" if advised else None, advised), room)
    label = button(play.app, f"city.{kind}", name)
    return clickable(spread(label, shown, width), label[0].click, partial(_tip, desk, kind))


def _tip(desk: Desk, kind: str) -> list[Words]:
    play, command = desk.play, _opens_on(desk, kind, desk.outlook.advice)
    if not command or not isinstance(plan := play.plan(command), Preview):
        return []
    return [
        [variant_label(desk, command), " · ", price(play, plan)],
        *details(play, command, plan),
    ]
