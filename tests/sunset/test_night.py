"""The game master's rules for the night, the radio and the end."""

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
from tests.sunset.table import Table, ids

ATTACKS = {"night": {"first_attack": 2}}
EVENING = 2


def frontier(held):
    """A row of held buildings, all on the border."""
    return "[.] " * held + "\n" + ". " * held


def test_new_dead_enter_at_the_edge_and_more_as_days_pass():
    for day, count in ((1, 2), (10, 4)):
        table = Table(
            "[.] . .\n. . .\n. . .", day=day, rules={"night": {"new_dead": 2, "days_per_new_dead": 5}}
        )
        table.person()
        table.until_dawn()
        assert (len(table.game.world.query(Enemy)), table.enemies(0), table.enemies(4)) == (count, [], [])


def test_the_dead_drift_towards_the_living_but_not_through_a_barricade():
    table = Table(rules={"night": {"drift": 100}})
    table.person()
    table.dead(1, "brute"), table.dead(3, "walker")
    table.until_dawn()
    assert [table.enemies(lot) for lot in range(4)] == [[], ["brute"], ["walker"], []]


@pytest.mark.parametrize(("day", "held", "attacks"), [(1, 10, 0), (2, 10, 1), (2, 11, 2), (29, 11, 6)])
def test_how_many_attacks_are_announced_when_the_evening_starts(day, held, attacks):
    table = Table(frontier(held), rules=ATTACKS, day=day)
    table.person()
    table.end_turn()
    assert not table.view.attacks
    table.end_turn()
    assert len({attack.target for attack in table.view.attacks}) == attacks


def test_what_comes_is_what_was_announced_on_the_border_with_a_quarter_of_the_lot_next_door():
    table = Table("[shelter] [.] [.] .", rules=ATTACKS, day=2, turn=1)
    table.person()
    table.dead(3, *["walker"] * 8)
    table.end_turn()
    [shown] = table.view.attacks
    assert (shown.target, shown.source, len(shown.enemies)) == (2, 3, 2 + 2)
    table.until_dawn()
    assert table.one(AttackBegan) == AttackBegan(2, 3, shown.enemies, trapped=0, shot=0)


def test_a_horde_is_seen_two_days_before_every_seventh_night():
    table = Table(rules={"night": {"hordes": [3, 5]}}, day=10, barricade=500, stock={"food": 9})
    table.person(fighter=99)
    table.until_dawn()
    assert not table.view.attacks
    table.until_dawn()
    [horde] = table.view.attacks
    assert (table.view.day, horde.night, len(horde.enemies), horde.horde) == (12, 14, 5, True)
    for comes in (False, False, True):
        table.until_dawn()
        assert bool(table.all(AttackBegan)) is comes


@pytest.mark.parametrize(("face", "left"), [(7, 4), (8, 2)])
def test_a_lure_keeps_half_of_an_attack_away_and_is_tried_once(face, left):
    table = Table(turn=EVENING)
    mara, far = table.person(), table.person(2)
    table.attack(0, *["walker"] * 4)
    assert table.why(Lure(far.id, 0)) is RefusalReason.TOO_FAR
    table.do(Lure(mara.id, 0), face)
    assert (len(table.view.attacks[0].enemies), table.why(Lure(mara.id, 0))) == (
        left,
        RefusalReason.ALREADY_DONE,
    )


def test_an_attack_that_turns_to_a_new_border_cannot_be_lured_again():
    table = Table(turn=1, stock={"materials": 2, "tools": 1})
    mara = table.person(1, technician=20)
    table.dead(1), table.attack(0, *["walker"] * 4)
    table.do(Lure(mara.id, 0), 8)
    table.do(Capture(ids(mara)))
    table.end_turn()
    assert (table.view.attacks[0].target, table.why(Lure(mara.id, 1))) == (1, RefusalReason.ALREADY_DONE)


def test_when_every_building_is_attacked_those_who_cannot_help_sleep_in_the_strongest():
    table = Table(". [shelter] [.] .", turn=EVENING)
    weakling = table.person(2)
    table.attack(1, "walker")
    table.attack(2, *["walker"] * 20)
    table.end_turn()
    assert table.game.offers()[0] == Post(((weakling.id, 1),))
    assert [odds.inside for odds in table.game.plan(Post()).defences] == [(weakling.id,), ()]


