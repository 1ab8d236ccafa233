"""The bots play whole games, through a api."""

from functools import cache

import pytest

from game.bots.frost.measures import Measures, rows
from game.bots.registry import BOTS
from game.bots.simulator import play_out
from game.engine.commands import Setup
from game.engine.run import PlayerApi, Run
from game.frost.actions.reroll import Accept, DiceRerolled, Reroll
from game.frost.campaign import Frost
from game.frost.events import FireLit
from game.frost.rules.skill_tests import ENERGY
from tests.frost.scenario import shipped


def seated(bot, seed, without=None, difficulty="normal"):
    run = Run.start(Frost, Setup("frost", seed, difficulty, rolled=False), shipped(), recorded=False)
    return run, BOTS["frost"][bot](PlayerApi(run), seed, without)


def moves(bot, without=None):
    """Each command of a few games, with the options that it was picked from and what came of it."""
    for seed in "12":
        run, player = seated(bot, seed, without)
        while not run.outcome:
            command, options = player.choose(), run.options() if run.game.decision else []
            yield command, [each for each, _ in options], run.do(command).events


@cache
def results():
    return [play_out(*seated("careful", str(seed), difficulty="easy"), Measures()) for seed in range(12)]


def test_careful_reaches_both_endings():
    assert {"relit", "left"} <= {game["outcome"] for game in results()}
    assert "In the mean win" in dict(rows(results()))


def test_a_game_depends_on_its_seed_alone():
    assert play_out(*seated("careful", "0", difficulty="easy"))["hash"] == results()[0]["hash"]


def test_reckless_never_rerolls_or_lights_a_fire():
    played = list(moves("reckless"))
    assert any(command == Accept() for command, _, _ in played)
    assert not any(isinstance(event, DiceRerolled) for _, _, events in played for event in events)
    assert not any(
        isinstance(it, FireLit) for command, _, events in played if not command.answers for it in events
    )


@pytest.mark.parametrize("without", ["rerolls", "thrift"])
def test_without_rerolls_it_never_spends_energy_and_without_thrift_it_never_accepts(without):
    def by_energy(command):
        return isinstance(command, Reroll) and command.source == ENERGY

    answers = [command for command, options, _ in moves("careful", without) if any(map(by_energy, options))]
    assert answers
    assert not any(map(by_energy, answers)) if without == "rerolls" else Accept() not in answers
