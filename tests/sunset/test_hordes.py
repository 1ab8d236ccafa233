"""Tests when a horde comes, how it marches, and what can be done about it."""

import pytest

from game.sunset.actions.lure import Lure
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.set_trap import SetTrap
from game.sunset.events import AttackAnnounced, AttackBegan, HordeMarched, HordeTurned
from game.sunset.refusals import RefusalReason
from game.sunset.rules.attacks import attacks_tonight, send_against
from game.sunset.rules.hordes import horde_night
from game.sunset.rules.noise import make_noise
from game.sunset.rules.volleys import chance_to_fall, past_the_volleys, wrecks_of
from game.sunset.systems.hordes import HordeSightingSystem
from tests.sunset.scenario import Scenario

HORDES = {"night": {"horde_every": 7, "horde_varies": 1, "horde_warning": 3, "hordes": [15, 30]}}
STOCK = {"food": 90, "materials": 9, "tools": 9}
WAVES = [["walker"] * size for size in (2, 3, 4)]


def marching(drawing="[shelter] . . . . .", source=5, **how):
    scenario = Scenario(drawing, stock=STOCK, barricade=500)
    scenario.person()
    scenario.horde(0, *WAVES, source=source, **how)
    return scenario


def march_to_the_wall(scenario):
    """Ends turns until the evening of the attack, and returns the horde's steps."""
    steps, night = [], scenario.view.attacks[0].night
    while (scenario.view.day, scenario.view.phase) != (night, "evening"):
        scenario.end_turn()
        steps += scenario.events_of(HordeMarched)
    return steps


def test_the_seed_moves_each_horde_by_up_to_a_day():
    games = [Scenario(rules=HORDES, seed=str(seed)).game for seed in range(20)]
    assert [{horde_night(game, number) for game in games} for number in (1, 2)] == [{6, 7, 8}, {13, 14, 15}]


@pytest.mark.parametrize("seed", "abc")
def test_a_horde_enters_three_days_ahead_walks_the_route_shown_and_comes_in_three_waves(seed):
    scenario = Scenario("[shelter]" + " ." * 7, rules=HORDES, stock=STOCK, barricade=900, seed=seed, day=2)
    scenario.person()
    while not scenario.view.attacks:
        scenario.end_turn()
    [horde] = scenario.view.attacks
    assert (horde.night - scenario.view.day, horde.night) == (3, scenario.view.horde_night)
    assert ([len(pack.enemies) for pack in horde.packs], horde.source, horde.route) == (
        [4, 5, 6],
        6,
        (5, 4, 3, 2, 1),
    )
    assert tuple(step.lot for step in march_to_the_wall(scenario)) == horde.route
    scenario.until_dawn()
    assert [it.enemies for it in scenario.events_of(AttackBegan)] == [pack.enemies for pack in horde.packs]


def test_it_picks_up_the_dead_that_it_has_room_for_and_never_the_living():
    scenario = marching(room=4)
    scenario.pack(4, *["walker"] * 3), scenario.pack(3, "walker", "walker")
    scenario.pack(2, "raider"), scenario.pack(1, "walker")
    assert [step.joined for step in march_to_the_wall(scenario)] == [3, 0, 0, 1]
    assert (len(scenario.view.attacks[0].enemies), scenario.pack_sizes(3), scenario.pack_sizes(2)) == (
        13,
        [2],
        [1],
    )


def test_a_trap_in_the_street_is_set_only_on_its_route_and_thins_it_once():
    scenario = marching("[shelter] . . . . .\n. . . . . .")
    on_it, off_it = scenario.person(1), scenario.person(7)
    assert scenario.refusal_reason(SetTrap(off_it.id)) is RefusalReason.OFF_THE_ROUTE
    scenario.do(SetTrap(on_it.id), 8)
    assert scenario.view.lots[1].traps == (4,)
    assert [step.trapped for step in march_to_the_wall(scenario)] == [0, 0, 0, 4]
    assert (len(scenario.view.attacks[0].enemies), scenario.view.lots[1].traps) == (5, ())


def test_those_whom_a_lure_splits_off_are_left_behind():
    scenario = marching()
    scenario.do(Lure(scenario.person(4).id, scenario.packs(5)[-1]), 10)
    scenario.game.town.noise[:] = 0
    march_to_the_wall(scenario)
    assert (len(scenario.view.attacks[0].enemies), scenario.pack_sizes(5)) == (7, [2])


@pytest.mark.parametrize(("noise", "target"), [(29, 0), (30, 7)])
def test_a_loud_noise_turns_it_to_the_building_nearest_that(noise, target):
    scenario = marching("[shelter] . . . . . . [.]", source=4)
    make_noise(scenario.game, 6, noise)
    scenario.end_turn()
    assert scenario.events_of(HordeTurned) == [HordeTurned(7, by_noise=True)] * bool(target)
    march_to_the_wall(scenario)
    assert (scenario.view.attacks[0].target, scenario.view.attacks[0].source) == (target, 6 if target else 1)


