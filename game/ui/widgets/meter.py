"""Meters and pips show a quantity as a bar or as dots."""

from game.ui.spans import Line, Span, Tip, Tone


def meter(value: float, most: float, width: int, tone: Tone = "accent") -> Line:
    """Returns a bar that is empty only at zero, and full only at `most`."""
    if value <= 0 or value >= most:
        filled = 0 if value <= 0 else width
    else:
        filled = max(1, min(width - 1, round(width * value / most)))
    return [Span("▬" * filled, tone), Span("▭" * (width - filled), "track")]


def pips(value: int, most: int, tone: Tone = "text", tip: Tip | None = None) -> Line:
    return [Span("●" * value, tone, tip=tip), Span("○" * (most - value), "dim", tip=tip)]
