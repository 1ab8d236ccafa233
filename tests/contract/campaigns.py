"""This lists the campaigns that the contract suite tests, and makes the positions that it examines."""

from functools import cache

from msgspec import Struct

from game.bots.random_play import RandomBot
from game.engine.codec import restore
from game.engine.commands import Command, Setup
from game.engine.journal import Journal
from game.engine.run import PlayerApi, Run
from tests.contract import frost, sunset

CONTRACTS = {
    "sunset": sunset.CONTRACT,
    "frost": frost.CONTRACT,
}

MOVES = 60


class Playout(Struct, frozen=True):
    setup: Setup
    states: list[bytes]
    """These are the states before each command, and after the last."""
    commands: list[Command]


def resume(contract, setup, state):
    return Run(restore(contract.game, setup, contract.content(), state), Journal())


@cache
def playout(campaign, start, seed="contract"):
    """Returns a stretch of random play that was never saved or loaded."""
    run = CONTRACTS[campaign].starts[start](seed)
    bot, played = RandomBot(PlayerApi(run), seed), Playout(run.game.setup, [run.state], [])
    while not run.outcome and len(played.commands) < MOVES:
        played.commands.append(bot.choose())
        run.do(played.commands[-1])
        played.states.append(run.state)
    return played


def positions(campaign, start, every):
    """Yields some of the playout's positions, and the first of each kind of question."""
    played, asked = playout(campaign, start), set()
    for index, (state, command) in enumerate(zip(played.states, played.commands, strict=False)):
        if index % every == 0 or command.answers not in asked:
            asked.add(command.answers)
            yield resume(CONTRACTS[campaign], played.setup, state)
