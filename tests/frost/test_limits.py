"""What a skill's own level allows, whatever adds to its dice."""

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
from tests.frost.table import EVENING, Table

LIMITED = {"limits": {"moves": [0, 1]} | {name: [1, 2] for name in ("finds", "recipes", "energy", "trust")}}


def test_agility_limits_the_moves_that_energy_buys_in_a_turn():
    table = Table(agility=2, rules=LIMITED)
    table.do(Move(1), Move(2))
    assert table.refusal(Move(1)) is RefusalReason.WINDED
    table.do(EndTurn(), Move(1), Move(0))


def test_the_slowest_must_sit_out_a_blizzard():
    assert Table(agility=1, blizzards=[1], rules=LIMITED).refusal(Move(1)) is RefusalReason.WINDED


def test_a_free_move_that_an_ability_adds_does_not_count_against_the_limit():
    table = Table(agility=2, turn=EVENING, goods={"food": 1}, rules=LIMITED)
    table.ability("brisk", grants={"stride": 1})
    table.do(EndTurn(), Move(1), Move(2), Move(1))
    assert table.refusal(Move(0)) is RefusalReason.WINDED


@pytest.mark.parametrize("level", [1, 2])
def test_attention_limits_finds_and_will_limits_the_energy_from_sleep(level):
    table = Table(goods={"food": 1}, turn=EVENING, attention=level, will=level, energy=0, rules=LIMITED)
    assert table.plan(Explore()).finds == table.view.sectors[0].finds == level
    table.do(EndTurn())
    assert table.now["energy"] == level


def test_knowledge_limits_recipes_and_training_does_not_lift_that():
    table = Table(goods={"scrap": 2}, knowledge=1, rules=LIMITED)
    table.content.recipes["peg"] = Recipe(makes="wood", parts={"scrap": 2}, difficulty=2)
    table.do(Train("knowledge"))
    assert table.refusal(Craft("peg")) is RefusalReason.TOO_HARD
    table.game.skills.levels["knowledge"] = 2
    assert table.plan(Craft("peg")).roll.dice == 3


@pytest.mark.parametrize(("cold", "social", "trusted"), [(1, 1, True), (2, 1, False), (2, 2, True)])
def test_as_the_cold_deepens_it_takes_social_to_be_trusted(cold, social, trusted):
    table = Table(cold=cold, social=social, rules=LIMITED)
    table.add_here(Household())
    table.ally(waits=0)
    table.trader(food=1)
    assert table.view.trusted == trusted
    if trusted:
        assert all(table.plan(command).test for command in (Knock(), Invite(), Haggle()))
    else:
        assert {table.refusal(command) for command in (Knock(), Invite(), Haggle())} == {
            RefusalReason.DISTRUSTED
        }
