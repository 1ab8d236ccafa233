"""What the screens tell you before it is too late to matter."""

import re

import pytest

from game.ui.screens.common.confirm import Confirm
from game.ui.screens.frost.dawn import DawnReport
from tests.frost.table import EVENING, Table
from tests.ui.foyer import SIZES
from tests.ui.frost.city import at_table, in_game, settled
from tests.ui.sunset.city import prose


def failing_the_cold(folder, table):
    player = at_table(folder, table)
    table.roll(1, 1)
    player.press("space", "y")
    return settled(player)


def test_a_recipe_says_that_it_is_heavy_before_the_line_is_cut_off(tmp_path):
    player = at_table(tmp_path, Table(goods={"scrap": 5}))
    player.press("c")
    assert "Heavy" in player.lines[player.find("Barrel stove")[1]]


@pytest.mark.parametrize("size", SIZES)
def test_the_tray_says_what_a_cold_night_costs_the_party(tmp_path, size):
    table = Table(cold=2, walls=0, turn=EVENING, will=2, goods={"food": 9})
    table.ally()
    player = failing_the_cold(tmp_path, table)
    assert "1 Health too." in player.text and "also costs 1 Sanity." in player.text
    player.resize_cells(*size)
    assert not player.faults and "one die" in player.text


def test_an_ally_who_does_not_feel_the_cold_is_not_at_stake(tmp_path):
    table = Table(cold=2, walls=0, agility=2)
    table.ally(hardy=True)
    text = failing_the_cold(tmp_path, table).text
    assert "Successes 0" in text and "Health too" not in text and "At night" not in text


def test_accepting_a_cold_that_kills_an_ally_asks_first(tmp_path):
    table = Table(cold=2, walls=0, agility=2)
    table.ally(health=1)
    player = failing_the_cold(tmp_path, table)
    player.press("a")
    assert isinstance(player.app.top, Confirm) and "will not survive it" in prose(player)


def test_an_order_names_what_stops_most_of_its_choices(tmp_path):
    table = Table(cold=2, walls=0)
    table.game.survivor.trained = ["agility"]
    player = at_table(tmp_path, table)
    assert "too cold" in player.lines[player.find("T Train")[1]]


@pytest.mark.parametrize(("cold", "deep"), [(1, False), (2, True)])
def test_dawn_says_when_the_snow_makes_steps_dearer(tmp_path, cold, deep):
    player = at_table(tmp_path, Table(cold=cold, rules={"turn": {"move_energy": [1, 2, 2, 2]}}))
    player.app.push(DawnReport(player.play, []))
    assert ("The snow is deep" in settled(player).text) == deep


def test_the_goals_say_how_much_fuel_the_boiler_takes(tmp_path):
    player = in_game(tmp_path)
    player.press("enter")
    settled(player).press("q")
    assert player.text.count("Bring at least 2 Fuel") == 1


def test_the_map_shows_shelter_that_is_out_of_sight(tmp_path):
    player = in_game(tmp_path)
    player.press("enter")
    sheltered = [it for it in player.play.view.sectors.values() if it.walls]
    assert not all(it.in_sight for it in sheltered)
    assert len(re.findall("#[1-9]", settled(player).text)) >= len(sheltered)
