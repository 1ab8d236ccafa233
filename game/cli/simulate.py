"""`after-sunset simulate` has a bot play many seeds, with no window."""

import json
from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from tqdm import tqdm

from game.bots.registry import BOTS, METRICS
from game.bots.report import summary, table
from game.bots.simulator import Result
from game.cli import status
from game.cli.campaigns import CAMPAIGNS
from game.cli.options import add_game_options, setup_of
from game.cli.simulation_jobs import SimulationJob, library_with, play_all
from game.content.errors.problems import unknown
from game.content.text import N_
from game.engine.commands import canonical_seed
from game.storage.errors import Message, UserError


def _positive(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or not int(text):
        raise ArgumentTypeError("expected a whole number, 1 or more")
    return int(text)


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("simulate")
    add_game_options(parser)
    names = ", ".join(dict.fromkeys(name for bots in BOTS.values() for name in bots))
    parser.add_argument("--bot", required=True, metavar="NAME", help=names)
    parser.add_argument("--games", type=_positive, default=1, metavar="N", help="default: 1")
    parser.add_argument("--first-seed", type=int, metavar="N", help="plays seeds N, N+1, ...; default: 1")
    parser.add_argument("--jobs", type=_positive, default=1, metavar="N", help="processes; default: 1")
    parser.add_argument("--without", metavar="MECHANISM", help="something that `careful` must not use")
    parser.add_argument("--replays", type=Path, metavar="DIR", help="write each game's replay here")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print each game as JSON, not the table")
    output.add_argument("--compare", action="store_true", help="play the seeds without the mods as well")


def run(arguments: Namespace) -> int:
    setup = setup_of(arguments)
    job = SimulationJob(
        setup,
        tuple(arguments.mod),
        arguments.bot,
        arguments.without,
        arguments.replays,
    )
    CAMPAIGNS[setup.campaign].start(library_with(job.mods), setup)
    _require(N_("There is no such bot."), job.bot, BOTS[setup.campaign])
    if job.without is not None:
        _require(
            N_("This bot cannot do without that."), job.without, BOTS[setup.campaign][job.bot].mechanisms
        )
    seeds = _seeds(arguments)

    def games(job: SimulationJob) -> list[Result]:
        played = play_all(job, seeds, min(arguments.jobs, len(seeds)))
        return list(tqdm(played, total=len(seeds), unit="game", disable=None, leave=False))

    def report(games: list[Result]) -> str:
        return table([*summary(games), *METRICS[setup.campaign].rows(games)])

    if arguments.json:
        print(json.dumps({"games": games(job)}, ensure_ascii=False))
    elif arguments.compare:
        CAMPAIGNS[setup.campaign].start(library_with(()), setup)
        print(f"Without the mods\n{report(games(replace(job, mods=(), replays=None)))}\n")
        print(f"With them\n{report(games(job))}")
    else:
        print(report(games(job)))
    return status.OK


def _require(complaint: str, name: str, known: Iterable[str]) -> None:
    if name not in known:
        hint = unknown((), name, known)
        raise UserError(Message(complaint), Message(hint.message, **hint.values))


def _seeds(arguments: Namespace) -> list[str]:
    first, seed = arguments.first_seed, arguments.seed
    if seed is not None:
        number = canonical_seed(seed)
        if first is None and arguments.games == 1:
            return [seed]
        if first is not None or not (number.isdecimal() and len(number) < 100):
            raise UserError(
                Message(N_("A text seed is one game. For more, give --first-seed and no --seed."))
            )
        first = int(number)
    first = 1 if first is None else first
    return [str(number) for number in range(first, first + arguments.games)]
