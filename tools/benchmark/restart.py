"""This part times a speedrun's restart, from the key going down to the first frame of the next run."""

from collections.abc import Iterator
from functools import partial

from game.engine.commands import Setup
from game.speedrun.definitions import speedrun_content
from tools.benchmark.bench import Bench, in_new_process, seconds
from tools.benchmark.driven_game import begin, open_game
from tools.benchmark.findings import Finding, amount


def restarts(bench: Bench) -> Iterator[Finding]:
    for campaign in bench.campaigns:
        hold, work = in_new_process(_slowest, bench, campaign)
        note = f"{amount(hold, 's')} of it is the key being held"
        yield Finding(
            f"The slowest restart of a speedrun, {campaign}", f"{amount(hold + work, 's')} ({note})"
        )


def _slowest(bench: Bench, campaign: str) -> tuple[float, float]:
    """Returns the seconds for which the key is held, and those of the slowest restart.

    Each run has had a command, so it leaves a replay. A new seed has a new city to paint.
    """
    player, launcher = open_game(bench.scratch())
    begin(player, launcher, Setup(campaign, "1", category="set"))
    hold, waits = speedrun_content(player.app.library).hold, []
    for action in ("race.restart", "race.reseed") * bench.repeats:
        old = launcher.playthrough
        old.do(old.run.options()[0][0])
        waits.append(seconds(partial(player.hold, player.app.keymap.keys[action][0], hold)))
        if launcher.playthrough is old:
            raise RuntimeError("holding the key did not restart the run")
    player.app.close()
    return hold, max(waits)
