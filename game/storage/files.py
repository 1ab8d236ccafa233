"""Writing and retiring the player's files without ever losing one."""

import contextlib
import itertools
import os
import tempfile
import time
from pathlib import Path

_RETRY_PAUSES = (0.01, 0.05, 0.2)


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, whenever the process dies. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A name of its own, so that two copies of the game never write into one draft.
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name[:40]}.", suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def set_aside(path: Path) -> Path:
    """Moves a damaged file to a name that nothing else has, and returns that. Raises OSError."""
    for number in itertools.count(1):
        aside = path.with_name(f"{path.name}.damaged-{number}")
        with contextlib.suppress(FileExistsError):
            aside.touch(exist_ok=False)  # claims the name against another copy of the game
            break
    try:
        _replace(path, aside)
    except OSError:
        aside.unlink()
        raise
    return aside


def _replace(source: Path, target: Path) -> None:
    # Windows refuses for as long as a reader or a virus scanner has either file open.
    for pause in _RETRY_PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)
