"""Gzips a save, and unpacks a stranger's within limits."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from game.content.files import MEGABYTE
from game.content.text import N_
from game.storage.errors import DamagedFile, Message, UnreadableFile, cause

LARGEST_TEXT = 100 * MEGABYTE
MOST_MEMBERS = 100_000

_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_WINDOW = 16 + zlib.MAX_WBITS
_BLOCK = 1 << 14  # Deflate expands about a thousandfold at most, which bounds one step's memory.


def pack(save: bytes) -> bytes:
    """Gzips a save's JSON. Its summary is a gzip member of its own, so that a list need read no further."""
    summary, first_key, rest = save.partition(b',"state":')
    members = (summary + first_key[:1], first_key[1:] + rest)
    return b"".join(gzip.compress(member, compresslevel=1, mtime=0) for member in members)


def unpack(path: Path, *, first_member: bool = False) -> bytes:
    """Returns the text of a file, gzipped or plain. Raises `UnreadableFile`."""
    try:
        with path.open("rb") as file:
            if file.peek(len(_GZIP_MAGIC)).startswith(_GZIP_MAGIC):
                blocks = _inflated(file, path, first_member)
            else:
                blocks = iter(lambda: file.read(_BLOCK), b"")
            text = bytearray()
            for block in blocks:
                text += block
                if len(text) > LARGEST_TEXT:
                    raise _too_large(path)
            return bytes(text)
    except zlib.error:
        raise DamagedFile(path, Message(N_("The file is damaged."))) from None
    except (OSError, ValueError) as error:
        raise UnreadableFile(
            path, Message(N_("The file cannot be read ({cause})."), cause=cause(error))
        ) from None


def _inflated(file: BinaryIO, path: Path, first_member: bool) -> Iterator[bytes]:
    # Not gzip.open: it would read empty members and padding for as long as the file has any.
    block, packed_size = file.read(_BLOCK), 0
    for _ in range(MOST_MEMBERS):
        member = zlib.decompressobj(_GZIP_WINDOW)
        while not member.eof:
            if not block:
                raise DamagedFile(path, Message(N_("The file is cut short.")))
            yield member.decompress(block)
            packed_size += len(block) - len(member.unused_data)
            if packed_size > LARGEST_TEXT:
                raise _too_large(path)
            block = member.unused_data or file.read(_BLOCK)
        if first_member or not block:
            return
    raise _too_large(path)


def _too_large(path: Path) -> DamagedFile:
    message = N_("The file is too large: the limit is {limit} MB, unpacked.")
    return DamagedFile(path, Message(message, limit=LARGEST_TEXT // MEGABYTE))
