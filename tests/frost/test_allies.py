"""Allies, and the two endings."""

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
from tests.frost.table import EVENING, SITE, Table


def test_a_stranger_is_seen_from_nearby_and_can_be_asked_once_a_day():
    table = Table(goods={"food": 1}, social=1, energy=0, turn=EVENING)
    table.ally(waits=1)
    table.ally("hermit", waits=9)
    table.roll(1, 5)
    table.do(Move(1), Invite())
    assert (table.view.strangers, table.refusal(Invite())) == ({1: "friend"}, RefusalReason.DONE_TODAY)
    table.do(EndTurn(), Invite())
    assert ([ally.ally for ally in table.view.allies], table.view.strangers) == (["friend"], {})


def test_an_exhausted_ally_gives_nothing_until_rested():
    table = Table()
    friend = table.ally(dice={"attention": 1})
    assert table.plan(Explore()).roll.dice == 4
    table.game.world.get(friend, Reserves).now["energy"] = 0
    assert table.plan(Explore()).roll.dice == 3
    table.do(Rest())
    assert table.plan(Explore()).roll.dice == 4


def test_allies_eat_after_you_and_the_hungry_weaken_and_collapse():
    table = Table(goods={"food": 2}, turn=EVENING)
    first, second = table.ally(), table.ally("other", health=2)
    assert table.plan(EndTurn()).hungry == (second,)
    table.do(EndTurn())
    assert [table.view.people[who].now["health"] for who in (first, second)] == [3, 1]
    assert table.statuses == {"overloaded"}
    table.do(Dismiss(second))
    assert (table.statuses, table.view.people[second].fate) == (set(), "parted")


def test_allies_feel_the_cold_unless_they_are_hardy():
    table = Table(walls=0, energy=0)
    table.ally()
    table.ally("husky", hardy=True)
    table.roll(1, 1, 1)
    table.do(EndTurn())
    assert [ally.now["health"] for ally in table.view.allies] == [2, 3]


@pytest.mark.parametrize(("choice", "fate"), [("let_go", "mad"), ("dose", None)])
def test_a_mad_ally_becomes_a_scene(choice, fate):
    table = Table(goods={"medicine": 1})
    friend = table.ally(sanity=1)
    table.effect("sanity", who="everyone", by=-1)
    assert table.view.question.cast[MAD] == friend
    table.do(Choose(choice))
    assert (table.view.people[friend].fate, table.view.question) == (fate, None)


def test_the_great_frost_comes_on_day_20():
    table = Table(goods={"food": 4}, day=18, turn=EVENING)
    friend = table.ally()
    table.do(*[EndTurn()] * 3)
    assert (table.run.outcome, table.view.days_left) == (None, 1)
    table.do(EndTurn())
    assert (table.run.outcome, table.view.ending, table.view.people[friend].fate) == (
        "lost",
        "frost",
        "stranded",
    )


def test_the_boiler_needs_all_three_parts():
    table = Table(goods={"fuel": 9, "wood": 9}, knowledge=2)
    friend = table.ally()
    assert table.refusal(Investigate("boiler")) is RefusalReason.NOT_THE_PLACE
    table.stand_on(SITE)
    for part in ("feed_pump", "burner", "governor"):
        assert table.refusal(Investigate("boiler")) is RefusalReason.UNMET
        table.effect("item", id=part)
    table.roll(6, 6)
    table.do(Investigate("boiler"), Choose("fires"), Investigate("boiler"), Choose("book"))
    assert (table.run.outcome, table.view.people[friend].fate) == ("relit", "relit")


def test_a_failed_chapter_waits_for_the_next_turn():
    table = Table(social=1, energy=0)
    table.stand_on(SITE)
    table.roll(1)
    table.do(Investigate("pump"), Choose("tell"))
    assert table.refusal(Investigate("pump")) is RefusalReason.DONE_THIS_TURN
    table.do(EndTurn(), Investigate("pump"))
    assert table.view.stories["pump"].chapter == 0


def test_the_snowcat_takes_only_those_for_whom_it_is_loaded():
    table = Table(goods={"fuel": 9, "food": 8})
    taken, left = table.ally(), table.ally("other")
    table.stand_on(SITE)
    assert table.refusal(Depart()) is RefusalReason.NOT_REPAIRED
    for _ in table.content.stories["snowcat"].chapters:
        table.effect("advance", id="snowcat")
    assert table.refusal(Depart((taken, left))) is RefusalReason.LACKS
    table.do(Depart((taken,)))
    assert table.run.outcome == "left"
    assert [table.view.people[who].fate for who in (taken, left)] == ["left", "abandoned"]


def test_resigning_is_legal_but_never_offered():
    table = Table()
    assert Resign() not in table.game.offers()
    table.do(Resign())
    assert (table.run.outcome, table.game.summary()["cause"], len(table.view.days)) == ("lost", "resigned", 1)
