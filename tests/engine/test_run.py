"""Follows the path of a command, on a real campaign."""

import msgspec
import pytest

from game.engine.codec import decoder, encode, restore
from game.engine.commands import Command, CommonRefusalReason, Setup
from game.engine.run import PlayerApi, Run
from game.sunset.actions.carry import Carry
from game.sunset.actions.create_leader import RollLeader
from game.sunset.actions.fight import Fight
from game.sunset.actions.scout import Scout
from game.sunset.actions.walk import Walk
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.campaign import Sunset
from tests.sunset.scenario import Scenario, ids, shipped


def start(seed="run", **setup):
    return Run.start(Sunset, Setup("sunset", seed, **setup), shipped())


def test_the_seed_decides_the_game():
    assert start(" Dusk").hash == start("dusk").hash != start("dawn").hash


def test_two_runs_played_in_step_do_not_disturb_each_other():
    alone, one, other = start(), start(), start("other")
    for _ in range(3):
        alone.do(EndTurn())
    for _ in range(3):
        one.do(EndTurn())
        other.do(EndTurn())
    assert one.hash == alone.hash


def test_only_an_answer_is_legal_while_a_question_is_open():
    run = start(rolled=False)
    run = Run(restore(Sunset, run.game.setup, shipped(), run.state), None)
    assert run.do(EndTurn()).reason is CommonRefusalReason.ANSWER_FIRST
    run.do(RollLeader())
    assert run.do(RollLeader()).reason is CommonRefusalReason.NOT_ASKED


def test_a_game_saved_in_the_middle_of_a_flight_goes_on_with_the_same_dice():
    scenario = Scenario()
    wounded = ids(scenario.person(1), scenario.person(1))
    scenario.person(1, fighter=3), scenario.add_enemies(1, "brute")
    scenario.do(Fight(wounded), 1, 1, 10, 2, 1, 2, 1)
    loaded = Run(restore(Sunset, scenario.game.setup, scenario.content, scenario.run.state), None)
    assert loaded.view() == scenario.view and loaded.view().question.kind == "carry"
    assert loaded.do(Carry(wounded[:1])) == scenario.do(Carry(wounded[:1]))


def test_the_journal_keeps_each_move_with_its_odds_and_each_turns_first_state():
    scenario = Scenario()
    scout = Scout(scenario.person(explorer=1).id, 1)
    scenario.roll(4)
    scenario.run.do(scout, ms=250)
    [move] = scenario.run.journal.moves
    assert msgspec.structs.astuple(move) == (scout, 0, 250, scenario.run.hash, 0.6, False, (0,))
    scenario.end_turn()
    assert [turn for turn, _ in scenario.run.journal.snapshots] == [0, 1]


def test_undo_goes_back_until_a_die_is_rolled_or_the_turn_ends():
    scenario = Scenario("[shelter] [.] [.] .", fair=True)
    mara = scenario.person()
    scenario.do(Walk(ids(mara), 2))
    scenario.do(Scout(mara.id, 3))
    assert not scenario.run.can_undo
    before = scenario.run.hash
    scenario.do(Walk(ids(mara), 1))
    scenario.do(Walk(ids(mara), 0))
    scenario.run.undo()
    scenario.run.undo()
    assert (scenario.run.hash, scenario.run.can_undo, len(scenario.run.journal.moves)) == (before, False, 2)
    scenario.end_turn()
    assert not scenario.run.can_undo


def test_entering_an_unheld_lot_cannot_be_undone_even_if_it_is_empty():
    scenario = Scenario(fair=True)
    scenario.do(Walk(ids(scenario.person()), 1))
    assert not scenario.run.can_undo


def test_a_seat_follows_the_game_through_an_undo():
    scenario = Scenario("[shelter] [.] .", fair=True)
    mara, api = scenario.person(), PlayerApi(scenario.run)
    scenario.do(Walk(ids(mara), 1))
    scenario.run.undo()
    assert api.view().survivors[mara.id].lot == 0
    assert api.offers() == scenario.game.offers()


@pytest.mark.parametrize(
    "data", [{}, [], {"do": "fly"}, {"do": "walk", "who": [1]}, {"do": "scout", "who": "1", "lot": 2}]
)
def test_json_that_is_no_command_is_an_error(data):
    with pytest.raises(msgspec.ValidationError):
        decoder(Command, Sunset)(encode(data))
