"""Tests how the winter fights back: harder tests, injuries, wear, storms, and what accepting dice costs."""

import pytest

from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.heal import Heal
from game.frost.actions.mend import Mend
from game.frost.actions.move import Move
from game.frost.actions.reroll import Accept
from tests.frost.scenario import EVENING, Scenario, shipped

INJURING = {"injuries": {"loss": 2, "left": 1}}


@pytest.mark.parametrize(("cold", "need"), [(1, 1), (2, 2), (3, 3)])
def test_everyday_tests_ask_for_more_as_the_cold_rises_up_to_the_most(cold, need):
    scenario = Scenario(cold=cold, rules={"hardening": {"by": [0, 1, 5], "most": 3}})
    assert scenario.plan(Explore()).roll.need == need


def test_a_search_that_is_one_short_of_its_prize_asks_and_the_prize_is_found_once():
    scenario = Scenario(rules={"exploring": {"prize_at": 3}})
    scenario.game.rules.exploring.prizes.clear()
    scenario.game.rules.exploring.prizes["governor"] = 1
    scenario.roll(5, 5, 1, 6)
    scenario.do(Explore())
    scenario.do(next(it for it in scenario.run.offers() if it != Accept()))
    assert scenario.goods["governor"] == 1
    assert scenario.plan(Explore()).test.useful == 1


@pytest.mark.parametrize(
    ("health", "faces", "injured"), [(5, (1, 1, 1), 1), (5, (5, 1, 1), 0), (2, (5, 1, 1), 1)]
)
def test_a_great_loss_or_a_near_death_leaves_the_injury_that_was_named(health, faces, injured):
    scenario = Scenario(cold=2, walls=0, health=health, rules=INJURING)
    scenario.roll(*faces)
    scenario.do(EndTurn())
    named = scenario.plan(Accept()).injury
    scenario.do(Accept())
    assert named == ("frostbitten_hands" if injured else None)
    assert scenario.reloaded().view().injuries == (named,) * injured


def test_an_injury_outlasts_sleep_and_mends_with_three_successes():
    scenario = Scenario(goods={"food": 1, "medicine": 1}, turn=EVENING, health=8)
    scenario.game.acquire("injuries.frostbitten_feet")
    scenario.do(EndTurn(), Move(1))
    assert scenario.plan(Move(0)).cost == {"energy": 2}
    scenario.roll(5, 5, 5)
    scenario.do(Heal(scenario.game.you))
    assert (scenario.view.injuries, scenario.plan(Move(0)).cost) == ((), {"energy": 1})


def test_a_held_item_wears_with_each_test_and_mending_makes_it_new():
    scenario = Scenario(goods={"scrap": 1}, rules={"gear": {"mending": {"scrap": 1}}})
    scenario.item("lamp", hands=1, dice={"explore": 1}, lasts=3)
    scenario.roll(5, 1, 1, 1)
    scenario.do(Explore())
    assert scenario.view.uses_left["lamp"] == 2
    scenario.do(Mend("lamp"))
    assert scenario.view.uses_left["lamp"] == 3


def test_a_coat_wears_with_each_night_and_leaves_its_remains():
    scenario = Scenario(goods={"food": 1}, turn=EVENING)
    scenario.item("cape", worn="coat", grants={"warmth": 2}, lasts=1, remains="overcoat")
    scenario.do(EndTurn())
    assert scenario.goods == {"overcoat": 1}


@pytest.mark.parametrize(("blizzards", "scene"), [([1], "storm_roof"), ([], None)])
def test_a_blizzards_afternoon_brings_a_scene(blizzards, scene):
    scenario = Scenario(blizzards=blizzards)
    scenario.content.scenes["storm_roof"] = shipped().scenes["storm_roof"]
    scenario.do(EndTurn())
    assert getattr(scenario.view.question, "scene", None) == scene


@pytest.mark.parametrize(("sanity", "health", "food", "fatal"), [(1, 5, 1, 1), (2, 2, 0, 1), (2, 2, 1, 0)])
def test_accepting_a_nights_cold_names_every_loss_and_knows_a_fatal_one(sanity, health, food, fatal):
    scenario = Scenario(
        goods={"food": 1} if food else {}, walls=1, turn=EVENING, sanity=sanity, health=health
    )
    scenario.roll(1, 1, 1)
    scenario.do(EndTurn())
    plan = scenario.plan(Accept())
    scenario.do(Accept())
    assert (plan.cost, plan.death, bool(scenario.run.outcome)) == ({"health": 1, "sanity": 1}, fatal, fatal)


def test_the_forecast_knows_of_snowshoes_that_work_only_in_a_blizzard():
    scenario = Scenario()
    assert not scenario.view.walks_in_blizzards
    scenario.ability("stormy", when=[{"of": "blizzard"}], grants={"snowshoes": 1})
    assert scenario.run.view().walks_in_blizzards
