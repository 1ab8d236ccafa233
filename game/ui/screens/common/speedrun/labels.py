"""Times, leads and categories, in words."""

from game.content.text import Catalogue
from game.speedrun.race import Split
from game.storage.replay import Summary
from game.ui.spans import Span


def format_time(ms: int, *, tenths: bool = True) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    whole = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"
    return f"{whole}.{ms % 1000 // 100}" if tenths else whole


def time_against_best(split: Split) -> Span:
    """A best segment has a star as well as a colour of its own."""
    behind = split.behind
    text = "" if behind is None else ("+" if behind > 0 else "−") + format_time(abs(behind))
    if split.is_best_segment:
        return Span(f"{text} *".strip(), "accent", bold=True)
    return Span(text, "bad" if behind and behind > 0 else "good")


def lead_over_ghost(tr: Catalogue, lag: int | None) -> Span:
    if lag is None:
        return Span(tr("you have passed it"), "good")
    if lag < 0:
        return Span(tr("you lead by {count} {count:turn|turns}", count=-lag), "good")
    if lag > 0:
        return Span(tr("you lag by {count} {count:turn|turns}", count=lag), "bad")
    return Span(tr("you are level"), "text")


def record_warnings(tr: Catalogue, run: Summary) -> list[Span]:
    """What keeps a run from some record, with the gravest alone."""
    for holds, mark, why in (
        (run.developer, tr("developer"), tr("A developer's run sets no record.")),
        (run.practice, tr("practice"), tr("A run taken over from a replay sets no record.")),
        (run.altered, tr("altered"), tr("The rules or the content changed in the middle of the run.")),
        (run.continued, tr("continued"), tr("A continued run can set a record by turns, but not by time.")),
    ):
        if holds:
            return [Span(mark, "warn", tip=[why].copy)]
    return []
