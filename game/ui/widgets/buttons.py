"""A button shows its key, and a click on it does what the key does."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.spans import Line, Span, Tip, Tone, Words, joined, length, plain, recoloured, styled

GAPS = (3, 2)


def button(
    app: App, action: str, label: Words | None = None, reason: Words | None = None, tip: Tip | None = None
) -> Line:
    """Makes a button. With a `reason` it is dimmed and says why, but a click still reaches the screen."""
    cap = app.key_label(action)
    click, label = partial(app.perform, action), label or app.tr(app.keymap.labels[action])
    key = Span(cap + " " if cap else "", "accent", tip=tip, click=click)
    if reason is None:
        return [key, *styled(label, tip=tip, click=click)]
    return styled(recoloured([key.text, label], "disabled"), tip=with_reason(tip, reason), click=click)


def with_reason(tip: Tip | None, reason: Words | None) -> Tip | None:
    """Returns a tooltip that begins with why its button or entry is dimmed, if it is."""
    return tip if reason is None else lambda: [styled(reason, "warn"), *(tip() if tip else ())]


def again_button(app: App, action: str) -> Line:
    """Returns the button of a key that was pressed too soon to count."""
    return button(app, action, Span(app.tr("press again"), "warn", bold=True))


def button_rows(buttons: Sequence[Line], width: int) -> list[Line]:
    """Lays buttons out in as few rows as will hold them, spaced as widely as that allows."""
    sizes = [length(line) for line in buttons]
    gap = min(GAPS, key=lambda gap: len(_row_starts(sizes, width, gap)))
    bounds = pairwise([*_row_starts(sizes, width, gap), len(sizes)])
    return [joined(Span(" " * gap), buttons[start:end]) for start, end in bounds]


def _row_starts(sizes: Sequence[int], width: int, gap: int) -> list[int]:
    starts, used = [], width
    for index, size in enumerate(sizes):
        if used + gap + size > width:
            starts.append(index)
            used = -gap
        used += gap + size
    return starts


def key_bar(canvas: Canvas, buttons: Sequence[Line], most_rows: int = 3, bg: Tone = "bar") -> Canvas:
    """Draws buttons along the bottom, and returns the room above."""
    return draw_key_rows(canvas, key_rows(buttons, canvas.width, most_rows), bg)


def key_rows(buttons: Sequence[Line], width: int, most_rows: int) -> list[Line]:
    """Lays out a key bar. Past `most_rows`, the last buttons show only their keys, with tooltips."""
    shown, sizes = list(buttons), [length(line) for line in buttons]
    for index in reversed(range(len(shown))):
        if len(_row_starts(sizes, width - 2, min(GAPS))) <= most_rows:
            break
        shown[index] = _folded(shown[index])
        sizes[index] = length(shown[index])
    return button_rows(shown, width - 2)


def draw_key_rows(canvas: Canvas, rows: Sequence[Line], bg: Tone = "bar") -> Canvas:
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
