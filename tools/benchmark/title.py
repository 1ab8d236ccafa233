"""This part measures the start, the memory and the idle CPU of the game, beside a bare tcod window."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen

import psutil

from game.cli.campaigns import CAMPAIGNS
from game.content.files import MEGABYTE
from game.content.loader import load
from game.engine.commands import Setup
from game.storage.save_store import SaveStore
from game.storage.settings import SettingsFile
from tools.benchmark.bench import ROOT, Bench
from tools.benchmark.findings import Finding, amount, compared

_START_TIMES, _IDLE_POINTS = 3, 3
_BARE, _TITLE = ["bare"], ["game"]


def title(bench: Bench) -> Iterator[Finding]:
    returning = bench.environment()
    _make_returning_player(Path(returning["AFTER_SUNSET_HOME"]))
    starts = (_TITLE, bench.environment()), (_TITLE, returning), (_BARE, bench.environment())
    # They take turns, so that a busy moment falls on all alike.
    rounds = [[_start(*each) for each in starts] for _ in range(3 * bench.repeats - 2)]
    new, russian, bare = map(min, zip(*rounds, strict=True))
    yield compared("Start to the title", new, bare, "s", _START_TIMES)
    yield compared("The same in Russian, with a saved game", russian, bare, "s", _START_TIMES)
    (memory, cpu), (bare_memory, bare_cpu) = _idle_cost(bench, _TITLE), _idle_cost(bench, _BARE)
    yield compared("Memory at the title", memory, bare_memory, "MB")
    yield _waiting("at the title", cpu, bare_cpu)
    for campaign in bench.campaigns:
        _, cpu = _idle_cost(bench, ["game", "play", "--campaign", campaign, "--seed", "1"])
        yield _waiting(f"in a game, {campaign}", cpu, bare_cpu)


def _waiting(where: str, cpu: float, bare_cpu: float) -> Finding:
    shares = amount(cpu, "%"), amount(bare_cpu, "%")
    return Finding(
        f"CPU while waiting for input {where}",
        *shares,
        f"at most {_IDLE_POINTS} points more",
        cpu <= bare_cpu + _IDLE_POINTS,
    )


def _make_returning_player(home: Path) -> None:
    SettingsFile(home).change(language="ru")
    SaveStore(home, load(), CAMPAIGNS).start(Setup(next(iter(CAMPAIGNS)), "1")).close()


@contextmanager
def _started_window(which: list[str], environment: dict[str, str]) -> Iterator[psutil.Process]:
    line = [sys.executable, "-m", "tools.benchmark.probe", *which]
    with Popen(line, cwd=ROOT, env=environment, stdout=PIPE, stderr=PIPE) as window:
        try:
            if not window.stdout.readline():
                raise RuntimeError(f"the {which[0]} window did not open: {window.stderr.read().decode()}")
            yield psutil.Process(window.pid)
        finally:
            window.kill()


def _start(which: list[str], environment: dict[str, str]) -> float:
    start = time.perf_counter()
    with _started_window(which, environment):
        return time.perf_counter() - start


def _idle_cost(bench: Bench, which: list[str]) -> tuple[float, float]:
    """Returns a window's resident megabytes, and the percent of one core that it uses."""
    with _started_window(which, bench.environment()) as process:
        time.sleep(2 * bench.idle_seconds)  # The ambience and the music have been synthesised by then.
        cpu = process.cpu_percent(bench.idle_seconds)
        return process.memory_info().rss / MEGABYTE, cpu
