"""Rows of the order panel."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.engine.commands import Command, Refusal
from game.sunset.actions.scout import Scout
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.weighing import PAGE, Weighing
from game.ui.spans import Line, Span, Words, recoloured, styled, wrap
from game.ui.widgets.buttons import button
from game.ui.widgets.table import spread

CAP_WIDTH = 2


def choice(desk: Desk, weighing: Weighing, index: int, line: Line) -> Line:
    """A variant: one click chooses it, and another gives it. If it is refused, it is dimmed and says why."""

    def click() -> None:
        if weighing.index == index:
            desk.confirm()
        else:
            weighing.index = index

    chosen = weighing.index == index
    if isinstance(plan := desk.play.plan(weighing.commands[index]), Refusal):
        reason = styled(desk.play.words.refusal(plan), "warn")
        line = [
            replace(span, tip=lambda: [reason]) for span in recoloured(line, "dim" if chosen else "disabled")
        ]
    return [replace(span, click=click, bg="selected" if chosen else None) for span in line]


def paged(desk: Desk, weighing: Weighing, width: int, label: Callable[[int], Words]) -> Iterator[Words]:
    """The variants a page at a time, so that what the chosen one does stays in view."""
    app, count, first = desk.play.app, len(weighing.commands), weighing.index // PAGE * PAGE
    for index in range(first, min(count, first + PAGE)):
        cap = app.cap(str(index - first + 1)) if count > 1 else ""
        for number, row in enumerate(wrap(label(index), width - CAP_WIDTH)):
            line: Words = [Span(("" if number else cap).ljust(CAP_WIDTH), "accent"), row]
            yield choice(desk, weighing, index, spread(line, "", width))
    if count > PAGE:
        more = app.tr("more ({page} of {pages})", page=first // PAGE + 1, pages=-(-count // PAGE))
        pages = app.tr("This page of choices, and how many pages there are.")
        yield styled(button(app, "right", more, tip=lambda: [pages]), "dim")


def variant_label(desk: Desk, command: Command) -> Line:
    play = desk.play
    if isinstance(command, Scout) and command.lot == desk.selection.lot:
        return play.app.say("Scout around here: {who}", who=play.words.person(command.who))
    return play.words.label(command)
