"""Buttons: each shows its key, and a click on it does what the key does."""

from collections.abc import Sequence
from functools import partial

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.spans import Line, Span, Tip, Tone, Words, joined, length, plain, recoloured, styled

GAPS = (3, 2)


def button(
    app: App, action: str, label: Words | None = None, reason: Words | None = None, tip: Tip | None = None
) -> Line:
    """With a `reason` it is dimmed and says why. A click still reaches the screen, as its key would."""
    cap = app.cap(action)
    line: Words = [Span(cap + " " if cap else "", "accent"), label or app.tr(app.keymap.labels[action])]
    click = partial(app.perform, action)
    if reason is None:
        return styled(line, tip=tip, click=click)
    return styled(
        recoloured(line, "disabled"),
        tip=lambda: [styled(reason, "warn"), *(tip() if tip else ())],
        click=click,
    )


def button_rows(buttons: Sequence[Line], width: int) -> list[Line]:
    """As few rows as will hold them, spaced as widely as that allows."""
    return min((_packed(buttons, width, gap) for gap in GAPS), key=len)


def _packed(buttons: Sequence[Line], width: int, gap: int) -> list[Line]:
    rows: list[list[Line]] = []
    used = width
    for line in buttons:
        if used + gap + length(line) > width:
            rows.append([])
            used = -gap
        rows[-1].append(line)
        used += gap + length(line)
    return [joined(" " * gap, row) for row in rows]


def key_bar(canvas: Canvas, buttons: Sequence[Line], most_rows: int = 3, bg: Tone = "bar") -> Canvas:
    """Draws along the bottom, and returns the room above.

    It wraps; past `most_rows`, the last buttons fold down to their keys, with their labels as tooltips.
    """
    shown = list(buttons)
    rows = button_rows(shown, canvas.width - 2)
    for index in reversed(range(len(shown))):
        if len(rows) <= most_rows:
            break
        shown[index] = _folded(shown[index])
        rows = button_rows(shown, canvas.width - 2)
    above, bar = canvas.split_y(canvas.height - len(rows))
    bar.fill(bg)
    for y, row in enumerate(rows):
        bar.print(1, y, row)
    return above


def _folded(line: Line) -> Line:
    cap, *label = line
    if not cap.text:
        return line
    return [
        Span(cap.text.strip(), cap.tone, click=cap.click, tip=lambda: [plain(label), *(cap.tip or list)()])
    ]
