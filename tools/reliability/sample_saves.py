"""Makes saves from all through a bot's game, for a check to start from."""

from collections import Counter, defaultdict
from functools import lru_cache
from random import Random

from game.bots.registry import BOTS
from game.cli.campaigns import CAMPAIGNS
from game.engine.run import PlayerApi
from game.storage.compression import pack
from game.storage.recorder import Recorder
from tools.headless.driver import library
from tools.headless.setups import drawn_setup

_KEPT = 4
"""Of each kind of save, a fair sample of this many is kept, since a late one is large."""


def campaign_of(case: int) -> str:
    return list(CAMPAIGNS)[case % len(CAMPAIGNS)]


def random_save(campaign: str, game: int, rng: Random) -> bytes:
    """Returns the save before some command. Each kind is as likely, so rare questions come up."""
    before, _ = _played(campaign, game)
    return pack(rng.choice(rng.choice(before)))


def finished_save(campaign: str, game: int) -> bytes:
    return _played(campaign, game)[1]


@lru_cache(2 * len(CAMPAIGNS))  # Game 0 is used beside the latest.
def _played(campaign: str, game: int) -> tuple[list[list[bytes]], bytes]:
    """Plays a game once. Game 0 is random and short, for the tests; the rest are careful and long."""
    setup = drawn_setup(campaign, str(game), Random(game))
    recorder = Recorder(CAMPAIGNS[campaign].start(library(), setup), library())
    bot = BOTS[campaign]["careful" if game else "random"](PlayerApi(recorder.run), setup.seed)
    before, met, rng = defaultdict(dict), Counter(), Random(game)
    while not recorder.run.outcome:
        command, save, turn = bot.choose(), recorder.last_good, recorder.run.game.turn
        question = type(recorder.run.view().question)
        recorder.do(command, recorder.ms + 1000)
        kinds = ["the last" if recorder.run.outcome else (question, type(command))]
        for kind in kinds + ["a turn's last"] * (recorder.run.game.turn != turn):
            met[kind] += 1
            place = met[kind] - 1 if met[kind] <= _KEPT else rng.randrange(met[kind])
            if place < _KEPT:
                before[kind][place] = save
    return [list(saves.values()) for saves in before.values()], pack(recorder.last_good)
