"""Tests the game master's rules for the day: getting about, looking, searching, noise and supplies."""

import pytest

from game.sunset.actions.barricade import Barricade
from game.sunset.actions.capture import Capture
from game.sunset.actions.drive import Drive
from game.sunset.actions.give import Give
from game.sunset.actions.halt import Halt
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.open_street import OpenStreet
from game.sunset.actions.operate import Operate
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import MishapStruck, Search
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.walk import Walk
from game.sunset.components import Gear
from game.sunset.events import Ambushed, Checked, Fought, OrderStopped, Worked, WorkSetBack
from game.sunset.facts import facts_of
from game.sunset.refusals import RefusalReason
from game.sunset.rules.noise import make_noise
from game.sunset.rules.packs import kill_enemies
from tests.sunset.scenario import Scenario, ids

PLENTY = {"materials": 9, "tools": 3, "medicine": 9}


def test_squads_split_and_merge_and_an_order_costs_each_who_takes_part():
    scenario = Scenario()
    mara, owen, ines = scenario.person(), scenario.person(), scenario.person()
    scenario.do(Walk(ids(mara, owen), 1))
    assert [each.member.ap for each in (mara, owen, ines)] == [5, 5, 6]
    assert scenario.refusal_reason(Search(ids(mara, ines))) is RefusalReason.NOT_TOGETHER
    scenario.do(Walk(ids(ines), 1))
    assert list(scenario.view.squads()) == [1]


def test_one_action_point_crosses_three_lots_if_those_between_are_held():
    scenario = Scenario(". [shelter] [.] . .\n. [.] [.] [.] .")
    mara = scenario.person(0)
    assert [scenario.plan(Walk(ids(mara), lot)).ap for lot in (3, 7, 4, 8)] == [1, 1, 2, 2]


def test_a_route_goes_round_known_danger():
    scenario = Scenario("[shelter] .\n. .")
    scenario.add_enemies(1, *["walker"] * 9), scenario.add_enemies(2)
    assert scenario.plan(Walk(ids(scenario.person()), 3)).stops == (2, 3)


def test_the_dying_travel_only_if_they_are_carried():
    scenario = Scenario()
    mara, owen, dying = scenario.person(), scenario.person(), scenario.person(health=10, ap=0)
    assert scenario.refusal_reason(Walk(ids(mara, dying), 1)) is RefusalReason.NO_CARRIERS
    scenario.do(Walk(ids(mara, owen, dying), 1))
    assert (dying.lot, dying.member.ap) == (1, 0)


@pytest.mark.parametrize(("clear", "by_road", "noise"), [(False, 3, 0), (True, 1, 15)])
def test_a_detour_lets_people_through_and_clearing_lets_anything_through_loudly(clear, by_road, noise):
    scenario = Scenario("[shelter] .\n. .", blocked=[(0, 1)])
    mara = scenario.person()
    assert scenario.plan(Walk(ids(mara), 1)).ap == 3
    scenario.do(OpenStreet(mara.id, 1, clear), 8)
    assert scenario.plan(Walk(ids(mara), 1)).ap == scenario.view.footways.distances(0)[1] == 1
    assert (scenario.game.roads.distances(0)[1], scenario.noise(0)) == (by_road, noise)


@pytest.mark.parametrize(("force", "bonus", "noise"), [(False, 1, 0), (True, 2, 15)])
def test_a_lock_is_picked_quietly_or_forced_loudly(force, bonus, noise):
    scenario = Scenario()
    mara = scenario.person(1, explorer=1, fighter=2)
    scenario.game.buildings[1].locked = True
    assert scenario.refusal_reason(Search(ids(mara))) is RefusalReason.LOCKED
    scenario.do(Unlock(mara.id, force), 10)
    assert (
        scenario.only_event(Checked).die.bonus,
        scenario.noise(1),
        scenario.refusal_reason(Search(ids(mara))),
    ) == (
        bonus,
        noise,
        None,
    )


