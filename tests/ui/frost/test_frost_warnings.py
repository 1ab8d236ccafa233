"""Tests that the screens warn the player while there is still time to act."""

import re
from typing import get_args

import pytest

from game.city.clock import TURNS_A_DAY
from game.frost.actions.light_fire import LightFire
from game.frost.actions.move import Move
from game.frost.components import Household
from game.frost.content.stats import Purpose
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.frost.dawn import DawnReport
from game.ui.screens.frost.tray.stakes import STAKES
from game.ui.spans import plain
from game.ui.widgets.viewport import ICON_COLUMNS
from tests.frost.scenario import EVENING, SITE, Scenario
from tests.ui.frost.city import in_scenario
from tests.ui.sunset.city import unwrapped_text
from tools.headless.frost import in_game, wait_for_input
from tools.headless.launch import SIZES


def failing_the_cold(folder, scenario):
    player = in_scenario(folder, scenario)
    scenario.roll(1, 1)
    player.press("space", "y")
    return wait_for_input(player)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_recipe_is_cut_off(tmp_path, language):
    player = in_scenario(tmp_path, Scenario(goods={"scrap": 5}), language=language)
    player.press("c")
    session, shown = player.session, set()
    for _ in session.content.recipes:
        shown |= set(player.text.split())
        assert "…" not in "".join(line for line in player.lines if "│" in line)
        player.press("down")
    for recipe in session.content.recipes.values():
        assert set(plain(session.words.card(session.content.goods[recipe.makes])[-1]).split()) <= shown


@pytest.mark.parametrize("size", SIZES)
def test_the_tray_says_what_a_cold_night_costs_the_party(tmp_path, size):
    scenario = Scenario(cold=2, walls=0, turn=EVENING, will=2, goods={"food": 9})
    scenario.ally()
    player = failing_the_cold(tmp_path, scenario)
    assert "1 Health too." in player.text and "also costs 1 Sanity." in player.text
    player.resize_cells(*size)
    assert not player.faults and "one die" in player.text


def test_an_ally_who_does_not_feel_the_cold_is_not_at_stake(tmp_path):
    scenario = Scenario(cold=2, walls=0, agility=2)
    scenario.ally(hardy=True)
    text = failing_the_cold(tmp_path, scenario).text
    assert "Successes 0" in text and "Health too" not in text and "At night" not in text


def test_accepting_a_cold_that_kills_an_ally_asks_first(tmp_path):
    scenario = Scenario(cold=2, walls=0, agility=2)
    scenario.ally(health=1)
    player = failing_the_cold(tmp_path, scenario)
    player.press("a")
    assert isinstance(player.app.top, Confirm) and "will not survive it" in unwrapped_text(player)


def test_an_order_names_what_stops_most_of_its_choices(tmp_path):
    scenario = Scenario(cold=2, walls=0)
    scenario.game.skills.trained = ["agility"]
    player = in_scenario(tmp_path, scenario)
    assert "too cold" in player.lines[player.find("T Train")[1]]


@pytest.mark.parametrize(("cold", "deep"), [(1, False), (2, True)])
def test_dawn_says_when_the_snow_makes_steps_dearer(tmp_path, cold, deep):
    player = in_scenario(tmp_path, Scenario(cold=cold, rules={"turn": {"move_energy": [1, 2, 2, 2]}}))
    player.app.push(DawnReport(player.session, []))
    assert ("The snow is deep" in wait_for_input(player).text) == deep


def test_the_goals_say_how_much_fuel_the_boiler_takes(tmp_path):
    player = in_scenario(tmp_path, Scenario())
    player.press("q")
    assert player.text.count("Bring at least 2 Fuel") == 1


def test_the_map_shows_shelter_that_is_out_of_sight(tmp_path):
    player = in_game(tmp_path)
    player.press("enter")
    sheltered = [it for it in player.session.view.sectors.values() if it.walls]
    assert not all(it.in_sight for it in sheltered)
    player.press("0")
    lines = wait_for_input(player).lines
    for sector in sheltered:
        cells = player.city_panes.viewport.cells_of(sector.lot).rect
        assert lines[cells.y + cells.height - 1][cells.x + ICON_COLUMNS] == str(sector.walls)


def on_day(folder, day):
    """Opens a real city on that day, with nothing done yet."""
    player = in_game(folder)
    player.session.run.game.clock.turn = (day - 1) * TURNS_A_DAY
    view = player.session.view
    player.session.give(Move(view.map.streets.neighbours[view.lot][0]))  # Only a command renews the view.
    return wait_for_input(player)


def test_the_panel_the_goals_and_the_dawn_say_when_the_journey_no_longer_fits(tmp_path):
    player = on_day(tmp_path / "early", 1)
    assert "relight the heating plant:" in player.text and "too far" not in player.text
    player = on_day(tmp_path / "late", player.session.rules.weather.great_frost - 1)
    assert "it looks too far" in player.text
    player.press("q")
    assert player.text.count("unlikely") == 2
    player.app.replace(DawnReport(player.session, []))
    assert "Leaving by snowcat:" in player.text and player.faults == []


