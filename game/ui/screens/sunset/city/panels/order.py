"""The order that is being weighed: its variants, and all that it would do."""

from collections.abc import Iterator

from game.city.clock import Phase
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.panels.details import details, price
from game.ui.screens.sunset.city.panels.fight import fight_rows
from game.ui.screens.sunset.city.panels.items import item_rows
from game.ui.screens.sunset.city.panels.risks import risks
from game.ui.screens.sunset.city.panels.rows import paged, variant_label
from game.ui.screens.sunset.city.panels.shoring import errand_rows
from game.ui.screens.sunset.city.panels.take import take_rows
from game.ui.screens.sunset.city.turn_end import last_stop, outside, spends_last_ap
from game.ui.screens.sunset.city.weighing import FightWeighing, TakeWeighing, UseWeighing, Weighing, weigh
from game.ui.spans import Line, Span, Words, styled
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.stack import Block

WEIGHING_ROWS = 15


def order_block(desk: Desk, weighing: Weighing, width: int) -> Block:
    play, tr, plan = desk.play, desk.play.app.tr, weighing.plan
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
        lines = list(
            paged(desk, weighing, width, lambda index: variant_label(desk, weighing.commands[index]))
        )
        lines += details(play, weighing.command, plan) if isinstance(plan, Preview) else []
    if obstacle := desk.obstacle(weighing):
        lines.append(styled(obstacle, "warn"))
    if isinstance(plan, Preview) and spends_last_ap(play.view, plan):
        lines.append(Span(tr("The last AP: this ends the turn."), "accent"))
    lines += button_rows(_buttons(desk, weighing), width)
    note = styled(price(play, plan), "text") if isinstance(plan, Preview) and not plan.take else ""
    return Block(weighing.kind, tr(KINDS[weighing.kind].title), lines, note, WEIGHING_ROWS)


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
