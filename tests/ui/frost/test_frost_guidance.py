"""Tests the advice, the cards, the map's key and what a beginner is shown."""

import re
from typing import get_args

from game.engine.world import Position
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.light_fire import LightFire
from game.frost.content.stats import Status
from game.frost.people_components import Errand
from game.frost.rules.errands import ErrandBegan
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.frost.city.advice import advised_action
from game.ui.screens.frost.city.goals_panel import goals_block
from game.ui.screens.frost.city.party_cards import STATUS_ICONS
from game.ui.screens.frost.city.places import SIGNS
from game.ui.screens.frost.pack import PackScreen
from game.ui.screens.frost.scene import SceneOutcome
from game.ui.spans import plain
from tests.frost.scenario import EVENING, Scenario
from tests.ui.frost.city import in_scenario
from tests.ui.frost.test_frost_campaign import bot_for
from tools.headless.frost import KeyboardInput, in_game, play_on, wait_for_input
from tools.headless.launch import given


def follow_advice(player):
    player.act(advised_action(player.session, player.city_panes.cursor))
    if isinstance(player.app.top, Chooser):
        player.act("confirm")
    if isinstance(player.app.top, Confirm):
        player.act("question.yes")


def test_the_advice_is_never_refused_and_leads_away_from_home(tmp_path):
    player = in_game(tmp_path, seed="lamp")
    keyboard, bot = KeyboardInput(player), bot_for(player.session.run)
    for _ in range(20):
        if wait_for_input(player).app.top is player.city:
            follow_advice(player)
        else:
            play_on(keyboard, bot, most=len(given(player)) + 1)
    view = player.session.view
    assert "refuse" not in player.sounds and view.turn and view.lot != view.map.layout.home
    player.app.close()


def test_a_cold_evening_advises_a_fire(tmp_path):
    scenario = Scenario(cold=2, walls=0, turn=EVENING, goods={"wood": 5}, energy=0)
    scenario.game.budget.free_moves = 0
    player = in_scenario(tmp_path, scenario)
    assert "It is too cold here." in player.text
    player.press("enter")
    assert given(player) == [] and player.app.top is player.city and "press Enter again" in player.text
    player.press("enter")
    assert given(player) == [LightFire("wood")] and "press Enter again" not in player.text


def test_a_recipe_that_cannot_be_made_says_why_in_its_row(tmp_path):
    player = in_scenario(tmp_path, Scenario(goods={"wood": 1, "scrap": 1}))
    player.act("frost.craft")
    assert re.search("Pitch torch +needs a fire", player.text)
    assert re.search("Crampons +needs parts", player.text)


def test_folded_goals_keep_a_row_under_their_heading(tmp_path):
    player = in_game(tmp_path, seed="lamp")
    block = goals_block(player.session, 36, print, live=True)
    assert "step" in plain(block.lines[block.least - 1])
    player.app.close()


def test_a_crisis_shows_its_clock_and_its_stakes(tmp_path):
    scenario = Scenario()
    scenario.game.world.create(Position(1), Errand("crises.outfall", 3))
    player, stakes = in_scenario(tmp_path, scenario), "If ignored: 2 dice fewer for crossing the ice."
    assert re.search("The Outfall +3 days", player.text) and "Crisis: 3 days" in player.text
    assert stakes in map(plain, player.session.words.event(ErrandBegan("crises.outfall", 1, 3)))
    player.press("q")
    assert stakes in player.text
    player.press("enter")
    assert player.city_panes.cursor == 1


def test_the_map_names_its_pictures_once_while_hints_are_on(tmp_path):
    player = in_scenario(tmp_path, Scenario(cold=2, walls=1, goods={"wood": 5}))
    player.session.give(LightFire("wood"))
    for hints in (False, True):
        wait_for_input(player).app.change(hints=hints)
        player.app.frame()
        city = player.city_panes.viewport.canvas
        shown = "".join(line[: city.width] for line in player.lines[: city.height])
        assert [shown.count(word) for word in ("Campfire", "Walls", "Searches")] == [hints] * 3


def test_a_cold_that_cannot_be_helped_is_not_called_harmless(tmp_path):
    scenario = Scenario(cold=2, walls=0, turn=EVENING)
    scenario.game.budget.actions = scenario.game.budget.free_moves = 0
    scenario.game.reserves.now["energy"] = 0
    assert "You may have to bear the cold." in in_scenario(tmp_path, scenario).text


def test_every_ally_has_a_card_that_opens_their_page(tmp_path):
    scenario = Scenario()
    for name in scenario.content.allies:
        scenario.effect("ally", id=name)
    player = in_scenario(tmp_path, scenario)
    names = [ally.name.split()[-1] for ally in scenario.view.allies]
    top = player.city_panes.viewport.canvas.height
    assert all(name in "".join(player.lines[top:-4]) for name in names) and player.faults == []
    player.click(*player.find(names[1]))
    assert isinstance(player.app.top, PackScreen) and player.app.top.menu.index == 1


def test_one_key_shows_the_whole_city_and_another_every_sign(tmp_path):
    player = in_game(tmp_path)
    viewport, lots = player.city_panes.viewport, player.session.view.sectors.keys()
    assert not lots <= set(viewport.lots)
    player.press("0")
    assert player.lines and lots <= set(viewport.lots)
    player.press("f10")
    assert all(meaning in player.text for kind, (_, meaning) in SIGNS.items() if kind != "story")
    assert STATUS_ICONS.keys() == set(get_args(Status))
    player.app.close()


def test_a_beginner_meets_the_cold_and_closed_orders_later(tmp_path):
    player = in_scenario(tmp_path, Scenario(), hints=True)
    assert "Tonight" not in player.text and "Treat wounds" not in player.text and "E Explore" in player.text
    player.press("space")
    assert "Tonight" in wait_for_input(player).text
    player.app.change(hints_seen=["frost.evening"])
    assert "Treat wounds" in player.text


def test_the_whole_city_shows_a_beginner_the_cold_and_the_goals(tmp_path):
    player = in_scenario(tmp_path, Scenario(), hints=True)
    player.act("frost_map.zoom")
    assert "Tonight" in player.text and "Goals" in player.text


def test_a_night_scenes_outcome_keeps_its_top_bar_though_dawn_has_come(tmp_path):
    scenario = Scenario(goods={"food": 9}, turn=EVENING, rules={"pacing": {"night": 100}})
    model = scenario.content.scenes["boiler_fire"]
    choices = {name: {"text": name, "passed": {"text": "Time passes."}} for name in ("wait", "go")}
    for name, scene in scenario.content.scenes.items():
        scenario.content.scenes[name] = scene.model_copy(update={"sequel": True})
    scenario.content.scenes["dark"] = type(model).model_validate(
        model.model_dump() | {"sequel": False, "choices": choices, "when": [{"of": "night"}]}
    )
    scenario.do(EndTurn())
    player = wait_for_input(in_scenario(tmp_path, scenario))
    player.press("enter")
    assert any("▎" in line and "Advised" in line for line in player.lines) and len(given(player)) == 1
    wait_for_input(player).press("enter", "enter")
    assert isinstance(wait_for_input(player).app.top, SceneOutcome) and player.session.view.day == 2
    assert "Day 1 Night" in player.lines[0] and "press again" in player.lines[-1]
