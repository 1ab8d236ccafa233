"""Tests creation, the three reserves and the five statuses."""

import pytest

from game.engine.commands import Refusal, Setup
from game.engine.run import Run
from game.frost.actions.craft import Craft
from game.frost.actions.create_survivor import CreateSurvivor, RollSurvivor
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.heal import Heal
from game.frost.actions.learn import Learn
from game.frost.actions.move import Move
from game.frost.actions.reroll import Reroll
from game.frost.actions.rest import Rest
from game.frost.actions.train import Train
from game.frost.campaign import Frost
from game.frost.content.stats import RESERVES, SKILLS
from game.frost.refusals import RefusalReason
from game.frost.rules.skill_tests import ENERGY
from game.frost.view import CreationQuestion
from tests.frost.scenario import EVENING, Scenario, shipped


def create(skills=(6, 4, 1, 1, 1), reserves=(8, 5, 2), name="Vera"):
    run = Run.start(Frost, Setup("frost", "1", rolled=False), shipped())
    assert run.view().question == CreationQuestion()
    points = dict(zip(SKILLS, skills, strict=True)), dict(zip(RESERVES, reserves, strict=True))
    reply = run.do(CreateSurvivor(name, "female", "nurse", *points))
    return reply.reason if isinstance(reply, Refusal) else run.view()


def lowest_faces(scenario):
    return [
        scenario.view.skills[skill].on for skill in ("agility", "attention", "knowledge", "social", "will")
    ]


def test_a_survivor_has_13_and_15_points_and_their_backstorys_ability():
    view = create()
    assert [skill.level for skill in view.skills.values()] == [6, 4, 1, 1, 1]
    assert view.you.now == view.you.most == {"health": 8, "sanity": 5, "energy": 2}
    assert view.abilities == (shipped().backstories["nurse"].ability,)


@pytest.mark.parametrize("skills", [(3, 3, 2, 2, 2), (3, 3, 3, 3, 2), (7, 3, 1, 1, 1), (0, 4, 3, 3, 3)])
def test_skills_are_13_points_from_1_to_6(skills):
    assert create(skills=skills) is RefusalReason.BAD_SKILLS


@pytest.mark.parametrize("reserves", [(5, 5, 4), (5, 5, 6), (9, 3, 3), (1, 7, 7)])
def test_reserves_are_15_points_from_2_to_8(reserves):
    assert create(reserves=reserves) is RefusalReason.BAD_RESERVES


@pytest.mark.parametrize("name", ["", "  ", "a\x01", "x" * 40])
def test_a_name_must_be_printable_and_short(name):
    assert create(name=name) is RefusalReason.BAD_NAME


def test_a_run_with_a_start_allows_no_other_backstory():
    run = Run.start(Frost, Setup("frost", "1", rolled=False, start="stoker"), shipped())
    nurse = shipped().backstories["nurse"]
    for command in (
        RollSurvivor("nurse"),
        CreateSurvivor("Vera", "female", "nurse", nurse.skills, nurse.reserves),
    ):
        assert run.do(command).reason is RefusalReason.NONSENSE
    assert run.game.offers() == [RollSurvivor(), RollSurvivor("stoker")]


def test_a_rolled_survivor_is_not_asked_for():
    view = Run.start(Frost, Setup("frost", "1"), shipped()).view()
    assert view.question is None and sum(skill.level for skill in view.skills.values()) == 13


@pytest.mark.parametrize(("reserve", "cause"), [("health", "wounds"), ("sanity", "madness")])
def test_no_health_is_death_and_no_sanity_is_madness(reserve, cause):
    scenario = Scenario()
    scenario.effect(reserve, who="you", by=-4)
    assert not scenario.run.outcome
    scenario.effect(reserve, who="you", by=-1)
    assert (scenario.run.outcome, scenario.game.summary()["cause"]) == ("lost", cause)


def test_the_last_energy_exhausts_but_only_after_the_test_that_spent_it():
    scenario = Scenario(energy=1, attention=1)
    scenario.roll(1, 5)
    scenario.do(Explore())
    assert scenario.plan(Reroll(ENERGY, (0,))).reroll.exhausts
    assert scenario.do(Reroll(ENERGY, (0,))).passed
    assert scenario.statuses == {"exhausted"}


