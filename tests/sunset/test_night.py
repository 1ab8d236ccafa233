"""Tests the game master's rules for the night, the radio and the end."""

import pytest

from game.sunset.actions.broadcast import Broadcast
from game.sunset.actions.capture import Capture
from game.sunset.actions.defend import Defend
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.lure import Lure
from game.sunset.actions.mount import Mount
from game.sunset.actions.post import Post
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.set_trap import SetTrap
from game.sunset.components import DayTally, Enemy
from game.sunset.events import (
    Ambushed,
    AttackBegan,
    AttackRepelled,
    BarricadeFell,
    BarricadeHit,
    CityRoused,
    Fought,
    GameEnded,
)
from game.sunset.preview import Size
from game.sunset.refusals import RefusalReason
from tests.sunset.scenario import Scenario, ids

ATTACKS = {"night": {"first_attack": 2}}
EVENING = 2


def border_row(held):
    """Returns a row of held buildings, all on the border."""
    return "[.] " * held + "\n" + ". " * held


def test_new_dead_enter_at_the_edge_and_more_as_days_pass():
    for day, count in ((1, 2), (10, 4)):
        scenario = Scenario(
            "[.] . .\n. . .\n. . .", day=day, rules={"night": {"new_dead": 2, "days_per_new_dead": 5}}
        )
        scenario.person()
        scenario.until_dawn()
        assert (len(scenario.game.world.query(Enemy)), scenario.enemies(0), scenario.enemies(4)) == (
            count,
            [],
            [],
        )


def test_the_dead_drift_towards_the_living_but_not_through_a_barricade():
    scenario = Scenario(rules={"night": {"drift": 100}})
    scenario.person()
    scenario.add_enemies(1, "brute"), scenario.add_enemies(3, "walker")
    scenario.until_dawn()
    assert [scenario.enemies(lot) for lot in range(4)] == [[], ["brute"], ["walker"], []]


@pytest.mark.parametrize(("day", "held", "attacks"), [(1, 10, 0), (2, 10, 1), (2, 11, 2), (29, 11, 6)])
def test_how_many_attacks_are_announced_when_the_evening_starts(day, held, attacks):
    scenario = Scenario(border_row(held), rules=ATTACKS, day=day)
    scenario.person()
    scenario.end_turn()
    assert not scenario.view.attacks
    scenario.end_turn()
    assert len({attack.target for attack in scenario.view.attacks}) == attacks


def test_what_comes_is_what_was_announced_on_the_border_with_a_quarter_of_the_lot_next_door():
    scenario = Scenario("[shelter] [.] [.] .", rules=ATTACKS, day=2, turn=1)
    scenario.person()
    scenario.add_enemies(3, *["walker"] * 8)
    scenario.end_turn()
    [shown] = scenario.view.attacks
    assert (shown.target, shown.source, len(shown.enemies)) == (2, 3, 2 + 2)
    scenario.until_dawn()
    assert scenario.only_event(AttackBegan) == AttackBegan(2, 3, shown.enemies, trapped=0, shot=0)


def test_a_horde_is_seen_two_days_before_every_seventh_night():
    scenario = Scenario(rules={"night": {"hordes": [3, 5]}}, day=10, barricade=500, stock={"food": 9})
    scenario.person(fighter=99)
    scenario.until_dawn()
    assert not scenario.view.attacks
    scenario.until_dawn()
    [horde] = scenario.view.attacks
    assert (scenario.view.day, horde.night, len(horde.enemies), horde.horde) == (12, 14, 5, True)
    for comes in (False, False, True):
        scenario.until_dawn()
        assert bool(scenario.events_of(AttackBegan)) is comes


@pytest.mark.parametrize(("face", "left"), [(7, 4), (8, 2)])
def test_a_lure_keeps_half_of_an_attack_away_and_is_tried_once(face, left):
    scenario = Scenario(turn=EVENING)
    mara, far = scenario.person(), scenario.person(2)
    scenario.attack(0, *["walker"] * 4)
    assert scenario.refusal_reason(Lure(far.id, 0)) is RefusalReason.TOO_FAR
    scenario.do(Lure(mara.id, 0), face)
    assert (len(scenario.view.attacks[0].enemies), scenario.refusal_reason(Lure(mara.id, 0))) == (
        left,
        RefusalReason.ALREADY_DONE,
    )


def test_an_attack_that_turns_to_a_new_border_cannot_be_lured_again():
    scenario = Scenario(turn=1, stock={"materials": 2, "tools": 1})
    mara = scenario.person(1, technician=20)
    scenario.add_enemies(1), scenario.attack(0, *["walker"] * 4)
    scenario.do(Lure(mara.id, 0), 8)
    scenario.do(Capture(ids(mara)))
    scenario.end_turn()
    assert (scenario.view.attacks[0].target, scenario.refusal_reason(Lure(mara.id, 1))) == (
        1,
        RefusalReason.ALREADY_DONE,
    )


