"""Tests the way that is left to each ending, against the days that are left."""

import pytest

from game.frost.actions.choose import Choose, Postpone
from game.frost.actions.haul import PutDown
from game.frost.actions.investigate import Investigate
from game.frost.actions.move import Move
from game.frost.refusals import RefusalReason
from game.frost.rules.scenes import OpenSceneStep
from tests.frost.scenario import EVENING, SITE, Scenario


def without_blizzards(**figures):
    return Scenario(rules={"weather": {"blizzards": []}}, **figures)


@pytest.mark.parametrize(
    ("turn", "energy", "free", "pace"), [(1, 0, 2, "fits"), (EVENING, 1, 1, "hurry"), (EVENING, 0, 1, "late")]
)
def test_the_pace_sets_the_walk_against_free_moves_and_then_energy(turn, energy, free, pace):
    journey = without_blizzards(day=19, turn=turn, energy=energy).view.journeys["left"]
    assert (journey.goal, journey.walk, journey.free_moves, journey.pace) == (SITE, 2, free, pace)


def test_a_part_that_was_put_down_must_be_fetched():
    scenario = without_blizzards(goods={"burner": 1})
    scenario.do(PutDown(), Move(1))
    assert [(it.goal, it.walk) for it in scenario.view.journeys.values()] == [(0, 3), (SITE, 1)]


@pytest.mark.parametrize(("day", "blizzards", "lost"), [(10, [17], 3), (16, [17], 3), (18, [17], 0)])
def test_a_blizzard_takes_its_moves_once_whether_forecast_or_only_expected(day, blizzards, lost):
    scenario = Scenario(day=day, blizzards=blizzards, rules={"weather": {"blizzards": [[16, 18]]}})
    assert scenario.view.journeys["left"].free_moves == 3 * (20 - day) - lost
    scenario.ability("shod", grants={"snowshoes": 1})
    assert scenario.view.journeys["left"].free_moves == 3 * (20 - day)


def test_the_snowcat_needs_provisions_for_everyone():
    scenario = without_blizzards()
    scenario.ally()
    assert scenario.view.journeys["left"].needs == {"fuel": 9, "food": 8}


def test_a_chapter_takes_its_action_only_when_a_choice_is_made():
    scenario = without_blizzards(agility=1)
    scenario.stand_on(SITE)
    scenario.do(Investigate("snowcat"), Postpone(), Investigate("snowcat"))
    assert scenario.view.actions == 2
    scenario.roll(6)
    scenario.do(Choose("dig"))
    assert (scenario.view.actions, scenario.view.stories["snowcat"].chapter) == (1, 1)


def test_a_scene_that_befalls_you_cannot_be_put_off():
    scenario = without_blizzards()
    scenario.run_steps(OpenSceneStep("snowcat_found", {"you": scenario.game.you}))
    assert scenario.refusal(Postpone()) is RefusalReason.NONSENSE
