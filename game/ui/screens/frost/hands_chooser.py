"""Lets the player choose what to hold for the next test, in place of the best."""

from functools import partial

from game.frost.rules.hands import HANDS
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, joined
from game.ui.widgets.menu import Entry


def holdable(session: FrostSession) -> list[str]:
    items = session.content.items
    return [good for good in session.view.goods if good in items and items[good].hands]


def hands_chooser(session: FrostSession, opener: str) -> Chooser:
    app, items = session.app, session.content.items

    def hold(hands: tuple[str, ...] | None) -> None:
        session.hands = hands

    def toggle(item: str) -> None:
        held = session.hands or ()
        hands = [each for each in held if each != item] if item in held else [*held, item]
        while sum(items[each].hands for each in hands) > HANDS:
            del hands[0]
        hold(tuple(hands))

    def mark(on: bool) -> Span:
        return Span("[x] " if on else "[ ] ", "bright" if on else "dim")

    def entries() -> list[Entry]:
        things = [
            Entry(
                [mark(item in (session.hands or ())), session.icon(item), session.words.item(item)],
                partial(toggle, item),
            )
            for item in holdable(session)
        ]
        return [
            Entry([mark(session.hands is None), app.tr("The best for each test")], partial(hold, None)),
            Entry([mark(session.hands == ()), app.tr("Empty hands")], partial(hold, ())),
            *things,
            Entry(Span(app.tr("Done"), "accent"), app.pop),
        ]

    intro = app.tr("You have two hands. A choice of your own lasts for one test.")
    notes = [[], [], *(joined(" · ", session.words.details(items[item])) for item in holdable(session)), []]
    return Chooser(app, app.tr("Hands"), entries, opener=opener, intro=intro, align="nl", notes=notes)
