"""Tests enemies on the map, and fights."""

import pytest

from game.engine.world import Position
from game.frost.actions.attack import Attack
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.flee import Flee
from game.frost.actions.light_fire import LightFire
from game.frost.actions.move import Move
from game.frost.actions.pay_toll import PayToll
from game.frost.actions.take_blow import TakeBlow
from game.frost.actions.talk import Talk
from game.frost.components import Enemy, ShakenOff
from game.frost.events import DiceRolled, FightEnded
from game.frost.refusals import RefusalReason
from game.frost.view import FightQuestion
from tests.frost.scenario import EVENING, Scenario, shipped


def ended(scenario):
    return [event.how for event in scenario.events_of(FightEnded)]


def test_a_fight_starts_with_will_against_horror_which_allies_share():
    scenario = Scenario(energy=0)
    friend = scenario.ally()
    scenario.roll(1, 1, 1)
    enemy = scenario.enemy(horror=2)
    assert (scenario.now["sanity"], scenario.view.people[friend].now["sanity"]) == (3, 2)
    assert (scenario.statuses, scenario.view.question) == ({"depressed"}, FightQuestion(enemy))


def test_agility_attacks_and_attention_dodges():
    scenario = Scenario(agility=4, attention=2, energy=0)
    enemy = scenario.enemy(loot={"food": 2})
    odds = scenario.plan(Attack()).round
    assert (odds.ends, odds.hurt) == pytest.approx((1 / 9, 8 / 9 * 8 / 9))
    scenario.roll(5, 6, 1, 1, 5, 1)
    scenario.do(Attack())
    assert [event.test.skill for event in scenario.events_of(DiceRolled)] == ["agility", "attention"]
    assert (scenario.view.foes[enemy].health, scenario.now["health"]) == (1, 4)
    scenario.roll(5, 1, 1, 1)
    scenario.do(Attack())
    assert (ended(scenario), scenario.goods, scenario.view.kills) == (["killed"], {"food": 2}, 1)


def test_a_firearm_adds_dice_and_spends_ammo():
    scenario = Scenario(goods={"ammo": 1}, energy=0)
    scenario.item("gun", hands=1, dice={"attack": 3}, burns={"ammo": 1})
    scenario.enemy(health=9)
    assert (scenario.plan(Attack()).roll.dice, scenario.plan(Attack(())).roll.dice) == (6, 3)
    scenario.roll(*[6] * 9)
    scenario.do(Attack())
    assert (scenario.plan(Attack()).roll.dice, scenario.refusal(Attack(("gun",)))) == (3, RefusalReason.LACKS)


def test_you_dodge_with_the_hands_that_you_attacked_with():
    scenario = Scenario()
    scenario.item("axe", hands=2, dice={"attack": 1}, grants={"damage": 1})
    scenario.item("lid", hands=1, dice={"dodge": 2})
    scenario.enemy()
    axe, lid = (scenario.plan(Attack((it,))) for it in ("axe", "lid"))
    assert (axe.roll.need, axe.round.dodge.pool.dice, lid.roll.need, lid.round.dodge.pool.dice) == (
        2,
        3,
        3,
        5,
    )


def test_armour_never_takes_an_attack_under_1():
    scenario = Scenario()
    scenario.item("plate", grants={"armour": 5})
    scenario.enemy()
    assert scenario.plan(Attack()).round.dodge.pool.need == 1


def test_a_timid_enemy_runs_and_leaves_nothing():
    scenario = Scenario(agility=1)
    scenario.enemy(health=2, breaks_at=1, loot={"food": 1})
    scenario.roll(5)
    scenario.do(Attack())
    assert (ended(scenario), scenario.goods) == (["routed"], {})


@pytest.mark.parametrize(("faces", "health", "sanity"), [((5,), 5, 5), ((1, 1), 3, 4)])
def test_a_flight_always_gets_away_and_a_failed_one_takes_a_parting_blow(faces, health, sanity):
    scenario = Scenario(agility=1, attention=1, energy=0)
    scenario.enemy(wounds=[{"do": "sanity", "who": "you", "by": -1}])
    scenario.roll(*faces)
    scenario.do(Flee(1))
    assert (scenario.view.lot, scenario.view.question) == (1, None)
    assert (scenario.now["health"], scenario.now["sanity"]) == (health, sanity)


