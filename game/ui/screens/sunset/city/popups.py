"""The city has three popups: all orders, what needs attention, and who takes part."""

from functools import partial

from game.sunset.actions.restore_at_dawn import RestoreAtDawn
from game.sunset.preview import Preview
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.sunset.city.alerts import alert_line, alerts
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import TakeDraft, draft_order
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.panels.preview import ap_cost, brief_preview
from game.ui.screens.sunset.city.survivor_cards import ailments
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Click, Span, Words
from game.ui.widgets.menu import Entry

_OTHER_ACTIONS = (
    "next_place",
    "zoom",
    "signs",
    "pick",
    "sheet",
    "squads",
    "in_force",
    "attention",
    "overlay",
    "log",
    "undo",
    "end_turn",
    "hold_on",
)


def _closing(controller: OrderController, then: Click) -> Click:
    def close() -> None:
        controller.session.app.pop()
        then()

    return close


def all_orders(controller: OrderController) -> Chooser:
    session, app = controller.session, controller.session.app

    def order(kind: str) -> Entry:
        draft = draft_order(controller.selection, kind, controller.advised(kind))
        reason = controller.obstacle(draft)
        plan = draft.plan if draft.commands else None
        note: Words = (
            [ap_cost(session, plan), "  ", brief_preview(session, draft.command, plan)]
            if isinstance(plan, Preview)
            else reason or ""
        )
        if isinstance(draft, TakeDraft):  # Other odds, or another building, may do.
            reason = None
        choose = _closing(controller, partial(controller.open, kind))
        return Entry(app.tr(KINDS[kind].title), choose, [note], reason, action=f"city.{kind}")

    def other(action: str) -> Entry:
        label = app.tr(app.keymap.labels[action])
        return Entry(
            app.tr.capitalize(label), _closing(controller, partial(app.perform, action)), action=action
        )

    walks = controller.regroup_walks
    gather = Entry(
        app.tr("Regroup"),
        _closing(controller, partial(controller.regroup, walks)),
        [app.tr("Everyone who is free walks to the cursor.")],
        None if walks else app.tr("Nobody elsewhere is free to come."),
    )
    restores = session.view.restores_weapons
    restoring = Entry(
        app.tr("Repair weapons at dawn"),
        _closing(controller, partial(session.give, RestoreAtDawn(not restores))),
        [app.tr("On: it uses spare Materials.") if restores else app.tr("Off: weapons wait for an order.")],
    )
    entries = [
        *(order(kind) for kind in KINDS if kind != "act" or session.content.has_actions),
        gather,
        restoring,
        *(other(f"city.{name}") for name in _OTHER_ACTIONS),
    ]
    return Chooser(
        app, app.tr("All orders"), lambda: entries, opener="city.orders", align="ln", numbered=False
    )


def attention(controller: OrderController) -> Chooser:
    app = controller.session.app
    entries = [
        Entry(alert_line(it), _closing(controller, partial(controller.go_to_alert, it)))
        for it in alerts(controller.session)
    ]
    intro = "" if entries else app.tr("Nothing needs attention.")
    return Chooser(app, app.tr("Attention"), lambda: entries, opener="city.attention", intro=intro)


def picker(controller: OrderController) -> Chooser:
    session, app, selection = controller.session, controller.session.app, controller.selection

    def entries() -> list[Entry]:
        made = []
        for each in selection.members:
            name, vitals = session.words.person(each.id), Vitals(session, each)
            worst = [it.word for it in ailments(session, each)[:1]]
            figures: list[Words] = [vitals.ap(), vitals.health(), vitals.will(), worst]
            mark = Span("[x] ", "bright") if each.id in controller.taking_part else Span("[ ] ", "dim")
            made.append(Entry([mark, name], partial(controller.pick, each.id), figures))
        return [*made, Entry(Span(app.tr("Done"), "accent"), app.pop)]

    intro = app.tr("Orders go to those who are picked. Walk them away, and they are a squad of their own.")
    header, align = ["", app.tr("AP"), app.tr("Health"), app.tr("Will"), ""], "nlrrl"
    return Chooser(
        app, app.tr("Who takes part"), entries, opener="city.pick", intro=intro, header=header, align=align
    )
