"""Works out who follows a lure."""

from collections.abc import Sequence

from game.sunset.rules.enemies import are_living, are_on_guard, speed_of
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.view import PackView


def can_be_lured(game: State, enemies: Sequence[str]) -> bool:
    return (
        not (are_living(game, enemies) or are_on_guard(game, enemies)) and speed_of(game.content, enemies) > 0
    )


def split_count(game: State, lurer: Survivor, pack: PackView) -> int:
    """Returns how many a split breaks away. More than the usual share helps only against an attack."""
    share = game.rules.lures.share + (0 if pack.target is None else lurer.stat("lure_share"))
    return max(0, min(len(pack.enemies) - 1, len(pack.enemies) * share // 100))
