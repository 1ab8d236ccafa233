"""`after-sunset pipe`: a line of JSON in, a line of JSON out."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from game.cli import status
from game.cli.campaigns import CAMPAIGNS
from game.cli.failures import complain, reported
from game.cli.flags import add_language_option
from game.cli.options import add_game_options, catalogue_of, library_for, setup_of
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
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    recorder, changes = _loaded(arguments) if arguments.load else (_started(arguments), [])
    tr = catalogue_of(recorder.library, arguments.lang)
    for change in changes:
        complain(change.worded(tr))
    protocol = PipeProtocol(recorder, tr)
    try:
        _say(protocol.opening())
        for line in _lines(sys.stdin.buffer):
            _say(protocol.answer(line))
    except OSError:  # Of standard input or output, and no fault of the game's.
        raise
    except Exception as error:
        complain(reported(error, recorder, tr))
        return status.BUG
    return status.OK


def _started(arguments: Namespace) -> Recorder:
    setup, library = setup_of(arguments), load(arguments.mod)
    return Recorder(CAMPAIGNS[setup.campaign].start(library, setup), library)


def _loaded(arguments: Namespace) -> tuple[Recorder, list[Message]]:
    if (arguments.campaign, arguments.seed, arguments.difficulty) != (None, None, None):
        raise UserError(Message(N_("A save has its own campaign, seed and difficulty: --load takes none.")))
    replay = read_replay(arguments.load)
    loaded = load_run(arguments.load, replay, library_for(replay, arguments.mod), CAMPAIGNS)
    return loaded.recorder, loaded.changes


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only enough to show that it is."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE + 1)
        yield line


def _say(reply: bytes) -> None:
    sys.stdout.buffer.write(reply + b"\n")
    sys.stdout.buffer.flush()
