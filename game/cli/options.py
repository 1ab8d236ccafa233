"""Reads the options that choose a game: a setup, a replay, mods and a language."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.cli.campaigns import CAMPAIGNS
from game.cli.flags import add_mod_option
from game.cli.output import write_file
from game.content.errors.problems import unknown
from game.content.loader import Library, load
from game.content.mods import open_mod
from game.content.text import N_, Catalogue
from game.engine.commands import Setup
from game.paths import player_folder
from game.speedrun.sharing import replay_of
from game.storage.errors import Message, UserError
from game.storage.installed_mods import InstalledMods, newest_named
from game.storage.loading import require_campaign
from game.storage.replay import Replay
from game.storage.run_code import RunCode, read_run
from game.storage.run_mods import mods_of
from game.storage.seeds import check_seed, random_seed


def add_game_options(parser: ArgumentParser) -> None:
    """Adds the options of a new game. Those not given are None, and `setup_of` fills them in."""
    default = next(iter(CAMPAIGNS))
    parser.add_argument("--campaign", choices=list(CAMPAIGNS), help=f"default: {default}")
    parser.add_argument("--seed", type=_text, metavar="TEXT", help="any text; letter case does not matter")
    parser.add_argument("--difficulty", metavar="easy|normal|hard", help="default: normal")
    parser.add_argument("--start", metavar="ID|random", help="who sets out; in the Frost, a backstory")
    parser.add_argument("--city", metavar="ID|random", help="default: the river town")
    parser.add_argument("--omen", metavar="ID|random", help="a rule for the whole run; default: none")
    parser.add_argument("--level", type=int, metavar="0..10", help="hardships on top of the difficulty")
    add_mod_option(parser)


def setup_of(arguments: Namespace) -> Setup:
    """Raises `UserError` for a seed that cannot be used."""
    seed = random_seed() if arguments.seed is None else arguments.seed
    check_seed(seed)
    return replace(Setup(next(iter(CAMPAIGNS)), seed), **given_game_options(arguments))


def given_game_options(arguments: Namespace) -> dict[str, Any]:
    names = ("campaign", "seed", "difficulty", "start", "city", "omen", "level")
    return {name: value for name in names if (value := getattr(arguments, name)) is not None}


def open_run(path: Path) -> Replay | RunCode:
    """Raises `UnreadableFile`, also if this release lacks its campaign."""
    run = read_run(path)
    require_campaign(path, run, CAMPAIGNS)
    return run


def open_replay(path: Path, mods: Sequence[Path]) -> Replay:
    """Plays a run code again, with its mods as they are installed or given. Raises `UserError`."""
    run = open_run(path)
    return run if isinstance(run, Replay) else replay_of(run, library_for(run, mods), CAMPAIGNS[run.campaign])


def write_output(arguments: Namespace, text: str) -> None:
    """Prints what was made of a replay, or writes it to the file of `-o`."""
    if (path := arguments.output) is None:
        print(text)
        return
    if os.path.exists(path) and path.samefile(arguments.replay):  # noqa: PTH110 - it never raises
        raise UserError(Message(N_("That would write over the replay itself.")))
    write_file(path, f"{text}\n".encode())


def require_mods(paths: Sequence[Path]) -> None:
    for path in paths:
        if not path.exists():
            raise UserError(Message(N_("There is no mod at {path}."), path=str(path)))


def library_for(replay: Replay | RunCode, given: Sequence[Path], *, update: bool = False) -> Library:
    """Loads a run's own mods, and any others that are given. To `update` takes the installed versions."""
    require_mods(given)
    installed = InstalledMods(player_folder(), {}, given)
    found = installed.every_version() if replay.mods or given else []
    chosen = {mod.name: mod for mod in found if mod.path in installed.given}
    own = mods_of(replay, replay.mod_files, found)
    if update:
        listed = installed.listed()
        own = [chosen.get(mod.name) or newest_named(listed, mod.name) or mod for mod in own]
    return load(list((chosen | {mod.name: mod for mod in own}).values()))


def mods_passed_over(library: Library, given: Sequence[Path]) -> list[Message]:
    """Tells of each given mod in whose place the run's own copy is used."""
    used = {mod.name: mod.files for mod in library.mods}
    message = N_("The mod {name} differs from the run's own copy, which is used.")
    return [
        Message(message, name=mod.name) for mod in map(open_mod, given) if used.get(mod.name) != mod.files
    ]


def catalogue_of(library: Library, lang: str | None) -> Catalogue:
    if lang is None:
        return Catalogue()
    if lang not in library.languages:
        hint = unknown((), lang, library.languages)
        raise UserError(Message(N_("There is no such language.")), Message(hint.message, **hint.values))
    return library.catalogue(lang)


def _text(argument: str) -> str:
    """In an ASCII locale, Python leaves the other bytes of an argument undecoded. They are UTF-8."""
    try:
        argument.encode()
    except UnicodeEncodeError:
        return os.fsencode(argument).decode(errors="surrogateescape")
    return argument
