"""Tests the city's orders, warnings and popups, through real keys and clicks."""

import re

import pytest

from game.content.text import Catalogue, placeholders
from game.effects.vocabulary import Condition
from game.frost.actions.barter import Swap
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.light_fire import LightFire
from game.frost.actions.move import Move
from game.frost.actions.take_blow import TakeBlow
from game.frost.actions.train import Train
from game.frost.components import LastNight, Visited
from game.frost.content.stats import SKILLS
from game.ui.narration.frost.conditions import needs
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.frost.city.hints import hint_situations, hint_values
from game.ui.screens.frost.city.map_picture import party_figures
from game.ui.screens.frost.dawn import DawnReport
from game.ui.screens.frost.fight.screen import FightScreen
from game.ui.spans import plain
from tests.frost.scenario import EVENING, Scenario
from tests.ui.frost.city import in_scenario
from tests.ui.sunset.city import unwrapped_text
from tools.headless.frost import in_game, wait_for_input
from tools.headless.launch import SIZES, LongerTranslations, given


def line_with(player, text):
    return player.lines[player.find(text)[1]]


def test_an_order_shows_its_odds_and_is_one_press(tmp_path):
    player = in_scenario(tmp_path, Scenario(attention=3))
    assert "70%" in line_with(player, "E Explore")
    player.press("e")
    assert given(player) == [Explore()]


def test_an_impossible_order_says_what_it_lacks_and_records_nothing(tmp_path):
    player = in_scenario(tmp_path, Scenario())
    assert "needs 1 Wood" in line_with(player, "Light a fire")
    player.click_text("Light a fire")
    assert given(player) == [] and player.sounds[-1] == "refuse"


def test_a_fire_asks_what_to_burn_only_if_there_is_a_choice_and_can_be_undone(tmp_path):
    player = in_scenario(tmp_path, Scenario(goods={"wood": 5}))
    player.press("f")
    assert given(player) == [LightFire("wood")]
    player.press("u")
    assert given(player) == []
    player = in_scenario(tmp_path / "both", Scenario(goods={"wood": 5, "fuel": 5}))
    player.press("f", "2")
    assert given(player) == [LightFire("fuel")]


def test_a_walk_is_a_press_a_step_and_a_held_key_takes_none(tmp_path):
    player = in_scenario(tmp_path, Scenario())
    player.press("right", "right")
    assert "free" in line_with(player, "take a step")
    player.press("enter")
    player.press("enter", "space", "e", repeat=True)
    assert given(player) == [Move(1)] and "1 Energy" in line_with(player, "go there")


def test_a_walk_stops_short_of_an_enemy(tmp_path):
    scenario = Scenario()
    scenario.enemy(1)
    player = in_scenario(tmp_path, scenario)
    player.press("right", "right", "enter")
    assert given(player) == [] and "That step meets" in player.text
    player.press("enter")
    assert isinstance(wait_for_input(player).app.top, FightScreen)


@pytest.mark.parametrize(("turn", "key"), [(0, "z"), (EVENING, "space")])
def test_resting_or_sleeping_in_the_cold_asks_first_with_the_odds(tmp_path, turn, key):
    scenario = Scenario(cold=2, walls=1 + bool(turn), turn=turn, goods={"food": 1})
    player = in_scenario(tmp_path, scenario)
    player.press(key, key, "enter")
    assert isinstance(player.app.top, Confirm) and given(player) == []
    assert f"the chance to lose Health is {(2 / 3) ** 3:.0%}" in plain(player.app.top.lines)


def test_a_warm_fed_night_asks_nothing_and_is_reported_at_dawn(tmp_path):
    player = in_scenario(tmp_path, Scenario(turn=EVENING, goods={"food": 3}))
    player.press("space")
    assert given(player) == [EndTurn()] and isinstance(wait_for_input(player).app.top, DawnReport)
    assert "The Food would last 2 nights" in player.text


