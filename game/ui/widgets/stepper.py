"""A stepper shows a value between two arrows."""

from collections.abc import Callable
from functools import partial

from game.ui.spans import Line, Span, Words, length, spans


def stepper(
    value: Words, adjust: Callable[[int], object], width: int = 0, lower: bool = True, higher: bool = True
) -> Line:
    """Makes a stepper whose arrows call `adjust` with -1 or 1.

    For the keyboard, put it in a menu's entry with the same `adjust`.
    """
    spare = max(0, width - length(value))

    def arrow(text: str, step: int, possible: bool) -> Span:
        return Span(
            text,
            "accent" if possible else "disabled",
            click=partial(adjust, step) if possible else _ignore_click,
        )

    padded = [" " * (spare // 2), value, " " * (spare - spare // 2)]
    return spans([arrow(" ◄ ", -1, lower), padded, arrow(" ► ", 1, higher)])


def _ignore_click() -> None:
    """Takes a click on a disabled arrow, which would otherwise fall through to the row beneath."""
