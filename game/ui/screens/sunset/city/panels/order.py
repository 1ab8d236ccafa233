"""The orders that make sense now or, once one is opened, its variants and all that it would do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.city.clock import Phase
from game.engine.records import Command
from game.sunset.preview import Preview
from game.sunset.systems.scouting import Scout
from game.ui.screens.sunset.city.advice.worries import worry
from game.ui.screens.sunset.city.desk import CARING, Desk
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.panels.details import brief, details, price, risks
from game.ui.screens.sunset.city.panels.fight import fight_rows
from game.ui.screens.sunset.city.panels.items import item_rows
from game.ui.screens.sunset.city.panels.rows import paged
from game.ui.screens.sunset.city.panels.shoring import errand_rows
from game.ui.screens.sunset.city.panels.take import take_rows
from game.ui.screens.sunset.city.turn_end import last_stop, outside, spends_last_ap
from game.ui.screens.sunset.city.weighing import FightWeighing, TakeWeighing, UseWeighing, Weighing, weigh
from game.ui.spans import Line, Span, Words, length, plain, recoloured, shortened, styled, wrap
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

LEAST_ROWS, WEIGHING_ROWS = 7, 15
_PLAIN = ("take", "shore", "scout", "fight", "barricade", "drive", "lure")
"""Listed by their kind. The others are listed by their first variant."""
_ALWAYS_LISTED = {False: ("scout", "fight", "search", "capture"), True: ("scout", "barricade")}
"""Even when refused: away from a held building, and in one."""


def order_block(desk: Desk, width: int) -> Block:
    play, tr = desk.play, desk.play.app.tr
    if not (weighing := desk.weighing or desk.journey):
        return _idle_block(desk, width)
    plan = weighing.plan
    if isinstance(weighing, FightWeighing):
        lines = fight_rows(desk, weighing, width)
    elif isinstance(weighing, TakeWeighing):
        lines = take_rows(desk, weighing, width)
    elif isinstance(weighing, UseWeighing):
        lines = item_rows(desk, weighing, width)
    elif isinstance(plan, Preview) and plan.errands:
        lines = list(errand_rows(play, plan))
    elif weighing.kind in ("walk", "drive"):
        lines = list(_journey(desk, weighing))
    else:
        lines = list(paged(desk, weighing, width, lambda index: _label(desk, weighing.commands[index])))
        lines += details(play, weighing.command, plan) if isinstance(plan, Preview) else []
    if obstacle := desk.obstacle(weighing):
        lines.append(styled(obstacle, "warn"))
    if isinstance(plan, Preview) and spends_last_ap(play.view, plan):
        lines.append(Span(tr("The last AP: this ends the turn."), "accent"))
    lines += button_rows(_buttons(desk, weighing), width)
    note = styled(price(play, plan), "text") if isinstance(plan, Preview) and not plan.take else ""
    return Block(weighing.kind, tr(KINDS[weighing.kind].title), lines, note, WEIGHING_ROWS)


def _idle_block(desk: Desk, width: int) -> Block:
    app, advice = desk.play.app, desk.outlook.advice
    lines: list[Words] = [styled(["► ", advice.line], "info", click=partial(desk.take_up, advice))]
    if trouble := worry(desk.play):
        lines.insert(0, styled(["! ", trouble.line], "warn", click=partial(desk.take_up, trouble)))
    least = LEAST_ROWS + (len(wrap(lines[0], width)) if trouble else 0)
    for kind in KINDS:
        weighing = weigh(desk.selection, kind)
        if kind in CARING:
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
    return [replace(span, click=line[0].click, tip=tip) for span in line]


def _tip(desk: Desk, weighing: Weighing, plan: Preview) -> list[Words]:
    play = desk.play
    return [
        [_label(desk, weighing.command), " · ", price(play, plan)],
        *details(play, weighing.command, plan),
    ]


def _label(desk: Desk, command: Command) -> Line:
    play = desk.play
    if isinstance(command, Scout) and command.lot == desk.selection.lot:
        return play.app.say("Scout around here: {who}", who=play.words.person(command.who))
    return play.words.label(command)


def _journey(desk: Desk, weighing: Weighing) -> Iterator[Words]:
    play, view, plan = desk.play, desk.play.view, weighing.plan
    say = play.app.say
    if not isinstance(plan, Preview):
        return
    yield say("To {place}", place=play.words.place(plan.stops[-1]))
    stop = last_stop(view, plan)
    if stop != plan.stops[-1]:
        yield styled(say("Too far for this turn: it goes on by itself."), "dim")
    if plan.cost:
        yield say("Costs {cost}", cost=play.words.resources(plan.cost))
    yield from risks(play, plan)
    if left := [each.id for each in desk.selection.members if each.id not in plan.who]:
        yield styled(
            say("Left behind: {names}", names=play.words.names(left)),
            "dim" if desk.selection.picked else "warn",
        )
    if view.phase is Phase.EVENING and outside(view, dict.fromkeys(plan.who, stop)):
        yield styled(say("Too far out to get in for the night."), "bad")


def _buttons(desk: Desk, weighing: Weighing) -> list[Line]:
    app, selection = desk.play.app, desk.selection
    verb = app.tr("choose who") if weighing.has_next_step else app.tr("do it")
    if weighing.kind in ("walk", "drive"):
        verb = app.tr(app.keymap.labels[f"city.{weighing.kind}"])
    buttons = [button(app, "confirm", verb, desk.obstacle(weighing))]
    if weighing.kind == "walk":
        for kind in ("take", "drive", "scout", "use"):
            other = weigh(selection, kind)
            if other.commands and isinstance(other.plan, Preview) and other.plan.lot == selection.cursor:
                buttons.append(button(app, f"city.{kind}"))
        if selection.cursor in desk.play.view.squads():
            buttons.append(button(app, "next", app.tr("select them")))
        buttons.append(button(app, "city.next_place"))
    return [*buttons, button(app, "back")]
