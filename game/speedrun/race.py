"""A speedrun under way, beside the best of its division as that stood at the start."""

from typing import Any, NamedTuple

from game.speedrun.definitions import Course
from game.speedrun.ghost import Ghost
from game.speedrun.splits import best_segments, segments, splits_at, splits_of
from game.storage.pace import GainTime
from game.storage.playthrough import Playthrough
from game.storage.records import Leaderboard, leaderboards
from game.storage.replay import Listing, Summary


class Split(NamedTuple):
    reached: GainTime | None
    best: GainTime | None
    """In the personal best."""
    segment: int | None
    best_segment: int | None

    @property
    def behind(self) -> int | None:
        """In milliseconds; negative when ahead."""
        return self.reached.ms - self.best.ms if self.reached and self.best else None

    @property
    def is_best_segment(self) -> bool:
        return self.segment is not None and self.best_segment is not None and self.segment < self.best_segment


class NewRecords(NamedTuple):
    """The records that a run has set."""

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
        self._golds = best_segments(course, (each.summary for each in leaderboard.timed))

    def splits(self, run: Summary) -> list[Split]:
        reached = splits_of(self.course, run)
        return list(map(Split, reached, self._best, segments(reached), self._golds))

    def new_records(self, run: Summary) -> NewRecords:
        ours = Listing(run, self.playthrough.path)
        after = leaderboards([*self.leaderboard.attempts, ours]).values()
        return NewRecords(any(it.fastest is ours for it in after), any(it.shortest is ours for it in after))

    def ghost_lots(self) -> tuple[int, ...]:
        """None of a ghost from another city, which is raced by its count alone."""
        game = self.playthrough.run.game
        if self.ghost and self.ghost.shares_city(game.setup):
            return tuple(dict.fromkeys(self.ghost.gains_by(game.turn)))
        return ()
