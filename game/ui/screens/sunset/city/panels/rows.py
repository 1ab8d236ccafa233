"""These functions lay out an order's variants as rows."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from game.engine.commands import Command, Refusal
from game.sunset.actions.act import Act
from game.sunset.actions.scout import Scout
from game.ui.app import App
from game.ui.narration.sunset.labels import actors_of, done_by
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import PAGE_SIZE, OrderDraft
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Click, Line, Span, Words, length, recoloured, shortened, styled, wrap
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.table import spread

KEY_WIDTH = 2
_LAST_DIGIT = 9


def key_cap(app: App, number: int) -> Span:
    return Span(app.key_label(str(number)) + " " if number <= _LAST_DIGIT else "", "accent")


def switch_rows(
    app: App, keys: tuple[str, str], options: Sequence[tuple[str, bool, Click]], about: str, width: int
) -> list[Line]:
    """Lays out options that two keys step through. Each has a name, whether it is chosen, and a click."""
    caps = Span("".join(map(app.key_label, keys)) + " ", "accent")
    buttons = [
        shortened(
            Span(
                name,
                "bright" if chosen else "dim",
                False,
                "inspected" if chosen else None,
                lambda: [about],
                click,
            ),
            width - length(caps),
        )
        for name, chosen, click in options
    ]
    rows = button_rows(buttons, width - length(caps))
    return [[Span(" " * length(caps)) if number else caps, *row] for number, row in enumerate(rows)]


def variant_row(controller: OrderController, draft: OrderDraft, index: int, line: Line) -> Line:
    """Makes a variant's row. One click chooses it and another gives it. A refused one says why."""

    def click() -> None:
        if draft.index == index:
            controller.confirm()
        else:
            draft.index = index

    chosen = draft.index == index
    if isinstance(plan := controller.session.plan(draft.commands[index]), Refusal):
        reason = styled(controller.session.words.refusal(plan), "warn")
        line = [
            replace(span, tip=lambda: [reason]) for span in recoloured(line, "dim" if chosen else "disabled")
        ]
    return [replace(span, click=click, bg="selected" if chosen else None) for span in line]


def variant_page(
    controller: OrderController,
    draft: OrderDraft,
    width: int,
    label: Callable[[int], Words],
    turns_with: str = "right",
) -> Iterator[Words]:
    """Yields one page of variants, so that the chosen one's preview stays in view."""
    app, count, first = controller.session.app, len(draft.commands), draft.index // PAGE_SIZE * PAGE_SIZE
    for index in range(first, min(count, first + PAGE_SIZE)):
        cap = app.key_label(str(index - first + 1)) if count > 1 else ""
        for number, row in enumerate(wrap(label(index), width - KEY_WIDTH)):
            line: Words = [Span(("" if number else cap).ljust(KEY_WIDTH), "accent"), row]
            yield variant_row(controller, draft, index, spread(line, "", width))
    if count > PAGE_SIZE:
        more = app.tr("more ({page} of {pages})", page=first // PAGE_SIZE + 1, pages=-(-count // PAGE_SIZE))
        pages = app.tr("This page of choices, and how many pages there are.")
        yield styled(button(app, turns_with, more, tip=lambda: [pages]), "dim")


def variant_label(controller: OrderController, command: Command) -> Line:
    session = controller.session
    if isinstance(command, Scout) and command.lot == controller.selection.lot:
        return session.app.say("Scout around here: {who}", who=session.words.person(command.who))
    words = session.words
    label = done_by(words, words.action_label(command), words.people(actors_of(command)))
    return [*label, *_terms(session, command)] if isinstance(command, Act) else label


def _terms(session: SunsetSession, act: Act) -> Line:
    """Returns what tells one special action from another: the dead at its target, and its price."""
    parts: list[Words] = []
    if act.target is not None and (dead := session.view.lots[act.target].enemies):
        count = session.app.tr("{count} dead", count=len(dead))
        parts.append(Span(count, tip=lambda: [session.words.enemies(dead)]))
    if cost := session.content.owners[act.owner].actions[act.action].cost:
        parts.append(session.words.resources(cost))
    return styled([[" · ", part] for part in parts], "dim")
