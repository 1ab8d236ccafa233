"""Writes the player's files, and sets damaged ones aside, without ever losing one."""

import contextlib
import errno
import itertools
import os
import tempfile
import time
from pathlib import Path

_RETRY_PAUSES = (0.01, 0.05, 0.2)
_DRAFT = ".tmp"


def write_atomically(path: Path, data: bytes, durable: bool = True) -> None:
    """Leaves the old file or the new one, whenever the process dies. Raises OSError.

    A `durable` write outlasts a power cut as well, and waits for the disk to say so.
    """
    if path.exists() and not path.is_file():  # Renaming over a device would replace the device.
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    # A name of its own, so that two copies of the game never write into one draft.
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=_draft_prefix(path), suffix=_DRAFT)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def discard_drafts(path: Path) -> None:
    """Removes what a killed process left of its writes to a file. Nobody may be writing it now."""
    for draft in files_in(path.parent, _DRAFT):
        if draft.name.startswith(_draft_prefix(path)):
            draft.unlink(missing_ok=True)


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Returns the files in order of name. A folder that is not there, or cannot be read, has none."""
    try:
        paths = [path for path in folder.iterdir() if path.name.endswith(suffix) and path.is_file()]
    except OSError:
        return []
    return sorted(path for path in paths if not path.name.startswith("._"))  # macOS leaves those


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


def _draft_prefix(path: Path) -> str:
    return f".{path.name[:40]}."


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
