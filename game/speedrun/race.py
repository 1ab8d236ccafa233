"""This compares a speedrun under way with the records as they stood when it began."""

from typing import Any

from msgspec import Struct

from game.speedrun.definitions import Course
from game.speedrun.ghost import Ghost
from game.speedrun.splits import best_segments, segments, splits_at, splits_of
from game.storage.pace import GainTime
from game.storage.playthrough import Playthrough
from game.storage.records import Leaderboard, counts, won
from game.storage.replay import Listing, Summary


class Split(Struct, frozen=True):
    reached: GainTime | None
    best: GainTime | None
    """This is when the personal best reached the split."""
    segment: int | None
    best_segment: int | None

    @property
    def behind(self) -> int | None:
        """Returns the milliseconds behind the personal best, which are negative when ahead."""
        return self.reached.ms - self.best.ms if self.reached and self.best else None

    @property
    def is_best_segment(self) -> bool:
        return self.segment is not None and self.best_segment is not None and self.segment < self.best_segment


class NewRecords(Struct, frozen=True):
    """This says which records a run has set."""

    time: bool
    turns: bool


def ending_to_beat(course: Course, leaderboard: Leaderboard, ghost: Ghost | None = None) -> str | None:
    """Returns the ghost's ending, the course's goal or the one last won: the first that has a record."""
    endings = leaderboard.endings
    return next(
        (it for it in (ghost.outcome if ghost else None, course.goal, *endings) if it in endings), None
    )


class Race:
    def __init__(
        self,
        playthrough: Playthrough[Any, Any],
        course: Course,
        leaderboard: Leaderboard,
        ghost: Ghost | None,
    ) -> None:
        self.playthrough, self.course, self.leaderboard, self.ghost = playthrough, course, leaderboard, ghost
        self.ending = ending_to_beat(course, leaderboard, ghost)
        self._best_segments = {
            ending: best_segments(course, (each.summary for each in leaderboard.timed), ending)
            for ending in (None, *leaderboard.endings)
        }

    def ending_for(self, run: Summary) -> str | None:
        """Returns the ending whose records the run is set against: its own, once it has won."""
        return run.outcome if won(run) else self.ending

    def splits(self, run: Summary) -> list[Split]:
        ending, reached = self.ending_for(run), splits_of(self.course, run)
        fastest = self.leaderboard.fastest(ending)
        best = splits_of(self.course, fastest.summary) if fastest else splits_at(self.course, ())
        best_ever = self._best_segments.get(ending, self._best_segments[None])
        return list(map(Split, reached, best, segments(reached), best_ever))

    def leaderboard_with(self, run: Summary) -> Leaderboard:
        """Returns the leaderboard with this run added, if it is one that counts."""
        ours = [Listing(run, self.playthrough.path)] if counts(run) else []
        return Leaderboard([*self.leaderboard.attempts, *ours])

    def new_records(self, run: Summary) -> NewRecords:
        before, after, ending = self.leaderboard, self.leaderboard_with(run), run.outcome
        return NewRecords(
            after.fastest(ending) is not before.fastest(ending),
            after.shortest(ending) is not before.shortest(ending),
        )

    def ghost_lots(self) -> tuple[int, ...]:
        """Returns the lots that the ghost has gained. A ghost from another city has none to show."""
        game = self.playthrough.run.game
        if self.ghost and self.ghost.shares_city(game.setup):
            return tuple(dict.fromkeys(self.ghost.gains_by(game.turn)))
        return ()
