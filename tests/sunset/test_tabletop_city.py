"""The tabletop's rules for resources, gear, buildings, actions and winning."""

import pytest

from game.sunset.actions.barricade import Barricade
from game.sunset.actions.capture import Capture
from game.sunset.actions.defend import Defend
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
from game.sunset.preview import Size
from game.sunset.refusals import RefusalReason
from game.sunset.rules.noise import make_noise
from tests.sunset.table import Table, ids, shipped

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
    assert all(
        it.resources["materials"][1] for name, it in content.buildings.items() if name != content.city.home
    )


def test_fuel_is_siphoned_from_a_car_once():
    table = Table()
    mara = table.person(1)
    table.car(1, fuel=2)
    table.do(Siphon(mara.id), 1)
    table.do(Siphon(mara.id), 10)
    assert (table.stock.count("fuel"), table.why(Siphon(mara.id))) == (2, RefusalReason.NO_CAR)


def test_the_rulebooks_gear():
    weapons, items = shipped().weapons, shipped().items
    assert {weapon.kind for weapon in weapons.values()} == {"firearm", "melee", "thrown"}
    assert (weapons["bat"].power, weapons["pistol"].noise, weapons["plank"].durability) == (1, 60, 2)
    assert (items["lockpicks"].grants, items["morphine"].grants) == ({"locks": 1}, {"operating": 1})


def test_a_plank_breaks_in_its_second_fight():
    table = Table()
    mara = table.person(1, gear=["plank"])
    for broken in ([], [GearFailed(mara.id, "plank", "broke")]):
        table.dead(1, "walker")
        table.do(Fight(ids(mara), Size.STORM), 10, 1)
        assert table.all(GearFailed) == broken


@pytest.mark.parametrize(("heard", "noise"), [(False, 0), (True, 15)])
def test_a_pistol_spends_ammo_and_is_heard_six_times_in_ten(heard, noise):
    table = Table(stock={"ammo": 2})
    mara = table.person(1, gear=["pistol"])
    table.dead(1, "walker")
    table.fortune.happens = heard
    table.do(Fight(ids(mara), Size.STORM, shooters=ids(mara)), 10, 1)
    assert (table.fortune.chances, table.noise(1), table.stock.count("ammo")) == ([60], noise, 1)


@pytest.mark.parametrize(
    ("skill", "kind", "fully", "durability"),
    [("fighter", "bat", False, 1), ("technician", "bat", True, 8), ("technician", "generator", True, 6)],
)
def test_repairs_take_level_2_and_one_action_point(skill, kind, fully, durability):
    table = Table(stock=PLENTY)
    table.define("items", "generator", durability=6)
    novice, expert = table.person(**{skill: 1}), table.person(**{skill: 2})
    table.stock.gear.append(broken := Gear(99, kind, 0))
    assert table.why(Repair(novice.id, 99, fully)) is RefusalReason.NEEDS_ABILITY
    table.do(Repair(expert.id, 99, fully))
    assert (broken.durability, expert.member.ap) == (durability, 5)


def test_health_of_50_or_less_takes_a_medic_2():
    table = Table(stock=PLENTY)
    novice, doctor = table.person(medic=1, health=51), table.person(medic=2, health=50)
    assert table.why(Treat(novice.id, novice.id)) is None
    assert table.why(Treat(novice.id, doctor.id)) is RefusalReason.NEEDS_ABILITY
    assert table.why(Treat(doctor.id, doctor.id)) is None


@pytest.mark.parametrize(("medic", "health", "spent"), [(0, 84, 1), (3, 90, 0)])
def test_a_better_medic_heals_more_and_spends_less(medic, health, spent):
    table = Table(stock=PLENTY)
    mara, owen = table.person(medic=medic), table.person(health=60)
    table.do(Treat(mara.id, owen.id), 7)
    assert (owen.health, table.one(Treated).medicine) == (health, spent)
    assert table.stock.count("medicine") == 9 - spent


