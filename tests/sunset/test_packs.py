"""Tests how packs are fought, moved, merged and split."""

import pytest

from game.sunset.actions.fight import Fight
from game.sunset.actions.lure import Lure
from game.sunset.components import Enemy
from game.sunset.events import LaidToRest
from game.sunset.refusals import RefusalReason
from game.sunset.rules.enemies import packs_on
from game.sunset.rules.health import change_infection
from game.sunset.rules.noise import make_noise
from game.sunset.rules.packs import spawn_pack
from tests.contract.sunset import new_run
from tests.sunset.scenario import Scenario, ids


def walkers(count):
    return ["walker"] * count


def test_a_fight_is_against_whole_packs_and_by_default_the_smallest():
    scenario = Scenario()
    mara = scenario.person(1, fighter=50)
    large, small, _ = (scenario.pack(1, *walkers(size)) for size in (4, 1, 2))
    assert scenario.plan(Fight(ids(mara))).packs == (small,)
    both = Fight(ids(mara), (small, large))
    assert (len(scenario.plan(both).fight.enemies), scenario.plan(both).danger_after) == (5, 10)
    scenario.do(both)
    assert (scenario.pack_sizes(1), mara.member.ap) == ([2], 5)


def test_no_pack_is_fought_twice_from_afar_or_before_it_is_counted():
    scenario = Scenario()
    mara, owen = scenario.person(1), scenario.person(2)
    here, hidden = scenario.pack(1, "walker"), scenario.pack(2, "walker", scouted=False)
    wrong = [Fight(ids(mara), (here, here)), Fight(ids(mara), (hidden,)), Fight(ids(owen), (hidden,))]
    assert {scenario.refusal_reason(it) for it in (*wrong, Lure(owen.id, hidden))} == {RefusalReason.NONSENSE}


def test_a_pack_walks_to_a_noise_as_one_at_the_pace_of_most_and_the_noise_halves():
    scenario = Scenario("[shelter] . . . .")
    scenario.person()
    scenario.pack(2, "walker", "walker", "crawler"), scenario.pack(2, "walker", "crawler", "crawler")
    scenario.pack(3, "runner", "runner", "brute"), scenario.pack(4, "walker")
    make_noise(scenario.game, 1, 40)
    scenario.dice.happens = True
    scenario.end_turn()
    assert scenario.dice.chances == [20, 20, 10]
    assert [scenario.pack_sizes(lot) for lot in (1, 2, 3, 4)] == [[3, 3], [3], [], [1]]
    assert (scenario.enemies(2), scenario.noise(1)) == (["walker", "crawler", "crawler"], 20)


def test_a_fourth_pack_makes_the_two_smallest_merge():
    scenario = Scenario()
    for size in (5, 1, 4, 2):
        spawn_pack(scenario.game, 1, map(Enemy, walkers(size)))
    assert scenario.pack_sizes(1) == [3, 4, 5]


def test_the_living_never_merge_with_the_dead():
    scenario = Scenario()
    for kinds in (["raider"], walkers(1), walkers(6), walkers(7)):
        spawn_pack(scenario.game, 1, map(Enemy, kinds))
    assert scenario.pack_sizes(1) == [1, 7, 7]


@pytest.mark.parametrize(("sizes", "after"), [((2, 3, 5), [2, 3, 5]), ((2, 3, 6), [5, 6])])
def test_where_more_than_ten_crowd_two_packs_merge_each_night(sizes, after):
    scenario = Scenario()
    scenario.person()
    for size in sizes:
        scenario.pack(2, *walkers(size))
    scenario.until_dawn()
    assert scenario.pack_sizes(2) == after


@pytest.mark.parametrize("seed", "ab")
def test_a_new_city_has_one_to_three_packs_a_lot_and_small_ones_beside_home(seed):
    game = new_run(seed, rolled=True).game
    sizes = {lot: [len(it.members) for it in packs_on(game, lot).values()] for lot in game.buildings}
    home = game.town.layout.home
    assert {len(each) for lot, each in sizes.items() if lot != home} <= {1, 2, 3}
    assert max(size for lot in game.roads.neighbours[home] for size in sizes[lot]) <= game.rules.packs.near[1]


@pytest.mark.parametrize(("face", "sizes"), [(7, [6]), (8, [3, 3])])
def test_a_lure_from_next_door_splits_a_pack_in_half_once_a_day(face, sizes):
    scenario = Scenario()
    mara, far = scenario.person(), scenario.person(3)
    pack = scenario.pack(1, "runner", "runner", *walkers(4))
    assert scenario.refusal_reason(Lure(far.id, pack)) is RefusalReason.TOO_FAR
    scenario.do(Lure(mara.id, pack), face)
    assert (scenario.pack_sizes(1), scenario.noise(1)) == (sizes, 10)
    assert {it.enemies.count("runner") * len(sizes) for it in scenario.view.lots[1].packs} == {2}
    assert {scenario.refusal_reason(Lure(mara.id, it)) for it in scenario.packs(1)} == {
        RefusalReason.DONE_TODAY
    }


@pytest.mark.parametrize(("face", "lot"), [(9, 1), (10, 2)])
def test_leading_a_whole_pack_off_is_1_harder_for_every_three_and_the_noise_goes_with_it(face, lot):
    scenario = Scenario()
    mara, pack = scenario.person(1), scenario.pack(1, *walkers(6))
    assert scenario.refusal_reason(Lure(mara.id, pack, 0)) is RefusalReason.HELD
    assert scenario.refusal_reason(Lure(mara.id, pack, 3)) is RefusalReason.TOO_FAR
    scenario.do(Lure(mara.id, pack, 2), face)
    assert (scenario.packs(lot), scenario.noise(lot), scenario.noise(3 - lot)) == ((pack,), 10, 0)


@pytest.mark.parametrize(
    ("packs", "why"),
    [
        ([["raider"] * 2], RefusalReason.WILL_NOT_FOLLOW),
        ([["crawler"] * 2], RefusalReason.WILL_NOT_FOLLOW),
        ([walkers(1)], RefusalReason.TOO_FEW_TO_SPLIT),
        ([walkers(2)] * 3, RefusalReason.TOO_MANY_PACKS),
    ],
)
def test_what_cannot_be_split(packs, why):
    scenario = Scenario()
    first, *_ = [scenario.pack(1, *kinds) for kinds in packs]
    assert scenario.refusal_reason(Lure(scenario.person().id, first)) is why


def test_the_turned_keep_their_things_through_a_merge_and_a_move_until_they_are_put_down():
    scenario = Scenario("[shelter] . . . .")
    owen, mara = scenario.person(3, gear=["axe"]), scenario.person(4, fighter=50)
    for _ in range(3):
        scenario.pack(3, *walkers(2))
    change_infection(scenario.game, owen, 100)
    assert scenario.pack_sizes(3) == [2, 2, 3]
    scenario.game.run_agenda(), scenario.add_enemies(3)
    scenario.do(Lure(mara.id, scenario.packs(3)[-1], 4), 10)
    assert scenario.view.lots[4].familiar == (owen.id,)
    scenario.do(Fight(ids(mara)))
    assert (scenario.only_event(LaidToRest).who, mara.weapons["melee"].kind) == (owen.id, "axe")
