"""Tests the moves that enemies show, and the tricks that answer them."""

from game.frost.actions.attack import Attack
from game.frost.actions.outwit import Outwit
from game.frost.refusals import RefusalReason
from tests.frost.scenario import Scenario, shipped


def facing(**moves):
    scenario = Scenario(energy=0)
    return scenario, scenario.enemy(moves={name: {"text": "It moves."} | it for name, it in moves.items()})


def test_a_guard_stops_successes_and_a_waiting_enemy_does_not_strike():
    scenario, enemy = facing(circle={"guard": 1, "waits": True})
    assert (scenario.plan(Attack()).round.ends, scenario.plan(Attack()).round.hurt) == (0, 0)
    scenario.roll(5, 5, 1)
    scenario.do(Attack())
    assert (scenario.view.foes[enemy].health, scenario.now["health"]) == (2, 5)


def test_the_move_that_is_shown_is_made_and_the_next_is_another():
    scenario, enemy = facing(jab={"attack": -1}, lunge={"attack": 1})
    shown = scenario.view.foes[enemy].move
    scenario.roll(*[1] * 6)
    scenario.do(Attack())
    assert scenario.now["health"] == {"jab": 4, "lunge": 2}[shown]
    assert scenario.view.foes[enemy].move != shown
    assert scenario.refusal(Outwit()) is RefusalReason.NO_TRICK


def test_a_trick_ends_the_fight_and_wins_its_goods():
    scenario, _ = facing(circle={"trick": {"text": "Shout", "skill": "will", "gain": {"food": 2}}})
    scenario.roll(5, 1, 1)
    scenario.do(Outwit())
    assert (scenario.view.foes, scenario.goods) == ({}, {"food": 2})


def test_every_shipped_enemy_can_be_outwitted():
    assert all(any(it.trick for it in enemy.moves.values()) for enemy in shipped().enemies.values())
