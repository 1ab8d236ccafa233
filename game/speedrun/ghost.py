"""A ghost is an earlier run to race. It keeps only that run's gains and their times, so it spoils nothing."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from game.engine.commands import Setup, canonical_seed
from game.engine.game import LOST
from game.storage.pace import GainTime, TimedCommand, pace_of
from game.storage.replay import Replay


class Ghost(Struct, frozen=True):
    setup: Setup
    outcome: str | None
    turns: int
    pace: tuple[GainTime, ...]
    gains: dict[int, tuple[int, ...]]
    """This maps each turn, in order, to the gains at its end."""

    @classmethod
    def of(cls, setup: Setup, outcome: str | None, turns: int, moves: Sequence[TimedCommand]) -> Self:
        return cls(setup, outcome, turns, pace_of(moves), {move.turn: move.gains for move in moves})

    @classmethod
    def of_replay(cls, replay: Replay) -> Self:
        return cls.of(replay.setup, replay.outcome, replay.turns, replay.commands)

    @property
    def won(self) -> bool:
        return self.outcome not in (None, LOST)

    def shares_city(self, setup: Setup) -> bool:
        ours = self.setup
        same_kind = (ours.campaign, ours.city) == (setup.campaign, setup.city)
        return same_kind and canonical_seed(ours.seed) == canonical_seed(setup.seed)

    def gains_by(self, turn: int) -> tuple[int, ...]:
        """Returns the ghost's gains at the end of that turn."""
        return next((gains for when, gains in reversed(self.gains.items()) if when <= turn), ())

    def lag(self, pace: Sequence[GainTime], turn: int, *, won: bool = False) -> int | None:
        """Returns how many turns the player is behind the ghost, which is negative when they are ahead.

        It is the difference at the last gain, and it grows once the ghost has made the next one. It is None
        once the player has come further than the ghost ever did.
        """
        if won:
            return turn - self.turns if self.won else None
        if len(pace) > len(self.pace):
            return turn - self.turns if self.won and turn > self.turns else None
        lag = pace[-1].turn - self.pace[len(pace) - 1].turn if pace else 0
        ahead = [gain.turn for gain in self.pace[len(pace) :]] + [self.turns] * self.won
        return max(lag, turn - ahead[0]) if ahead else lag
