"""Makes saves from all through a bot's game, for a check to start from."""

from collections import defaultdict
from functools import lru_cache
from random import Random

from game.bots.registry import BOTS
from game.cli.campaigns import CAMPAIGNS
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.storage.compression import pack
from game.storage.recorder import Recorder
from tools.headless.driver import library

DIFFICULTIES = ("normal", "easy", "hard")


def campaign_of(case: int) -> str:
    return list(CAMPAIGNS)[case % len(CAMPAIGNS)]


def random_save(campaign: str, game: int, rng: Random) -> bytes:
    """Returns the save before some command. Each kind is as likely, so rare questions come up."""
    before, _ = _played(campaign, game)
    return rng.choice(rng.choice(before))


def finished_save(campaign: str, game: int) -> bytes:
    return _played(campaign, game)[1]


@lru_cache(len(CAMPAIGNS))
def _played(campaign: str, game: int) -> tuple[list[list[bytes]], bytes]:
    """Plays a game once. Game 0 is random and short, for the tests; the rest are careful and long."""
    setup = Setup(campaign, str(game), DIFFICULTIES[game % 3], rolled=game % 2 == 0)
    recorder = Recorder(CAMPAIGNS[campaign].start(library(), setup), library())
    bot = BOTS[campaign]["careful" if game else "random"](PlayerApi(recorder.run), setup.seed)
    before = defaultdict(list)
    while not recorder.run.outcome:
        command, save = bot.choose(), pack(recorder.last_good)
        recorder.do(command, recorder.ms + 1000)
        before["the last" if recorder.run.outcome else type(command)].append(save)
        if recorder.run.game.turn != recorder.run.journal.moves[-1].turn:
            before["a turn's last"].append(save)
    return list(before.values()), pack(recorder.last_good)
