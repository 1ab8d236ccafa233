"""A bot plays each campaign for a while, once. Every test that needs a game under way opens that save."""

from functools import cache

from game.bots.registry import BOTS
from game.cli.campaigns import CAMPAIGNS
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.storage.compression import pack
from game.storage.recorder import Recorder
from tools.headless.driver import library
from tools.headless.launch import at_title

COMMANDS = 120
SEED = "очень длинное зерно " * 5
"""It is long for the tests of what fits, and has no Latin for the tests in Russian."""


@cache
def _save(campaign):
    run = CAMPAIGNS[campaign].start(library(), Setup(campaign, SEED, "easy"))
    bot = BOTS[campaign]["advised"](PlayerApi(run), SEED)
    while len(run.journal.moves) < COMMANDS or run.game.decision:
        assert not run.outcome, "The game ended early: lower COMMANDS."
        run.do(bot.choose())
    return pack(Recorder(run, library()).as_json())


def midgame(player, campaign="sunset"):
    """Returns the playthrough, opened from the player's own folder."""
    store = player.launcher.store
    path = store.start(Setup(campaign, SEED, "easy")).path
    store.close()
    path.write_bytes(_save(campaign))
    return store.resume(path)


def in_midgame(folder):
    """Returns a driver at After Sunset's city screen."""
    player = at_title(folder)
    player.launcher.enter(player.app, midgame(player))
    player.city = player.app.stack[0]
    player.session = player.city.session
    return player