def test_a_car_seats_five_burns_one_fuel_for_six_lots_and_is_loud():
    scenario = Scenario("[shelter]" + " ." * 7, stock={"fuel": 1})
    people = [scenario.person() for _ in range(6)]
    scenario.car(0)
    assert scenario.refusal_reason(Drive(ids(people[0]), 1)) is RefusalReason.NO_CAR
    scenario.do(Hotwire(people[0].id), 8)
    assert scenario.refusal_reason(Drive(ids(*people), 1)) is RefusalReason.TOO_MANY
    assert scenario.refusal_reason(Drive(ids(*people[:5]), 7)) is RefusalReason.LACKS
    scenario.do(Drive(ids(*people[:5]), 4))
    scenario.do(Drive(ids(*people[:5]), 6))
    assert (scenario.stock.count("fuel"), scenario.noise(6), people[1].member.ap) == (0, 10, 6)
    assert scenario.refusal_reason(Drive(ids(people[0]), 7)) is RefusalReason.LACKS


@pytest.mark.parametrize(("face", "seen"), [(5, [1]), (6, [1, 2, 5])])
def test_scouting_shows_the_lot_and_on_a_success_its_neighbours(face, seen):
    scenario = Scenario("[shelter] . . .\n. . . .")
    scenario.do(Scout(scenario.person().id, 1), face)
    assert [
        lot.lot for lot in scenario.view.lots.values() if lot.enemies is not None and not lot.held
    ] == seen


def test_a_count_is_dropped_when_it_is_old_or_no_longer_true_unless_someone_is_watching():
    scenario = Scenario("[shelter] . . . .", stock={"food": 9})
    scenario.person()
    for lot in (1, 2, 3):
        scenario.pack(lot, "walker")
    scenario.pack(1, "walker", scouted=False), scenario.pack(2, "walker", scouted=False)
    for _ in range(6):
        scenario.end_turn()
    assert [scenario.view.lots[lot].enemies for lot in (1, 2, 3)] == [("walker",) * 2, None, ("walker",)]
    scenario.end_turn()
    assert [scenario.view.lots[lot].age for lot in (1, 3)] == [0, None]


def test_each_searcher_adds_twice_the_total_and_never_less_than_1():
    scenario = Scenario()
    mara, owen = scenario.person(1, explorer=2), scenario.person(1, explorer=-5)
    assert scenario.plan(Search(ids(mara, owen))).gain == (2 * (3 + 1), 2 * (12 + 5))
    scenario.do(Search(ids(mara, owen)), 5, 2)
    assert scenario.view.lots[1].searched == 2 * (7 + 1)


@pytest.mark.parametrize(
    ("kind", "after"), [("cut", (90, 0, 0)), ("scratch", (100, 5, 0)), ("clatter", (100, 0, 10))]
)
def test_a_natural_1_is_a_mishap(kind, after):
    scenario = Scenario()
    mara = scenario.person(1, explorer=5)
    scenario.dice.picks.append(kind)
    scenario.do(Search(ids(mara)), 1)
    assert scenario.only_event(MishapStruck).kind == kind
    assert (mara.health, mara.infection, scenario.noise(1)) == after


def test_a_valuable_item_takes_a_search_of_its_own_and_is_found_once():
    scenario = Scenario()
    mara = scenario.person(1, traits=["looter"])
    scenario.game.buildings[1].valuable = "axe"
    scenario.do(Search(ids(mara)), 10)
    assert scenario.refusal_reason(Rummage(mara.id)) is RefusalReason.NOTHING_HIDDEN
    scenario.do(Search(ids(mara)), 10)
    scenario.do(Rummage(mara.id), 7)
    assert (mara.weapons["melee"].kind, scenario.refusal_reason(Rummage(mara.id))) == (
        "axe",
        RefusalReason.NOTHING_HIDDEN,
    )


@pytest.mark.parametrize(("people", "turn", "difficulty"), [(1, 0, 6), (2, 1, 7), (5, 0, 8), (1, 2, 8)])
def test_the_best_explorer_sneaks_the_squad_past(people, turn, difficulty):
    scenario = Scenario(turn=turn)
    squad = [scenario.person(explorer=level) for level in range(people)]
    scenario.add_enemies(1, "walker")
    scenario.dice.happens = True
    scenario.do(Walk(ids(*squad), 1), 10)
    assert (scenario.only_event(Checked).die.who, scenario.only_event(Checked).difficulty) == (
        squad[-1].id,
        difficulty,
    )
    assert not scenario.events_of(Ambushed)


