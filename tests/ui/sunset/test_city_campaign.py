"""These tests play whole games through the screens."""

import pytest

from game.bots.registry import BOTS
from game.engine.game import LOST
from game.engine.run import PlayerApi
from game.ui.art import Painter
from game.ui.screens.sunset.ending import EndingScreen
from tests.ui.sunset.advice_player import FEW, MANY, follow, mean_presses
from tests.ui.sunset.city import take_the_advice
from tools.headless.sunset import KeyboardInput, MouseInput, in_game, play_on

SEEDS = ("lamp", "door", "roof", "well", "gate", "yard", "shed", "lane", "porch", "attic")


@pytest.fixture(autouse=True)
def map_painted_once(monkeypatch):
    """Paints the map only once, since that is slow and no test here reads its pixels."""
    paint, painted = Painter._paint_city, {}

    def once(painter, city, window):
        if (size := (window.width, window.height)) not in painted:
            painted[size] = paint(painter, city, window)
        return painted[size]

    monkeypatch.setattr(Painter, "_paint_city", once)


def careful(player):
    return BOTS["sunset"]["careful"](PlayerApi(player.session.run), player.session.run.game.setup.seed)


def test_a_campaign_is_won_by_keys_alone(tmp_path):
    """The bot loses now and then, so seeds are tried until one is won."""
    for seed in SEEDS:
        player = in_game(tmp_path / seed, seed=seed)
        play_on(KeyboardInput(player), careful(player))
        while player.lines and not isinstance(player.app.top, EndingScreen):
            player.press("enter")
        player.app.close()
        if player.session.run.outcome != LOST:
            break
    assert player.session.run.outcome in ("held", "rescued")


def test_a_campaign_is_played_to_its_end_by_mouse_alone(tmp_path):
    player = in_game(tmp_path, seed=SEEDS[0])
    player.press = None
    play_on(MouseInput(player), careful(player))
    assert player.session.run.outcome
    player.app.close()


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_newcomer_who_takes_the_advice_soon_captures(tmp_path, seed):
    player = in_game(tmp_path, seed=seed, difficulty="normal")
    while len(player.session.view.held) == 1 and player.presses < 100:
        take_the_advice(player)
    assert len(player.session.view.held) > 1
    player.app.close()


def test_a_turn_with_18_buildings_takes_at_most_twice_the_presses_of_one_with_3(tmp_path):
    """Counts the presses of a player who takes all advice, in scenes, nights and reports too."""
    turns, reached = [], 0
    for seed in SEEDS:
        _, played = follow(tmp_path / seed, seed, "easy", until_held=MANY.stop)
        turns += played
        reached += any(held in MANY for held, _ in played)
        if reached == 5:
            break
    assert mean_presses(turns, MANY) <= 2 * mean_presses(turns, FEW)