@pytest.mark.parametrize(("story", "way"), [("pump", "relit"), ("snowcat", "left")])
def test_the_way_that_is_measured_is_the_one_that_is_being_played(tmp_path, story, way):
    scenario = Scenario()
    scenario.game.progress.chapters[story] = 1
    assert in_scenario(tmp_path, scenario).session.pursued_ending == way


def test_a_dearer_fire_is_announced_the_day_before(tmp_path):
    scenario = Scenario(rules={"fire": {"wood": [1, 2]}})
    scenario.game.town.colder_on = [2]
    player = in_scenario(tmp_path, scenario)
    assert "From day 2, 2 Wood a fire." in player.text
    player.app.push(DawnReport(player.session, []))
    assert "A fire takes 1 Wood." in player.text


def test_a_night_whose_despair_may_end_the_game_asks_first(tmp_path):
    rules = {"despair": {"difficulty": [3]}}
    player = in_scenario(tmp_path, Scenario(turn=EVENING, sanity=1, will=3, goods={"food": 1}, rules=rules))
    assert f"Holding off despair: {(1 / 3) ** 3:.0%}" in player.text and "madness" in player.text
    player.press("space")
    assert isinstance(player.app.top, Confirm) and "despair takes your last Sanity" in unwrapped_text(player)


def test_the_panel_says_when_being_alone_makes_despair_harder(tmp_path):
    player = in_scenario(tmp_path, Scenario(will=2, rules={"despair": {"difficulty": [1], "alone": 1}}))
    assert "Holding off despair, alone: 11%" in player.text


@pytest.mark.parametrize(("health", "asks"), [(5, False), (1, True)])
def test_a_small_chill_at_night_asks_only_if_it_could_kill(tmp_path, health, asks):
    player = in_scenario(tmp_path, Scenario(walls=1, turn=EVENING, will=6, health=health, goods={"food": 1}))
    player.press("space")
    assert isinstance(player.app.top, Confirm) == asks


def test_a_chapter_can_be_read_and_left_for_later(tmp_path):
    scenario = Scenario()
    scenario.stand_on(SITE)
    scenario.game.progress.chapters |= {"pump": 3, "burner": 3, "governor": 3}
    player = in_scenario(tmp_path, scenario)
    player.press("g")
    wait_for_input(player).click_text("Not now")
    assert (wait_for_input(player).app.top, scenario.view.actions) == (player.city, 2)
    assert "…" not in player.lines[player.find("G Follow the story")[1]]


def test_the_tray_adds_up_the_sources_that_it_has_no_room_to_name(tmp_path):
    scenario = Scenario(cold=2, walls=0, agility=1)
    for name in "abcdefgh":
        scenario.item(name, dice={"cold": 1})
    player = in_scenario(tmp_path, scenario)
    scenario.roll(*[1] * 9)
    player.press("space")
    line = wait_for_input(player).lines[player.find("or more succeeds")[1]]
    assert line.count("Thing +1") + int(re.search(r"the rest \+(\d)", line)[1]) == 8


def test_a_household_is_marked_and_a_knock_says_what_is_at_stake(tmp_path):
    scenario = Scenario(social=2)
    scenario.add_here(Household())
    player = in_scenario(tmp_path, scenario)
    assert "Lived in" in player.text and "Somebody still lives here." in player.text
    assert "56%" in player.lines[player.find("O Knock")[1]]
    scenario.roll(1, 1, 6)
    player.press("o")
    assert "The door stays shut" in wait_for_input(player).text
    wait_for_input(player).press("r")
    assert "accept the dice" in wait_for_input(player).text  # A second success would bring more gifts.
    player.press("a")
    assert "They have taken you in" in wait_for_input(player).text and "O Knock" not in player.text


def test_every_kind_of_test_has_its_stakes():
    assert set(STAKES) == set(get_args(Purpose)) - {"scene"}


def test_the_tray_keeps_the_source_that_was_just_used(tmp_path):
    scenario = Scenario(goods={"leads": 2})
    player = in_scenario(tmp_path, scenario)
    scenario.roll(1, 1, 1, 1)
    player.press("e")
    advised = wait_for_input(player).app.top.reroll.source
    player.press("down")
    chosen = player.app.top.reroll.source
    player.press("r")
    assert wait_for_input(player).app.top.reroll.source == chosen != advised


def test_the_goals_show_upkeep_a_closed_way_and_what_is_in_force(tmp_path):
    scenario = Scenario(stories=["mare"])
    scenario.effect("advance", id="mare")
    scenario.effect("close", id="left")
    scenario.game.acquire("omens.glass")
    player = in_scenario(tmp_path, scenario)
    assert "To relight the heating plant:" in player.text and "snowcat" not in player.text
    player.press("q")
    assert all(it in player.text for it in ("next 3 dawns", "given up", "The Glass Winter", "sheet ice"))


@pytest.mark.parametrize("spare", [0, 3])
def test_a_fire_asks_before_it_burns_what_a_story_needs_at_dawn(tmp_path, spare):
    scenario = Scenario(goods={"wood": 3 + spare}, stories=["old_boiler"])
    scenario.game.progress.chapters["old_boiler"] = 1
    session, fire = in_scenario(tmp_path, scenario).session, LightFire("wood")
    warnings = session.warnings(fire, session.preview(fire))
    assert any("Number One Boiler" in plain(line) for line in warnings) == (not spare)
