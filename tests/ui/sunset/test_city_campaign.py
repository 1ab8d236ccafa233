"""These tests play whole games through the screens."""

from itertools import chain

import pytest

from game.bots.registry import BOTS
from game.content.loader import load
from game.engine.run import PlayerApi
from game.ui.screens.sunset.ending import EndingScreen
from tests.ui.midgame import in_midgame
from tests.ui.sunset.advice_player import FEW, MANY, follow, mean_presses
from tests.ui.sunset.city import take_the_advice
from tools.headless import driver
from tools.headless.launch import given
from tools.headless.sunset import KeyboardInput, MouseInput, in_game, play_on

pytestmark = pytest.mark.usefixtures("painted_once")


@pytest.fixture(scope="module")
def near_goal(tmp_path_factory):
    """Returns the content with a mod that makes a campaign a few days long."""
    mod = tmp_path_factory.mktemp("mods") / "near_goal"
    mod.mkdir()
    (mod / "mod.toml").write_text('name = "Near goal"\nversion = "1"\n')
    (mod / "rules.toml").write_text("[sunset.difficulties.easy.rules.goal]\nbuildings = 6\n")
    return load([mod])


def advised(player):
    return BOTS["sunset"]["advised"](PlayerApi(player.session.run), player.session.run.game.setup.seed)


@pytest.mark.parametrize(("inputs", "unused"), [(KeyboardInput, "click"), (MouseInput, "press")])
def test_a_campaign_is_won_with_one_device_alone(tmp_path, monkeypatch, near_goal, inputs, unused):
    monkeypatch.setattr(driver, "library", lambda: near_goal)
    player = in_game(tmp_path, seed="lamp")
    setattr(player, unused, None)
    play_on(hands := inputs(player), advised(player))
    while player.lines and not isinstance(player.app.top, EndingScreen):
        hands.answer(None)
    assert player.session.run.outcome == "held"
    player.app.close()


def test_a_newcomer_who_takes_the_advice_gives_the_advised_bots_commands_and_soon_captures(tmp_path):
    player = in_game(tmp_path, seed="door", difficulty="normal")
    bot = advised(player)
    while player.session.ever_held < 3:
        count, expected = len(given(player)), None if player.session.view.question else bot.choose()
        take_the_advice(player)
        assert expected is None or given(player)[count:] in ([], [expected])
        assert player.presses < 120
    player.app.close()


def test_a_turn_with_18_buildings_takes_at_most_twice_the_presses_of_one_with_3(tmp_path):
    """Counts the presses of a player who takes all advice, in scenes, nights and reports too."""
    newcomer = in_game(tmp_path / "early", seed="lamp")
    early = follow(newcomer, until_held=FEW.stop)
    newcomer.app.close()
    player = with_many_buildings(tmp_path)
    late = follow(player, until_held=MANY.stop)
    assert mean_presses(late, MANY) <= 2 * mean_presses(early, FEW)
    player.app.close()


def with_many_buildings(folder):
    """The bot falls short now and then, so it may need another seed."""
    others = (in_game(folder / seed, seed=seed) for seed in ("door", "roof", "well"))
    for player in chain([in_midgame(folder / "shared")], others):
        run, bot = player.session.run, advised(player)
        while not run.outcome and (len(run.view().held) < MANY.start or run.view().question):
            run.do(bot.choose())
        if not run.outcome:
            player.app.refresh()
            return player
        player.app.close()
    pytest.fail("No game reached that many buildings.")
