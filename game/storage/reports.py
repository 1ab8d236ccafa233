"""Writes a bug report after an unexpected error."""

import platform
import traceback
from pathlib import Path

from game import __version__
from game.engine.codec import encode
from game.storage.compression import pack
from game.storage.files import write_atomically
from game.storage.recorder import Recorder
from game.storage.replay import SUFFIX
from game.storage.slot import fresh_name


def write_report(folder: Path, error: Exception, recorder: Recorder | None) -> Path:
    """Returns the report's own folder. Raises OSError."""
    report = folder / "reports" / fresh_name()
    lines = [f"After Sunset {__version__}, Python {platform.python_version()}, {platform.platform()}"]
    if recorder:
        write_atomically(report / f"replay{SUFFIX}", pack(recorder.last_good))
        lines.append(f"Up to the error: after-sunset pipe --load replay{SUFFIX}")
        if recorder.command_under_way:
            lines.append(f"The command that failed: {encode(recorder.command_under_way).decode()}")
    text = "\n".join([*lines, "", "".join(traceback.format_exception(error))])
    write_atomically(report / "report.txt", text.encode(errors="backslashreplace"))
    return report
