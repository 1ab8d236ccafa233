"""`after-sunset pipe` answers each line of JSON with another."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from game.cli import status
from game.cli.campaigns import CAMPAIGNS
from game.cli.failures import print_error, report_bug
from game.cli.flags import add_language_option
from game.cli.options import (
    add_game_options,
    catalogue_of,
    given_game_options,
    library_for,
    mods_passed_over,
    setup_of,
)
from game.cli.pipe_protocol import LONGEST_LINE, PipeProtocol
from game.content.loader import load
from game.content.text import N_
from game.storage.errors import Message, UserError
from game.storage.loading import load_run
from game.storage.recorder import Recorder
from game.storage.replay import read_replay


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("pipe")
    add_game_options(parser)
    parser.add_argument("--load", type=Path, metavar="SAVE", help="continue a saved game")
    about = "with --load: take the run's mods as they are installed now, not as it keeps them"
    parser.add_argument("--update-mods", action="store_true", help=about)
    about = "with --load: go on without whatever the content no longer has"
    parser.add_argument("--drop-missing", action="store_true", help=about)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    recorder, changes = _loaded(arguments) if arguments.load else (_started(arguments), [])
    tr = catalogue_of(recorder.library, arguments.lang)
    for change in changes:
        print_error(change.worded(tr))
    for field in recorder.library.gone_fields:
        print_error(field.worded(tr))
    protocol = PipeProtocol(recorder, tr)
    try:
        _write_line(protocol.opening())
        for line in _lines(sys.stdin.buffer):
            _write_line(protocol.answer(line))
    except OSError:  # It comes from standard input or output, and is no fault of the game's.
        raise
    except Exception as error:
        print_error(report_bug(error, recorder, tr))
        return status.BUG
    return status.OK


def _started(arguments: Namespace) -> Recorder:
    setup, library = setup_of(arguments), load(arguments.mod)
    return Recorder(CAMPAIGNS[setup.campaign].start(library, setup), library)


def _loaded(arguments: Namespace) -> tuple[Recorder, list[Message]]:
    if given_game_options(arguments):
        raise UserError(Message(N_("A save has its own campaign, seed and difficulty: --load takes none.")))
    replay = read_replay(arguments.load)
    library = library_for(replay, arguments.mod, update=arguments.update_mods)
    loaded = load_run(arguments.load, replay, library, CAMPAIGNS)
    if loaded.missing and not arguments.drop_missing:
        offer = Message(N_("Add --drop-missing to go on in a copy without that. The save stays as it is."))
        raise UserError(*loaded.mod_changes, *loaded.missing, offer)
    changes = [*(loaded.mod_changes or loaded.rule_changes), *loaded.missing]
    return loaded.recorder, [*mods_passed_over(library, arguments.mod), *changes]


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yields each line. Of one that is too long, it keeps only enough to show that it is."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE + 1)
        yield line


def _write_line(reply: bytes) -> None:
    sys.stdout.buffer.write(reply + b"\n")
    sys.stdout.buffer.flush()
