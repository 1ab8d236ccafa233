"""Creation, the three reserves and the five conditions."""

import pytest

from game.engine.commands import Refusal, Setup
from game.engine.run import Run
from game.frost.actions.craft import Craft
from game.frost.actions.create_survivor import CreateSurvivor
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
from tests.frost.table import EVENING, Table, shipped


def create(skills=(6, 4, 1, 1, 1), reserves=(8, 5, 2), name="Vera"):
    run = Run.start(Frost, Setup("frost", "1", rolled=False), shipped())
    assert run.view().question == CreationQuestion()
    points = dict(zip(SKILLS, skills, strict=True)), dict(zip(RESERVES, reserves, strict=True))
    reply = run.do(CreateSurvivor(name, "female", "nurse", *points))
    return reply.reason if isinstance(reply, Refusal) else run.view()


def lowest_faces(table):
    return [table.view.skills[skill].on for skill in ("agility", "attention", "knowledge", "social", "will")]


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


def test_a_rolled_survivor_is_not_asked_for():
    view = Run.start(Frost, Setup("frost", "1"), shipped()).view()
    assert view.question is None and sum(skill.level for skill in view.skills.values()) == 13


@pytest.mark.parametrize(("reserve", "cause"), [("health", "wounds"), ("sanity", "madness")])
def test_no_health_is_death_and_no_sanity_is_madness(reserve, cause):
    table = Table()
    table.effect(reserve, who="you", by=-4)
    assert not table.run.outcome
    table.effect(reserve, who="you", by=-1)
    assert (table.run.outcome, table.game.summary()["cause"]) == ("lost", cause)


def test_the_last_energy_exhausts_but_only_after_the_test_that_spent_it():
    table = Table(energy=1, attention=1)
    table.roll(1, 5)
    table.do(Explore())
    assert table.plan(Reroll(ENERGY, (0,))).reroll.exhausts
    assert table.do(Reroll(ENERGY, (0,))).passed
    assert table.statuses == {"exhausted"}


@pytest.mark.parametrize(
    ("effect", "faces"),
    [("inspire", [4, 4, 4, 4, 4]), ("exhaust", [6, 6, 5, 5, 5]), ("depress", [5, 5, 6, 6, 6])],
)
def test_a_condition_changes_which_faces_succeed(effect, faces):
    table = Table()
    table.effect(effect)
    assert lowest_faces(table) == faces


def test_inspired_ends_on_a_failed_test():
    table = Table(energy=0, attention=1)
    table.effect("inspire")
    table.roll(4, 3)
    assert table.do(Explore()).passed and table.statuses == {"inspired"}
    table.goods.clear()  # A lead among the finds would offer a reroll.
    assert not table.do(Explore()).passed and not table.statuses


@pytest.mark.parametrize("effect", ["exhaust", "depress"])
def test_inspired_and_its_opposites_cancel(effect):
    for order in (["inspire", effect], [effect, "inspire"], ["exhaust", "depress", "inspire"]):
        table = Table()
        for each in order:
            table.effect(each)
        assert not table.statuses


def test_exhausted_and_depressed_end_on_a_passed_test_of_their_own_skills():
    table = Table(goods={"scrap": 3}, energy=0, attention=1, knowledge=1)
    table.effect("exhaust")
    table.effect("depress")
    table.roll(5, 6, 6)
    table.do(Explore())
    assert table.statuses == {"exhausted", "depressed"}
    table.do(Explore(), EndTurn())
    assert table.statuses == {"depressed"}
    table.do(Craft("shield"))
    assert not table.statuses


@pytest.mark.parametrize(("level", "dice"), [(3, 2), (1, 1)])
def test_sick_lowers_a_skill_by_1_never_under_1_and_ends_its_training(level, dice):
    table = Table(attention=level)
    table.effect("train", id="attention")
    table.effect("sicken", id="attention")
    assert table.plan(Explore()).roll.dice == dice
    assert table.refusal(Train("attention")) is RefusalReason.SICK


def test_the_sick_recover_1_less_of_everything():
    table = Table(goods={"food": 1}, turn=EVENING)
    table.effect("sicken", id="social")
    table.do(EndTurn())
    assert table.now == {"health": 5, "sanity": 5, "energy": 6}
    table.do(Rest())
    assert table.now["energy"] == 7


def test_healing_spends_medicine_either_way_and_a_pass_cures():
    table = Table(goods={"medicine": 2}, energy=0, knowledge=1)
    table.effect("sicken", id="social")
    table.roll(1, 5)
    table.do(Heal(table.game.you))
    assert (table.statuses, table.now["health"]) == ({"sick"}, 5)
    table.do(Heal(table.game.you))
    assert (table.statuses, table.now["health"], table.goods) == (set(), 7, {})


def test_overloaded_doubles_the_energy_of_moving_unless_there_is_a_sled():
    table = Table()
    table.item("anvil", heavy=True)
    table.do(Move(1), Move(2))
    assert (table.statuses, table.now["energy"]) == ({"overloaded"}, 3)
    table.item("sledge", grants={"hauling": 1})
    table.work()
    table.do(Move(1))
    assert (table.statuses, table.now["energy"]) == (set(), 2)


def test_an_insight_is_a_choice_of_three_abilities_that_can_be_earned():
    table = Table()
    table.effect("insight")
    offered = table.view.question.abilities
    assert len(offered) == 3 and all(table.content.abilities[name].earned for name in offered)
    table.do(Learn(offered[1]))
    assert table.view.abilities == (offered[1],)
