"""These functions format a choice in a scene: its title, its odds and its result."""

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
    """Lists the known effects of an outcome. It says that a later scene will follow, but not which."""
    sequel = tr("More will come of it.") if any(it.do == "later" for it in outcome.effects) else ""
    parts = [part for part in (*known, Span(sequel, "info")) if length(part)]
    return joined("  ", parts) or styled(tr("Nothing more."), "dim")


def success_and_failure(
    labels: tuple[str, str], outcomes: Sequence[Words], chance: float | None = None, tip: Tip | None = None
) -> list[Line]:
    """Returns a line for success and one for failure, each with its chance if `chance` is given.

    A failure that cannot happen is left out.
    """
    lines = []
    for label, tone, outcome in zip(labels, ("good", "bad"), outcomes, strict=True):
        head: Words = Span(label.ljust(max(map(len, labels)) + 2), tone)
        if chance is not None:
            share = chance if tone == "good" else 1 - chance
            if not share and tone == "bad":
                continue
            percentage = Span(f"{percent(share):>4} ", tone, bold=True, tip=tip)
            head = [meter(share, 1, ODDS_BAR, tone), " ", percentage, head]
        lines.append(spans([head, outcome]))
    return lines


def result_badge(tr: Catalogue, *, passed: bool) -> Line:
    word, tone = (tr("Success"), "good") if passed else (tr("Failure"), "bad")
    return [Span(f" {word} ", "background", bold=True, bg=tone), Span("  ")]
