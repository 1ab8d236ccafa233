"""Refreshes the replays and the catalogues of seeds in tests/replays/: `python -m tools.replays`.

They pin what each seed and command lead to under a rules version. If that has changed under a version in
`RELEASED`, this refuses, and changes nothing. `--unreleased` lets it, for a state of another shape.
"""

import argparse
import gzip
import sys
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from game.bots.registry import BOTS
from game.bots.simulator import play
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import Library, load
from game.engine.codec import decoder, encode
from game.engine.commands import Command, Refusal, Setup
from game.engine.run import PlayerApi, Run
from game.storage.errors import UserError
from game.storage.recorder import Recorder
from game.storage.replay import SUFFIX, read_replay
from game.storage.verification import verify

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "replays"

RELEASED = {"sunset": 1, "frost": 1}
"""These are the rules versions of the last release. A later one may still change."""

SEEDS = ("1", "2", "3", "K7QD-2MXF", "daily-2027-01-01", "Straße", "закат", "")
WHOLE_GAMES = (("1", "easy"), ("2", "normal"), ("закат", "hard"))
BOT = "careful"
REPLAY_COMMANDS = 25
"""A replay has a snapshot for each turn, so the stored one is short. Whole games are kept as commands."""


class Opening(Struct):
    seed: str
    difficulty: str
    hash: str


class WholeGame(Struct):
    """Its commands are kept, so that a change to a bot changes nothing here."""

    seed: str
    difficulty: str
    moves: list[tuple[Raw, str]]
    """Each command, and the hash after it."""


class Catalogue(Struct):
    rules_version: int
    openings: list[Opening]


def paths(folder: Path, name: str) -> tuple[Path, Path, Path]:
    """Of the catalogue, the whole games and the replay."""
    return folder / f"{name}-seeds.json", folder / f"{name}-games{SUFFIX}", folder / f"{name}-replay{SUFFIX}"


def stored_version(folder: Path, name: str) -> int | None:
    seeds = paths(folder, name)[0]
    return msgspec.json.decode(seeds.read_bytes(), type=Catalogue).rules_version if seeds.exists() else None


def whole_games(folder: Path, name: str) -> list[WholeGame]:
    return msgspec.json.decode(gzip.decompress(paths(folder, name)[1].read_bytes()), type=list[WholeGame])


def differences(folder: Path, name: str, library: Library) -> Iterator[str]:
    """Wherever today's rules lead somewhere else than the files say."""
    campaign, (seeds, _, replay) = CAMPAIGNS[name], paths(folder, name)
    for opening in msgspec.json.decode(seeds.read_bytes(), type=Catalogue).openings:
        if campaign.start(library, Setup(name, opening.seed, opening.difficulty)).hash != opening.hash:
            yield f"seed {opening.seed!r} on {opening.difficulty} starts otherwise"
    for game in whole_games(folder, name):
        run = campaign.start(library, Setup(name, game.seed, game.difficulty))
        if number := next((at for at, move in enumerate(game.moves, 1) if not _holds(run, *move)), None):
            yield f"seed {game.seed!r} on {game.difficulty} differs at command {number}"
    try:
        verify(read_replay(replay), library, campaign)
    except UserError as error:
        yield f"{replay.name}: {error}"


def _holds(run: Run[Any, Any], command: Raw, expected: str) -> bool:
    try:
        reply = run.do(decoder(Command, type(run.game))(command))
    except msgspec.DecodeError:
        return False
    return not isinstance(reply, Refusal) and run.hash == expected


def write(folder: Path, name: str, library: Library) -> None:
    campaign, (seeds, games, replay) = CAMPAIGNS[name], paths(folder, name)
    folder.mkdir(exist_ok=True)
    openings = [
        Opening(seed, difficulty, campaign.start(library, Setup(name, seed, difficulty)).hash)
        for seed in SEEDS
        for difficulty in library.tables[name]["difficulties"]
    ]
    rows = b",\n  ".join(map(encode, openings))
    seeds.write_bytes(b'{"rules_version":%d,"openings":[\n  %s\n]}\n' % (campaign.game.rules_version, rows))
    whole = []
    for seed, difficulty in WHOLE_GAMES:
        journal = _played(Setup(name, seed, difficulty), library).journal
        assert journal
        whole.append(
            WholeGame(seed, difficulty, [(Raw(encode(it.command)), it.hash) for it in journal.moves])
        )
    games.write_bytes(gzip.compress(encode(whole), mtime=0))
    Recorder(_played(Setup(name, SEEDS[0]), library, REPLAY_COMMANDS), library).write(replay)


def _played(setup: Setup, library: Library, commands: int | None = None) -> Run[Any, Any]:
    run = CAMPAIGNS[setup.campaign].start(library, setup)
    for _ in islice(play(run, BOTS[setup.campaign][BOT](PlayerApi(run), setup.seed)), commands):
        pass
    return run


def refresh(folder: Path, library: Library, names: Collection[str], *, unreleased: bool) -> list[str]:
    """Returns its objections. If it has any, it has written nothing."""
    objections = []
    for name in names:
        then, now = stored_version(folder, name), CAMPAIGNS[name].game.rules_version
        if unreleased or then is None or then < now or now > RELEASED[name]:
            continue
        found = islice(differences(folder, name, library), 3)
        objections += [f"{name}, rules version {now}: {difference}" for difference in found]
    if not objections:
        for name in names:
            write(folder, name, library)
    return objections


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--unreleased", action="store_true", help="the rules are the same, and only the format is new"
    )
    parser.add_argument("--campaign", choices=list(CAMPAIGNS), help="default: all")
    arguments = parser.parse_args()
    names = [arguments.campaign] if arguments.campaign else list(CAMPAIGNS)
    if objections := refresh(FOLDER, load(), names, unreleased=arguments.unreleased):
        advice = "Nothing was written. Raise `rules_version` in the campaign's campaign.py."
        print(*objections, advice, sep="\n", file=sys.stderr)
        return 1
    print(*(path.name for name in names for path in paths(FOLDER, name)), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
