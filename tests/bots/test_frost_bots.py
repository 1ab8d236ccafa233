"""The Long Frost's planner, and the bots that are strategies over it."""

from functools import cache

import pytest

from game.bots.frost.measures import Measures, rows
from game.bots.registry import BOTS
from game.bots.simulator import play_out
from game.engine.commands import Setup
from game.engine.run import PlayerApi, Run
from game.engine.world import Position
from game.frost.actions.choose import Choose, Postpone
from game.frost.actions.craft import Craft
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.investigate import Investigate
from game.frost.actions.light_fire import LightFire
from game.frost.actions.move import Move
from game.frost.actions.pay_toll import PayToll
from game.frost.actions.reroll import Accept, Reroll
from game.frost.ai.planner import next_move
from game.frost.ai.strategy import Strategy, Why
from game.frost.campaign import Frost
from game.frost.people_components import Residents
from game.frost.rules.scenes import OpenSceneStep
from game.ui.narration.frost.reasons import REASONS
from tests.frost.scenario import EVENING, SITE, Scenario, shipped


def played(bot, seed):
    run = Run.start(Frost, Setup("frost", seed, "easy", rolled=False), shipped(), recorded=False)
    return play_out(run, BOTS["frost"][bot](PlayerApi(run), seed), Measures())


@cache
def results():
    return [played("careful", seed) for seed in "0123"]


def advice(scenario):
    return next_move(PlayerApi(scenario.run), Strategy())


def choice(scenario, bot, without=None):
    return BOTS["frost"][bot](PlayerApi(scenario.run), "1", without).choose()


def test_careful_reaches_both_endings():
    assert {"relit", "left"} <= {game["outcome"] for game in results()}
    assert {"In the mean win", "Tests passed in wins"} <= dict(rows(results())).keys()


def test_a_game_depends_on_its_seed_alone():
    assert played("careful", "0")["hash"] == results()[0]["hash"]


def test_every_reason_has_words():
    assert REASONS.keys() == set(Why)


def test_all_but_reckless_light_a_fire_on_a_cold_evening():
    scenario = Scenario(cold=2, walls=0, turn=EVENING, goods={"wood": 5, "food": 5}, energy=0)
    scenario.game.budget.free_moves, scenario.game.budget.actions = 0, 1
    assert advice(scenario).why is Why.FIRE
    assert choice(scenario, "advised") == choice(scenario, "careful") == LightFire("wood")
    assert not isinstance(choice(scenario, "reckless"), LightFire)


@pytest.mark.parametrize(
    ("bot", "without", "to_live", "for_a_trifle"),
    [
        ("careful", None, Reroll, Accept),
        ("careful", "rerolls", Accept, Accept),
        ("careful", "thrift", Reroll, Reroll),
        ("reckless", None, Accept, Accept),
    ],
)
def test_who_spends_the_last_energy_on_what(bot, without, to_live, for_a_trifle):
    freezing, searching = Scenario(walls=0, health=1, energy=1), Scenario(energy=1)
    for scenario, command in ((freezing, EndTurn()), (searching, Explore())):
        scenario.roll(1, 1, 1)
        scenario.do(command)
    assert isinstance(choice(freezing, bot, without), to_live)
    assert isinstance(choice(searching, bot, without), for_a_trifle)


def test_a_coat_is_made_warmer_when_there_is_scrap_for_it():
    scenario = Scenario(goods={"overcoat": 1, "scrap": 3, "food": 9, "wood": 20}, knowledge=6)
    scenario.game.budget.actions = 1
    assert advice(scenario).command == Craft("quilted_coat")


@pytest.mark.parametrize(("health", "answer"), [(8, Choose), (1, Postpone)])
def test_a_chapter_that_could_kill_waits_until_the_survivor_is_stronger(health, answer):
    scenario = Scenario(health=health, energy=health - 1, goods={"food": 5})
    scenario.stand_on(SITE)
    scenario.do(Investigate("snowcat"))
    assert isinstance(advice(scenario).command, answer)


def test_a_household_that_can_be_helped_is_worth_a_step_off_the_road():
    scenario = Scenario(goods={"food": 30})
    scenario.game.budget.actions = 0
    road = advice(scenario).command.to
    aside = next(lot for lot in scenario.view.map.streets.neighbours[0] if lot != road)
    scenario.game.world.create(Position(aside), Residents("nils", 5))
    assert (advice(scenario).command, advice(scenario).why) == (Move(aside), Why.TO_PEOPLE)


def in_scene(scene, **figures):
    scenario = Scenario(**figures)
    scenario.run_steps(OpenSceneStep(scene, {"you": scenario.game.you}))
    return scenario


@pytest.mark.parametrize("scene", ["number_nine", "lindqvist_door", "palms_room"])
def test_the_advice_wrongs_nobody_when_it_can_afford_to_help(scene):
    scenario = in_scene(scene, goods={"fuel": 2, "wood": 5, "food": 5})
    assert not scenario.content.scenes[scene].is_cruel(advice(scenario).command.choice)


def test_a_choice_with_no_roll_and_no_price_is_not_praised_for_its_odds():
    scenario = in_scene("governor_yard", agility=1, attention=1, social=1, energy=1)
    scenario.effect("flag", id="password")
    assert (advice(scenario).command, advice(scenario).why) == (Choose("word"), Why.FREE_WAY)


def test_spare_food_buys_off_a_fight_that_would_likely_wound():
    scenario = Scenario(goods={"food": 15})
    scenario.enemy(health=3, attack=2, toll={"food": 2}, loot={"ammo": 2, "fuel": 1})
    assert advice(scenario).command == PayToll()
