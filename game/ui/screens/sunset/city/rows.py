"""Rows of the order panel."""

from dataclasses import replace

from game.engine.records import Refusal
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.weighing import Weighing
from game.ui.spans import Line, recoloured, styled


def choice(desk: Desk, weighing: Weighing, index: int, line: Line) -> Line:
    """A variant: one click chooses it, and another gives it. If it is refused, it is dimmed and says why."""

    def click() -> None:
        if weighing.index == index:
            desk.confirm()
        weighing.index = index

    chosen = weighing.index == index
    if isinstance(plan := desk.play.plan(weighing.commands[index]), Refusal):
        reason = styled(desk.play.words.refusal(plan), "warn")
        line = [
            replace(span, tip=lambda: [reason]) for span in recoloured(line, "dim" if chosen else "disabled")
        ]
    return [replace(span, click=click, bg="selected" if chosen else None) for span in line]