def test_when_every_building_is_attacked_those_who_cannot_help_sleep_in_the_strongest():
    scenario = Scenario(". [shelter] [.] .", turn=EVENING)
    weakling = scenario.person(2)
    scenario.attack(1, "walker")
    scenario.attack(2, *["walker"] * 20)
    scenario.end_turn()
    assert scenario.game.offers()[0] == Post(((weakling.id, 1),))
    assert [odds.inside for odds in scenario.game.plan(Post()).defences] == [(weakling.id,), ()]


def test_those_in_or_next_to_a_held_building_are_posted_anywhere_and_return_at_dawn():
    scenario = Scenario(". . [shelter] [.] [.] .", turn=EVENING)
    far, near, dying = scenario.person(0), scenario.person(1, fighter=20), scenario.person(4, health=20)
    scenario.attack(4, *["walker"] * 3)
    scenario.end_turn()
    assert scenario.game.offers()[0] == Post(((near.id, 4), (dying.id, 3)))
    assert scenario.refusal_reason(Post(((far.id, 4),))) is RefusalReason.TOO_FAR
    assert scenario.refusal_reason(Post(((near.id, 5),))) is RefusalReason.NOT_HELD
    assert scenario.refusal_reason(Post(((near.id, 4), (near.id, 3)))) is RefusalReason.NONSENSE
    scenario.do(scenario.game.offers()[0])
    assert near.lot == 4
    scenario.do(Defend(Size.STORM))
    assert (near.lot, far.body.will + 10) == (1, near.body.will)


def test_a_night_in_the_open_may_be_ambushed():
    scenario = Scenario(turn=EVENING)
    scenario.person(3, fighter=20)
    scenario.add_enemies(3, "walker")
    scenario.dice.happens = True
    scenario.end_turn(1)
    assert (scenario.dice.chances[0], scenario.only_event(Ambushed).lot) == (5, 3)


def test_an_attack_meets_traps_then_mounted_guns_then_the_barricade():
    scenario = Scenario(
        turn=EVENING, barricade=30, stock={"materials": 1, "tools": 1, "ammo": 2}, gear=["pistol"]
    )
    mara, [pistol] = scenario.person(), scenario.stock.gear
    scenario.do(SetTrap(mara.id), 5)
    scenario.do(Mount(mara.id, pistol.id))
    scenario.attack(0, *["walker"] * 6, "brute")
    scenario.end_turn()
    assert (scenario.only_event(AttackBegan).trapped, scenario.only_event(AttackBegan).shot) == (3, 2)
    assert (scenario.stock.resources, scenario.game.held[0].traps, pistol.durability) == ({"ammo": 1}, [], 11)
    scenario.do(Defend(), 4, 6)
    assert (scenario.only_event(BarricadeHit).barricade, scenario.enemies(1)) == (
        30 - 4 - 3 * 6,
        ["walker", "brute"],
    )


@pytest.mark.parametrize(("barricade", "bonus"), [(19, 0), (20, 1), (59, 2)])
def test_defenders_gain_1_for_every_20_of_barricade_and_choose_how_many_to_fight(barricade, bonus):
    scenario = Scenario(turn=EVENING, barricade=barricade)
    scenario.person()
    scenario.attack(0, *["walker"] * 3)
    scenario.end_turn()
    assert [len(scenario.plan(Defend(size)).roll.them) for size in Size] == [1, 2, 3]
    assert scenario.plan(Defend(Size.STORM)).roll.us == (bonus,)


@pytest.mark.parametrize(("defenders", "pushed_off"), [(2, False), (3, True)])
def test_defenders_who_outnumber_an_attack_push_it_off_and_some_of_it_lingers(defenders, pushed_off):
    scenario = Scenario(turn=EVENING, rules={"night": {"lingering": 50}})
    for _ in range(defenders):
        scenario.person()
    scenario.attack(0, "walker", "walker")
    scenario.end_turn()
    if not pushed_off:
        scenario.do(Defend(), 1, 1)
    assert scenario.only_event(AttackRepelled).outnumbered is pushed_off
    assert (scenario.game.held[0].barricade, scenario.enemies(1)) == (10 if pushed_off else 8, ["walker"])


def test_the_dead_are_stronger_in_the_dark():
    scenario = Scenario(turn=EVENING, rules={"combat": {"darkness": [3]}})
    scenario.person(), scenario.attack(0, "walker")
    assert scenario.view.hardening == 0
    scenario.end_turn()
    assert (scenario.view.hardening, scenario.plan(Defend(Size.STORM)).roll.them) == (3, (2,))


def test_whoever_is_inside_a_building_that_falls_must_fight_and_a_dawn_with_none_held_loses():
    scenario = Scenario(turn=EVENING, barricade=1)
    scenario.person()
    scenario.attack(0, "walker")
    scenario.end_turn()
    scenario.do(Defend(), 1, 10, 1)
    assert (scenario.only_event(Fought).cause, scenario.only_event(GameEnded)) == (
        "overrun",
        GameEnded("lost", "no_shelter"),
    )


