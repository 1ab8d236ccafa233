"""This draws a line chart."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from msgspec import Struct
from PIL import Image, ImageDraw

from game.ui.art.picture import CELL_HEIGHT, CELL_WIDTH
from game.ui.canvas import Canvas
from game.ui.spans import Span, Tone, Words, length, spans
from game.ui.widgets.buttons import button_rows


class Series(Struct, frozen=True):
    name: str
    values: Sequence[int]
    tone: Tone


def chart(
    canvas: Canvas, series: Sequence[Series], label: Callable[[int], Words], bg: Tone = "panel"
) -> None:
    """Draws a chart in the rest of the canvas. `label` names a point by its index, for its tooltip."""
    count = max((len(line.values) for line in series), default=0)
    if not count:
        return
    values = [value for line in series for value in line.values]
    low, high = min(0, *values), max(1, *values)
    keys = [spans([Span(_stroke(index)[0], line.tone), " ", line.name]) for index, line in enumerate(series)]
    legend = button_rows(keys, canvas.width)
    area = canvas.take(canvas.rows_left - len(legend) - 1)
    scale, plot = area.split_x(max(len(str(low)), len(str(high))) + 1)
    if plot.width and plot.height > 1:
        scale.split_x(-1)[0].print(0, 0, str(high), "dim", align="right")
        scale.split_x(-1)[0].print(0, scale.height - 1, str(low), "dim", align="right")
        _plot(plot, series, count, low, high, bg)
        _add_tooltips(plot, series, count, label)
    else:
        canvas.frame.faults.append(f"cut off: a chart at {canvas.rect.x},{canvas.rect.y}")
    axis = canvas.take(1)
    end = axis.print(scale.width, 0, label(0), "dim")
    if count > 1 and end + length(label(count - 1)) < axis.width:
        axis.print(0, 0, label(count - 1), "dim", align="right")
    for row in legend:
        canvas.write(row, align="centre")


def _stroke(index: int) -> tuple[str, int]:
    """Returns a series' sample for the legend and its width, so that colour is not the only signal."""
    return ("━━", 2) if index % 2 == 0 else ("──", 1)


def _plot(plot: Canvas, series: Sequence[Series], count: int, low: int, high: int, bg: Tone) -> None:
    colour = plot.frame.colour
    width, height = plot.width * CELL_WIDTH, plot.height * CELL_HEIGHT
    image = Image.new("RGB", (width, height), colour(bg))
    pen = ImageDraw.Draw(image)
    top, bottom = CELL_HEIGHT // 2, height - CELL_HEIGHT // 2
    for y in np.linspace(top, bottom, 5):
        pen.point([(x, round(y)) for x in range(0, width, 3)], colour("line"))
    for index, line in enumerate(series):
        points = [
            (
                round(1 + (width - 3) * at / max(1, count - 1)),
                round(np.interp(value, (low, high), (bottom, top))),
            )
            for at, value in enumerate(line.values)
        ]
        pen.line(points, colour(line.tone), _stroke(index)[1])
        for x, y in points[-1:]:
            pen.rectangle((x - 1, y - 1, x + 1, y + 1), colour(line.tone))
    plot.picture(0, 0, np.asarray(image))


def _add_tooltips(plot: Canvas, series: Sequence[Series], count: int, label: Callable[[int], Words]) -> None:
    def tip(at: int) -> list[Words]:
        known = [line for line in series if at < len(line.values)]
        return [label(at), *(spans([Span(line.values[at], line.tone), " ", line.name]) for line in known)]

    nearest = [round((count - 1) * x / max(1, plot.width - 1)) for x in range(plot.width)]
    for at in sorted(set(nearest)):
        plot.region(nearest.index(at), 0, nearest.count(at), plot.height).hotspot(tip=partial(tip, at))
