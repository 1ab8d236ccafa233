"""Turns whatever goes wrong into a message on standard error and an exit status."""

import contextlib
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.cli import status
from game.content.errors.faults import ContentError
from game.content.loader import load
from game.content.text import Catalogue
from game.paths import player_folder
from game.storage.errors import UserError
from game.storage.recorder import Recorder
from game.storage.reports import write_report


def run_reporting_errors(run: Callable[[Namespace], int], arguments: Namespace) -> int:
    try:
        return run(arguments)
    except UserError as error:
        print_error(error.worded(_catalogue(arguments)))
    except ContentError as error:
        list_faults(error, _catalogue(arguments))
    except OSError:
        raise
    except Exception as error:
        print_error(report_bug(error, None, _catalogue(arguments)))
        return status.BUG
    return status.REFUSED


def print_error(message: str) -> None:
    print(f"after-sunset: {message}", file=sys.stderr)


def list_faults(error: ContentError, tr: Catalogue) -> None:
    for fault in error.faults:
        print(fault.worded(tr), file=sys.stderr)


def report_bug(error: Exception, recorder: Recorder | None, tr: Catalogue, *, saved: bool = False) -> str:
    """Writes a report of an unexpected error. Returns what to tell the player."""
    sentences = [tr("Something went wrong.")]
    if saved:
        sentences.append(tr("The last good save is kept."))
    for folder in (player_folder, lambda: Path(tempfile.mkdtemp(prefix="after-sunset-"))):
        with contextlib.suppress(OSError):
            sentences.append(tr("A report is in {folder}", folder=write_report(folder(), error, recorder)))
            break
    return " ".join(sentences)


def _catalogue(arguments: Namespace) -> Catalogue:
    with contextlib.suppress(ContentError):
        if arguments.lang:
            return load().catalogue(arguments.lang)
    return Catalogue()
