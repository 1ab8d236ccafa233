"""This compares a speedrun under way with the records as they stood when it began."""

from typing import Any

from msgspec import Struct

from game.speedrun.definitions import Course
from game.speedrun.ghost import Ghost
from game.speedrun.splits import best_segments, segments, splits_at, splits_of
from game.storage.pace import GainTime
from game.storage.playthrough import Playthrough
from game.storage.records import Leaderboard, counts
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


class Race:
    def __init__(
        self,
        playthrough: Playthrough[Any, Any],
        course: Course,
        leaderboard: Leaderboard,
        ghost: Ghost | None,
    ) -> None:
        self.playthrough, self.course, self.leaderboard, self.ghost = playthrough, course, leaderboard, ghost
        fastest = leaderboard.fastest
        self._best = splits_of(course, fastest.summary) if fastest else splits_at(course, ())
        self._best_segments = best_segments(course, (each.summary for each in leaderboard.timed))

    def splits(self, run: Summary) -> list[Split]:
        reached = splits_of(self.course, run)
        return list(map(Split, reached, self._best, segments(reached), self._best_segments))

    def leaderboard_with(self, run: Summary) -> Leaderboard:
        """Returns the leaderboard with this run added, if it is one that counts."""
        ours = [Listing(run, self.playthrough.path)] if counts(run) else []
        return Leaderboard([*self.leaderboard.attempts, *ours])

    def new_records(self, run: Summary) -> NewRecords:
        after = self.leaderboard_with(run)
        return NewRecords(
            after.fastest is not self.leaderboard.fastest, after.shortest is not self.leaderboard.shortest
        )

    def ghost_lots(self) -> tuple[int, ...]:
        """Returns the lots that the ghost has gained. A ghost from another city has none to show."""
        game = self.playthrough.run.game
        if self.ghost and self.ghost.shares_city(game.setup):
            return tuple(dict.fromkeys(self.ghost.gains_by(game.turn)))
        return ()
