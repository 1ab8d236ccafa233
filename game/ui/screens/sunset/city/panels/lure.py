"""A lure's choices are which pack, and whether to split it or where to lead it."""

from collections.abc import Iterator
from functools import partial

from game.sunset.actions.lure import Lure
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import LureDraft
from game.ui.screens.sunset.city.panels.rows import switch_rows, variant_page
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, styled


def lure_rows(controller: OrderController, draft: LureDraft, width: int) -> list[Words]:
    session, app = controller.session, controller.session.app

    def label(index: int) -> Words:
        lot, pack = draft.packs[draft.commands[index].pack]
        line = app.say(
            "A pack of {count} here" if lot == controller.selection.lot else "A pack of {count} at {place}",
            count=len(pack.enemies),
            place=session.words.place(lot),
        )
        attacking = "" if pack.target is None else Span(", " + app.tr("attacking"), "bad")
        return styled([line, attacking], tip=lambda: [session.words.enemies(pack.enemies)])

    ways = [
        (_way_name(session, draft, it), it == draft.command, partial(draft.lead, it)) for it in draft.ways
    ]
    about = app.tr("Split the pack where it stands, or lead all of it to another lot.")
    return [
        *variant_page(controller, draft, width, label, turns_with="down"),
        *switch_rows(app, ("left", "right"), ways, about, width),
        *_limits(session, draft),
        app.say("Lured by {who}", who=session.words.person(draft.command.who)),
    ]


def _limits(session: SunsetSession, draft: LureDraft) -> Iterator[Words]:
    tr, (_, pack) = session.app.tr, draft.packs[draft.command.pack]
    if pack.id in draft.too_large:
        yield Span(tr("Too many to lead away."), "warn")
    once = tr("One try a day at each pack.") if pack.target is None else tr("One try a day at each attack.")
    yield Span(once, "dim")


def _way_name(session: SunsetSession, draft: LureDraft, lure: Lure) -> str:
    """Names a lot by its side, since neighbours often share a name."""
    tr, place = session.app.tr, session.view.layout.place
    if lure.to is None:
        return tr("split it")
    (x, y), (to_x, to_y) = place(draft.packs[lure.pack][0]), place(lure.to)
    if x != to_x:
        return tr("lead east") if to_x > x else tr("lead west")
    return tr("lead south") if to_y > y else tr("lead north")
