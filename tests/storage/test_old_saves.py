"""A save of every format still loads. `python -m tools.old_saves` makes those of the current one."""

from pathlib import Path

import pytest

from game.storage.replay import VERSION, read_replay
from tests.storage.runs import play, written

OLD_SAVES = Path(__file__).parents[1] / "old_saves"


def test_the_current_format_has_a_save(campaign):
    assert read_replay(OLD_SAVES / f"{campaign}-format-{VERSION}.json.gz").version == VERSION


@pytest.mark.parametrize("old", sorted(OLD_SAVES.glob("*.json.gz")), ids=lambda path: path.name)
def test_an_old_save_loads_and_plays_on(shelf, old):
    written(shelf.folder / "games" / old.name, old.read_bytes())
    [save] = shelf.saves()
    game = shelf.resume(save.path)
    assert game.run.game.turn == save.summary.turns > 0
    play(game, 10).flush()
    assert read_replay(game.path).command_count > read_replay(old).command_count