def test_the_press_that_skips_the_night_does_not_dismiss_the_dawn(tmp_path):
    player = in_scenario(tmp_path, Scenario(turn=EVENING, goods={"food": 3}), reduced_motion=False)
    player.press("space", "space", "space")
    assert given(player) == [EndTurn()] and isinstance(player.app.top, DawnReport)


def test_the_panel_tells_tonight_by_day_and_what_the_warmth_is_made_of(tmp_path):
    scenario = Scenario(cold=2, walls=1)
    scenario.item("scarf", grants={"warmth": 1})
    player = in_scenario(tmp_path, scenario)
    assert line_with(player, "Now ").split()[-3:] == ["2", "2", "warm"]
    assert line_with(player, "Tonight").split()[-4:] == ["3", "2", "harm", "30%"]
    player.hover_text("Tonight")
    assert "+1 Walls" in player.text and "+1 Thing" in player.text


def test_a_choice_of_hands_changes_the_odds_for_one_test(tmp_path):
    scenario = Scenario(attention=1)
    scenario.item("torch", hands=1, dice={"explore": 1})
    player = in_scenario(tmp_path, scenario)
    assert "56%" in line_with(player, "E Explore")
    player.press("w", "2", "esc")
    assert "33%" in line_with(player, "E Explore")
    scenario.roll(6)
    player.press("e")
    assert given(player) == [Explore(())] and player.session.hands is None


def test_a_blow_that_would_kill_an_ally_asks_first(tmp_path):
    scenario = Scenario(energy=0)
    friend = scenario.ally(health=2)
    scenario.enemy()
    player = in_scenario(tmp_path, scenario)
    scenario.roll(*[1] * 6)
    player.press("1")
    wait_for_input(player).press("2")
    assert "will not survive it" in unwrapped_text(player)
    player.press("y")
    assert given(player)[-1] == TakeBlow(friend)


def test_barter_makes_up_the_price_from_supplies_before_items(tmp_path):
    scenario = Scenario(goods={"wood": 50})
    scenario.item("heirloom", value=4)
    scenario.trader(food=2)
    scenario.add_here(Visited())
    player = in_scenario(tmp_path, scenario)
    scenario.roll(6, 6, 6)
    player.press("b")
    wait_for_input(player).press("right", "s")
    assert len(given(player)) == 1
    player.press("p", "s")
    swap = given(player)[-1]
    assert isinstance(swap, Swap) and swap.take == {"food": 1} and list(swap.give) == ["wood"]
    wait_for_input(player).press("u")
    assert scenario.goods == {"wood": 50, "heirloom": 1}


def test_every_figure_in_the_top_bar_and_the_side_panel_has_a_tooltip(tmp_path):
    player = in_game(tmp_path, commands=60, bot="careful")
    player.press("tab")
    frame, left = player.app.frame(), player.city_panes.viewport.canvas.width
    names = [player.session.words.place(player.city_panes.cursor).text]
    for y, line in enumerate(player.lines[:-1]):
        for found in re.finditer(r"\d", line):
            if (y == 0 or found.start() >= left) and not any(name in line for name in names):
                assert any(spot.tip for spot in frame.under((found.start(), y))), line
    player.app.close()


def test_hints_lead_a_newcomer_to_a_first_search_and_show_once(tmp_path):
    player = in_game(tmp_path, seed="lamp")
    player.app.change(hints=True)
    assert player.lines and player.city.hints.current == "welcome"
    player.press("tab", "enter")
    assert wait_for_input(player).city.hints.current == "explore"
    player.press("k")
    assert wait_for_input(player).city.hints.current != "explore"
    assert {"frost.welcome", "frost.explore"} <= set(player.app.settings.hints_seen)
    player.app.close()


