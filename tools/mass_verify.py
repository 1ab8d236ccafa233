"""Has bots play many runs, and verifies each in another process: `python -m tools.mass_verify --runs 500`.

The two processes differ in hash seed and in locale. The runs are shared among every campaign, bot and
difficulty, and each batch's replays are deleted once they have been verified.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from game.bots.registry import BOTS
from game.cli.campaigns import CAMPAIGNS

ROOT = Path(__file__).resolve().parent.parent
DIFFICULTIES = ("normal", "easy", "hard")
LARGEST_BATCH = 10

PLAYING = {"PYTHONHASHSEED": "1", "LC_ALL": "C.UTF-8", "TZ": "UTC0"}
# An ASCII locale, which Python is told not to mend.
VERIFYING = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "TZ": "JST-9"}

_SIMULATE = "import sys; from game.cli import main; sys.exit(main(['simulate', '--json', *sys.argv[1:]]))"
_VERIFY = "import sys; from game.cli import main; [main(['verify', '--json', it]) for it in sys.argv[1:]]"


class Batch(NamedTuple):
    campaign: str
    bot: str
    difficulty: str
    first_seed: int
    games: int


def batches(runs: int) -> list[Batch]:
    found = []
    for index, campaign in enumerate(CAMPAIGNS):
        share = len(range(index, runs, len(CAMPAIGNS)))
        size = max(1, min(LARGEST_BATCH, share // len(BOTS[campaign])))
        for number, (first, bot) in enumerate(zip(range(0, share, size), cycle(BOTS[campaign]))):
            difficulty = DIFFICULTIES[(number + number // len(BOTS[campaign])) % len(DIFFICULTIES)]
            found.append(Batch(campaign, bot, difficulty, first + 1, min(size, share - first)))
    return found


def check(batch: Batch) -> list[tuple[str, str | None]]:
    """Returns each run's outcome, and the reason why it does not verify or else None."""
    with tempfile.TemporaryDirectory(prefix="after-sunset-") as folder:
        home = {"AFTER_SUNSET_HOME": folder}
        options = [f"--{name.replace('_', '-')}={value}" for name, value in batch._asdict().items()]
        games = json.loads(_python(_SIMULATE, [*options, f"--replays={folder}"], PLAYING | home))["games"]
        replays = [str(next(Path(folder).glob(f"*-{game['seed']}.json.gz"))) for game in games]
        elsewhere = VERIFYING | home | {"PYTHONHASHSEED": str(1 + batch.first_seed)}
        verdicts = map(json.loads, _python(_VERIFY, replays, elsewhere).splitlines())
    results = []
    for game, verdict in zip(games, verdicts, strict=True):
        holds = verdict["valid"] and all(verdict[name] == game[name] for name in ("outcome", "turns", "hash"))
        results.append((game["outcome"], None if holds else f"{batch}, seed {game['seed']}: {verdict}"))
    return results


def _python(code: str, arguments: list[str], environment: dict[str, str]) -> str:
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.check_output(command, cwd=ROOT, env=os.environ | environment, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=1, help="batches at once")
    arguments = parser.parse_args()
    work, outcomes, failures = batches(arguments.runs), Counter[str](), 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for batch, results in zip(work, pool.map(check, work), strict=True):
            outcomes.update(f"{batch.campaign} {outcome}" for outcome, _ in results)
            for failure in filter(None, (failure for _, failure in results)):
                failures += 1
                print(failure, file=sys.stderr)
            print(f"{outcomes.total():4} {batch.campaign} {batch.bot} {batch.difficulty}", flush=True)
    print(f"{outcomes.total() - failures} of {outcomes.total()} verified: {dict(sorted(outcomes.items()))}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
