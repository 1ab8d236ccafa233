"""Works out a finished run's score."""

from msgspec import Struct

from game.progress.definitions import ProgressContent, ScorePart
from game.progress.facts import Facts
from game.storage.replay import Summary


class Score(Struct, frozen=True):
    total: int
    parts: list[tuple[ScorePart, int]]
    """Each part that counted comes with how much the run had of its fact."""


def score_of(content: ProgressContent, run: Summary) -> Score:
    facts = Facts(run)
    parts = [(part, count) for name, part in content.score.items() if (count := facts.get(name))]
    points = sum(part.points * count for part, count in parts)
    percent = 100 + sum(part.percent * count for part, count in parts)
    return Score(max(0, points) * max(0, percent) // 100, parts)
