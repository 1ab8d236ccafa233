"""Tests when a horde comes, how it marches, and what can be done about it."""

import pytest

from game.sunset.actions.lure import Lure
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.set_trap import SetTrap
from game.sunset.events import AttackBegan, HordeMarched, HordeTurned
from game.sunset.refusals import RefusalReason
from game.sunset.rules.hordes import horde_night
from game.sunset.rules.noise import make_noise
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
