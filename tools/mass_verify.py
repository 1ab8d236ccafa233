"""Has bots play many runs, and verifies each in another process: `python -m tools.mass_verify --runs 500`.

The two processes differ in hash seed and in locale. The runs are shared among every campaign, bot and
difficulty, and each batch's replays are deleted once they have been verified.
With `--codes` the batches also go through the starts and the cities, and each run is verified from its
run code alone, quoted as in a forum.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, groupby
from math import lcm
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

from game.bots.registry import BOTS
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.storage.variants import choices_of

ROOT = Path(__file__).resolve().parent.parent
DIFFICULTIES = ("normal", "easy", "hard")
LARGEST_BATCH = 10
LARGEST_CODE_BATCH = 2  # Small batches reach more pairs of a start and a city.
LONGEST_CODE = 8000

PLAYING = {"PYTHONHASHSEED": "1", "LC_ALL": "C.UTF-8", "TZ": "UTC0"}
# An ASCII locale, which Python is told not to mend.
VERIFYING = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "TZ": "JST-9"}

_SIMULATE = "import sys; from game.cli import main; sys.exit(main(['simulate', '--json', *sys.argv[1:]]))"
_SHARE = "import sys; from game.cli import main; [main(['share', f, '-o', f + '.txt']) for f in sys.argv[1:]]"
_VERIFY = "import sys; from game.cli import main; [main(['verify', '--json', it]) for it in sys.argv[1:]]"


class Batch(NamedTuple):
    campaign: str
    bot: str
    difficulty: str
    first_seed: int
    games: int
    start: str | None = None
    city: str | None = None


class Result(NamedTuple):
    outcome: str
    failure: str | None
    code_length: int


def batches(runs: int, largest: int = LARGEST_BATCH) -> list[Batch]:
    found = []
    for index, campaign in enumerate(CAMPAIGNS):
        share = len(range(index, runs, len(CAMPAIGNS)))
        size = max(1, min(largest, share // len(BOTS[campaign])))
        for number, (first, bot) in enumerate(zip(range(0, share, size), cycle(BOTS[campaign]))):
            difficulty = DIFFICULTIES[(number + number // len(BOTS[campaign])) % len(DIFFICULTIES)]
            found.append(Batch(campaign, bot, difficulty, first + 1, min(size, share - first)))
    return found


def across_variants(work: list[Batch]) -> list[Batch]:
    """Gives each batch the next start and the next city, so that in time every pair comes up."""
    tables, varied = load().tables, []
    for campaign, group in groupby(work, lambda batch: batch.campaign):
        starts, cities = (choices_of(tables[campaign], choice) for choice in ("start", "city"))
        for number, batch in enumerate(group):
            city = number + number // lcm(len(starts), len(cities))
            varied.append(batch._replace(start=starts[number % len(starts)], city=cities[city % len(cities)]))
    return varied


def check(batch: Batch, *, codes: bool = False) -> list[Result]:
    with tempfile.TemporaryDirectory(prefix="after-sunset-") as folder:
        home = {"AFTER_SUNSET_HOME": folder}
        options = [f"--{name.replace('_', '-')}={value}" for name, value in batch._asdict().items() if value]
        games = json.loads(_python(_SIMULATE, [*options, f"--replays={folder}"], PLAYING | home))["games"]
        files = [str(next(Path(folder).glob(f"*-{game['seed']}.json.gz"))) for game in games]
        lengths = [0] * len(files)
        if codes:
            _python(_SHARE, files, PLAYING | home)
            files = [f"{file}.txt" for file in files]
            lengths = [_quote(Path(file)) for file in files]
        elsewhere = VERIFYING | home | {"PYTHONHASHSEED": str(1 + batch.first_seed)}
        verdicts = map(json.loads, _python(_VERIFY, files, elsewhere).splitlines())
    results = []
    for game, verdict, length in zip(games, verdicts, lengths, strict=True):
        holds = verdict["valid"] and all(verdict[name] == game[name] for name in ("outcome", "turns", "hash"))
        fault = verdict if not holds else f"its code has {length} characters" * (length >= LONGEST_CODE)
        results.append(
            Result(game["outcome"], f"{batch}, seed {game['seed']}: {fault}" if fault else None, length)
        )
    return results


def _quote(path: Path) -> int:
    """Wraps a file's code anew inside a quoted post, and returns its length. A missing one has none."""
    code = path.read_text("utf-8") if path.exists() else ""
    quoted = fill("".join(code.split()), 60, initial_indent="> ", subsequent_indent="> ")
    path.write_text(f"My run:\n{quoted}\nWell played.\n", "utf-8")
    return len(code)


def _python(code: str, arguments: list[str], environment: dict[str, str]) -> str:
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.check_output(command, cwd=ROOT, env=os.environ | environment, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=1, help="batches at once")
    parser.add_argument("--codes", action="store_true", help="across starts and cities, from run codes")
    arguments = parser.parse_args()
    runs, codes = arguments.runs, arguments.codes
    work = across_variants(batches(runs, LARGEST_CODE_BATCH)) if codes else batches(runs)
    outcomes, failures, longest = Counter[str](), 0, 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for batch, results in zip(work, pool.map(partial(check, codes=codes), work), strict=True):
            outcomes.update(f"{batch.campaign} {each.outcome}" for each in results)
            longest = max(longest, *(each.code_length for each in results))
            for failure in filter(None, (each.failure for each in results)):
                failures += 1
                print(failure, file=sys.stderr)
            played = filter(None, (batch.campaign, batch.bot, batch.difficulty, batch.start, batch.city))
            print(f"{outcomes.total():4}", *played, flush=True)
    print(f"{outcomes.total() - failures} of {outcomes.total()} verified: {dict(sorted(outcomes.items()))}")
    if codes:
        print(f"The longest code has {longest} characters.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
