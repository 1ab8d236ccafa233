"""Tests the tabletop's rules for resources, gear, buildings, actions and winning."""

import pytest

from game.sunset.actions.barricade import Barricade
from game.sunset.actions.capture import Capture
from game.sunset.actions.drive import Drive
from game.sunset.actions.fight import Fight
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.mount import Mount
from game.sunset.actions.operate import Operate
from game.sunset.actions.post import Post
from game.sunset.actions.repair import Repair
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.treat import Treat, Treated
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.walk import Walk
from game.sunset.components import Gear
from game.sunset.events import Barricaded, GameEnded, GearFailed, Worked
from game.sunset.preview import Job
from game.sunset.refusals import RefusalReason
from game.sunset.rules.knowledge import scout_lots
from game.sunset.rules.noise import make_noise
from tests.sunset.scenario import Scenario, conversions, ids, shipped

PLENTY = {"materials": 9, "tools": 3, "medicine": 9, "fuel": 3}


@pytest.mark.parametrize(
    ("resource", "kinds"),
    [
        ("food", ["grocery"]),
        ("medicine", ["hospital", "pharmacy"]),
        ("ammo", ["police", "gun_shop"]),
        ("tools", ["workshop", "locksmith", "hardware"]),
        ("fuel", ["gas_station"]),
    ],
)
def test_where_each_resource_is_always_found(resource, kinds):
    assert all(shipped().buildings[kind].resources[resource][0] > 0 for kind in kinds)


def test_materials_may_be_found_anywhere():
    content = shipped()
    found = content.buildings.keys() - conversions() - {content.city.home}
    assert [name for name in found if not content.buildings[name].resources["materials"][1]] == []


def test_fuel_is_siphoned_from_a_car_once():
    scenario = Scenario()
    mara = scenario.person(1)
    scenario.car(1, fuel=2)
    scenario.do(Siphon(mara.id), 1)
    scenario.do(Siphon(mara.id), 10)
    assert (scenario.stock.count("fuel"), scenario.refusal_reason(Siphon(mara.id))) == (
        2,
        RefusalReason.NO_CAR,
    )


def test_the_rulebooks_gear():
    weapons, items = shipped().weapons, shipped().items
    assert {weapon.kind for weapon in weapons.values()} == {"firearm", "melee", "thrown"}
    assert (weapons["bat"].power, weapons["pistol"].noise, weapons["plank"].durability) == (1, 60, 2)
    assert (items["lockpicks"].grants, items["morphine"].grants) == ({"locks": 1}, {"operating": 1})


def test_a_plank_breaks_in_its_second_fight():
    scenario = Scenario()
    mara = scenario.person(1, gear=["plank"])
    for broken in ([], [GearFailed(mara.id, "plank", "broke")]):
        scenario.add_enemies(1, "walker")
        scenario.do(Fight(ids(mara)), 10, 1)
        assert scenario.events_of(GearFailed) == broken


@pytest.mark.parametrize(("heard", "noise"), [(False, 0), (True, 15)])
def test_a_pistol_spends_ammo_and_is_heard_six_times_in_ten(heard, noise):
    scenario = Scenario(stock={"ammo": 2})
    mara = scenario.person(1, gear=["pistol"])
    scenario.add_enemies(1, "walker")
    scenario.dice.happens = heard
    scenario.do(Fight(ids(mara), shooters=ids(mara)), 10, 1)
    assert (scenario.dice.chances, scenario.noise(1), scenario.stock.count("ammo")) == ([60], noise, 1)


@pytest.mark.parametrize(
    ("skill", "kind", "fully", "durability"),
    [("fighter", "bat", False, 1), ("technician", "bat", True, 8), ("technician", "generator", True, 6)],
)
def test_repairs_take_level_2_and_one_action_point(skill, kind, fully, durability):
    scenario = Scenario(stock=PLENTY)
    scenario.define("items", "generator", durability=6)
    novice, expert = scenario.person(**{skill: 1}), scenario.person(**{skill: 2})
    scenario.stock.gear.append(broken := Gear(99, kind, 0))
    assert scenario.refusal_reason(Repair(novice.id, 99, fully)) is RefusalReason.NEEDS_ABILITY
    scenario.do(Repair(expert.id, 99, fully))
    assert (broken.durability, expert.member.ap) == (durability, 5)


def test_health_of_50_or_less_takes_a_medic_2():
    scenario = Scenario(stock=PLENTY)
    novice, doctor = scenario.person(medic=1, health=51), scenario.person(medic=2, health=50)
    assert scenario.refusal_reason(Treat(novice.id, novice.id)) is None
    assert scenario.refusal_reason(Treat(novice.id, doctor.id)) is RefusalReason.NEEDS_ABILITY
    assert scenario.refusal_reason(Treat(doctor.id, doctor.id)) is None