@pytest.mark.parametrize(("there", "attack"), [(1, 1), (4, 1), (8, 2), (9, 3)])
def test_a_quarter_of_the_dead_ambush_and_stop_the_walk(there, attack):
    scenario = Scenario()
    mara = scenario.person(fighter=50)
    scenario.add_enemies(1, *["walker"] * there)
    scenario.dice.happens = True
    scenario.do(Walk(ids(mara), 3), 1)
    assert (len(scenario.only_event(Ambushed).enemies), mara.lot, mara.task) == (attack, 1, None)


def test_a_crawler_is_the_one_that_ambushes_searchers():
    scenario = Scenario()
    mara = scenario.person(1, fighter=50)
    scenario.add_enemies(1, "runner", "crawler")
    scenario.dice.happens = True
    scenario.do(Search(ids(mara)), 1)
    assert (scenario.dice.chances[0], scenario.only_event(Ambushed).enemies) == (20, ("crawler",))


@pytest.mark.parametrize(("guards", "done"), [(0, 5 + 5), (1, 10 + 5)])
def test_an_ambush_sets_the_work_back_unless_someone_stood_guard(guards, done):
    scenario = Scenario(stock=PLENTY)
    people = [scenario.person(1, technician=3) for _ in range(1 + guards)]
    scenario.add_enemies(1, "walker")
    scenario.game.buildings[1].capture, scenario.dice.happens = 10, True
    scenario.do(Capture(ids(people[0])), 1, *[10] * len(people), 1, 2)
    assert tuple(each.who for each in scenario.only_event(Fought).line) == ids(*people)
    assert (bool(scenario.events_of(WorkSetBack)), scenario.only_event(Worked).done) == (not guards, done)


@pytest.mark.parametrize(("size", "materials", "tools"), [("small", 2, 0), ("medium", 3, 0), ("large", 5, 1)])
def test_a_capture_is_paid_for_once_and_puts_the_stragglers_down(size, materials, tools):
    scenario = Scenario(stock=PLENTY)
    scenario.define("buildings", "house", size=size)
    mara, shaken = scenario.person(1, technician=3), scenario.person(will=50)
    scenario.add_enemies(1, "walker")
    scenario.do(Capture(ids(mara)), 1)
    scenario.game.buildings[1].capture = 49
    scenario.do(Capture(ids(mara)))
    assert (scenario.stock.count("materials"), scenario.stock.count("tools")) == (9 - materials, 3 - tools)
    assert (scenario.enemies(1), scenario.game.held[1].barricade) == ([], 10)
    assert (mara.body.will, shaken.body.will) == (85, 50)


def test_a_barricade_stops_at_the_most_for_its_size_and_hammering_is_heard():
    scenario = Scenario(stock=PLENTY, barricade=58)
    mara = scenario.person()
    scenario.do(Barricade(mara.id, 0))
    assert (scenario.game.held[0].barricade, scenario.noise(0)) == (60, 5)
    assert scenario.refusal_reason(Barricade(mara.id, 0)) is RefusalReason.AT_ITS_BEST


def test_danger_is_threat_plus_noise_up_to_100():
    scenario = Scenario()
    scenario.add_enemies(1, "walker", "brute"), scenario.add_enemies(2, *["brute"] * 10)
    make_noise(scenario.game, 1, 4), make_noise(scenario.game, 2, 4)
    assert (scenario.view.lots[1].danger, scenario.view.lots[2].danger) == ((19, 19), (100, 100))


@pytest.mark.parametrize(("noise", "danger"), [(7, 7), (40, 10)])
def test_noise_where_there_are_no_dead_is_at_most_10_danger_and_brings_no_ambush(noise, danger):
    scenario = Scenario(stock=PLENTY)
    mara = scenario.person(1, technician=3)
    scenario.add_enemies(1), make_noise(scenario.game, 1, noise)
    assert scenario.view.lots[1].danger == (danger, danger)
    assert scenario.plan(Capture(ids(mara))).ambush.high == 0


def test_beyond_the_stocks_reach_a_squad_has_only_its_packs_and_it_unloads_on_returning():
    scenario = Scenario(stock={"ammo": 9, "food": 9})
    mara = scenario.person(1, gear=["pistol"])
    assert scenario.view.available(1, "ammo") == 9
    scenario.do(Walk(ids(mara), 2))
    assert (mara.pack.resources, scenario.view.available(2, "ammo")) == ({"food": 1, "ammo": 3}, 3)
    scenario.hide(2, 1, "fuel", 2)
    scenario.do(Search(ids(mara)), 5)
    scenario.do(Walk(ids(mara), 1))
    assert (mara.pack.resources, scenario.stock.resources) == ({}, {"ammo": 9, "food": 9, "fuel": 1})
    assert scenario.view.lots[2].pile.resources == {"fuel": 1}


