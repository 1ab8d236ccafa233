"""Tests that a skill is dice and nothing else, and that a passed test can still be rerolled."""

from game.frost.actions.attack import Attack
from game.frost.actions.barter import Haggle
from game.frost.actions.craft import Craft
from game.frost.actions.explore import Explore
from game.frost.actions.move import Move
from game.frost.actions.reroll import Accept, Reroll
from game.frost.content.definitions import Recipe
from game.frost.content.stats import SKILLS
from game.frost.rules.skill_tests import ENERGY
from tests.frost.scenario import Scenario


def test_skills_of_1_may_try_anything():
    scenario = Scenario(goods={"scrap": 2}, blizzards=[1], **dict.fromkeys(SKILLS, 1))
    scenario.content.recipes["peg"] = Recipe(makes="wood", parts={"scrap": 2}, difficulty=3)
    scenario.trader(food=1)
    assert [scenario.plan(it).roll.dice for it in (Craft("peg"), Haggle(), Explore())] == [1, 1, 1]
    assert scenario.plan(Explore()).finds == 3
    scenario.do(Move(1), Move(2), Move(1))
    assert scenario.now["energy"] == 2


def test_a_passed_attack_asks_until_more_successes_change_nothing():
    scenario = Scenario(agility=6)
    scenario.enemy(health=4)
    scenario.roll(5, 5, 5, 1, 1, 1, 6)
    scenario.do(Attack())
    assert scenario.view.question.successes == scenario.view.question.test.pool.need
    scenario.do(Reroll(ENERGY, (3,)))
    assert (scenario.view.question, scenario.view.kills) == (None, 1)


def test_accepting_the_dice_cannot_be_undone_since_it_shows_the_finds():
    scenario = Scenario()
    scenario.roll(1, 1, 1)
    scenario.do(Explore(), Accept())
    assert not scenario.run.can_undo
