"""`after-sunset new-mod` writes a small working mod to start from."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from game.cli import status
from game.cli.flags import add_language_option
from game.cli.options import catalogue_of
from game.content.errors.problems import printable
from game.content.loader import load
from game.content.mods import MAX_NAME_LENGTH
from game.content.text import N_
from game.paths import ASSETS, EXAMPLE_MODS, player_folder
from game.storage.errors import Message, UserError, cause
from game.storage.installed_mods import FOLDER


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("new-mod")
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder; it names the mod")
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    folder, tr = arguments.folder, catalogue_of(load(), arguments.lang)
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            message = N_("{path} is already there, and was left as it is. Name a new folder.")
            raise UserError(Message(message, path=str(folder)))
        for name, text in _files(folder.resolve().name).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        message = N_("A mod cannot be written in {path}: {cause}")
        raise UserError(Message(message, path=str(folder), cause=cause(error))) from None
    shown = f'"{folder}"' if " " in str(folder) else folder
    print(tr("The mod is written. Edit {file}, and then:", file=folder / "content.toml"))
    print(f"  after-sunset check --mod {shown}\n  after-sunset play --mod {shown} --developer --windowed")
    print(tr("The Mods screen lists those in {folder}", folder=player_folder() / FOLDER))
    print(tr("The game's own files, to copy from, are in {folder}", folder=ASSETS))
    print(tr("Example mods are in {folder}", folder=EXAMPLE_MODS))
    return status.OK


def _files(name: str) -> dict[str, str]:
    quoted = json.dumps(printable(name)[:MAX_NAME_LENGTH], ensure_ascii=False)  # TOML quotes as JSON does.
    files = {path.stem: path.read_text("utf-8") for path in sorted((ASSETS / "starter").glob("*.in"))}
    files["mod.toml"] = files["mod.toml"].replace("NAME", quoted)
    return files | {f"schemas/{it.name}": it.read_text("utf-8") for it in (ASSETS / "schemas").glob("*.json")}
