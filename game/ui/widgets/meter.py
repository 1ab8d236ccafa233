"""Quantities at a glance."""

from game.ui.spans import Line, Span, Tip, Tone


def meter(value: float, most: float, width: int, tone: Tone = "accent", tip: Tip | None = None) -> Line:
    """A bar that is empty only at nothing, and full only at the most."""
    if value <= 0 or value >= most:
        filled = 0 if value <= 0 else width
    else:
        filled = max(1, min(width - 1, round(width * value / most)))
    return [Span("▬" * filled, tone, tip=tip), Span("▭" * (width - filled), "track", tip=tip)]


def pips(value: int, most: int, tone: Tone = "text", tip: Tip | None = None) -> Line:
    return [Span("●" * value, tone, tip=tip), Span("○" * (most - value), "dim", tip=tip)]
