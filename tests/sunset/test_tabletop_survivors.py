"""Tests the tabletop's rules for checks and survivors. The values are the rulebook's, and are never tuned."""

import pytest

from game.engine.commands import Setup
from game.engine.run import Run
from game.sunset.actions.create_leader import CreateLeader
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.promote import Promote
from game.sunset.actions.raise_cap import RaiseCap
from game.sunset.actions.scout import Scout
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.walk import Walk
from game.sunset.campaign import Sunset
from game.sunset.components import Fate
from game.sunset.content.stats import RESOURCES, SKILLS
from game.sunset.events import Checked, Departed, NervesFailed
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check, die_of
from game.sunset.rules.experience import gain_experience
from game.sunset.rules.health import change_health, change_infection
from game.sunset.rules.recruits import roll_traits
from tests.sunset.scenario import DESIGN, Scenario, ids, shipped

# Fighter, Explorer, Technician, Medic; and whatever else it gives. In the order of the d20.
TRAITS = {
    "brawler": ((1, 0, 0, 0), {}),
    "soldier": ((2, -1, -1, 1), {}),
    "high_pain_threshold": ((0, 0, 0, 0), {"wound_resistance": 10}),
    "scout": ((0, 1, 0, 0), {}),
    "live_wire": ((-1, 2, 0, 0), {}),
    "weasel": ((-1, 2, 1, -1), {}),
    "iron_will": ((0, 0, 0, 0), {"shock_resistance": 10}),
    "handy": ((0, 0, 1, 0), {}),
    "jack_of_all_trades": ((-1, 1, 2, -1), {}),
    "energetic": ((0, 0, 0, 0), {"action_points": 2}),
    "nurse": ((0, 0, 0, 1), {}),
    "paramedic": ((-1, 1, -1, 2), {}),
    "field_doctor": ((1, -1, -1, 2), {}),
    "hardy": ((0, 0, 0, 0), {"capacity": 2, "chosen_cap": 1}),
    "adventurer": ((1, 1, 0, -1), {}),
    "mechanic": ((1, 0, 1, -1), {}),
    "strong_immunity": ((0, 0, 0, 0), {"virus_resistance": 10}),
    "looter": ((0, 0, 0, 0), {"valuables": 1}),
    "battered_by_life": ((0, 0, 0, 0), {"wound_resistance": -10, "shock_resistance": 20}),
    "rear_echelon": ((-1, 0, 1, 1), {}),
}


def creation(seed="creation"):
    return Run.start(Sunset, Setup("sunset", seed, rolled=False), shipped())


def leader(*points):
    return CreateLeader("Ada", "female", dict(zip(SKILLS, points, strict=True)))


@pytest.mark.parametrize(("difficulty", "chance"), [(4, 0.7), (6, 0.5), (8, 0.3), (10, 0.1), (12, 0)])
def test_the_five_difficulties_on_a_bare_d10(difficulty, chance):
    assert Check(0, difficulty).chance() == chance


@pytest.mark.parametrize(("face", "passed"), [(3, False), (4, True)])
def test_a_check_adds_skill_trait_and_item_and_an_equal_total_succeeds(face, passed):
    scenario = Scenario()
    mara = scenario.person(1, explorer=2, traits=["scout"], gear=["lockpicks"])
    scenario.game.buildings[1].locked = True
    assert scenario.do(Unlock(mara.id), face).passed is passed
    assert (scenario.only_event(Checked).die.bonus, scenario.only_event(Checked).difficulty) == (4, 8)


def test_there_are_twenty_traits_in_the_order_of_the_die():
    assert list(shipped().traits) == list(TRAITS)


@pytest.mark.parametrize("trait", TRAITS)
def test_a_trait(trait):
    levels, stats = TRAITS[trait]
    mara = Scenario().person(traits=[trait])
    assert tuple(mara.levels[skill] for skill in SKILLS) == levels
    assert shipped().traits[trait].grants == stats
    assert {stat: mara.stat(stat) for stat in stats} == stats


def test_two_different_traits_and_a_double_is_rolled_again():
    scenario = Scenario()
    scenario.dice.picks.extend(["nurse", "nurse", "handy"])
    assert roll_traits(scenario.game, scenario.game.streams["people"]) == ["nurse", "handy"]


@pytest.mark.parametrize("points", [(2, 2, 2, 0), (1, 1, 1, 1), (4, 1, 0, 0), (3, 3, -1, 0)])
def test_five_points_at_most_three_in_one_and_none_below_zero(points):
    assert creation().do(leader(*points)).reason is RefusalReason.BAD_POINTS


def test_a_new_survivor():
    run = creation()
    run.do(leader(3, 2, 0, 0))
    ada = run.game.survivors[run.game.group.leader]
    assert ada.skills.points == {"fighter": 3, "explorer": 2, "technician": 0, "medic": 0}
    assert (ada.health, ada.infection, len(set(ada.skills.traits))) == (100, 0, 2)
    assert ada.body.will in die_of(run.game.rules.creation.will) == (50, 60, 70, 80, 90, 100)


def test_dead_at_0_health_and_a_zombie_at_100_infection():
    scenario = Scenario()
    mara, owen, _ = scenario.person(1), scenario.person(1), scenario.person(1)
    change_health(scenario.game, mara, -99)
    change_infection(scenario.game, owen, 99)
    assert len(scenario.game.survivors) == 3
    change_health(scenario.game, mara, -1)
    change_infection(scenario.game, owen, 1)
    assert [fate.kind for _, fate in scenario.game.world.query(Fate)] == ["died", "turned"]
    assert scenario.enemies(1) == ["turned"]


