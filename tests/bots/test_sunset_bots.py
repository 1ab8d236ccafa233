"""After Sunset's bots play whole games through the player's API, and follow their strategies."""

from functools import cache

import pytest
from game.sunset.actions.draw_off import DrawOff

from game.bots.registry import BOTS
from game.bots.simulator import Stuck, play_out
from game.engine.commands import Setup
from game.engine.run import PlayerApi, Run
from game.sunset import events
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.capture import Capture
from game.sunset.actions.drive import Drive
from game.sunset.actions.fight import Fight
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.lure import Lure
from game.sunset.actions.operate import Operate
from game.sunset.actions.scout import Scout
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.treat import Treat
from game.sunset.campaign import Sunset
from tests.sunset.scenario import shipped

DAYS = 12


def start_game(bot, seed, without=None, difficulty="normal"):
    run = Run.start(Sunset, Setup("sunset", seed, difficulty), shipped(), recorded=False)
    return run, BOTS["sunset"][bot](PlayerApi(run), seed, without)


@cache
def moves(bot, without=None, seeds="1"):
    """Returns each command of the first days, with its preview, its events and the buildings held."""
    played = []
    for seed in seeds:
        run, player = start_game(bot, seed, without)
        while not run.outcome and run.view().day <= DAYS:
            command = player.choose()
            played.append((command, run.plan(command), run.do(command).events, len(run.view().held)))
    return played


def test_careful_holds_twenty_buildings():
    outcomes = (play_out(*start_game("careful", seed, difficulty="easy"))["outcome"] for seed in "123")
    assert "held" in outcomes


@pytest.mark.parametrize(
    ("mechanism", "commands"),
    [
        ("scouting", Scout),
        ("barricades", Barricade | SetTrap),
        ("medicine", Treat | Operate | Sedate),
        ("lures", Lure | DrawOff),
        ("cars", Drive | Hotwire),
    ],
)
def test_careful_uses_a_mechanism_unless_it_is_forbidden(mechanism, commands):
    assert any(isinstance(command, commands) for command, *_ in moves("careful", seeds="123"))
    assert not any(isinstance(command, commands) for command, *_ in moves("careful", mechanism))


def test_without_firearms_it_orders_nobody_to_shoot():
    def shots(played):
        return [command for command, *_ in played if getattr(command, "shooters", ())]

    assert shots(moves("careful", seeds="123")) and not shots(moves("careful", "firearms"))


def test_without_risks_it_starts_no_fight_under_99_percent():
    played = moves("careful", "risks", "123")
    assert min(plan.fight.win for command, plan, *_ in played if isinstance(command, Fight)) >= 0.99


def test_the_turtle_holds_three_buildings_at_most():
    assert max(held for *_, held in moves("turtle")) == 3


def test_the_reckless_bot_storms_and_never_scouts():
    played = moves("reckless", seeds="12")
    assert {command.size for command, *_ in played if isinstance(command, Fight)} == {"storm"}
    ordered = [happened for command, *_, happened, _ in played if not command.answers]  # A scene may reveal.
    assert not any(isinstance(event, events.Scouted) for happened in ordered for event in happened)


def test_the_simulator_stops_a_bot_that_gives_an_illegal_command():
    class Stubborn:
        def choose(self):
            return Capture(())

    with pytest.raises(Stuck, match="refused"):
        play_out(start_game("random", "1")[0], Stubborn())
