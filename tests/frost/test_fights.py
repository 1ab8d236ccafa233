"""Enemies on the map, and fights."""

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
from tests.frost.table import EVENING, Table, shipped


def ended(table):
    return [event.how for event in table.told(FightEnded)]


def test_a_fight_starts_with_will_against_horror_which_allies_share():
    table = Table(energy=0)
    friend = table.ally()
    table.roll(1, 1, 1)
    foe = table.enemy(horror=2)
    assert (table.now["sanity"], table.view.people[friend].now["sanity"]) == (3, 2)
    assert (table.statuses, table.view.question) == ({"depressed"}, FightQuestion(foe))


def test_agility_attacks_and_attention_dodges():
    table = Table(agility=4, attention=2, energy=0)
    foe = table.enemy(loot={"food": 2})
    odds = table.plan(Attack()).round
    assert (odds.ends, odds.hurt) == pytest.approx((1 / 9, 8 / 9 * 8 / 9))
    table.roll(5, 6, 1, 1, 5, 1)
    table.do(Attack())
    assert [event.test.skill for event in table.told(DiceRolled)] == ["agility", "attention"]
    assert (table.view.foes[foe].health, table.now["health"]) == (1, 4)
    table.roll(5, 1, 1, 1)
    table.do(Attack())
    assert (ended(table), table.goods, table.view.kills) == (["killed"], {"food": 2}, 1)


def test_a_firearm_adds_dice_and_spends_ammo():
    table = Table(goods={"ammo": 1}, energy=0)
    table.item("gun", hands=1, dice={"attack": 3}, burns={"ammo": 1})
    table.enemy(health=9)
    assert (table.plan(Attack()).roll.dice, table.plan(Attack(())).roll.dice) == (6, 3)
    table.roll(*[6] * 9)
    table.do(Attack())
    assert (table.plan(Attack()).roll.dice, table.refusal(Attack(("gun",)))) == (3, RefusalReason.LACKS)


def test_you_dodge_with_the_hands_that_you_attacked_with():
    table = Table()
    table.item("axe", hands=2, dice={"attack": 1}, grants={"damage": 1})
    table.item("lid", hands=1, dice={"dodge": 2})
    table.enemy()
    axe, lid = (table.plan(Attack((it,))) for it in ("axe", "lid"))
    assert (axe.roll.need, axe.round.dodge.pool.dice, lid.roll.need, lid.round.dodge.pool.dice) == (
        2,
        3,
        3,
        5,
    )


def test_armour_never_takes_an_attack_under_1():
    table = Table()
    table.item("plate", grants={"armour": 5})
    table.enemy()
    assert table.plan(Attack()).round.dodge.pool.need == 1


def test_a_timid_enemy_runs_and_leaves_nothing():
    table = Table(agility=1)
    table.enemy(health=2, breaks_at=1, loot={"food": 1})
    table.roll(5)
    table.do(Attack())
    assert (ended(table), table.goods) == (["routed"], {})


@pytest.mark.parametrize(("faces", "health", "sanity"), [((5,), 5, 5), ((1, 1), 3, 4)])
def test_a_flight_always_gets_away_and_a_failed_one_takes_a_parting_blow(faces, health, sanity):
    table = Table(agility=1, attention=1, energy=0)
    table.enemy(wounds=[{"do": "sanity", "who": "you", "by": -1}])
    table.roll(*faces)
    table.do(Flee(1))
    assert (table.view.lot, table.view.question) == (1, None)
    assert (table.now["health"], table.now["sanity"]) == (health, sanity)


@pytest.mark.parametrize(("walked", "next_turn"), [(False, 1), (True, 0)])
def test_a_flight_uses_this_turns_free_move_or_else_the_next_ones(walked, next_turn):
    table = Table(agility=1, energy=0)
    table.enemy(lot=int(walked))
    table.roll(5)
    table.do(*[Move(1)] * walked, Flee(2 if walked else 1))
    assert table.view.free_moves == 0
    table.do(EndTurn())
    assert table.view.free_moves == next_turn
    table.do(EndTurn())
    assert table.view.free_moves == 1


def test_an_enemy_that_you_fled_does_not_hunt_you_for_a_while():
    table = Table(goods={"food": 2}, agility=1, energy=0)
    foe = table.enemy(senses=9)
    table.roll(5)
    table.do(Flee(1))
    for _ in range(2):
        assert table.game.world.has(foe, ShakenOff)
        table.do(EndTurn())
        assert table.view.question is None
    while not table.view.question:
        table.do(EndTurn())
    assert (table.view.question, table.view.turn < 6) == (FightQuestion(foe), True)


def test_people_listen_once_and_animals_never():
    table = Table(social=1, attention=2, energy=0)
    table.enemy(talk=1)
    table.roll(1, 6, 6)
    table.do(Talk())
    assert table.refusal(Talk()) is RefusalReason.WILL_NOT_LISTEN
    table = Table(social=1)
    table.enemy(1, talk=1)
    table.enemy(1, "wolf", beast=True, toll={"food": 1})
    table.roll(6)
    table.do(Move(1), Talk())
    assert (table.refusal(Talk()), table.refusal(PayToll())) == (
        RefusalReason.WILL_NOT_LISTEN,
        RefusalReason.LACKS,
    )
    table.goods["food"] = 1
    table.do(PayToll())
    assert (ended(table), table.goods, table.view.question) == (["talked", "paid"], {}, None)


def test_an_ally_may_take_a_blow_and_die_of_it():
    table = Table(agility=1, attention=1, energy=0)
    friend = table.ally(health=2)
    table.enemy()
    table.roll(1, 1)
    table.do(Attack(), TakeBlow(friend))
    assert (table.now["health"], table.now["sanity"], table.view.people[friend].fate) == (5, 3, "died")


@pytest.mark.parametrize(
    ("fields", "lot", "comes"),
    [({"beast": True}, 1, False), ({"beast": True, "fearless": True}, 1, True), ({"senses": 0}, 1, True)],
)
def test_fire_keeps_animals_off_and_draws_people(fields, lot, comes):
    table = Table(goods={"wood": 1})
    table.enemy(lot, **fields)
    table.do(LightFire(), EndTurn())
    assert bool(table.view.question) == comes


def test_you_see_enemies_only_nearby_and_some_never():
    table = Table()
    near = table.enemy(2)
    table.enemy(7)
    table.enemy(1, "cat", hidden=True)
    assert (list(table.view.foes), table.plan(Move(1)).foes) == ([near], ())


def test_enemies_arrive_at_dawn_up_to_a_limit():
    rules = {"enemies": {"arrive": 100, "most": 1, "prowl": 0, "arrive_at": [3, 5]}}
    table = Table(goods={"food": 2}, turn=EVENING, rules=rules)
    table.do(*[EndTurn()] * 4)
    [(_, position, foe)] = table.game.world.query(Position, Enemy)
    assert position.lot in (4, 7, 9) and shipped().enemies[foe.kind].first_day <= 3
