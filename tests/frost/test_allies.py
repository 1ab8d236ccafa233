"""Tests allies, and the two endings."""

import pytest

from game.frost.actions.choose import Choose
from game.frost.actions.depart import Depart
from game.frost.actions.dismiss import Dismiss
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.investigate import Investigate
from game.frost.actions.invite import Invite
from game.frost.actions.move import Move
from game.frost.actions.resign import Resign
from game.frost.actions.rest import Rest
from game.frost.components import Reserves
from game.frost.content.schema import MAD
from game.frost.refusals import RefusalReason
from tests.frost.scenario import EVENING, SITE, Scenario


def test_a_stranger_is_seen_from_nearby_and_can_be_asked_once_a_day():
    scenario = Scenario(goods={"food": 1}, social=1, energy=0, turn=EVENING)
    scenario.ally(waits=1)
    scenario.ally("hermit", waits=9)
    scenario.roll(1, 5)
    scenario.do(Move(1), Invite())
    assert (scenario.view.strangers, scenario.refusal(Invite())) == ({1: "friend"}, RefusalReason.DONE_TODAY)
    scenario.do(EndTurn(), Invite())
    assert ([ally.ally for ally in scenario.view.allies], scenario.view.strangers) == (["friend"], {})


def test_an_exhausted_ally_gives_nothing_until_rested():
    scenario = Scenario()
    friend = scenario.ally(dice={"attention": 1})
    assert scenario.plan(Explore()).roll.dice == 4
    scenario.game.world.get(friend, Reserves).now["energy"] = 0
    assert scenario.plan(Explore()).roll.dice == 3
    scenario.do(Rest())
    assert scenario.plan(Explore()).roll.dice == 4


def test_allies_eat_after_you_and_the_hungry_weaken_and_collapse():
    scenario = Scenario(goods={"food": 2}, turn=EVENING)
    first, second = scenario.ally(), scenario.ally("other", health=2)
    assert scenario.plan(EndTurn()).hungry == (second,)
    scenario.do(EndTurn())
    assert [scenario.view.people[who].now["health"] for who in (first, second)] == [3, 1]
    assert scenario.statuses == {"overloaded"}
    scenario.do(Dismiss(second))
    assert (scenario.statuses, scenario.view.people[second].fate) == (set(), "parted")


def test_allies_feel_the_cold_unless_they_are_hardy():
    scenario = Scenario(walls=0, energy=0)
    scenario.ally()
    scenario.ally("husky", hardy=True)
    scenario.roll(1, 1, 1)
    scenario.do(EndTurn())
    assert [ally.now["health"] for ally in scenario.view.allies] == [2, 3]


@pytest.mark.parametrize(("choice", "fate"), [("let_go", "mad"), ("dose", None)])
def test_a_mad_ally_becomes_a_scene(choice, fate):
    scenario = Scenario(goods={"medicine": 1})
    friend = scenario.ally(sanity=1)
    scenario.effect("sanity", who="everyone", by=-1)
    assert scenario.view.question.cast[MAD] == friend
    scenario.do(Choose(choice))
    assert (scenario.view.people[friend].fate, scenario.view.question) == (fate, None)


def test_the_great_frost_comes_on_day_20():
    scenario = Scenario(goods={"food": 4}, day=18, turn=EVENING)
    friend = scenario.ally()
    scenario.do(*[EndTurn()] * 3)
    assert (scenario.run.outcome, scenario.view.days_left) == (None, 1)
    scenario.do(EndTurn())
    assert (scenario.run.outcome, scenario.view.ending, scenario.view.people[friend].fate) == (
        "lost",
        "frost",
        "stranded",
    )


def test_the_boiler_needs_all_three_parts():
    scenario = Scenario(goods={"fuel": 9, "wood": 9}, knowledge=2)
    friend = scenario.ally()
    assert scenario.refusal(Investigate("boiler")) is RefusalReason.NOT_THE_PLACE
    scenario.stand_on(SITE)
    for part in ("feed_pump", "burner", "governor"):
        assert scenario.refusal(Investigate("boiler")) is RefusalReason.UNMET
        scenario.effect("item", id=part)
    scenario.roll(6, 6)
    scenario.do(Investigate("boiler"), Choose("fires"), Investigate("boiler"), Choose("book"))
    assert (scenario.run.outcome, scenario.view.people[friend].fate) == ("relit", "relit")


def test_a_failed_chapter_waits_for_the_next_turn():
    scenario = Scenario(social=1, energy=0)
    scenario.stand_on(SITE)
    scenario.roll(1)
    scenario.do(Investigate("pump"), Choose("tell"))
    assert scenario.refusal(Investigate("pump")) is RefusalReason.DONE_THIS_TURN
    scenario.do(EndTurn(), Investigate("pump"))
    assert scenario.view.stories["pump"].chapter == 0


def test_the_snowcat_takes_only_those_for_whom_it_is_loaded():
    scenario = Scenario(goods={"fuel": 9, "food": 8})
    taken, left = scenario.ally(), scenario.ally("other")
    scenario.stand_on(SITE)
    assert scenario.refusal(Depart()) is RefusalReason.NOT_REPAIRED
    for _ in scenario.content.stories["snowcat"].chapters:
        scenario.effect("advance", id="snowcat")
    assert scenario.refusal(Depart((taken, left))) is RefusalReason.LACKS
    scenario.do(Depart((taken,)))
    assert scenario.run.outcome == "left"
    assert [scenario.view.people[who].fate for who in (taken, left)] == ["left", "abandoned"]


def test_resigning_is_legal_but_never_offered():
    scenario = Scenario()
    assert Resign() not in scenario.game.offers()
    scenario.do(Resign())
    assert (scenario.run.outcome, scenario.game.summary()["cause"], len(scenario.view.days)) == (
        "lost",
        "resigned",
        1,
    )