def test_those_in_or_next_to_a_held_building_are_posted_anywhere_and_return_at_dawn():
    table = Table(". . [shelter] [.] [.] .", turn=EVENING)
    far, near, dying = table.person(0), table.person(1, fighter=20), table.person(4, health=20)
    table.attack(4, *["walker"] * 3)
    table.end_turn()
    assert table.game.offers()[0] == Post(((near.id, 4), (dying.id, 3)))
    assert table.why(Post(((far.id, 4),))) is RefusalReason.TOO_FAR
    assert table.why(Post(((near.id, 5),))) is RefusalReason.NOT_HELD
    assert table.why(Post(((near.id, 4), (near.id, 3)))) is RefusalReason.NONSENSE
    table.do(table.game.offers()[0])
    assert near.lot == 4
    table.do(Defend(Size.STORM))
    assert (near.lot, far.body.will + 10) == (1, near.body.will)


def test_a_night_in_the_open_may_be_ambushed():
    table = Table(turn=EVENING)
    table.person(3, fighter=20)
    table.dead(3, "walker")
    table.fortune.happens = True
    table.end_turn(1)
    assert (table.fortune.chances[0], table.one(Ambushed).lot) == (5, 3)


def test_an_attack_meets_traps_then_mounted_guns_then_the_barricade():
    table = Table(turn=EVENING, barricade=30, stock={"materials": 1, "tools": 1, "ammo": 2}, gear=["pistol"])
    mara, [pistol] = table.person(), table.stock.gear
    table.do(SetTrap(mara.id), 5)
    table.do(Mount(mara.id, pistol.id))
    table.attack(0, *["walker"] * 6, "brute")
    table.end_turn()
    assert (table.one(AttackBegan).trapped, table.one(AttackBegan).shot) == (3, 2)
    assert (table.stock.resources, table.game.held[0].traps, pistol.durability) == ({"ammo": 1}, [], 11)
    table.do(Defend(), 4, 6)
    assert (table.one(BarricadeHit).barricade, table.enemies(1)) == (30 - 4 - 3 * 6, ["walker", "brute"])


@pytest.mark.parametrize(("barricade", "bonus"), [(19, 0), (20, 1), (59, 2)])
def test_defenders_gain_1_for_every_20_of_barricade_and_choose_how_many_to_fight(barricade, bonus):
    table = Table(turn=EVENING, barricade=barricade)
    table.person()
    table.attack(0, *["walker"] * 3)
    table.end_turn()
    assert [len(table.plan(Defend(size)).roll.them) for size in Size] == [1, 2, 3]
    assert table.plan(Defend(Size.STORM)).roll.us == (bonus,)


@pytest.mark.parametrize(("defenders", "pushed_off"), [(2, False), (3, True)])
def test_defenders_who_outnumber_an_attack_push_it_off_and_some_of_it_lingers(defenders, pushed_off):
    table = Table(turn=EVENING, rules={"night": {"lingering": 50}})
    for _ in range(defenders):
        table.person()
    table.attack(0, "walker", "walker")
    table.end_turn()
    if not pushed_off:
        table.do(Defend(), 1, 1)
    assert table.one(AttackRepelled).outnumbered is pushed_off
    assert (table.game.held[0].barricade, table.enemies(1)) == (10 if pushed_off else 8, ["walker"])


def test_the_dead_are_stronger_in_the_dark():
    table = Table(turn=EVENING, rules={"combat": {"darkness": [3]}})
    table.person(), table.attack(0, "walker")
    assert table.view.hardening == 0
    table.end_turn()
    assert (table.view.hardening, table.plan(Defend(Size.STORM)).roll.them) == (3, (2,))


def test_whoever_is_inside_a_building_that_falls_must_fight_and_a_dawn_with_none_held_loses():
    table = Table(turn=EVENING, barricade=1)
    table.person()
    table.attack(0, "walker")
    table.end_turn()
    table.do(Defend(), 1, 10, 1)
    assert (table.one(Fought).cause, table.one(GameEnded)) == ("overrun", GameEnded("lost", "no_shelter"))


def test_a_bad_night_costs_will_once_and_raiders_steal():
    table = Table(". [.] [shelter] [.] .", turn=EVENING, barricade=1, stock={"food": 5})
    mara = table.person(2)
    table.attack(1, "walker"), table.attack(3, "raider")
    table.end_turn()
    table.do(Post())
    assert (len(table.all(BarricadeFell)), mara.body.will, table.stock.count("food")) == (2, 70, 5 - 2 - 1)


