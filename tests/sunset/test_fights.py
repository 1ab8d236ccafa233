"""Tests the game master's rules for a fight: with what, and against whom."""

import pytest

from game.sunset.actions.fight import Fight, NothingFound
from game.sunset.actions.repair import Repair
from game.sunset.actions.search import Search
from game.sunset.events import Fought, GearFailed, HarmRolled
from game.sunset.refusals import RefusalReason
from tests.sunset.scenario import Scenario, ids


@pytest.mark.parametrize(("fighter", "experience", "will"), [(0, 2, 85), (20, 1, 80)])
def test_a_win_teaches_more_and_gives_will_if_it_was_in_doubt(fighter, experience, will):
    scenario = Scenario()
    mara = scenario.person(1, fighter=fighter)
    scenario.do(Fight(ids(mara), scenario.add_enemies(1, "walker")), 10, 1)
    assert (mara.skills.experience, mara.body.will) == ({"fighter": experience}, will)


def test_a_lost_fight_costs_will():
    scenario = Scenario()
    mara, _ = scenario.person(1), scenario.person()
    scenario.add_enemies(1, "brute")
    scenario.do(Fight(ids(mara)), 1, 10, 1)
    assert (mara.body.will, mara.skills.experience) == (70, {"fighter": 1})


def test_a_blind_fight_shows_a_range_and_may_find_nobody():
    scenario = Scenario()
    mara = scenario.person(1)
    plan = scenario.plan(Fight(ids(mara)))
    assert (plan.roll, len(plan.blind.fewest.enemies), len(plan.blind.most.enemies)) == (None, 1, 4)
    scenario.do(Fight(ids(mara)))
    assert (scenario.only_event(NothingFound).lot, scenario.refusal_reason(Fight(ids(mara)))) == (
        1,
        RefusalReason.NO_DEAD,
    )


def test_a_thrown_weapon_is_used_up_and_its_thrower_counts_as_a_shooter():
    scenario = Scenario()
    mara, _ = scenario.person(1, gear=["bricks"]), scenario.person()
    scenario.add_enemies(1, "brute")
    scenario.do(Fight(ids(mara), throwers=ids(mara)), 1, 10, 1)
    assert (scenario.only_event(Fought).line[0].bonus, scenario.events_of(HarmRolled)[0].table) == (
        3,
        "lone_shooter",
    )
    assert mara.pack.gear == scenario.stock.gear == []


def test_fire_burns_some_of_what_is_still_hidden():
    scenario = Scenario()
    scenario.define("weapons", "fire_bomb", burns=50)
    mara = scenario.person(1, gear=["fire_bomb"])
    scenario.add_enemies(1, "walker"), scenario.hide(1, 50, "food", 4)
    scenario.do(Fight(ids(mara), throwers=ids(mara)), 10, 1)
    assert len(scenario.game.buildings[1].finds) == 2


def test_a_gun_jams_on_a_low_die_until_a_fighter_mends_it():
    scenario = Scenario(stock={"ammo": 5})
    mara = scenario.person(1, fighter=2, gear=["pistol"])
    [pistol], shoot = mara.pack.gear, Fight(ids(mara), shooters=ids(mara))
    scenario.pack(1, "walker"), scenario.pack(1, "walker")
    scenario.do(shoot, 1, 1)
    assert (scenario.only_event(GearFailed).how, scenario.refusal_reason(shoot)) == (
        "jammed",
        RefusalReason.NO_WEAPON,
    )
    scenario.do(Repair(mara.id, pistol.id))
    assert (pistol.durability, scenario.refusal_reason(shoot)) == (11, None)


@pytest.mark.parametrize(("fighter", "role"), [(0, "firearm"), (9, "melee")])
def test_the_ambushed_fire_only_if_they_must(fighter, role):
    scenario = Scenario(stock={"ammo": 5})
    mara = scenario.person(1, fighter=fighter, gear=["pistol"])
    scenario.add_enemies(1, "walker")
    scenario.dice.happens = True
    scenario.do(Search(ids(mara)), 1, 10, 1)
    assert (scenario.only_event(Fought).line[0].role, scenario.only_event(Fought).enemy_bonuses) == (
        role,
        (-1 + 2,),
    )


def test_a_screamer_makes_noise_when_fought():
    scenario = Scenario()
    scenario.add_enemies(1, "screamer")
    scenario.do(Fight(ids(scenario.person(1))), 10, 1)
    assert scenario.noise(1) == 10


def test_armour_counts_only_when_someone_shoots():
    scenario = Scenario(stock={"ammo": 1})
    mara = scenario.person(1, gear=["pistol"])
    scenario.add_enemies(1, "riot")
    assert [scenario.plan(Fight(ids(mara), (), it)).roll.them for it in ((), ids(mara))] == [
        (0,),
        (4,),
    ]


def test_raiders_wound_but_do_not_infect_and_drop_what_they_carry():
    scenario = Scenario()
    mara, owen = scenario.person(1), scenario.person(fighter=50)
    scenario.add_enemies(1, "raider")
    scenario.do(Fight(ids(mara)), 1, 10, 4, 1, 6, 1)
    assert (mara.health, mara.infection) == (54, 0)
    scenario.game.world.move(owen.id, 1)
    scenario.do(Fight(ids(owen)))
    assert scenario.stock.resources == {"food": 1}
