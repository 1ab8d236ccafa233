"""`after-sunset splits` prints or writes a run as LiveSplit's `.lss`."""

from argparse import Namespace
from typing import Any

from game.cli import status
from game.cli.flags import add_language_option, add_mod_option, add_output_option, add_replay_argument
from game.cli.options import catalogue_of, library_for, open_replay, write_output
from game.speedrun.lss import lss_of
from game.storage.hidden_seed import seed_is_hidden


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("splits")
    add_replay_argument(parser)
    add_output_option(parser)
    add_mod_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    replay = open_replay(arguments.replay, arguments.mod)
    library = library_for(replay, arguments.mod)
    tr, hidden = catalogue_of(library, arguments.lang), seed_is_hidden(replay, arguments.replay)
    write_output(arguments, lss_of(tr, library, replay, with_seed=not hidden))
    return status.OK
