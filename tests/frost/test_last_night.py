"""Tests the last night, which stands between either ending and its win."""

import pytest

from game.frost.actions.choose import Choose
from game.frost.actions.depart import Depart
from game.frost.actions.reroll import Accept
from game.frost.rules.ending import end_game
from tests.frost.scenario import SITE, Scenario, shipped

PASS, FAIL = (5, 5, 5), (1, 1, 1)


def before_the_last_night(**figures):
    scenario = Scenario(**{"energy": 0} | figures)
    scenario.content.endings.update(shipped().endings)
    return scenario


def choose(scenario, faces):
    choices = scenario.content.scenes[scenario.view.question.scene].choices
    scenario.roll(*faces)
    scenario.do(Choose(next(name for name, it in choices.items() if not it.cost)))


@pytest.mark.parametrize(
    ("rolls", "ending"), [([PASS] * 3, "relit"), ([FAIL, PASS, PASS], "relit"), ([FAIL, FAIL], "frost")]
)
def test_one_failure_hurts_and_a_second_loses(rolls, ending):
    scenario = before_the_last_night()
    scenario.effect("relight")
    for faces in rolls:
        choose(scenario, faces)
    assert (scenario.view.ending, scenario.now["health"] < 5) == (ending, FAIL in rolls)


def test_a_helper_rerolls_once_in_the_night_and_the_last_failure_asks_first():
    scenario = before_the_last_night(energy=2)
    scenario.ally()
    scenario.effect("relight")
    choose(scenario, (5, 1, 1))
    [reroll] = [it for it in scenario.reloaded().offers() if it != Accept() and it.source.kind == "helper"]
    scenario.roll(1)
    scenario.do(reroll)
    assert (scenario.view.last_night.helpers, scenario.plan(Accept()).death) == ([], 0)
    scenario.do(Accept())
    choose(scenario, FAIL)
    assert scenario.plan(Accept()).death == 1


def test_whoever_is_left_behind_does_not_help_on_the_road():
    scenario = before_the_last_night(goods={"fuel": 20, "food": 20})
    taken, left = scenario.ally("taken"), scenario.ally("left")
    scenario.game.progress.chapters["snowcat"] = len(shipped().stories["snowcat"].chapters)
    scenario.stand_on(SITE)
    scenario.do(Depart((taken,)))
    assert scenario.view.last_night.helpers == ["allies.taken"]
    for _ in range(3):
        choose(scenario, PASS)
    assert [scenario.view.people[who].fate for who in (taken, left)] == ["left", "abandoned"]


def test_an_ally_who_saw_the_win_counts_as_a_helper():
    scenario = Scenario()
    scenario.ally()
    end_game(scenario.game, "relit")
    assert scenario.game.summary()["helpers"] == 1
