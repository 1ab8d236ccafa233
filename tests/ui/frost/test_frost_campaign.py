"""Whole games of The Long Frost through the screens."""

import pytest

from game.bots.roster import BOTS
from game.engine.game import LOST
from game.engine.run import Seat
from game.ui.screens.frost.ending import EndingScreen
from tests.ui.foyer import SIZES
from tests.ui.frost.city import in_game, settled
from tests.ui.frost.hands import Keys, Mouse, play_on

SEEDS = ("lamp", "door", "roof", "well", "stove", "sled")


def bot_for(run, name="careful"):
    return BOTS["frost"][name](Seat(run), run.game.setup.seed)


def test_a_campaign_is_won_by_keys_alone(tmp_path):
    """The bot loses now and then, so it may need another seed."""
    for seed in SEEDS:
        player = in_game(tmp_path / seed, seed=seed)
        play_on(Keys(player), bot_for(player.play.run))
        while not isinstance(settled(player).app.top, EndingScreen):
            player.press("enter")
        player.app.close()
        if player.play.run.outcome != LOST:
            break
    assert player.play.run.outcome in ("relit", "left")


def test_a_campaign_is_played_to_its_end_by_mouse_alone(tmp_path):
    player = in_game(tmp_path, seed=SEEDS[1])
    player.press = None
    play_on(Mouse(player), bot_for(player.play.run))
    assert player.play.run.outcome
    player.app.close()


@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_cut_off_in_a_whole_game_in_a_wordier_language(tmp_path, size):
    player = in_game(tmp_path, wordy=True, seed=SEEDS[2], difficulty="normal")
    player.app.settings = player.app.settings.model_copy(update={"hints": True})
    player.resize_cells(*size)

    def look():
        assert player.faults == [], player.text

    play_on(Keys(player), bot_for(player.play.run), look)
    player.app.close()