@pytest.mark.parametrize(
    ("technician", "tools", "built", "spent"), [(0, 0, 12, 2), (3, 0, 15, 1), (0, 1, 13, 1)]
)
def test_a_technician_or_a_tool_builds_more_from_less(technician, tools, built, spent):
    table = Table(stock={"materials": 2, "tools": tools})
    table.do(Barricade(table.person(technician=technician).id, 0), 7)
    assert (table.one(Barricaded).change, table.stock.count("materials")) == (built, 2 - spent)
    assert table.stock.count("tools") == tools


def test_danger_is_unknown_until_scouted_and_noise_raises_it_and_kills_lower_it():
    table = Table()
    mara = table.person(1)
    table.dead(1, "walker", "walker", "walker", scouted=False)
    assert (table.view.lots[1].danger, table.view.lots[1].enemies) == ((15, 35), None)
    table.do(Scout(mara.id, 1))
    assert table.view.lots[1].danger == (15, 15)
    make_noise(table.game, 1, 7)
    assert table.view.lots[1].danger == (22, 22)
    table.do(Fight(ids(mara), Size.DRAW_OUT), 10, 1)
    assert table.view.lots[1].danger == (17, 17)


def test_a_search_uncovers_a_percentage_and_a_capture_hands_over_the_rest():
    table = Table(stock=PLENTY)
    mara = table.person(1, technician=10)
    table.dead(1)
    table.hide(1, 20, "food", 2)
    table.hide(1, 21, "ammo")
    table.hide(1, 100, "axe")
    found = table.waiting(1, depth=90)
    table.do(Search(ids(mara)), 10)
    assert (table.view.lots[1].searched, table.stock.count("food"), table.stock.count("ammo")) == (20, 2, 0)
    table.do(Capture(ids(mara)), 10)
    assert (table.stock.count("ammo"), mara.weapons["melee"].kind) == (1, "axe")
    assert found in table.game.survivors


def test_when_the_barricade_is_destroyed_the_building_is_lost_and_its_danger_rises():
    table = Table("[shelter] [.] .", barricade=2, turn=2)
    table.person()
    table.attack(1, "walker", "walker")
    table.end_turn()
    table.do(Post())
    assert (table.view.held, table.view.lots[1].danger) == ((0,), (10, 10))


def test_what_each_action_costs():
    table = Table("[shelter] . . .\n. . . .", stock=PLENTY, gear=["pistol"])
    home, out = table.person(medic=3), table.person(1, technician=3)
    sick, burglar = table.person(infection=10, health=90), table.person(4)
    table.dead(1, "walker")
    table.car(0, running=True), table.car(1)
    table.game.buildings[4].locked = True
    costs = {
        0: [Drive(ids(home), 3)],
        1: [
            *(Walk(ids(home), 1), Fight(ids(out), Size.STORM), Scout(home.id, 1), Barricade(home.id, 0)),
            *(Search(ids(out)), Treat(home.id, sick.id), Unlock(burglar.id), Hotwire(out.id)),
            *(SetTrap(home.id), Mount(home.id, table.stock.gear[0].id)),
        ],
        2: [Walk(ids(home), 2), Capture(ids(out)), Operate(ids(home), sick.id)],
        3: [Walk(ids(home), 3)],
    }
    assert {it: table.plan(it).ap for each in costs.values() for it in each} == {
        it: ap for ap, each in costs.items() for it in each
    }


def test_defending_costs_nothing():
    table = Table(turn=2)
    mara = table.person()
    table.attack(0, "walker")
    table.end_turn()
    assert (mara.member.ap, table.plan(Defend(Size.STORM)).ap) == (0, 0)


def test_a_long_walk_may_take_several_turns():
    table = Table("[shelter] . . . . .")
    mara = table.person(ap=2)
    table.do(Walk(ids(mara), 5))
    assert (mara.lot, table.view.turn) == (2, 1)
    table.end_turn()
    table.end_turn()
    assert (mara.lot, mara.task) == (5, None)