@pytest.mark.parametrize(("walked", "next_turn"), [(False, 1), (True, 0)])
def test_a_flight_uses_this_turns_free_move_or_else_the_next_ones(walked, next_turn):
    scenario = Scenario(agility=1, energy=0)
    scenario.enemy(lot=int(walked))
    scenario.roll(5)
    scenario.do(*[Move(1)] * walked, Flee(2 if walked else 1))
    assert scenario.view.free_moves == 0
    scenario.do(EndTurn())
    assert scenario.view.free_moves == next_turn
    scenario.do(EndTurn())
    assert scenario.view.free_moves == 1


def test_an_enemy_that_you_fled_does_not_hunt_you_for_a_while():
    scenario = Scenario(goods={"food": 2}, agility=1, energy=0)
    enemy = scenario.enemy(senses=9)
    scenario.roll(5)
    scenario.do(Flee(1))
    for _ in range(2):
        assert scenario.game.world.has(enemy, ShakenOff)
        scenario.do(EndTurn())
        assert scenario.view.question is None
    while not scenario.view.question:
        scenario.do(EndTurn())
    assert (scenario.view.question, scenario.view.turn < 6) == (FightQuestion(enemy), True)


def test_people_listen_once_and_animals_never():
    scenario = Scenario(social=1, attention=2, energy=0)
    scenario.enemy(talk=1)
    scenario.roll(1, 6, 6)
    scenario.do(Talk())
    assert scenario.refusal(Talk()) is RefusalReason.WILL_NOT_LISTEN
    scenario = Scenario(social=1)
    scenario.enemy(1, talk=1)
    scenario.enemy(1, "wolf", beast=True, toll={"food": 1})
    scenario.roll(6)
    scenario.do(Move(1), Talk())
    assert (scenario.refusal(Talk()), scenario.refusal(PayToll())) == (
        RefusalReason.WILL_NOT_LISTEN,
        RefusalReason.LACKS,
    )
    scenario.goods["food"] = 1
    scenario.do(PayToll())
    assert (ended(scenario), scenario.goods, scenario.view.question) == (["talked", "paid"], {}, None)


def test_an_ally_may_take_a_blow_and_die_of_it():
    scenario = Scenario(agility=1, attention=1, energy=0)
    friend = scenario.ally(health=2)
    scenario.enemy()
    scenario.roll(1, 1)
    scenario.do(Attack(), TakeBlow(friend))
    assert (scenario.now["health"], scenario.now["sanity"], scenario.view.people[friend].fate) == (
        5,
        3,
        "died",
    )


@pytest.mark.parametrize(
    ("fields", "lot", "comes"),
    [({"beast": True}, 1, False), ({"beast": True, "fearless": True}, 1, True), ({"senses": 0}, 1, True)],
)
def test_fire_keeps_animals_off_and_draws_people(fields, lot, comes):
    scenario = Scenario(goods={"wood": 1})
    scenario.enemy(lot, **fields)
    scenario.do(LightFire(), EndTurn())
    assert bool(scenario.view.question) == comes


def test_you_see_enemies_only_nearby_and_some_never():
    scenario = Scenario()
    near = scenario.enemy(2)
    scenario.enemy(7)
    scenario.enemy(1, "cat", hidden=True)
    assert (list(scenario.view.foes), scenario.plan(Move(1)).foes) == ([near], ())


def test_enemies_arrive_at_dawn_up_to_a_limit():
    rules = {"enemies": {"arrive": 100, "most": 1, "prowl": 0, "arrive_at": [3, 5]}}
    scenario = Scenario(goods={"food": 2}, turn=EVENING, rules=rules)
    scenario.do(*[EndTurn()] * 4)
    [(_, position, enemy)] = scenario.game.world.query(Position, Enemy)
    assert position.lot in (4, 7, 9) and shipped().enemies[enemy.kind].first_day <= 3
