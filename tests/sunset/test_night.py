"""Tests the game master's rules for the night, the radio and the end."""

import pytest

from game.sunset.actions.broadcast import Broadcast
from game.sunset.actions.capture import Capture
from game.sunset.actions.fight import Fight
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.lure import Lure
from game.sunset.actions.mount import Mount
from game.sunset.actions.post import Post
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.resign import Resign
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.walk import Walk
from game.sunset.components import Pack
from game.sunset.events import (
    Ambushed,
    AttackBegan,
    BarricadeFell,
    BarricadeHit,
    CityRoused,
    Fought,
    GameEnded,
    Moved,
)
from game.sunset.preview import Job
from game.sunset.refusals import RefusalReason
from game.sunset.rules.attacks import send_against
from game.sunset.rules.packs import idle_packs, size_of
from tests.sunset.scenario import Scenario, ids, shipped

ATTACKS = {"night": {"first_attack": 2}}
EVENING = 2


def surrounded(held, **how):
    """Returns a row of held buildings, with someone in the first and two of the dead before each."""
    scenario = Scenario("[.] " * held + "\n" + ". " * held, **how)
    scenario.person()
    for lot in range(held, 2 * held):
        scenario.pack(lot, "walker", "walker")
    return scenario


def marked_evening(*sizes, lot=1):
    """Returns an evening on which packs of these sizes stood on a lot, and Mara, who is at home."""
    scenario = Scenario("[shelter] . . .", rules={"night": {"first_attack": 1, "sizes": [4]}}, turn=1)
    mara = scenario.person(fighter=50)
    for size in sizes:
        scenario.pack(lot, *["walker"] * size, scouted=False)
    scenario.end_turn()
    return scenario, mara


def marked(scenario):
    return [len(pack.enemies) for attack in scenario.view.attacks for pack in attack.packs]


