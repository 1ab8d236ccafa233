"""Writes the file that a command's `-o` names."""

from itertools import count
from pathlib import Path

from game.content.text import N_
from game.storage.errors import Message, UnreadableFile, cause
from game.storage.files import write_atomically


def write_file(path: Path, data: bytes, *, keep_old: bool = False) -> None:
    """With `keep_old`, a different file that is there is first copied to `NAME.old-1`. Raises `UserError`."""
    try:
        if keep_old and path.is_file() and (old := path.read_bytes()) != data:
            copies = (path.with_name(f"{path.name}.old-{number}") for number in count(1))
            write_atomically(next(copy for copy in copies if not copy.exists()), old)
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        message = Message(N_("The file cannot be written ({cause})."), cause=cause(error))
        raise UnreadableFile(path, message) from None
