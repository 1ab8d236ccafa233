"""`after-sunset words` prints a .po template for a translator."""

from argparse import Namespace
from typing import Any

from game.cli import status
from game.cli.flags import add_language_option, add_mod_option, add_output_option
from game.cli.options import require_mods
from game.cli.output import write_file
from game.cli.sections import SECTIONS
from game.content.loader import load
from game.content.text import N_
from game.content.translation.languages import base_language, is_main_variety, parse_code
from game.content.translation.template import game_and_mod_strings, template
from game.storage.errors import Message, UserError


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("words")
    parser.add_argument("language", metavar="LANG", help="a code, such as de or pt_BR")
    add_mod_option(parser)
    parser.add_argument("--only-mods", action="store_true", help="leave out the game's own texts")
    add_output_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    require_mods(arguments.mod)
    if not (language := parse_code(arguments.language)):
        message = N_("No language has the code `{code}`. A code is like de or pt_BR.")
        raise UserError(Message(message, code=arguments.language))
    library = load(arguments.mod, sections=SECTIONS)
    if language not in library.languages and is_main_variety(language):
        language = base_language(language)
    own, added = game_and_mod_strings(library, SECTIONS)
    text = template(library, language, added if arguments.only_mods else [*added, *own])
    if path := arguments.output:
        # The file may hold a translator's work that the template lacks, such as fuzzy entries.
        write_file(path, text.encode(), keep_old=True)
    else:
        print(text, end="")
    return status.OK
