"""Plays whole games of The Long Frost through the screens."""

from game.bots.registry import BOTS
from game.engine.game import LOST
from game.engine.run import PlayerApi
from game.ui.screens.frost.ending import EndingScreen
from tools.headless.frost import KeyboardInput, MouseInput, in_game, play_on, wait_for_input
from tools.headless.launch import SIZES

SEEDS = ("lamp", "door", "roof", "well", "stove", "sled")


def bot_for(run, name="careful"):
    return BOTS["frost"][name](PlayerApi(run), run.game.setup.seed)


def test_a_campaign_is_won_by_keys_alone(tmp_path):
    """The bot loses now and then, so it may need another seed."""
    for seed in SEEDS:
        player = in_game(tmp_path / seed, seed=seed)
        play_on(KeyboardInput(player), bot_for(player.session.run))
        while not isinstance(wait_for_input(player).app.top, EndingScreen):
            player.press("enter")
        player.app.close()
        if player.session.run.outcome != LOST:
            break
    assert player.session.run.outcome in ("relit", "left")


def game_with_longer_text(folder, seed):
    """Starts a game in a language that is 30% longer, with the hints on."""
    player = in_game(folder, longer_text=True, seed=seed, difficulty="normal")
    player.app.settings = player.app.settings.model_copy(update={"hints": True})
    player.app.refresh()
    return player


def test_a_campaign_is_played_to_its_end_by_mouse_alone_with_nothing_cut_off(tmp_path, painted_once):
    player = game_with_longer_text(tmp_path, SEEDS[1])
    player.press = None
    play_on(MouseInput(player), bot_for(player.session.run))
    assert player.session.run.outcome
    player.app.close()


def test_the_smallest_window_can_be_played_in_with_nothing_cut_off(tmp_path, painted_once):
    player = game_with_longer_text(tmp_path, SEEDS[2])
    player.resize_cells(*SIZES[-1])
    play_on(KeyboardInput(player), bot_for(player.session.run), most=100)
    assert player.session.view.day > 1
    player.app.close()
