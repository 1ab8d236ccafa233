"""Tests what a skill's own level allows, whatever adds to its dice."""

import pytest

from game.frost.actions.barter import Haggle
from game.frost.actions.craft import Craft
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.invite import Invite
from game.frost.actions.knock import Knock
from game.frost.actions.move import Move
from game.frost.actions.train import Train
from game.frost.components import Household
from game.frost.content.definitions import Recipe
from game.frost.refusals import RefusalReason
from tests.frost.scenario import EVENING, Scenario

LIMITED = {"limits": {"moves": [0, 1]} | {name: [1, 2] for name in ("finds", "recipes", "energy", "trust")}}


def test_agility_limits_the_moves_that_energy_buys_in_a_turn():
    scenario = Scenario(agility=2, rules=LIMITED)
    scenario.do(Move(1), Move(2))
    assert scenario.refusal(Move(1)) is RefusalReason.WINDED
    scenario.do(EndTurn(), Move(1), Move(0))


def test_the_slowest_must_sit_out_a_blizzard():
    assert Scenario(agility=1, blizzards=[1], rules=LIMITED).refusal(Move(1)) is RefusalReason.WINDED


def test_a_free_move_that_an_ability_adds_does_not_count_against_the_limit():
    scenario = Scenario(agility=2, turn=EVENING, goods={"food": 1}, rules=LIMITED)
    scenario.ability("brisk", grants={"stride": 1})
    scenario.do(EndTurn(), Move(1), Move(2), Move(1))
    assert scenario.refusal(Move(0)) is RefusalReason.WINDED


@pytest.mark.parametrize("level", [1, 2])
def test_attention_limits_finds_and_will_limits_the_energy_from_sleep(level):
    scenario = Scenario(goods={"food": 1}, turn=EVENING, attention=level, will=level, energy=0, rules=LIMITED)
    assert scenario.plan(Explore()).finds == scenario.view.sectors[0].finds == level
    scenario.do(EndTurn())
    assert scenario.now["energy"] == level


def test_knowledge_limits_recipes_and_training_does_not_lift_that():
    scenario = Scenario(goods={"scrap": 2}, knowledge=1, rules=LIMITED)
    scenario.content.recipes["peg"] = Recipe(makes="wood", parts={"scrap": 2}, difficulty=2)
    scenario.do(Train("knowledge"))
    assert scenario.refusal(Craft("peg")) is RefusalReason.TOO_HARD
    scenario.game.skills.levels["knowledge"] = 2
    assert scenario.plan(Craft("peg")).roll.dice == 3


@pytest.mark.parametrize(("cold", "social", "trusted"), [(1, 1, True), (2, 1, False), (2, 2, True)])
def test_as_the_cold_deepens_it_takes_social_to_be_trusted(cold, social, trusted):
    scenario = Scenario(cold=cold, social=social, rules=LIMITED)
    scenario.add_here(Household())
    scenario.ally(waits=0)
    scenario.trader(food=1)
    assert scenario.view.trusted == trusted
    if trusted:
        assert all(scenario.plan(command).test for command in (Knock(), Invite(), Haggle()))
    else:
        assert {scenario.refusal(command) for command in (Knock(), Invite(), Haggle())} == {
            RefusalReason.DISTRUSTED
        }
