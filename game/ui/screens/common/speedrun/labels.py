"""This puts a speedrun's times, leads and records into words."""

from game.content.text import Catalogue
from game.speedrun.race import NewRecords, Split
from game.storage.replay import Summary
from game.ui.spans import Span, Words


def format_time(ms: int, *, tenths: bool = True) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    whole = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"
    return f"{whole}.{ms % 1000 // 100}" if tenths else whole


def time_against_best(split: Split) -> Span:
    """Returns the time gained or lost. A best segment has a star, so that colour is not its only sign."""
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


def new_record(tr: Catalogue, records: NewRecords) -> Words:
    """Announces the records that a run has set, or returns no text if it has set none."""
    if records.time and records.turns:
        text = tr("A new record by time and by turns")
    elif records.time or records.turns:
        text = tr("A new record by time") if records.time else tr("A new record by turns")
    else:
        return ""
    return Span(text, "accent", bold=True)


def record_warnings(tr: Catalogue, run: Summary) -> list[Span]:
    """Returns a mark for the most serious reason that keeps the run from a record, if there is one."""
    for applies, mark, why in (
        (run.developer, tr("developer"), tr("A developer's run sets no record.")),
        (run.practice, tr("practice"), tr("A run taken over from a replay sets no record.")),
        (run.altered, tr("altered"), tr("The rules or the content changed in the middle of the run.")),
        (run.continued, tr("continued"), tr("A continued run can set a record by turns, but not by time.")),
    ):
        if applies:
            return [Span(mark, "warn", tip=[why].copy)]
    return []