def test_attackers_who_were_moved_to_an_uncounted_lot_are_counted():
    scenario = Scenario("[shelter] . . . .")
    mara = scenario.person(0)
    scenario.person(0)
    [pack] = scenario.horde(0, ["walker"] * 4, source=4)
    scenario.game.world.move(pack, 3)
    scenario.do(PepTalk(mara.id))
    assert [it.id for it in scenario.view.lots[3].packs] == [pack]


def test_a_horde_does_not_enter_the_city_on_a_lot_where_someone_stands():
    scenario = Scenario("[shelter]" + " ." * 7, rules=HORDES, stock=STOCK, barricade=900, seed="a", day=2)
    scenario.person(6)
    while not scenario.view.attacks:
        scenario.end_turn()
    assert scenario.view.attacks[0].source in (5, 7)


def turn_towards(scenario, lot):
    scenario.game.town.noise[lot] = 30
    scenario.end_turn()


def test_a_horde_that_turns_onto_an_attacked_building_makes_one_attack_with_true_odds():
    scenario = marching("[shelter] . . . . . . [.]", source=3, nights_ahead=0)
    send_against(scenario.game, scenario.pack(6, *["raider"] * 6), 7, scenario.view.day)
    scenario.game.held[7].barricade = 90  # The horde deals 16 dice to a bare wall, and the raid 18 more.
    turn_towards(scenario, 5)
    [attack] = scenario.view.attacks
    assert (attack.target, attack.horde, len(attack.enemies)) == (7, True, 15)
    assert scenario.events_of(AttackAnnounced)[-1].joined == 6
    sides = scenario.game.rules.barricades.damage
    blows = ["walker"] * 16 + ["raider"] * 18
    assert attack.holds == pytest.approx(1 - chance_to_fall(sides, wrecks_of(scenario.game, blows), 90))
    scenario.game.held[7].barricade = 500
    scenario.until_dawn()
    began = scenario.events_of(AttackBegan)
    assert [(it.wave, len(it.enemies)) for it in began] == [(1, 8), (2, 3), (3, 4)]


def test_those_who_join_a_horde_wait_at_the_wall_and_meet_no_trap_in_the_street():
    scenario = marching()
    game, [before] = scenario.game, scenario.view.attacks
    raid = scenario.pack(1, *["raider"] * 6)
    send_against(game, raid, 0, before.night)
    game.buildings[3].traps.append(4)
    [horde] = scenario.view.attacks
    assert (horde.source, horde.route) == (5, before.route)
    [foretold] = past_the_volleys(scenario.game).values()
    assert foretold == [("raider",) * 6, ("walker",), ("walker",) * 4]
    while scenario.view.attacks[0].route:
        scenario.end_turn()
        assert game.world.lot_of(raid) == 1
    scenario.until_dawn()
    assert [it.enemies for it in scenario.events_of(AttackBegan)] == foretold


def test_a_horde_that_turns_away_leaves_those_who_waited_to_attack_by_themselves():
    scenario = marching("[shelter] . . . . . . [.]", source=4, nights_ahead=0)
    send_against(scenario.game, scenario.pack(1, "raider"), 0, scenario.view.day)
    turn_towards(scenario, 6)
    raid, horde = scenario.view.attacks
    assert (raid.target, raid.source, raid.enemies, raid.waves) == (0, 1, ("raider",), 1)
    assert (horde.target, horde.enemies) == (7, ("walker",) * 9)


def test_a_horde_that_is_sighted_on_its_own_day_takes_in_the_attack_that_is_due():
    rules = {"night": HORDES["night"] | {"horde_varies": 0, "horde_warning": 0}}
    scenario = Scenario("[shelter] . . . .", rules=rules, day=7)
    scenario.person()
    scenario.attack(0, "raider")
    HordeSightingSystem().run(scenario.game)
    [attack] = scenario.view.attacks
    assert (attack.horde, len(attack.enemies), scenario.enemies(1)) == (True, 16, ["raider"])


def test_a_hunt_that_follows_the_people_into_an_attacked_building_makes_one_attack():
    scenario = Scenario("[shelter] . . .", barricade=500, turn=2)
    scenario.person()
    scenario.attack(0, "raider"), scenario.attack(2, "walker", source=1)
    next(it for it in attacks_tonight(scenario.game).values() if it.target == 2).hunts = True
    scenario.end_turn()
    [attack] = scenario.view.attacks
    assert (attack.target, sorted(attack.enemies)) == (0, ["raider", "walker"])