@pytest.mark.parametrize(("medic", "health", "spent"), [(0, 84, 1), (3, 90, 0)])
def test_a_better_medic_heals_more_and_spends_less(medic, health, spent):
    scenario = Scenario(stock=PLENTY)
    mara, owen = scenario.person(medic=medic), scenario.person(health=60)
    scenario.do(Treat(mara.id, owen.id), 7)
    assert (owen.health, scenario.only_event(Treated).medicine) == (health, spent)
    assert scenario.stock.count("medicine") == 9 - spent


@pytest.mark.parametrize(
    ("technician", "tools", "built", "spent"), [(0, 0, 12, 2), (3, 0, 15, 1), (0, 1, 13, 1)]
)
def test_a_technician_or_a_tool_builds_more_from_less(technician, tools, built, spent):
    scenario = Scenario(stock={"materials": 2, "tools": tools})
    scenario.do(Barricade(scenario.person(technician=technician).id, 0), 7)
    assert (scenario.only_event(Barricaded).change, scenario.stock.count("materials")) == (built, 2 - spent)
    assert scenario.stock.count("tools") == tools


def test_danger_is_unknown_until_scouted_and_noise_raises_it_and_kills_lower_it():
    scenario = Scenario()
    mara = scenario.person(1)
    scenario.pack(1, "walker", scouted=False), scenario.pack(1, "walker", "walker", scouted=False)
    assert (scenario.view.lots[1].danger, scenario.view.lots[1].enemies) == ((15, 35), None)
    scenario.do(Scout(mara.id, 1))
    assert scenario.view.lots[1].danger == (15, 15)
    make_noise(scenario.game, 1, 7)
    assert scenario.view.lots[1].danger == (22, 22)
    scenario.do(Fight(ids(mara)), 10, 1)
    assert scenario.view.lots[1].danger == (17, 17)


def test_a_search_uncovers_a_percentage_and_a_capture_hands_over_the_rest():
    scenario = Scenario(stock=PLENTY)
    mara = scenario.person(1, technician=10)
    scenario.add_enemies(1)
    scenario.hide(1, 20, "food", 2)
    scenario.hide(1, 21, "ammo")
    scenario.hide(1, 100, "axe")
    found = scenario.waiting(1, depth=90)
    scenario.do(Search(ids(mara)), 10)
    assert (scenario.view.lots[1].searched, scenario.stock.count("food"), scenario.stock.count("ammo")) == (
        20,
        2,
        0,
    )
    scenario.do(Capture(ids(mara)), 10)
    assert (scenario.stock.count("ammo"), mara.weapons["melee"].kind) == (1, "axe")
    assert found in scenario.game.survivors


def test_when_the_barricade_is_destroyed_the_building_is_lost_and_its_danger_rises():
    scenario = Scenario("[shelter] [.] .", barricade=2, turn=2)
    scenario.person()
    scenario.attack(1, "walker", "walker")
    scenario.end_turn()
    scenario.do(Post())
    assert (scenario.view.held, scenario.view.lots[1].danger) == ((0,), (10, 10))


def test_what_each_action_costs():
    scenario = Scenario("[shelter] . . .\n. . . .", stock=PLENTY, gear=["pistol"])
    home, out = scenario.person(medic=3), scenario.person(1, technician=3)
    sick, burglar = scenario.person(infection=10, health=90), scenario.person(4)
    scenario.add_enemies(1, "walker")
    scenario.car(0, running=True), scenario.car(1)
    scenario.game.buildings[4].locked = True
    costs = {
        0: [Drive(ids(home), 3)],
        1: [
            *(Walk(ids(home), 1), Fight(ids(out)), Scout(home.id, 1), Barricade(home.id, 0)),
            *(Search(ids(out)), Treat(home.id, sick.id), Unlock(burglar.id), Hotwire(out.id)),
            *(SetTrap(home.id), Mount(home.id, scenario.stock.gear[0].id)),
        ],
        2: [Walk(ids(home), 2), Capture(ids(out)), Operate(ids(home), sick.id)],
        3: [Walk(ids(home), 3)],
    }
    assert {it: scenario.plan(it).ap for each in costs.values() for it in each} == {
        it: ap for ap, each in costs.items() for it in each
    }


def test_defending_costs_nothing():
    scenario = Scenario(turn=2)
    mara = scenario.person()
    fight = Post(jobs=(Job(mara.id, "fight", scenario.attack(0, "walker")),))
    scenario.end_turn()
    assert (mara.member.ap, scenario.plan(fight).ap) == (0, 0)


