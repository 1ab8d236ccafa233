"""Plays the seeds that `simulate` asks for, in this process or in several."""

import multiprocessing
import signal
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.bots.registry import BOTS, METRICS
from game.bots.simulator import Result, play_out
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import Library, load
from game.content.text import N_
from game.engine.commands import Setup, canonical_seed
from game.engine.run import PlayerApi
from game.storage.errors import Message, UnreadableFile, UserError, cause
from game.storage.recorder import Recorder
from game.storage.replay import SUFFIX, read_summary


class SimulationJob(Struct, frozen=True):
    """This is all that another process needs to play a seed."""

    setup: Setup
    """Each game has a seed of its own in place of this one's."""
    mods: tuple[Path, ...]
    bot: str
    without: str | None
    replays: Path | None


def play_all(job: SimulationJob, seeds: list[str], jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(partial(_play, job), seeds)
        return
    with multiprocessing.get_context("spawn").Pool(jobs, _prepare_worker) as pool:  # Alike on every system.
        yield from pool.imap(partial(_play, job), seeds)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then ends the pool.


@cache
def library_with(mods: tuple[Path, ...]) -> Library:
    return load(mods)


def _play(job: SimulationJob, seed: str) -> Result:
    library, setup = library_with(job.mods), replace(job.setup, seed=seed)
    game = CAMPAIGNS[setup.campaign].start(library, setup, recorded=job.replays is not None)
    observer = METRICS[setup.campaign].observer
    result = play_out(
        game,
        BOTS[setup.campaign][job.bot](PlayerApi(game), canonical_seed(seed), job.without),
        observer() if observer else None,
    )
    if job.replays is not None:
        # A seed is any text, so only a plain number may go into a file's name.
        name = seed if seed.isascii() and seed.isdecimal() and len(seed) < 100 else result["hash"]
        try:
            job.replays.mkdir(parents=True, exist_ok=True)
            _write_replay(Recorder(game, library), job.replays, f"{setup.campaign}-{job.bot}-{name}")
        except OSError as error:
            raise UserError(Message(N_("A replay cannot be written: {cause}"), cause=cause(error))) from error
    return result


def _write_replay(recorder: Recorder, folder: Path, stem: str) -> None:
    """Writes it under the first name that is free, unless the folder has this very game already."""
    ours = recorder.summary()
    for number in count(1):
        path = folder / f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}"
        try:
            path.touch(exist_ok=False)  # This claims the name against another process.
        except FileExistsError:
            with suppress(UnreadableFile):
                if replace(read_summary(path), date=ours.date) == ours:
                    return
        else:
            recorder.write(path)
            return
