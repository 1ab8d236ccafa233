"""The process that is killed. It plays far faster than a person, so the disk is always being written."""

import threading
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from unittest import mock

from game.bots.registry import BOTS
from game.cli.campaigns import CAMPAIGNS
from game.engine.run import PlayerApi
from game.storage.loading import load_run
from game.storage.replay import read_replay
from tools.headless.driver import library
from tools.headless.files import store_in

GIVEN = "given"

for _name, _campaign in CAMPAIGNS.items():  # Done on import, so the fork server does it only once.
    library().section(_name, _campaign.model)


def play(save: Path, case: int, patience: float, report: Connection) -> None:
    """Sends its first hash; then for each command the hash that it will lead to, and `GIVEN`."""
    rng, twin = Random(case), load_run(save, read_replay(save), library(), CAMPAIGNS).recorder.run
    with mock.patch("game.storage.playthrough.PATIENCE", patience):
        playthrough = store_in(save.parents[1]).resume(save)
    bot = BOTS[twin.game.setup.campaign][rng.choice(("random", "careful"))](PlayerApi(twin), str(case))
    report.send(twin.hash)
    while not twin.outcome:
        command = None if twin.can_undo and rng.random() < 0.1 else bot.choose()
        twin.do(command) if command else twin.undo()
        report.send(twin.hash)
        playthrough.do(command) if command else playthrough.undo()
        report.send(GIVEN)
    threading.Event().wait()
