"""These tests use an item from the city screen, choosing which and then who."""

from game.sunset.actions.use_item import UseItem
from tests.sunset.scenario import Scenario
from tests.ui.sunset.city import in_scenario, side_panel_text
from tools.headless.launch import given

ITEMS = ["first_aid_kit", "first_aid_kit", "whiskey", "coffee", "antibiotics"]


def with_items(folder):
    scenario = Scenario(stock={"food": 90}, gear=ITEMS)
    people = [scenario.person(ap=2, health=health) for health in (100, 90, 70, 100)]
    player = in_scenario(folder, scenario)
    player.act("city.use")
    return scenario, people, player


def test_each_item_is_listed_once_and_nobody_is_named(tmp_path):
    _, _, player = with_items(tmp_path)
    assert len(player.city.controller.draft.commands) == len(set(ITEMS))
    assert "First-aid kit ×2" in side_panel_text(player) and "choose who" in side_panel_text(player)
    assert "Mara" not in side_panel_text(player).split("Use an item")[1].split("Attention")[0]
    assert player.faults == []


def test_the_second_step_starts_on_whoever_needs_it_most(tmp_path):
    _, people, player = with_items(tmp_path)
    player.press("enter")
    assert [it.who for it in player.city.controller.draft.commands[:2]] == [people[2].id, people[1].id]
    assert (given(player), player.faults) == ([], [])
    player.press("2", "enter")
    assert [each.health for each in people] == [100, 100, 70, 100]


def test_back_returns_to_the_item_that_was_chosen(tmp_path):
    _, _, player = with_items(tmp_path)
    player.click_text("Caffeine")
    chosen = player.city.controller.draft.command
    player.click_text("Caffeine")
    assert "Take a caffeine pill" in side_panel_text(player) and "choose who" not in side_panel_text(player)
    player.press("esc")
    assert player.city.controller.draft.command == chosen
    player.press("esc")
    assert player.city.controller.draft is None and given(player) == []


def test_an_item_that_does_nothing_to_its_user_takes_one_step(tmp_path):
    scenario, people, player = with_items(tmp_path)
    whiskey = next(it.id for it in scenario.stock.gear if it.kind == "whiskey")
    player.click_text("Whiskey")
    player.press("enter")
    assert given(player) == [UseItem(people[0].id, whiskey)]


def test_an_item_that_nobody_can_use_says_why(tmp_path):
    _, _, player = with_items(tmp_path)
    player.click_text("Antibiotics")
    player.press("enter")
    assert "must be infected" in side_panel_text(player) and given(player) == []
