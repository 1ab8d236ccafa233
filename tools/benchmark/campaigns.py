"""These parts time whole campaigns from the command line, with the start of the process counted."""

import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tools.benchmark.bench import Bench, seconds
from tools.benchmark.findings import Finding, amount


def whole_campaigns(bench: Bench) -> Iterator[Finding]:
    for campaign in bench.campaigns:
        replays = bench.scratch()
        playing = [
            bench.fastest(
                partial(bench.command, *_simulate(bench, campaign), "--seed", seed, "--replays", replays)
            )
            for seed in range(1, max(1, bench.games // 2) + 1)
        ]
        yield _median(f"A whole `{bench.bot}` campaign, {campaign}", playing)
        verifying = [
            bench.fastest(partial(bench.command, "verify", replay)) for replay in sorted(replays.iterdir())
        ]
        yield _median(f"`verify` of it, {campaign}", verifying)


def two_jobs(bench: Bench) -> Iterator[Finding]:
    return (_two_jobs(bench, campaign) for campaign in bench.campaigns)


def _two_jobs(bench: Bench, campaign: str) -> Finding:
    """Times two jobs beside one, and beside what two unrelated processes gain on this machine."""
    many = (*_simulate(bench, campaign), "--games", 6 * bench.games)
    one, two = (bench.command(*many, "--jobs", jobs) for jobs in (1, 2))
    few = (*_simulate(bench, campaign), "--games", bench.games // 5 + 1)
    with ThreadPoolExecutor(2) as pair:
        most = 2 * bench.command(*few) / seconds(lambda: list(pair.map(lambda _: bench.command(*few), "ab")))
    return Finding(
        f"`simulate --jobs 2`, {6 * bench.games} games, {campaign}",
        f"{amount(two, 's')}, {one / two:.2f} times as quick",
        f"{amount(one, 's')}; two separate processes get {most:.2f}",
    )


def _simulate(bench: Bench, campaign: str) -> tuple[str, ...]:
    return "simulate", "--campaign", campaign, "--bot", bench.bot


def _median(what: str, figures: list[float]) -> Finding:
    return Finding(what, f"{amount(statistics.median(figures), 's')} (slowest {amount(max(figures), 's')})")
