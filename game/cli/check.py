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
from game.content.errors.faults import ContentError, Fault, collect_faults
from game.content.errors.problems import Problem
from game.content.loader import Library, load
from game.content.media_use import unused_file_warnings
from game.content.mods import Mod
from game.content.text import N_, Catalogue
from game.content.translation.languages import ENGLISH
from game.content.translation.template import game_and_mod_strings, is_translated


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
        _decode_sounds(library)
    except ContentError as error:
        list_faults(error, tr)
        print(tr("{count} {count:fault|faults} found.", count=len(error.faults)), file=sys.stderr)
        return status.FAULT_FOUND
    warnings = [*library.gone_fields, *unused_file_warnings(library)]
    warnings += [warning for section in SECTIONS.items() for warning in library.loose_ends(*section)]
    warnings += [warning for mod in library.mods for warning in _warnings(mod, library)]
    for warning in [*library.conflicts, *warnings]:
        print(warning.worded(tr), file=sys.stderr)
    for key, names in library.left_out().items():
        message = N_("The game's own entries that cannot be used with these mods are left out: {names}.")
        print(Fault("", None, Problem(key, message, names=tuple(names))).worded(tr), file=sys.stderr)
    if arguments.dump:
        print(json.dumps(library.tables, ensure_ascii=False, indent=2, default=str))
        return status.OK
    for line in _translated(library, tr):
        print(line, file=sys.stderr)
    if warnings:
        print(tr("It loads, with {count} {count:warning|warnings}.", count=len(warnings)))
    else:
        print(tr("No faults found."))
    return status.OK


def _decode_sounds(library: Library) -> None:
    """Finds damage past a sound's header, which loading is too hurried to look for."""
    faults: list[Fault] = []
    for (section, _, _), file in library.media.items():
        if section in ("sounds", "music"):
            with collect_faults(faults):
                file.samples()
    if faults:
        raise ContentError(faults)


def _translated(library: Library, tr: Catalogue) -> Iterator[str]:
    """Says how much is translated into each language that a mod has, and into that of `--lang`."""
    languages = dict.fromkeys([*library.translations.modded_languages, tr.language])
    languages.pop(ENGLISH, None)
    own, added = game_and_mod_strings(library, SECTIONS) if languages else ([], [])
    messages = (
        (own, N_("{language}: {done} of the game's {count} texts are translated ({percent}%).")),
        (added, N_("{language}: {done} of the mods' {count} texts are translated ({percent}%).")),
    )
    for language in languages:
        catalogue = library.catalogue(language)
        for found, message in messages:
            if count := len(found):
                done = sum(is_translated(words, catalogue) for words in found)
                yield tr(message, language=language, done=done, count=count, percent=100 * done // count)


def _warnings(mod: Mod, library: Library) -> Iterator[Fault]:
    """Lists what a mod can be played with, although its author would not want it."""
    from game.ui.font_coverage import missing_letter_warnings  # Only a mod needs the font to be read.

    for translation in mod.translations:
        yield from translation.warnings
    yield from missing_letter_warnings(mod, library.fonts)
