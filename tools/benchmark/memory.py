"""This part measures the memory of one process that plays campaign after campaign."""

from collections.abc import Iterator
from itertools import cycle

import psutil

from game.bots.registry import BOTS
from game.city.clock import TURNS_A_DAY
from game.content.files import MEGABYTE
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from tools.benchmark.bench import Bench, in_new_process
from tools.benchmark.driven_game import begin, open_game
from tools.benchmark.findings import Finding, compared


def ten_campaigns(bench: Bench) -> Iterator[Finding]:
    sizes = in_new_process(_sizes, bench)
    early = max(1, bench.games * 2 // 5)  # By then each campaign has been played twice.
    what = f"Memory after {bench.games} campaigns, beside that after {early}"
    yield compared(what, sizes[-1], sizes[early - 1], "MB")


def _sizes(bench: Bench) -> list[float]:
    """Returns the size after each campaign, which is saved after every command and drawn once a turn."""
    (player, launcher), sizes = open_game(bench.scratch()), []
    for seed, campaign in zip(map(str, range(1, bench.games + 1)), cycle(bench.campaigns)):
        begin(player, launcher, Setup(campaign, seed))
        run = launcher.playthrough.run
        bot = BOTS[campaign][bench.bot](PlayerApi(run), seed)
        while not run.outcome and (turn := run.game.turn) < bench.days * TURNS_A_DAY:
            launcher.playthrough.do(bot.choose())
            if run.game.turn != turn:
                launcher.reopen(player.app)
                player.app.frame()
        launcher.leave(player.app)
        player.app.frame()
        sizes.append(psutil.Process().memory_info().rss / MEGABYTE)
    return sizes
