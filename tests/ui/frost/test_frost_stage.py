"""Tests which fights fill the screen, and how they are played back."""

import pytest

from game.frost.actions.attack import Attack
from game.frost.actions.reroll import Accept
from game.ui.screens.frost.fight.screen import FightScreen
from tests.frost.scenario import Scenario, shipped
from tests.ui.frost.city import in_scenario
from tests.ui.sunset.popups import painter
from tools.headless.frost import wait_for_input
from tools.headless.launch import given


def in_a_fight(folder, scenario, health=3, **settings):
    scenario.enemy(health=health)
    return in_scenario(folder, scenario, **settings)


def test_a_fight_in_doubt_fills_the_screen_with_the_party_and_the_chosen_weapon(tmp_path):
    scenario = Scenario()
    scenario.item("club", hands=1, dice={"attack": 1})
    scenario.ally()
    player = in_a_fight(tmp_path, scenario)
    staged = player.city_panes.staged
    assert "Cold and" not in " ".join(player.text.split()) and player.faults == []
    assert (len(staged.people), staged.weapon) == (2, "club")
    player.app.top.menu.index = 0
    player.press("w", "2", "esc")
    assert player.lines and player.city_panes.staged.weapon is None


def test_a_fight_that_is_reopened_on_a_dodge_still_shows_the_weapon(tmp_path):
    scenario = Scenario()
    scenario.item("club", hands=1, dice={"attack": 1})
    scenario.ally()
    scenario.enemy(health=3)
    scenario.roll(*[1] * 20)
    scenario.do(Attack())
    scenario.do(Accept())
    assert scenario.view.question.test.purpose == "dodge"
    assert in_scenario(tmp_path, scenario).city_panes.staged.weapon == "club"


def test_a_blow_is_shown_only_after_its_dice(tmp_path):
    scenario = Scenario(energy=0)
    player = in_a_fight(tmp_path, scenario, reduced_motion=False)
    seconds = player.session.tuning.seconds
    scenario.roll(6, 1, 1, 6, 6, 6)
    player.press("1")
    assert "○" not in player.lines[2] and "You hit" not in player.text
    player.wait(seconds.roll + seconds.verdict - seconds.blow / 2)
    assert "○" in player.lines[2] and " -1" in "".join(player.lines[2:8])
    player.wait(seconds.roll + seconds.verdict)
    assert "Dodged" in player.text


def test_a_sure_fight_stays_on_the_map_and_takes_under_a_second(tmp_path):
    scenario = Scenario(agility=6)
    player = in_a_fight(tmp_path, scenario, health=1, reduced_motion=False)
    assert isinstance(player.app.top, FightScreen) and not player.city_panes.staged
    scenario.roll(*[6] * 6)
    player.press("1")
    assert "Successes" in player.text
    player.wait(0.99)
    assert given(player) == [Attack()] and "Advice" in player.text


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_key_skips_the_end_of_a_fight_and_is_then_played(tmp_path, reduced_motion):
    scenario = Scenario()
    player = in_a_fight(tmp_path, scenario, reduced_motion=reduced_motion)
    scenario.roll(6, 6, 6)
    player.press("1")
    assert ("Advice" in player.text) == reduced_motion
    player.press("right")
    assert player.city_panes.cursor == 1 and not wait_for_input(player).city_panes.staged


def test_every_enemy_has_a_figure_of_its_own():
    figures = {painter().fighters.enemy(kind).tobytes() for kind in (*shipped().enemies, "walker")}
    assert len(figures) == len(shipped().enemies) + 1


def test_a_fight_that_is_reopened_on_its_dice_shows_the_weapon(tmp_path):
    scenario = Scenario()
    scenario.item("club", hands=1, dice={"attack": 1})
    player = in_a_fight(tmp_path, scenario)
    scenario.roll(1, 1, 1, 1)
    player.press("1")
    assert player.session.view.question.test.purpose == "attack"
    assert in_scenario(tmp_path, scenario).city_panes.staged.weapon == "club"