def test_a_long_walk_may_take_several_turns():
    scenario = Scenario("[shelter] . . . . .")
    mara = scenario.person(ap=2)
    scout_lots(scenario.game, [1, 2, 3, 4, 5])
    scenario.do(Walk(ids(mara), 5))
    assert (mara.lot, scenario.view.turn) == (2, 1)
    scenario.end_turn()
    scenario.end_turn()
    assert (mara.lot, mara.task) == (5, None)


@pytest.mark.parametrize(
    ("noise", "technician", "stock", "why"),
    [
        (5, 3, PLENTY, None),
        (6, 3, PLENTY, RefusalReason.TOO_DANGEROUS),
        (0, 2, PLENTY, RefusalReason.NEEDS_ABILITY),
        (0, 3, {"materials": 9}, RefusalReason.LACKS),
        (0, 3, {"tools": 9}, RefusalReason.LACKS),
    ],
)
def test_a_capture_needs_danger_10_a_technician_3_materials_and_tools(noise, technician, stock, why):
    scenario = Scenario(stock=stock)
    scenario.add_enemies(1, "walker")
    make_noise(scenario.game, 1, noise)
    assert scenario.refusal_reason(Capture(ids(scenario.person(1, technician=technician)))) is why


@pytest.mark.parametrize(("size", "work"), [("small", 20), ("medium", 35), ("large", 50)])
def test_a_capture_is_20_to_50_of_work(size, work):
    scenario = Scenario(stock=PLENTY)
    scenario.define("buildings", "house", size=size)
    scenario.add_enemies(1)
    assert scenario.plan(Capture(ids(scenario.person(1, technician=3)))).work.needed == work


def test_a_compound_task_adds_up_every_roll_by_anyone_over_any_number_of_turns():
    scenario = Scenario(stock=PLENTY)
    mara, owen, ines = scenario.person(1, technician=3), scenario.person(1), scenario.person(1, technician=3)
    scenario.add_enemies(1)
    scenario.do(Capture(ids(mara, owen)), 4, 8)
    assert scenario.only_event(Worked).done == 15
    scenario.game.clock.advance()
    scenario.do(Capture(ids(ines)), 1)
    assert (scenario.only_event(Worked).done, scenario.view.held) == (19, (0,))
    scenario.do(Capture(ids(ines)), 1)
    assert scenario.view.held == (0, 1)


def test_an_enemy_that_breaks_in_sets_the_work_back():
    scenario = Scenario(stock=PLENTY)
    mara = scenario.person(1, technician=3)
    scenario.add_enemies(1, "walker")
    scenario.game.buildings[1].capture, scenario.dice.happens = 16, True
    scenario.do(Capture(ids(mara)), 1, 10, 1, 2)
    assert scenario.only_event(Worked).done == 8 + 5


@pytest.mark.parametrize(("ailment", "level"), [({"health": 10}, 2), ({"infection": 10}, 3)])
def test_saving_the_dying_takes_a_medic_2_and_lowering_infection_a_medic_3(ailment, level):
    scenario = Scenario(stock=PLENTY)
    novice, expert, patient = (
        scenario.person(medic=level - 1),
        scenario.person(medic=level),
        scenario.person(**ailment),
    )
    assert scenario.refusal_reason(Operate(ids(novice), patient.id)) is RefusalReason.NEEDS_ABILITY
    assert scenario.refusal_reason(Operate(ids(expert), patient.id)) is None


def test_an_operation_is_15_to_30_of_work_and_takes_more_medicine_the_further_infection_has_gone():
    scenario = Scenario(stock=PLENTY)
    doctor = scenario.person(medic=3)
    cases = [{"infection": 1}, {"infection": 99}, {"health": 20}, {"health": 1}]
    plans = [scenario.plan(Operate(ids(doctor), scenario.person(**case).id)) for case in cases]
    assert [plan.work.needed for plan in plans] == [15, 29, 15, 29]
    assert plans[0].cost["medicine"] < plans[1].cost["medicine"]


@pytest.mark.parametrize(("held", "outcome"), [(19, None), (20, "held")])
def test_holding_20_buildings_wins(held, outcome):
    scenario = Scenario("[.] " * held + ".", barricade=1000)
    scenario.person(fighter=99)
    scenario.until_dawn()
    assert scenario.game.outcome == outcome


def test_lasting_until_the_army_comes_wins():
    scenario = Scenario(day=38)
    scenario.person()
    scenario.until_dawn()
    assert scenario.game.outcome is None
    scenario.until_dawn()
    assert scenario.only_event(GameEnded) == GameEnded("rescued", "rescued")
