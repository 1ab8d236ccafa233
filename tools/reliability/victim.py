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
from tests.storage.runs import library, store_in

GIVEN = "given"

for _name, _campaign in CAMPAIGNS.items():  # On import, so that a server of forks does it once for them all.
    library().section(_name, _campaign.model)


def play(save: Path, case: int, patience: float, witness: Connection) -> None:
    """Sends its first hash; then for each command the hash that it will lead to, and `GIVEN`."""
    dice, twin = Random(case), load_run(save, read_replay(save), library(), CAMPAIGNS).recorder.run
    with mock.patch("game.storage.playthrough.PATIENCE", patience):
        playthrough = store_in(save.parents[1]).resume(save)
    bot = BOTS[twin.game.setup.campaign][dice.choice(("random", "careful"))](PlayerApi(twin), str(case))
    witness.send(twin.hash)
    while not twin.outcome:
        command = None if twin.can_undo and dice.random() < 0.1 else bot.choose()
        twin.do(command) if command else twin.undo()
        witness.send(twin.hash)
        playthrough.do(command) if command else playthrough.undo()
        witness.send(GIVEN)
    threading.Event().wait()
