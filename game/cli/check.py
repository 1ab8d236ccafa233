"""`after-sunset check` validates the content, with any mods laid over it."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.cli import status
from game.cli.failures import list_faults
from game.cli.flags import add_language_option, add_mod_option
from game.cli.options import catalogue_of, require_mods
from game.cli.sections import SECTIONS
from game.content.errors.faults import ContentError, Fault
from game.content.loader import load
from game.content.mods import Mod
from game.content.text import Catalogue


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("check")
    parser.add_argument("mods", nargs="*", type=Path, metavar="DIR", help="the same as --mod")
    add_mod_option(parser)
    parser.add_argument("--dump", action="store_true", help="print the merged content as JSON")
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    require_mods(mods := [*arguments.mods, *arguments.mod])
    tr = Catalogue()
    try:
        if arguments.lang is not None:
            tr = catalogue_of(load(), arguments.lang)
        library = load(mods, sections=SECTIONS)
        for language in library.languages:
            library.catalogue(language)
    except ContentError as error:
        list_faults(error, tr)
        print(tr("{count} {count:fault|faults} found.", count=len(error.faults)), file=sys.stderr)
        return status.FAULT_FOUND
    warnings = [*library.gone_fields, *(warning for mod in library.mods for warning in _warnings(mod))]
    for warning in [*library.conflicts, *warnings]:
        print(warning.worded(tr), file=sys.stderr)
    if arguments.dump:
        print(json.dumps(library.tables, ensure_ascii=False, indent=2, default=str))
    elif warnings:
        print(tr("It loads, with {count} {count:warning|warnings}.", count=len(warnings)))
    else:
        print(tr("No faults found."))
    return status.OK


def _warnings(mod: Mod) -> Iterator[Fault]:
    """Lists what a mod can be played with, although its author would not want it."""
    from game.ui.font_coverage import missing_letter_warnings  # Only a mod needs the font to be read.

    for translation in mod.translations:
        yield from translation.warnings
    yield from missing_letter_warnings(mod)