def test_a_bad_night_costs_will_once_and_raiders_steal():
    scenario = Scenario(". [.] [shelter] [.] .", turn=EVENING, barricade=1, stock={"food": 5})
    mara = scenario.person(2)
    scenario.attack(1, "walker"), scenario.attack(3, "raider")
    scenario.end_turn()
    scenario.do(Post())
    assert (len(scenario.events_of(BarricadeFell)), mara.body.will, scenario.stock.count("food")) == (
        2,
        70,
        5 - 2 - 1,
    )


def test_the_goal_rouses_the_city_and_must_be_held_from_the_evening_until_dawn():
    scenario = Scenario(border_row(20), turn=1, barricade=1)
    scenario.person()
    scenario.end_turn()
    assert (
        scenario.only_event(CityRoused)
        and [len(attack.enemies) for attack in scenario.view.attacks] == [11] * 3
    )
    scenario.end_turn()
    scenario.do(Post())
    assert (scenario.game.outcome, len(scenario.view.held), scenario.view.roused) == (None, 17, False)


def test_the_twentieth_building_taken_in_the_evening_wins_only_the_next_night():
    scenario = Scenario(border_row(20), turn=EVENING)
    scenario.person()
    scenario.until_dawn()
    assert scenario.game.outcome is None


def test_floodlights_take_a_generator_and_fuel():
    scenario, dark = (
        Scenario(turn=EVENING, stock={"fuel": 2}, gear=["generator"]),
        Scenario(stock={"fuel": 1}),
    )
    scenario.person(), scenario.attack(0, "walker"), dark.attack(0, "walker")
    assert dark.refusal_reason(Floodlight(0)) is RefusalReason.NO_GENERATOR
    scenario.do(Floodlight(0))
    assert (scenario.refusal_reason(Floodlight(0)), scenario.stock.count("fuel")) == (
        RefusalReason.ALREADY_DONE,
        1,
    )
    scenario.end_turn()
    assert scenario.plan(Defend(Size.STORM)).roll.us == (2,)


def radio_station(day=1):
    return Scenario(
        "[radio_station] .", day=day, stock={"materials": 2, "fuel": 9, "food": 9}, gear=["generator"]
    )


def test_the_radio_repaired_and_fuelled_hurries_the_army_by_up_to_ten_days():
    scenario = radio_station()
    mara, novice = scenario.person(technician=5), scenario.person(technician=1)
    scenario.stock.gear[0].durability = 9
    assert scenario.refusal_reason(Broadcast(mara.id)) is RefusalReason.RADIO_BROKEN
    assert scenario.refusal_reason(RepairRadio(ids(novice))) is RefusalReason.NEEDS_ABILITY
    scenario.do(RepairRadio(ids(mara)), 10)
    scenario.do(RepairRadio(ids(mara)), 10)
    scenario.do(Broadcast(mara.id))
    assert scenario.refusal_reason(Broadcast(mara.id)) is RefusalReason.DONE_TODAY
    for _ in range(4):
        scenario.until_dawn()
        scenario.do(Broadcast(mara.id))
    assert (scenario.view.army_day, scenario.stock.count("fuel")) == (30, 4)
    assert scenario.refusal_reason(Broadcast(mara.id)) is RefusalReason.AT_ITS_BEST


def test_a_broadcast_promises_no_more_days_than_are_left():
    scenario = radio_station(day=38)
    mara, scenario.game.group.radio = scenario.person(), 30
    assert scenario.plan(Broadcast(mara.id)).gain == (1, 1)
    scenario.game.group.army_day = 39
    assert scenario.refusal_reason(Broadcast(mara.id)) is RefusalReason.ALREADY_DONE


@pytest.mark.parametrize("kind", ["brute", "raider"])
def test_a_brute_or_a_raider_is_not_put_off_by_three_defenders(kind):
    scenario = Scenario(turn=EVENING)
    scenario.person(), scenario.person(), scenario.person()
    scenario.attack(0, kind)
    scenario.end_turn()
    assert scenario.view.question.kind == "defence"


@pytest.mark.parametrize(("begins", "sizes"), [(1, [6, 6]), (2, [2])])
def test_the_siege_strikes_more_buildings_and_grows_with_those_held(begins, sizes):
    night = {"siege_from": begins, "first_attack": 1, "siege_growth": 100, "sizes": [2], "siege_size": 1}
    scenario = Scenario(". [.] [shelter] [.] .", turn=EVENING - 1, rules={"night": night})
    scenario.person()
    scenario.end_turn()
    assert [len(attack.enemies) for attack in scenario.view.attacks] == sizes


@pytest.mark.parametrize(
    ("most", "siege", "outcome"), [(3, 3, None), (5, 3, None), (6, 3, "lost"), (6, 2, None)]
)
def test_a_large_group_that_has_lost_too_much_is_routed_unless_besieged(most, siege, outcome):
    rules = {"goal": {"rout_from": 4, "rout_share": 60}, "night": {"siege_from": siege}}
    scenario = Scenario("[.] [shelter] [.] .", turn=EVENING, rules=rules)
    scenario.person()
    scenario.game.group.days.append(DayTally(most, 1, 0))
    assert (len(scenario.view.held) < scenario.view.fewest) == (outcome == "lost")
    scenario.until_dawn()
    assert scenario.run.outcome == outcome
