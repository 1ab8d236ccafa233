"""The city's three popups: all orders, what needs attention, and who takes part."""

from functools import partial

from game.sunset.preview import Preview
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.sunset.city.attention import alert_line, alerts
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.panels import roster
from game.ui.screens.sunset.city.panels.details import brief, price
from game.ui.screens.sunset.city.targets import best_odds
from game.ui.screens.sunset.city.weighing import TakeWeighing, weigh
from game.ui.spans import Click, Span, Words
from game.ui.widgets.menu import Entry

_BESIDES = ("next_place", "pick", "sheet", "squads", "attention", "overlay", "log", "undo", "end_turn")


def _closing(desk: Desk, then: Click) -> Click:
    def close() -> None:
        desk.play.app.pop()
        then()

    return close


def all_orders(desk: Desk) -> Chooser:
    play, app = desk.play, desk.play.app

    def order(kind: str) -> Entry:
        weighing = weigh(desk.selection, kind)
        reason = desk.obstacle(weighing)
        plan = weighing.plan if weighing.commands else None
        note: Words = (
            [price(play, plan), "  ", brief(play, weighing.command, plan)]
            if isinstance(plan, Preview)
            else reason or ""
        )
        if isinstance(weighing, TakeWeighing) and best_odds(play, weighing.command):
            reason = None
        choose = _closing(desk, partial(desk.open, kind))
        return Entry(app.tr(KINDS[kind].title), choose, [note], reason, action=f"city.{kind}")

    def other(action: str) -> Entry:
        label = app.tr(app.keymap.labels[action])
        return Entry(app.tr.capitalize(label), _closing(desk, partial(app.perform, action)), action=action)

    walks = desk.gathering
    gather = Entry(
        app.tr("Regroup"),
        _closing(desk, partial(desk.gather, walks)),
        [app.tr("Everyone who is free walks to the cursor.")],
        None if walks else app.tr("Nobody elsewhere is free to come."),
    )
    entries = [*map(order, KINDS), gather, *(other(f"city.{name}") for name in _BESIDES)]
    return Chooser(
        app, app.tr("All orders"), lambda: entries, opener="city.orders", align="ln", numbered=False
    )


def attention(desk: Desk) -> Chooser:
    app = desk.play.app
    entries = [Entry(alert_line(it), _closing(desk, partial(desk.attend, it))) for it in alerts(desk.play)]
    intro = "" if entries else app.tr("Nothing needs attention.")
    return Chooser(app, app.tr("Attention"), lambda: entries, opener="city.attention", intro=intro)


def picker(desk: Desk) -> Chooser:
    play, app, selection = desk.play, desk.play.app, desk.selection

    def entries() -> list[Entry]:
        made = []
        for each in selection.members:
            name, *figures = roster.row(play, each)
            mark = Span("[x] ", "bright") if each.id in selection.picked else Span("[ ] ", "dim")
            made.append(Entry([mark, name], partial(selection.toggle, each.id), figures))
        return [*made, Entry(Span(app.tr("Done"), "accent"), app.pop)]

    intro = app.tr("Orders go to those who are picked. Walk them away, and they are a squad of their own.")
    header, align = roster.header(play), roster.ALIGN
    return Chooser(
        app, app.tr("Who takes part"), entries, opener="city.pick", intro=intro, header=header, align=align
    )