@pytest.mark.parametrize(
    ("noise", "technician", "stock", "why"),
    [
        (10, 3, PLENTY, None),
        (11, 3, PLENTY, RefusalReason.TOO_DANGEROUS),
        (0, 2, PLENTY, RefusalReason.NEEDS_ABILITY),
        (0, 3, {"materials": 9}, RefusalReason.LACKS),
        (0, 3, {"tools": 9}, RefusalReason.LACKS),
    ],
)
def test_a_capture_needs_danger_10_a_technician_3_materials_and_tools(noise, technician, stock, why):
    table = Table(stock=stock)
    table.dead(1)
    make_noise(table.game, 1, noise)
    assert table.why(Capture(ids(table.person(1, technician=technician)))) is why


@pytest.mark.parametrize(("size", "work"), [("small", 20), ("medium", 35), ("large", 50)])
def test_a_capture_is_20_to_50_of_work(size, work):
    table = Table(stock=PLENTY)
    table.define("buildings", "house", size=size)
    table.dead(1)
    assert table.plan(Capture(ids(table.person(1, technician=3)))).work.needed == work


def test_a_compound_task_adds_up_every_roll_by_anyone_over_any_number_of_turns():
    table = Table(stock=PLENTY)
    mara, owen, ines = table.person(1, technician=3), table.person(1), table.person(1, technician=3)
    table.dead(1)
    table.do(Capture(ids(mara, owen)), 4, 8)
    assert table.one(Worked).done == 15
    table.game.clock.advance()
    table.do(Capture(ids(ines)), 1)
    assert (table.one(Worked).done, table.view.held) == (19, (0,))
    table.do(Capture(ids(ines)), 1)
    assert table.view.held == (0, 1)


def test_an_enemy_that_breaks_in_sets_the_work_back():
    table = Table(stock=PLENTY)
    mara = table.person(1, technician=3)
    table.dead(1, "walker")
    table.game.buildings[1].capture, table.fortune.happens = 16, True
    table.do(Capture(ids(mara)), 1, 10, 1, 2)
    assert table.one(Worked).done == 8 + 5


@pytest.mark.parametrize(("ailment", "level"), [({"health": 10}, 2), ({"infection": 10}, 3)])
def test_saving_the_dying_takes_a_medic_2_and_lowering_infection_a_medic_3(ailment, level):
    table = Table(stock=PLENTY)
    novice, expert, patient = (
        table.person(medic=level - 1),
        table.person(medic=level),
        table.person(**ailment),
    )
    assert table.why(Operate(ids(novice), patient.id)) is RefusalReason.NEEDS_ABILITY
    assert table.why(Operate(ids(expert), patient.id)) is None


def test_an_operation_is_15_to_30_of_work_and_takes_more_medicine_the_further_infection_has_gone():
    table = Table(stock=PLENTY)
    doctor = table.person(medic=3)
    cases = [{"infection": 1}, {"infection": 99}, {"health": 20}, {"health": 1}]
    plans = [table.plan(Operate(ids(doctor), table.person(**case).id)) for case in cases]
    assert [plan.work.needed for plan in plans] == [15, 29, 15, 29]
    assert plans[0].cost["medicine"] < plans[1].cost["medicine"]


@pytest.mark.parametrize(("held", "outcome"), [(19, None), (20, "held")])
def test_holding_20_buildings_wins(held, outcome):
    table = Table("[.] " * held + ".", barricade=1000)
    table.person(fighter=99)
    table.until_dawn()
    assert table.game.outcome == outcome


def test_lasting_until_the_army_comes_wins():
    table = Table(day=38)
    table.person()
    table.until_dawn()
    assert table.game.outcome is None
    table.until_dawn()
    assert table.one(GameEnded) == GameEnded("rescued", "rescued")
