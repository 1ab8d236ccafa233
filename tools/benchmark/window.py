"""The start, the memory and the idle CPU of the real title screen, beside those of a bare tcod window."""

import os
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
from tools.benchmark.findings import Finding, amount, times

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEO_DRIVER")
_BARE, _TITLE = ["bare"], ["game"]


def title(bench: Bench) -> Iterator[Finding]:
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        advice = "not measured: there is no display. Run it under `xvfb-run -a`"
        yield Finding("Start, memory and idle CPU at the title", advice, "", "", False)
        return
    returning = bench.environment()
    _settle_in(Path(returning["AFTER_SUNSET_HOME"]))
    starts = (_TITLE, bench.environment()), (_TITLE, returning), (_BARE, bench.environment())
    # In turns, so that a busy moment falls on all alike.
    rounds = [[_start(*each) for each in starts] for _ in range(3 * bench.repeats - 2)]
    new, russian, bare = map(min, zip(*rounds, strict=True))
    yield times("Start to the title", new, bare, 2, "s")
    yield times("The same in Russian, with a saved game", russian, bare, 2, "s")
    (memory, cpu), (bare_memory, bare_cpu) = _at_rest(bench, _TITLE), _at_rest(bench, _BARE)
    yield times("Memory at the title", memory, bare_memory, 2.5, "MB")
    yield _waiting("at the title", cpu, bare_cpu)
    for campaign in bench.campaigns:
        _, cpu = _at_rest(bench, ["game", "play", "--campaign", campaign, "--seed", "1"])
        yield _waiting(f"in a game, {campaign}", cpu, bare_cpu)


def _waiting(where: str, cpu: float, bare_cpu: float) -> Finding:
    shares = amount(cpu, "%"), amount(bare_cpu, "%")
    return Finding(
        f"CPU while waiting for input {where}", *shares, "at most 1 point more", cpu <= bare_cpu + 1
    )


def _settle_in(home: Path) -> None:
    SettingsFile(home).change(language="ru")
    SaveStore(home, load(), CAMPAIGNS).start(Setup(next(iter(CAMPAIGNS)), "1")).close()


@contextmanager
def _shown(which: list[str], environment: dict[str, str]) -> Iterator[psutil.Process]:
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
    with _shown(which, environment):
        return time.perf_counter() - start


def _at_rest(bench: Bench, which: list[str]) -> tuple[float, float]:
    """Megabytes resident, and percent of one core."""
    with _shown(which, bench.environment()) as process:
        time.sleep(bench.idle_seconds / 2)  # Whatever was put off until the first frame is done by then.
        cpu = process.cpu_percent(bench.idle_seconds)
        return process.memory_info().rss / MEGABYTE, cpu
