"""Tests what a side that is behind can pay, and that both of its chances are exact."""

from itertools import product

import pytest

from game.engine.streams import Stream
from game.sunset.actions.fight import Fight
from game.sunset.actions.push import Push
from game.sunset.actions.walk import Walk
from game.sunset.components import Gear
from game.sunset.events import Fought, HarmRolled
from game.sunset.preview import Reserve
from game.sunset.refusals import RefusalReason
from tests.contract.counting import chance_of_sum
from tests.sunset.scenario import Scenario, ids

D10 = range(1, 11)


def behind_by(gap, ammo=0, **who):
    """Returns a scenario in which Mara, fighting hand to hand, has rolled this much less than a brute."""
    scenario = Scenario(stock={"ammo": ammo} if ammo else {})
    mara, _ = scenario.person(1, **who), scenario.person()
    fight = Fight(ids(mara), scenario.add_enemies(1, "brute"))
    scenario.do(fight, 3, 3 + scenario.plan(fight).roll.us[0] + gap - 4)
    return scenario, mara


def push(scenario, mara, kind):
    scenario.do(Push(((mara.id, kind),)))
    assert scenario.only_event(Fought).won and not scenario.enemies(1)
    return scenario.only_event(Fought).pushes[0].adds


@pytest.mark.parametrize(("gap", "will", "asked"), [(3, 51, True), (4, 51, False), (3, 50, False)])
def test_the_game_asks_only_if_the_gap_can_be_closed(gap, will, asked):
    scenario, _ = behind_by(gap, will=will)
    question = scenario.view.question
    assert (question and (question.kind, question.count)) == (("push", gap) if asked else None)
    assert bool(scenario.events_of(HarmRolled)) is not asked


def test_opening_fire_adds_half_the_power_for_ammo_and_is_heard_for_certain():
    scenario, mara = behind_by(3, ammo=2, gear=["pistol"])
    assert push(scenario, mara, "fire") == 3
    assert (scenario.stock.count("ammo"), scenario.noise(1), mara.pack.gear[0].durability) == (1, 15, 11)


def test_throwing_adds_the_power_and_uses_the_thing_up():
    scenario, mara = behind_by(3, gear=["bricks"])
    assert (push(scenario, mara, "throw"), mara.pack.gear, scenario.stock.gear) == (3, [], [])


def test_breaking_a_weapon_adds_its_power_and_2_and_leaves_nothing_to_repair():
    scenario, mara = behind_by(4, gear=["axe"])
    assert (push(scenario, mara, "break"), mara.pack.gear, scenario.stock.gear) == (4, [], [])


def test_the_weapon_that_is_broken_is_the_one_that_was_named():
    scenario = Scenario()
    mara = scenario.person(1, gear=["bat"], fighter=1)
    mara.pack.gear[0].pinned = False
    scenario.game.buildings[2].pile.gear.append(Gear(99, "axe", 10))
    scenario.pack(2, "brute")
    scenario.dice.happens = True
    scenario.do(Walk(ids(mara), 2), 1, 4, 3)
    assert (push(scenario, mara, "break"), [it.kind for it in mara.pack.gear]) == (3, ["axe"])


def test_gritting_adds_3_for_15_will_that_nothing_resists():
    scenario, mara = behind_by(3, will=60, grants={"shock_resistance": 50})
    assert (push(scenario, mara, "grit"), mara.body.will) == (3, 45)


def test_a_perk_adds_a_push_of_its_own_and_its_effects_are_the_price():
    scenario = Scenario()
    brace = {"name": "Brace", "adds": 5, "effects": [{"do": "health", "who": "user", "by": -30}]}
    scenario.define("perks", "tough", skill="fighter", pushes={"brace": brace})
    mara = scenario.person(1, perks=["tough"])
    scenario.do(Fight(ids(mara), scenario.add_enemies(1, "brute")), 1, 2)
    assert (push(scenario, mara, "perks.tough/brace"), mara.health) == (5, 70)