def test_the_best_fighter_gets_the_best_weapon_unless_the_player_says_otherwise():
    scenario = Scenario(gear=["bat", "axe"])
    mara, owen = scenario.person(), scenario.person(fighter=1)
    scenario.end_turn()
    assert (mara.weapons["melee"].kind, owen.weapons["melee"].kind) == ("bat", "axe")
    scenario.do(Give(mara.id, owen.weapons["melee"].id))
    scenario.end_turn()
    assert (mara.weapons["melee"].kind, owen.weapons["melee"].kind) == ("axe", "bat")


def test_a_full_pack_takes_nothing_and_a_shrinking_one_spills():
    scenario = Scenario()
    scenario.define("items", "sack", slots=0, grants={"capacity": 1})
    mara = scenario.person(3, gear=["sack"], pack={"food": 7})
    scenario.game.buildings[3].pile.gear.append(Gear(99, "bat", 8))
    assert scenario.refusal_reason(Give(mara.id, 99)) is RefusalReason.NO_ROOM
    scenario.do(Give(mara.id, mara.pack.gear[0].id, stow=True))
    assert (mara.pack.resources, scenario.view.lots[3].pile.resources) == ({"food": 6}, {"food": 1})


def test_a_standing_order_goes_on_until_there_is_new_danger_or_it_is_halted():
    scenario = Scenario()
    mara, owen = scenario.person(1, ap=1), scenario.person(2, ap=2)
    scenario.add_enemies(1), scenario.add_enemies(2)
    scenario.do(Search(ids(mara), keep_on=True), 2)
    scenario.do(Search(ids(owen), keep_on=True), 2)
    scenario.do(Halt(ids(owen)))
    scenario.end_turn()
    scenario.end_turn(2, 2)
    assert (scenario.view.lots[1].searched, scenario.view.lots[2].searched, scenario.view.turn) == (12, 4, 2)
    scenario.pack(1, "walker")
    scenario.end_turn()
    assert (scenario.only_event(OrderStopped).who, scenario.view.turn) == (ids(mara), 2)


def test_work_goes_on_without_whoever_has_no_time_and_waits_for_its_expert():
    scenario = Scenario(stock=PLENTY)
    mara, owen, _ = scenario.person(1, technician=3, ap=2), scenario.person(1, ap=4), scenario.person()
    scenario.add_enemies(1)
    scenario.do(Capture(ids(mara, owen)), 1, 1)
    scenario.end_turn()
    assert (scenario.events_of(OrderStopped), scenario.view.turn) == ([], 1)
    owen.member.ap = 1
    scenario.end_turn(1)
    assert scenario.only_event(Worked).done == 9


def test_an_operation_that_another_finishes_does_not_run_on_into_the_next():
    scenario = Scenario(stock=PLENTY)
    mara, owen, patient = (
        scenario.person(medic=3),
        scenario.person(medic=3),
        scenario.person(health=20, infection=50),
    )
    scenario.do(Operate(ids(mara), patient.id), 1)
    scenario.do(Operate(ids(owen), patient.id), 10)
    scenario.end_turn()
    assert (scenario.events_of(Worked), scenario.stock.count("medicine")) == ([], 7)


def test_an_enemy_that_was_only_seen_on_the_map_counts_as_met():
    scenario = Scenario()
    scenario.person()
    pack = scenario.pack(1, "spitter")
    scenario.pack(3, "digger", scouted=False)
    scenario.end_turn()
    kill_enemies(scenario.game, [pack], 1, 1)
    facts = facts_of(scenario.run.game, [])
    assert (facts["enemies.spitter"], facts["enemies.digger"]) == (1, 0)


@pytest.mark.parametrize(("gardens", "days"), [(0, 2), (3, 9), (4, None)])
def test_the_days_that_food_lasts_count_what_is_grown(gardens, days):
    scenario = Scenario("[house] .", stock={"food": 9})
    for _ in range(4):
        scenario.person()
    scenario.game.held[0].garden = gardens
    assert scenario.run.view().food_lasts == days
