"""How a choice in a scene is set out, and what came of it."""

from collections.abc import Sequence

from game.content.text import Catalogue
from game.effects.scenes import Outcome
from game.ui.narration.number_format import percent
from game.ui.spans import Line, Span, Tip, Words, joined, length, spans, styled
from game.ui.widgets.meter import meter

ODDS_BAR = 10


def choice_title(text: Line, notes: Sequence[Words]) -> Words:
    title = [Span(it.value, it.tone or "bright", bold=True, tip=it.tip) for it in text]
    return [title, "   " if notes else "", joined(Span(" · ", "dim"), notes)]


def outcome_preview(tr: Catalogue, outcome: Outcome, *known: Words) -> Line:
    """That a sequel will come is told, but not what it is."""
    sequel = tr("More will come of it.") if any(it.do == "later" for it in outcome.effects) else ""
    parts = [part for part in (*known, Span(sequel, "info")) if length(part)]
    return joined("  ", parts) or styled(tr("Nothing more."), "dim")


def success_and_failure(
    labels: tuple[str, str], stakes: Sequence[Words], chance: float | None = None, tip: Tip | None = None
) -> list[Line]:
    """What success brings, and what failure does, each with its share of the odds if those are given.

    A failure that cannot happen is left out.
    """
    lines = []
    for label, tone, stake in zip(labels, ("good", "bad"), stakes, strict=True):
        head: Words = Span(label.ljust(max(map(len, labels)) + 2), tone)
        if chance is not None:
            share = chance if tone == "good" else 1 - chance
            if not share and tone == "bad":
                continue
            figure = Span(f"{percent(share):>4} ", tone, bold=True, tip=tip)
            head = [meter(share, 1, ODDS_BAR, tone), " ", figure, head]
        lines.append(spans([head, stake]))
    return lines


def result_badge(tr: Catalogue, *, passed: bool) -> Line:
    word, tone = (tr("Success"), "good") if passed else (tr("Failure"), "bad")
    return [Span(f" {word} ", "background", bold=True, bg=tone), Span("  ")]
