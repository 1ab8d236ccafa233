"""Runs the command line. Each subcommand is a file with `add_parser(subparsers)` and `run(arguments)`."""

import contextlib
import io
import os
import sys
from collections.abc import Sequence

from game.cli import status


def main(argv: Sequence[str] | None = None) -> int:
    _use_utf8()
    _skip_absent_wayland()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Or it searches every installed package for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Or numpy starts a thread a core, and needs none.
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


def _use_utf8() -> None:
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # Closed by the caller, or there is no console.
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding="utf-8", errors="backslashreplace"))
        elif name != "stdin" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _skip_absent_wayland() -> None:
    """Keeps SDL from trying Wayland, which would print errors. SDL reads this as tcod is imported."""
    signs = ("XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "SDL_VIDEO_DRIVER", "SDL_VIDEODRIVER")
    if sys.platform == "linux" and not any(map(os.environ.get, signs)):
        os.environ["SDL_VIDEO_DRIVER"] = "x11,kmsdrm"


def _drop_output() -> None:
    """Discards the output, which Python would otherwise try to flush once more as it exits."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
