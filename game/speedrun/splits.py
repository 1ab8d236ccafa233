"""This works out a run's splits, and the times of the segments between them."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from game.speedrun.definitions import Course
from game.storage.pace import GainTime
from game.storage.records import won
from game.storage.replay import Summary

Splits: TypeAlias = Sequence[GainTime | None]
"""There is one for each of the course's splits and then the win. One not reached, or skipped, is None."""


def splits_at(course: Course, pace: Sequence[GainTime], win: GainTime | None = None) -> Splits:
    return [*(pace[count - 1] if count <= len(pace) else None for count in course.splits), win]


def splits_of(course: Course, run: Summary) -> Splits:
    return splits_at(course, run.pace, GainTime(run.turns, run.ms) if won(run) else None)


def splits_passed(splits: Splits) -> int:
    """Returns how many splits are behind the run, whether it reached or skipped them."""
    return max((number for number, split in enumerate(splits, 1) if split), default=0)


def segments(splits: Splits) -> list[int | None]:
    """Returns the milliseconds from each split to the next, where both were reached."""
    starts = [GainTime(0, 0), *splits[:-1]]
    return [end.ms - start.ms if start and end else None for start, end in zip(starts, splits, strict=True)]


def best_segments(course: Course, runs: Iterable[Summary], ending: str | None) -> list[int | None]:
    """Any run can set a best segment, but for the last, which only a win of that ending can."""
    timed = [
        segments(splits_of(course, run) if run.outcome == ending else splits_at(course, run.pace))
        for run in runs
    ]
    return [
        min((ms for run in timed if (ms := run[index]) is not None), default=None)
        for index in range(len(course.splits) + 1)
    ]


def format_time(ms: int, *, tenths: bool = True) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    whole = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"
    return f"{whole}.{ms % 1000 // 100}" if tenths else whole