@pytest.mark.parametrize(
    ("effect", "faces"),
    [("inspire", [4, 4, 4, 4, 4]), ("exhaust", [6, 6, 5, 5, 5]), ("depress", [5, 5, 6, 6, 6])],
)
def test_a_condition_changes_which_faces_succeed(effect, faces):
    scenario = Scenario()
    scenario.effect(effect)
    assert lowest_faces(scenario) == faces


def test_inspired_ends_on_a_failed_test():
    scenario = Scenario(energy=0, attention=1)
    scenario.effect("inspire")
    scenario.roll(4, 3)
    assert scenario.do(Explore()).passed and scenario.statuses == {"inspired"}
    scenario.goods.clear()  # A lead among the finds would offer a reroll.
    assert not scenario.do(Explore()).passed and not scenario.statuses


@pytest.mark.parametrize("effect", ["exhaust", "depress"])
def test_inspired_and_its_opposites_cancel(effect):
    for order in (["inspire", effect], [effect, "inspire"], ["exhaust", "depress", "inspire"]):
        scenario = Scenario()
        for each in order:
            scenario.effect(each)
        assert not scenario.statuses


def test_exhausted_and_depressed_end_on_a_passed_test_of_their_own_skills():
    scenario = Scenario(goods={"scrap": 3}, energy=0, attention=1, knowledge=1)
    scenario.effect("exhaust")
    scenario.effect("depress")
    scenario.roll(5, 6, 6)
    scenario.do(Explore())
    assert scenario.statuses == {"exhausted", "depressed"}
    scenario.do(Explore(), EndTurn())
    assert scenario.statuses == {"depressed"}
    scenario.do(Craft("shield"))
    assert not scenario.statuses


@pytest.mark.parametrize(("level", "dice"), [(3, 2), (1, 1)])
def test_sick_lowers_a_skill_by_1_never_under_1_and_ends_its_training(level, dice):
    scenario = Scenario(attention=level)
    scenario.effect("train", id="attention")
    scenario.effect("sicken", id="attention")
    assert scenario.plan(Explore()).roll.dice == dice
    assert scenario.refusal(Train("attention")) is RefusalReason.SICK


def test_the_sick_recover_1_less_of_everything():
    scenario = Scenario(goods={"food": 1}, turn=EVENING)
    scenario.effect("sicken", id="social")
    scenario.do(EndTurn())
    assert scenario.now == {"health": 5, "sanity": 5, "energy": 6}
    scenario.do(Rest())
    assert scenario.now["energy"] == 7


def test_healing_spends_medicine_either_way_and_a_pass_cures():
    scenario = Scenario(goods={"medicine": 2}, energy=0, knowledge=1)
    scenario.effect("sicken", id="social")
    scenario.roll(1, 5)
    scenario.do(Heal(scenario.game.you))
    assert (scenario.statuses, scenario.now["health"]) == ({"sick"}, 5)
    scenario.do(Heal(scenario.game.you))
    assert (scenario.statuses, scenario.now["health"], scenario.goods) == (set(), 7, {})


def test_overloaded_doubles_the_energy_of_moving_unless_there_is_a_sled():
    scenario = Scenario()
    scenario.item("anvil", heavy=True)
    scenario.do(Move(1), Move(2))
    assert (scenario.statuses, scenario.now["energy"]) == ({"overloaded"}, 3)
    scenario.item("sledge", grants={"hauling": 1})
    scenario.run_steps()
    scenario.do(Move(1))
    assert (scenario.statuses, scenario.now["energy"]) == (set(), 2)


def test_an_insight_is_a_choice_of_three_abilities_that_can_be_earned():
    scenario = Scenario()
    scenario.effect("insight")
    offered = scenario.view.question.abilities
    assert len(offered) == 3 and all(scenario.content.abilities[name].earned for name in offered)
    scenario.do(Learn(offered[1]))
    assert scenario.view.abilities == (offered[1],)