def test_every_hint_has_its_situation_and_its_placeholders(tmp_path):
    player = in_scenario(tmp_path, Scenario())
    session, actions = player.session, player.app.keymap.keys
    assert session.tuning.hints.keys() == hint_situations(session, 0).keys()
    for group, hints in (("frost", session.tuning.hints), ("tray", session.tuning.tray_hints)):
        for name in {name for hint in hints.values() for name in placeholders(hint.text)}:
            assert name in hint_values(session) or name in actions or f"{group}.{name}" in actions


def with_everything():
    """Returns a survivor at a trader's, with all that can be owned and every kind of trouble."""
    scenario = Scenario(cold=4, walls=0, blizzards=[1], health=1)
    scenario.goods.update({name: 1 for name, item in scenario.content.items.items() if not item.heavy})
    scenario.goods.update(dict.fromkeys(scenario.content.resources, 20), stove=1)
    for name in list(scenario.content.allies)[:5]:
        scenario.effect("ally", id=name)
    for name in scenario.content.abilities:
        scenario.effect("ability", id=name)
    scenario.effect("sicken", id="will")
    scenario.effect("depress")
    scenario.trader(**scenario.goods)
    scenario.add_here(Visited())
    return scenario


@pytest.mark.parametrize("size", SIZES)
def test_every_popup_fits_with_all_that_can_be_owned(tmp_path, size):
    scenario = with_everything()
    player = in_scenario(tmp_path, scenario)
    player.app.tr = Catalogue("en", LongerTranslations())
    player.resize_cells(*size)
    for keys in ("c", "t", "v", "f", "q", "w", "j", "i", "i tab", "i tab tab", "tab", "f10"):
        player.press(*keys.split())
        assert player.faults == [], player.text
        player.press("esc")
    scenario.roll(*[6] * 12)
    player.press("b")
    wait_for_input(player).press("right", "p")
    assert player.faults == [], player.text
    scenario.enemy(1)
    player.press("l")
    player.city_panes.set_cursor(1)
    player.press("enter")
    assert isinstance(wait_for_input(player).app.top, FightScreen) and player.faults == []


def test_a_number_key_trains_the_same_skill_whatever_is_trained_already(tmp_path):
    scenario = Scenario()
    scenario.game.skills.trained = [SKILLS[0]]
    player = in_scenario(tmp_path, scenario)
    player.press("t")
    assert player.app.top.menu.index == 1
    player.press("1", "3")
    assert given(player) == [Train(SKILLS[2])]


def side_panel(player):
    left = player.city_panes.viewport.canvas.width
    return " ".join(" ".join(line[left:] for line in player.lines).split())


def test_the_hint_of_a_story_that_must_wait_is_shown_whole(tmp_path):
    player = in_game(tmp_path)
    name, story = next(it for it in player.session.view.stories.items() if not it[1].ready)
    player.city_panes.set_cursor(story.lot)
    player.app.refresh()
    assert player.session.content.stories[name].chapters[0].hint in side_panel(player)
    player.app.close()


def test_a_choice_that_is_closed_names_the_scene_that_would_have_opened_it(tmp_path):
    words = in_scenario(tmp_path, Scenario()).session.words
    assert "in “The Brewery Tap”, such as “Get him talking”" in plain(
        needs(words, Condition(of="flag", id="password"))
    )
    assert "Ruled out by" in plain(needs(words, Condition(of="flag", id="password", max=0)))
    assert "An earlier choice" in plain(needs(words, Condition(of="flag", id="never raised")))


def test_an_animal_ally_walks_with_you_on_the_map(tmp_path):
    scenario = Scenario()
    scenario.ally(animal="dog")
    session = in_scenario(tmp_path, scenario).session
    assert [figure.animal for figure in party_figures(session, session.view)] == [None, "dog"]


def test_the_top_bar_names_the_last_night_and_no_hour_of_the_day(tmp_path):
    scenario = Scenario()
    scenario.game.progress.last_night = LastNight("left", [])
    bar = in_scenario(tmp_path, scenario).lines[0]
    assert "The last night" in bar and "Morning" not in bar and "days left" not in bar
