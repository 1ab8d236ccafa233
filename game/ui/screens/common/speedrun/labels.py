"""This puts a speedrun's times, leads and records into words."""

from game.content.text import Catalogue
from game.speedrun.categories import ending_name
from game.speedrun.race import Race, Split
from game.speedrun.splits import format_time
from game.storage.replay import Summary
from game.ui.app import App
from game.ui.spans import Span, Words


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


def new_record(app: App, race: Race, run: Summary) -> Words:
    """Announces the records that a run has set, under its ending. It returns no text if it has set none."""
    tr, records = app.tr, race.new_records(run)
    if not (run.outcome and (records.time or records.turns)):
        return ""
    ending = ending_name(tr, app.library, run.campaign, run.outcome)
    if records.time and records.turns:
        text = tr("{ending}: best time and turns", ending=ending)
    elif records.time:
        text = tr("{ending}: best time", ending=ending)
    else:
        text = tr("{ending}: fewest turns", ending=ending)
    if run.outcome == race.course.goal:
        text = tr("A new record! {what}", what=text)
    return Span(text, "accent", bold=True)


def record_warnings(tr: Catalogue, run: Summary) -> list[Span]:
    """Returns a mark for the most serious reason that keeps the run from a record, if there is one."""
    for applies, mark, why in (
        (run.developer, tr("developer"), tr("A developer's run sets no record.")),
        (run.practice, tr("practice"), tr("A run taken over from a replay sets no record.")),
        (run.altered, tr("altered"), tr("The rules or the content changed in the middle of the run.")),
        (
            run.continued and run.category == "random",
            tr("continued"),
            tr("A continued run sets no random-seed record. It counts by turns, as a set seed."),
        ),
        (run.continued, tr("continued"), tr("A continued run can set a record by turns, but not by time.")),
    ):
        if applies:
            return [Span(mark, "warn", tip=[why].copy)]
    return []
