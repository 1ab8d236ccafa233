"""These functions join several things in one sentence."""

from collections.abc import Sequence

from game.content.text import Catalogue
from game.ui.spans import Line, Words, joined, say, spans, styled


def commas(parts: Sequence[Words]) -> Line:
    return joined(", ", parts)


def listed(tr: Catalogue, parts: Sequence[Words], most: int | None = None) -> Line:
    """Joins with commas and an "and". Past `most`, the rest are counted, and named in a tooltip."""
    if most is not None and len(parts) > most:
        shown, rest = parts[: most - 1], parts[most - 1 :]
        line = say(tr, "{some} and {count} more", some=commas(shown), count=len(rest))
        return styled(line, tip=lambda: [commas(parts)])
    if len(parts) < 2:
        return spans(parts)
    return say(tr, "{some} and {last}", some=commas(parts[:-1]), last=spans(parts[-1]))