def test_new_dead_enter_at_the_edge_and_more_as_days_pass():
    for day, count in ((1, 2), (10, 4)):
        scenario = Scenario(
            "[.] . .\n. . .\n. . .", day=day, rules={"night": {"new_dead": 2, "days_per_new_dead": 5}}
        )
        scenario.person()
        scenario.until_dawn()
        assert (
            sum(len(pack.members) for _, pack in scenario.game.world.query(Pack)),
            scenario.enemies(0),
            scenario.enemies(4),
        ) == (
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
    scenario = surrounded(held, rules=ATTACKS, day=day)
    scenario.end_turn()
    assert not scenario.view.attacks
    scenario.end_turn()
    assert len({attack.target for attack in scenario.view.attacks}) == attacks


@pytest.mark.parametrize(
    ("sizes", "lot", "coming", "left"),
    [
        ((3,), 1, 3, 0),
        ((3, 5), 1, 4 + 2, 2),
        ((12,), 1, 4 + 3, 5),
        ((5,), 2, 5, 0),
        ((7,), 2, 4, 3),
        ((6,), 3, 0, 6),
    ],
)
def test_the_evening_marks_the_packs_within_hearing_and_more_if_they_stand_next_door(
    sizes, lot, coming, left
):
    scenario, _ = marked_evening(*sizes, lot=lot)
    idle = [size_of(scenario.game, pack) for pack in idle_packs(scenario.game, lot)]
    assert (sum(marked(scenario)), sum(idle)) == (coming, left)
    assert sum(len(pack.enemies) for pack in scenario.view.lots[1].packs if pack.target == 0) == coming


def test_killing_the_marked_packs_makes_a_quiet_night():
    scenario, mara = marked_evening(4)
    scenario.do(Walk(ids(mara), 1))
    scenario.do(Fight(ids(mara)))
    assert (scenario.view.day, scenario.view.attacks, scenario.events_of(AttackBegan)) == (2, (), [])


@pytest.mark.parametrize(("to", "face", "coming"), [(None, 7, 4), (None, 8, 2), (2, 8, 4), (2, 9, 0)])
def test_a_lure_keeps_half_of_a_marked_pack_away_or_all_of_it(to, face, coming):
    scenario, mara = marked_evening(4)
    scenario.do(Lure(mara.id, *scenario.packs(1), to), face)
    scenario.until_dawn()
    assert sum(len(it.enemies) for it in scenario.events_of(AttackBegan)) == coming


def test_an_attack_is_lured_once_a_day_whatever_packs_it_has():
    scenario = Scenario(turn=EVENING)
    mara, first, second = (
        scenario.person(),
        scenario.attack(0, *["walker"] * 2),
        scenario.attack(0, *["walker"] * 9),
    )
    scenario.do(Lure(mara.id, first), 1)
    assert scenario.refusal_reason(Lure(mara.id, second)) is RefusalReason.DONE_TODAY


def test_when_every_building_is_attacked_those_who_cannot_help_sleep_in_the_strongest():
    scenario = Scenario(". [shelter] [.] .", turn=EVENING)
    weakling = scenario.person(2)
    scenario.attack(1, "walker")
    scenario.attack(2, *["walker"] * 20)
    scenario.end_turn()
    assert [odds.inside for odds in scenario.game.plan(Post()).defences] == [(weakling.id,), ()]


def test_those_in_or_next_to_a_held_building_are_posted_anywhere_and_return_at_dawn():
    scenario = Scenario(". . [shelter] [.] [.] .", turn=EVENING)
    far, near, dying = scenario.person(0), scenario.person(1, fighter=20), scenario.person(4, health=20)
    pack = scenario.attack(4, *["walker"] * 3)
    scenario.end_turn()
    assert scenario.refusal_reason(Post(((far.id, 4),))) is RefusalReason.TOO_FAR
    assert scenario.refusal_reason(Post(((near.id, 5),))) is RefusalReason.NOT_HELD
    assert scenario.refusal_reason(Post(((near.id, 4), (near.id, 3)))) is RefusalReason.NONSENSE
    scenario.do(Post(((near.id, 4),), (Job(near.id, "fight", pack),)))
    assert [(it.who, it.lot) for it in scenario.events_of(Moved)] == [
        (ids(near), 4),
        (ids(dying), 3),
        (ids(near), 1),
        (ids(dying), 4),
    ]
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
    scenario.do(Post(), 4, 6)
    assert (scenario.only_event(BarricadeHit).barricade, scenario.enemies(1)) == (
        30 - 4 - 3 * 6,
        ["walker", "brute"],
    )


def bonus_at_the_wall(scenario):
    mara, pack = scenario.person(), scenario.attack(0, "walker")
    scenario.end_turn()
    [wall] = scenario.plan(Post(jobs=(Job(mara.id, "fight", pack),))).defences
    return wall.packs[0].fight.line[0].bonus


@pytest.mark.parametrize(("barricade", "bonus"), [(19, 0), (20, 1), (59, 2)])
def test_defenders_gain_1_for_every_20_of_barricade(barricade, bonus):
    assert bonus_at_the_wall(Scenario(turn=EVENING, barricade=barricade)) == bonus


def test_a_building_that_falls_keeps_its_attackers_and_is_retaken_with_half_the_work():
    scenario = Scenario("[shelter] [.] .", turn=EVENING, barricade=1, stock={"materials": 2, "tools": 1})
    mara = scenario.person(technician=3)
    scenario.attack(1, "walker", "walker")
    scenario.end_turn()
    scenario.do(Post())
    assert (scenario.view.lots[1].enemies, scenario.enemies(2)) == (("walker", "walker"), [])
    mara.member.ap = 3
    scenario.do(Walk(ids(mara), 1))
    work = scenario.plan(Capture(ids(mara))).work
    assert (work.done, work.needed) == (10, 20)


def test_whoever_is_inside_the_last_building_when_it_falls_must_fight_and_the_game_goes_on():
    scenario = Scenario(turn=EVENING, barricade=1)
    scenario.person(), scenario.attack(0, "walker")
    scenario.end_turn()
    scenario.do(Post(), 1, 10, 1)
    assert (scenario.only_event(Fought).cause, scenario.view.held) == ("overrun", ())
    assert (scenario.game.outcome, scenario.view.day) == (None, 2)


def test_with_no_building_the_largest_squad_is_hunted_wherever_it_goes():
    scenario = Scenario(". . . . . .", turn=EVENING - 1)
    squad, _ = [scenario.person(2, fighter=50), scenario.person(2)], scenario.person(0)
    scenario.pack(5, "walker", "walker", scouted=False)
    scenario.end_turn()
    [hunt] = scenario.view.attacks
    assert (hunt.target, hunt.source, hunt.hunts, hunt.holds) == (2, 3, True, 0)
    scenario.do(Walk(ids(*squad), 1))
    scenario.until_dawn()
    fought = scenario.only_event(Fought)
    assert (fought.lot, fought.cause, fought.enemies) == (1, "overrun", ("walker", "walker"))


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
    scenario = surrounded(20, turn=1, barricade=1, rules=ATTACKS, day=2)
    scenario.end_turn()
    assert scenario.only_event(CityRoused) and [it.waves for it in scenario.view.attacks] == [1, 1, 3]
    scenario.end_turn()
    scenario.do(Post())
    assert (scenario.game.outcome, len(scenario.view.held), scenario.view.roused) == (None, 17, False)


def test_the_score_counts_the_living_the_buildings_the_goal_and_the_days_to_spare():
    scores = []
    for goal, army_day in ((2, 12), (3, 2)):
        rules = {"goal": {"buildings": goal, "army_day": army_day}}
        scenario = Scenario("[shelter] [.] .", rules=rules, turn=1)
        scenario.person(), scenario.person(), scenario.person()
        scenario.until_dawn()
        scores.append((scenario.only_event(GameEnded).why, scenario.view.score))
    assert scores == [("held", 3 * 50 + 2 * 25 + 500 + 10 * 20), ("rescued", 3 * 50 + 2 * 25)]


def test_the_army_rescues_a_group_with_no_building_and_resigning_saves_nothing():
    homeless, resigned = Scenario(". .", day=39), Scenario()
    homeless.person(), resigned.person()
    homeless.until_dawn(), resigned.do(Resign())
    assert [(it.game.outcome, it.view.score) for it in (homeless, resigned)] == [("rescued", 50), ("lost", 0)]


def test_the_twentieth_building_taken_in_the_evening_wins_only_the_next_night():
    scenario = surrounded(20, turn=EVENING)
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
    assert bonus_at_the_wall(scenario) == 2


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


@pytest.mark.parametrize(("begins", "sizes"), [(1, [6, 6]), (2, [2])])
def test_the_siege_strikes_more_buildings_and_grows_with_those_held(begins, sizes):
    night = {"siege_from": begins, "first_attack": 1, "siege_growth": 100, "sizes": [2], "siege_size": 1}
    scenario = Scenario(
        ". [.] [shelter] [.] .", turn=EVENING - 1, rules={"night": night | {"neighbours_share": 0}}
    )
    scenario.person(), scenario.pack(0, *["walker"] * 12), scenario.pack(4, *["walker"] * 12)
    scenario.end_turn()
    assert [len(attack.enemies) for attack in scenario.view.attacks] == sizes


@pytest.mark.parametrize("key", [key for key, it in shipped().modifiers.items() if "generator" in it.grants])
def test_whatever_promises_power_runs_the_floodlights_with_no_generator(key):
    scenario = Scenario(stock={"fuel": 1}, turn=2)
    scenario.person()
    scenario.attack(0, "walker")
    scenario.game.acquire(key)
    scenario.do(Floodlight(0))
    assert scenario.view.attacks[0].floodlit


def test_a_pack_that_joins_an_attack_is_announced_with_the_new_total():
    scenario = Scenario()
    scenario.person()
    for count in (12, 3):
        send_against(scenario.game, scenario.pack(1, *["walker"] * count), 0, 1)
    assert [(it.count, it.joined) for it in scenario.run.run_agenda()] == [(12, 0), (15, 3)]
    assert len(scenario.view.attacks[0].enemies) == 15
