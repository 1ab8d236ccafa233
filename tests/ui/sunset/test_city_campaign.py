"""Whole games through the screens."""

import pytest

from game.bots.roster import BOTS
from game.engine.game import LOST
from game.engine.run import Seat
from game.ui.screens.sunset.ending import EndingScreen
from tests.sunset.table import Table
from tests.ui.sunset.city import at_table, given, in_game, take_the_advice
from tests.ui.sunset.hands import Keys, Mouse, play_on

SEEDS = ("lamp", "door", "roof", "well")


def careful(player):
    return BOTS["sunset"]["careful"](Seat(player.play.run), player.play.run.game.setup.seed)


def test_a_campaign_is_won_by_keys_alone(tmp_path):
    """The bot loses now and then, so it may need a second seed."""
    for seed in SEEDS:
        player = in_game(tmp_path / seed, seed=seed)
        play_on(Keys(player), careful(player))
        while player.lines and not isinstance(player.app.top, EndingScreen):
            player.press("enter")
        player.app.close()
        if player.play.run.outcome != LOST:
            break
    assert player.play.run.outcome in ("held", "rescued")


def test_a_campaign_is_played_to_its_end_by_mouse_alone(tmp_path):
    player = in_game(tmp_path, seed=SEEDS[0])
    player.press = None
    play_on(Mouse(player), careful(player))
    assert player.play.run.outcome
    player.app.close()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_newcomer_who_takes_the_advice_soon_captures(tmp_path, seed):
    player = in_game(tmp_path, seed=seed, difficulty="normal")
    while len(player.play.view.held) == 1 and player.presses < 100:
        take_the_advice(player)
    assert len(player.play.view.held) > 1
    player.app.close()


def evening_presses(folder, held):
    """Barricades against every attack, then plays the night through. The same six people, in any town."""
    cells = ["[.]"] * held + ["."] * (24 - held)
    table = Table(
        "\n".join(" ".join(cells[at : at + 6]) for at in range(0, 24, 6)),
        stock={"food": 60, "materials": 9},
        turn=2,
    )
    for _ in range(6):
        table.person(1, ap=2, fighter=3, technician=3, gear=["axe"])
    targets = (2,) if held < table.game.rules.night.held_per_attack else (12, 14)
    for lot in targets:
        table.attack(lot, *["walker"] * 5)
    player = at_table(folder, table)
    for number in range(len(targets)):
        player.press("n", str(number + 1), "enter", "b", "b")
    assert [type(it).__name__ for it in given(player)] == ["Walk", "Barricade"] * len(targets)
    player.press("space")
    while table.view.day == 1:
        take_the_advice(player)
    return player.presses


def test_an_evening_with_18_buildings_takes_at_most_twice_the_presses_of_one_with_3(tmp_path):
    assert evening_presses(tmp_path / "many", 18) <= 2 * evening_presses(tmp_path / "few", 3)
