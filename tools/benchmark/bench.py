"""What every part is given: a scratch folder, how much to measure, and ways to run the game."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from game.cli.campaigns import CAMPAIGNS

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Bench:
    """The tests make all this small."""

    folder: Path
    campaigns: tuple[str, ...] = tuple(CAMPAIGNS)
    repeats: int = 3
    """How often a short measurement is made. The least counts: noise only ever adds."""
    days: int = 100
    """The most that is played of one campaign."""
    games: int = 10
    bot: str = "careful"
    idle_seconds: float = 4

    def scratch(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def environment(self) -> dict[str, str]:
        """That of a new player."""
        return os.environ | {"AFTER_SUNSET_HOME": str(self.scratch())}

    def command(self, *arguments: object) -> float:
        """Runs `python run.py ARGUMENTS`, and returns the seconds from its start to its end."""
        line, environment = [sys.executable, "run.py", *map(str, arguments)], self.environment()
        return seconds(
            lambda: subprocess.run(line, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL, check=True)
        )

    def least(self, work: Callable[[], object]) -> float:
        return min(seconds(work) for _ in range(self.repeats))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def afresh(work: Callable[..., T], *arguments: object) -> T:
    """In a new process, where no cache is warm and no memory has been used before."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(work, *arguments).result()
