"""The orders that make sense now or, once one is opened, its variants and all that it would do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.city.clock import Phase
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.advice import advise
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.details import brief, details, price, risks
from game.ui.screens.sunset.city.fight_panel import fight_rows
from game.ui.screens.sunset.city.figures import names
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.perils import outside, spends_last_ap
from game.ui.screens.sunset.city.rows import choice, spread
from game.ui.screens.sunset.city.weighing import FightWeighing, Weighing, weigh
from game.ui.spans import Line, Span, Words, recoloured, styled, wrap
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.stack import Block

LEAST_ROWS = 7
_ALWAYS_LISTED = {False: ("scout", "fight", "search", "capture"), True: ("scout", "barricade")}
"""Even when refused: away from a held building, and in one."""


def order_block(desk: Desk, width: int) -> Block:
    play, tr = desk.play, desk.play.app.tr
    if not (weighing := desk.weighing or desk.journey):
        return Block("orders", tr("Orders"), [*_listed(desk, width), _advice(desk)], least=LEAST_ROWS)
    plan, follow = weighing.plan, None
    if isinstance(weighing, FightWeighing):
        lines = fight_rows(desk, weighing, width)
    elif weighing.kind in ("walk", "drive"):
        lines = list(_journey(desk, weighing))
    else:
        lines, follow = _variants(desk, weighing, width)
        lines += details(play, weighing.command, plan) if isinstance(plan, Preview) else []
    if obstacle := desk.obstacle(weighing):
        lines.append(styled(obstacle, "warn"))
    if isinstance(plan, Preview) and spends_last_ap(play.view, plan):
        lines.append(Span(tr("The last AP: this ends the turn."), "accent"))
    lines += button_rows(_buttons(desk, weighing), width)
    note = styled(price(play, plan), "text") if isinstance(plan, Preview) else ""
    return Block(weighing.kind, tr(KINDS[weighing.kind].title), lines, note, LEAST_ROWS, follow=follow)


def _listed(desk: Desk, width: int) -> Iterator[Words]:
    app, advised = desk.play.app, advise(desk.selection).kind
    for kind in KINDS:
        weighing = weigh(desk.selection, kind)
        obstacle, action = desk.obstacle(weighing), f"city.{kind}"
        if obstacle is None and isinstance(plan := weighing.plan, Preview):
            label = Span(app.tr(KINDS[kind].title), "bright" if kind == advised else None, kind == advised)
            line = spread(button(app, action, label), styled(brief(desk.play, plan), "dim"), width)
            tip = partial(_tip, desk, weighing, plan)
            yield [replace(span, click=line[0].click, tip=tip) for span in line]
        elif obstacle and kind in _ALWAYS_LISTED[bool(desk.selection.squad.here.held)]:
            dimmed = button(app, action, app.tr(KINDS[kind].title), obstacle)
            yield styled(spread(dimmed, recoloured(obstacle, "disabled"), width), tip=dimmed[0].tip)


def _tip(desk: Desk, weighing: Weighing, plan: Preview) -> list[Words]:
    play = desk.play
    return [
        [play.words.label(weighing.command), " · ", price(play, plan)],
        *details(play, weighing.command, plan),
    ]


def _advice(desk: Desk) -> Line:
    advice = advise(desk.selection)
    key = Span(desk.play.app.cap("confirm") + " " if advice.kind else "", "accent")
    return styled([key, advice.line], "info", click=partial(desk.take_up, advice))


def _variants(desk: Desk, weighing: Weighing, width: int) -> tuple[list[Words], int]:
    """The lines, and which of them ends the chosen variant."""
    play, chosen = desk.play, 0
    lines: list[Words] = []
    for index, command in enumerate(weighing.commands):
        cap = play.app.cap(str(index + 1)) if index < 9 and len(weighing.commands) > 1 else ""
        for number, row in enumerate(wrap(play.words.label(command), width - 2)):
            line: Words = [Span(("" if number else cap).ljust(2), "accent"), row]
            lines.append(choice(desk, weighing, index, spread(line, "", width)))
        chosen = len(lines) - 1 if index == weighing.index else chosen
    return lines, chosen


def _journey(desk: Desk, weighing: Weighing) -> Iterator[Words]:
    play, view, plan = desk.play, desk.play.view, weighing.plan
    say = play.app.say
    if not isinstance(plan, Preview):
        return
    yield say("To {place}", place=play.words.place(plan.stops[-1]))
    legs = min(view.survivors[who].ap for who in plan.who if view.survivors[who].able)
    if plan.ap > legs:
        yield styled(say("Too far for this turn: it goes on by itself."), "dim")
    if plan.cost:
        yield say("Costs {cost}", cost=play.words.resources(plan.cost))
    yield from risks(play, plan)
    if left := [each.id for each in desk.selection.members if each.id not in plan.who]:
        yield styled(say("Left behind: {names}", names=names(play, left)), "warn")
    stop = plan.stops[:legs][-1] if plan.ap else plan.stops[-1]
    if view.phase is Phase.EVENING and outside(view, dict.fromkeys(plan.who, stop)):
        yield styled(say("Too far out to get in for the night."), "bad")


def _buttons(desk: Desk, weighing: Weighing) -> list[Line]:
    app, selection = desk.play.app, desk.selection
    verb = (
        app.tr(app.keymap.labels[f"city.{weighing.kind}"])
        if weighing.kind in ("walk", "drive")
        else app.tr("do it")
    )
    buttons = [button(app, "confirm", verb, desk.obstacle(weighing))]
    if weighing.kind == "walk":
        for kind in ("drive", "scout", "use"):
            other = weigh(selection, kind)
            if other.commands and isinstance(other.plan, Preview) and other.plan.lot == selection.cursor:
                buttons.append(button(app, f"city.{kind}"))
        if selection.cursor in desk.play.view.squads():
            buttons.append(button(app, "next", app.tr("select them")))
    return [*buttons, button(app, "back")]