def test_above_50_the_leaders_pep_talk_restores_will_and_at_50_only_a_sedative_does():
    scenario = Scenario(stock={"medicine": 1})
    mara, owen = scenario.person(will=51), scenario.person(will=50)
    assert scenario.refusal_reason(PepTalk(owen.id)) is RefusalReason.NOT_LEADER
    assert scenario.refusal_reason(Sedate(owen.id, mara.id)) is RefusalReason.NOT_SHAKEN
    scenario.do(PepTalk(mara.id), 4)
    assert (mara.body.will, owen.body.will) == (60, 50)
    scenario.do(Sedate(mara.id, owen.id))
    assert (owen.body.will, scenario.stock.count("medicine")) == (75, 0)


def test_critically_low_will_lowers_rolls_and_the_game_master_acts():
    scenario = Scenario()
    scenario.person()
    owen = scenario.person(will=1)
    scenario.end_turn()
    assert owen.bonus("fighter") < 0
    assert scenario.only_event(NervesFailed).who == owen.id


def test_two_action_points_a_turn_not_carried_over():
    scenario = Scenario()
    mara, owen = scenario.person(ap=2), scenario.person(ap=0, traits=["energetic"])
    scenario.end_turn()
    assert (mara.member.ap, owen.member.ap) == (2, 4)


def test_a_turn_ends_when_all_action_points_are_spent():
    scenario = Scenario("[shelter] [.] .")
    mara, owen = scenario.person(ap=1), scenario.person(ap=1)
    scenario.do(Walk(ids(mara), 1))
    assert (scenario.view.turn, scenario.refusal_reason(Walk(ids(mara), 0))) == (0, RefusalReason.NO_AP)
    scenario.do(Walk(ids(owen), 1))
    assert scenario.view.turn == 1


def test_six_slots_and_three_of_a_resource_but_food():
    scenario = Scenario()
    mara = scenario.person(3)
    assert [mara.room_for(resource) for resource in RESOURCES] == [6, 3, 3, 3, 3, 3]
    scenario.game.buildings[3].pile.resources = {"ammo": 9, "fuel": 9, "tools": 9}
    scenario.end_turn()
    assert mara.pack.resources == {"ammo": 3, "tools": 3}


def test_an_item_takes_one_slot_unless_it_says_otherwise():
    scenario = Scenario()
    scenario.define("items", "anvil", slots=3)
    scenario.define("items", "book")
    assert scenario.person(3, gear=["anvil", "book"], pack={"food": 1}).room == 1


@pytest.mark.parametrize(
    ("skill", "resource"), [("fighter", "ammo"), ("technician", "materials"), ("medic", "medicine")]
)
def test_level_2_carries_four_of_its_resource(skill, resource):
    assert [Scenario().person(**{skill: level}).cap(resource) for level in (1, 2, 3)] == [3, 4, 4]


def test_explorer_2_has_one_more_slot():
    assert [Scenario().person(explorer=level).capacity for level in (1, 2, 3)] == [6, 7, 7]


def test_the_hardy_have_two_more_slots_and_choose_a_cap():
    run = creation()
    run.game.streams = (scenario := Scenario()).game.streams
    scenario.dice.picks.extend(["hardy", "nurse"])
    run.do(leader(1, 1, 3, 0))
    assert run.do(RaiseCap("food")).reason is RefusalReason.NONSENSE
    run.do(RaiseCap("fuel"))
    ada = run.game.survivors[run.game.group.leader]
    assert (ada.capacity, ada.cap("fuel"), ada.cap("tools")) == (8, 4, 3)


def test_an_action_teaches_its_skill_and_experience_buys_a_level_or_a_perk_of_it():
    scenario = Scenario()
    mara, owen = scenario.person(), scenario.person()
    scenario.do(Scout(mara.id, 1))
    assert mara.skills.experience == {"explorer": 1}
    gain_experience(scenario.game, mara, "explorer", 9)
    gain_experience(scenario.game, owen, "explorer", 10)
    perk = scenario.view.survivors[owen.id].promotions[0].perks[0]
    scenario.do(Promote(mara.id, "explorer"))
    scenario.do(Promote(owen.id, "explorer", perk))
    assert (mara.levels["explorer"], owen.skills.perks) == (1, [perk])
    assert scenario.content.perks[perk].skill == "explorer"


def test_everyone_eats_one_food_a_day():
    scenario = Scenario(stock={"food": 5})
    scenario.person(), scenario.person()
    scenario.until_dawn()
    assert scenario.stock.count("food") == 3


def test_hunger_hurts_will_then_skills_then_health_and_then_kills():
    scenario = Scenario()
    mara, days = scenario.person(will=100), []
    for _ in range(3):
        scenario.until_dawn()
        days.append((mara.body.will, mara.bonus("fighter"), mara.health))
    assert days == [(95, 0, 100), (90, -1, 100), (85, -1, 80)]
    mara.health = 21
    scenario.until_dawn()
    assert scenario.only_event(Departed).fate.kind == "died"


def test_no_difficulty_and_no_table_changes_a_tabletop_number():
    fixed = {
        "goal": ["buildings"],
        "creation": ["points", "most_in_one", "traits", "will"],
        "carrying": ["action_points", "capacity", "cap", "uncapped"],
        "health": ["serious"],
        "will": ["shaken"],
        "combat": ["melee", "covered_shooter", "lone_shooter", "deaths_that_distract", "carriers"],
        "capture": ["most_danger", "ap", "work"],
        "medicine": ["operation_ap", "operation"],
    }
    for overlay in (DESIGN["rules"], *(each.rules for each in shipped().difficulties.values())):
        assert not [
            name for group, names in fixed.items() for name in names if name in overlay.get(group, {})
        ]
