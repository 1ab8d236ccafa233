"""The command line: one file a subcommand, each with `add_parser(subparsers)` and `run(arguments)`."""

import contextlib
import io
import os
import sys
from collections.abc import Sequence

from game.cli import status


def main(argv: Sequence[str] | None = None) -> int:
    _speak_utf8()
    try:
        from game.cli.dispatch import dispatch  # In here, so that Ctrl+C is quiet from the first moment.

        result = dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return status.INTERRUPTED
    except OSError as error:  # All but the failures of standard output have been worded by now.
        _drop_output()
        if isinstance(error, BrokenPipeError):
            return status.BROKEN_PIPE
        print(f"after-sunset: {error}", file=sys.stderr)
        return status.REFUSED
    return result


def _speak_utf8() -> None:
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # Closed by the caller, or there is no console.
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding="utf-8", errors="backslashreplace"))
        elif name != "stdin" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _drop_output() -> None:
    """Or Python would try to flush it once more as it exits, and complain."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
