"""Every part is given a bench: a scratch folder, how much to measure, and ways to run the game."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from game.cli.campaigns import CAMPAIGNS

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[2]


class Bench(Struct, frozen=True):
    """The defaults are the real benchmark's. The tests make them all small."""

    folder: Path
    campaigns: tuple[str, ...] = tuple(CAMPAIGNS)
    repeats: int = 3
    """A short measurement is made this often. The fastest counts, since noise only ever adds."""
    days: int = 100
    """At most this many days of one campaign are played."""
    games: int = 10
    bot: str = "careful"
    idle_seconds: float = 4
    window_size: tuple[int, int] = (1920, 1080)

    def scratch(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def environment(self) -> dict[str, str]:
        """Returns the environment of a new player, with an empty folder of their own."""
        return os.environ | {"AFTER_SUNSET_HOME": str(self.scratch())}

    def command(self, *arguments: object) -> float:
        """Runs `python run.py ARGUMENTS`, and returns the seconds from its start to its end."""
        line, environment = [sys.executable, "run.py", *map(str, arguments)], self.environment()
        return seconds(
            lambda: subprocess.run(line, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL, check=True)
        )

    def fastest(self, work: Callable[[], object]) -> float:
        return min(seconds(work) for _ in range(self.repeats))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def in_new_process(work: Callable[..., T], *arguments: object) -> T:
    """Calls a function in a new process, where no cache is warm and no memory has been used."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(work, *arguments).result()