def test_the_goal_rouses_the_city_and_must_be_held_from_the_evening_until_dawn():
    table = Table(frontier(20), turn=1, barricade=1)
    table.person()
    table.end_turn()
    assert table.one(CityRoused) and [len(attack.enemies) for attack in table.view.attacks] == [11] * 3
    table.end_turn()
    table.do(Post())
    assert (table.game.outcome, len(table.view.held), table.view.roused) == (None, 17, False)


def test_the_twentieth_building_taken_in_the_evening_wins_only_the_next_night():
    table = Table(frontier(20), turn=EVENING)
    table.person()
    table.until_dawn()
    assert table.game.outcome is None


def test_floodlights_take_a_generator_and_fuel():
    table, dark = Table(turn=EVENING, stock={"fuel": 2}, gear=["generator"]), Table(stock={"fuel": 1})
    table.person(), table.attack(0, "walker"), dark.attack(0, "walker")
    assert dark.why(Floodlight(0)) is RefusalReason.NO_GENERATOR
    table.do(Floodlight(0))
    assert (table.why(Floodlight(0)), table.stock.count("fuel")) == (RefusalReason.ALREADY_DONE, 1)
    table.end_turn()
    assert table.plan(Defend(Size.STORM)).roll.us == (2,)


def radio_station(day=1):
    return Table(
        "[radio_station] .", day=day, stock={"materials": 2, "fuel": 9, "food": 9}, gear=["generator"]
    )


def test_the_radio_repaired_and_fuelled_hurries_the_army_by_up_to_ten_days():
    table = radio_station()
    mara, novice = table.person(technician=5), table.person(technician=1)
    table.stock.gear[0].durability = 9
    assert table.why(Broadcast(mara.id)) is RefusalReason.RADIO_BROKEN
    assert table.why(RepairRadio(ids(novice))) is RefusalReason.NEEDS_ABILITY
    table.do(RepairRadio(ids(mara)), 10)
    table.do(RepairRadio(ids(mara)), 10)
    table.do(Broadcast(mara.id))
    assert table.why(Broadcast(mara.id)) is RefusalReason.DONE_TODAY
    for _ in range(4):
        table.until_dawn()
        table.do(Broadcast(mara.id))
    assert (table.view.army_day, table.stock.count("fuel")) == (30, 4)
    assert table.why(Broadcast(mara.id)) is RefusalReason.AT_ITS_BEST


def test_a_broadcast_promises_no_more_days_than_are_left():
    table = radio_station(day=38)
    mara, table.game.group.radio = table.person(), 30
    assert table.plan(Broadcast(mara.id)).gain == (1, 1)
    table.game.group.army_day = 39
    assert table.why(Broadcast(mara.id)) is RefusalReason.ALREADY_DONE


@pytest.mark.parametrize("kind", ["brute", "raider"])
def test_a_brute_or_a_raider_is_not_put_off_by_three_defenders(kind):
    table = Table(turn=EVENING)
    table.person(), table.person(), table.person()
    table.attack(0, kind)
    table.end_turn()
    assert table.view.question.kind == "defence"


@pytest.mark.parametrize(("begins", "sizes"), [(1, [6, 6]), (2, [2])])
def test_the_siege_strikes_more_buildings_and_grows_with_those_held(begins, sizes):
    night = {"siege_from": begins, "first_attack": 1, "siege_growth": 100, "sizes": [2], "siege_size": 1}
    table = Table(". [.] [shelter] [.] .", turn=EVENING - 1, rules={"night": night})
    table.person()
    table.end_turn()
    assert [len(attack.enemies) for attack in table.view.attacks] == sizes


@pytest.mark.parametrize(
    ("most", "siege", "outcome"), [(3, 3, None), (5, 3, None), (6, 3, "lost"), (6, 2, None)]
)
def test_a_large_group_that_has_lost_too_much_is_routed_unless_besieged(most, siege, outcome):
    rules = {"goal": {"rout_from": 4, "rout_share": 60}, "night": {"siege_from": siege}}
    table = Table("[.] [shelter] [.] .", turn=EVENING, rules=rules)
    table.person()
    table.game.group.days.append(DayTally(most, 1, 0))
    assert (len(table.view.held) < table.view.fewest) == (outcome == "lost")
    table.until_dawn()
    assert table.run.outcome == outcome