def test_a_gun_in_use_or_with_no_ammo_is_no_push():
    for ammo, shoots in ((2, True), (0, False)):
        scenario = Scenario(stock={"ammo": ammo})
        mara = scenario.person(1, gear=["pistol"], will=50)
        fight = Fight(ids(mara), scenario.add_enemies(1, "brute"), ids(mara) * shoots)
        assert scenario.plan(fight).fight.reserve == Reserve()


def test_each_pushes_once_nobody_pays_in_vain_and_the_cheapest_is_offered_first():
    scenario, mara = behind_by(4, gear=["axe"])
    twice, short = Push(((mara.id, "grit"), (mara.id, "break"))), Push(((mara.id, "grit"),))
    assert scenario.refusal_reason(twice) is RefusalReason.NONSENSE
    assert scenario.refusal_reason(short) is RefusalReason.PUSH_SHORT
    scenario, mara = behind_by(3, ammo=9, gear=["axe", "pistol"])
    offers = scenario.game.offers()
    assert (offers[0], offers[-1]) == (Push(((mara.id, "fire"),)), Push())


def test_two_guns_cannot_fire_one_round():
    scenario = Scenario(stock={"ammo": 1})
    people = [scenario.person(1, gear=["pistol"]) for _ in range(2)]
    scenario.do(Fight(ids(*people), scenario.add_enemies(1, "brute")), 1, 1, 4)
    assert scenario.refusal_reason(Push(tuple((it.id, "fire") for it in people))) is RefusalReason.LACKS


TABLE = {
    (4, 9): {4: (95, 100), 6: (69, 97), 8: (33, 77), 10: (11, 45), 14: (0, 5)},
    (6, 18): {6: (99, 100), 8: (92, 100), 10: (71, 98), 14: (19, 69), 18: (2, 21)},
    (9, 36): {10: (100, 100), 14: (95, 100), 18: (63, 98)},
}
"""For so many fighters with so much bonus in all, these are both chances against so many walkers."""


@pytest.mark.parametrize(("fighters", "bonus"), TABLE)
def test_the_chances_against_walkers_with_a_push_of_3_each(fighters, bonus):
    scenario = Scenario()
    people = [scenario.person(1, fighter=0 if index else bonus) for index in range(fighters)]
    for count, chances in TABLE[fighters, bonus].items():
        odds = scenario.plan(Fight(ids(*people), scenario.add_enemies(1, *["walker"] * count))).fight
        assert (round(odds.win * 100), round(odds.win_pushed * 100)) == chances


@pytest.mark.parametrize("seed", range(10))
def test_the_pushed_chance_counts_on_the_best_that_the_shared_ammo_allows_and_that_is_offered(seed):
    stream = Stream("shared", seed)
    scenario = Scenario(stock={"ammo": 1 + seed % 4})
    scenario.define("weapons", "shotgun", power=12, ammo=2)
    gear = (["pistol"], ["shotgun"], ["shotgun", "bat"], ["pistol", "bricks"])
    people = [scenario.person(1, gear=stream.pick(gear), will=stream.pick([45, 80])) for _ in range(3)]
    fight = Fight(ids(*people), scenario.add_enemies(1, *["brute"] * 3))
    odds = scenario.plan(fight).fight
    own = [
        [(0, 0), *((it.adds, it.ammo) for it in odds.reserve.options if it.who == who)] for who in fight.who
    ]
    sums = [tuple(map(sum, zip(*way, strict=True))) for way in product(*own)]
    most = max(adds for adds, ammo in sums if ammo <= 1 + seed % 4)
    dice = [[face + it for face in D10] for it in odds.roll.us] + [[-face - 4 for face in D10]] * 3
    assert (odds.win, odds.win_pushed) == pytest.approx((chance_of_sum(dice, 0), chance_of_sum(dice, -most)))

    pips = 15 + sum(odds.roll.us) + most - 12  # Three fives are then behind by all that can be paid.
    scenario.do(fight, 5, 5, 5, *(len(range(index, pips, 3)) for index in range(3)))
    assert scenario.view.question.count == most
    assert scenario.do(scenario.game.offers()[0]) and scenario.only_event(Fought).won
