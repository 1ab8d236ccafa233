"""After Sunset's bots play whole games through the player's API, and follow their strategies."""

from functools import cache

import pytest

from game.bots.registry import BOTS
from game.bots.simulator import Stuck, play_out
from game.bots.sunset.measures import Measures
from game.engine.commands import Setup
from game.engine.run import PlayerApi, Run
from game.sunset import events
from game.sunset.actions.capture import Capture
from game.sunset.actions.lure import AttackLured, PackSplit
from game.sunset.actions.scout import Scout
from game.sunset.ai.take import Take
from game.sunset.campaign import Sunset
from tests.sunset.scenario import shipped

DAYS = 8
SEEDS = "123456"
"""A test plays the next of these only if those before did not show what it looks for."""


def start_game(bot, seed, without=None, difficulty="normal"):
    run = Run.start(Sunset, Setup("sunset", seed, difficulty), shipped(), recorded=False)
    return run, BOTS["sunset"][bot](PlayerApi(run), seed, without)


@cache
def happenings(bot, without=None, seed="1", days=DAYS):
    """Returns each command and event of the first days with its day, and the most buildings held."""
    run, player = start_game(bot, seed, without)
    happened, held = [], 0
    while not run.outcome and (day := run.view().day) <= days:
        command = player.choose()
        happened += [(day, it) for it in (command, *run.do(command).events)]
        held = max(held, len(run.view().held))
    return happened, held


@pytest.mark.slow
def test_careful_holds_twenty_buildings_and_its_row_counts_fights_and_pushes():
    rows = (play_out(*start_game("careful", seed, difficulty="easy"), Measures()) for seed in SEEDS)
    row = next(it for it in rows if it["outcome"] == "held")
    assert row["fights"] > row["pushed"] > 0 and sum(row["pushes"].values()) >= row["pushed"]


USES = {
    "scouting": lambda it: isinstance(it, Scout),
    "barricades": lambda it: isinstance(it, events.Barricaded) and it.die,
    "lures": lambda it: isinstance(it, PackSplit | AttackLured | events.WaveThinned),
    "firearms": lambda it: isinstance(it, events.Fought) and any(each.role == "firearm" for each in it.line),
    "pushes": lambda it: isinstance(it, events.Fought) and it.pushes,
    "risks": lambda it: isinstance(it, Take) and it.least_odds < 99,
}


@pytest.mark.parametrize("mechanism", USES)
def test_careful_uses_a_mechanism_unless_it_is_forbidden(mechanism):
    uses = USES[mechanism]
    seed, day = next(
        (seed, day) for seed in SEEDS for day, it in happenings("careful", None, seed)[0] if uses(it)
    )
    assert not any(uses(it) for _, it in happenings("careful", mechanism, seed, day + 1)[0])


def test_the_turtle_holds_three_buildings_at_most():
    most_held = (happenings("turtle", None, seed)[1] for seed in SEEDS)
    assert next(it for it in most_held if it >= 3) == 3


def test_the_reckless_bot_never_scouts_and_mans_no_wall():
    happened = [it for _, it in happenings("reckless")[0]]
    fights = [it.cause for it in happened if isinstance(it, events.Fought)]
    assert "fight" in fights and "defence" not in fights
    assert not any(isinstance(it, Scout) for it in happened)


def test_the_simulator_stops_a_bot_that_gives_an_illegal_command():
    class Stubborn:
        def choose(self):
            return Capture(())

    with pytest.raises(Stuck, match="refused"):
        play_out(start_game("random", "1")[0], Stubborn())
