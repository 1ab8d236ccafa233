"""Gzip in pieces. Members laid end to end are one gzip file, so what is packed once is never packed again."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from game.content.files import MEGABYTE
from game.content.text import N_
from game.storage.errors import DamagedFile, Message, UnreadableFile, cause

LARGEST_TEXT = 100 * MEGABYTE
MOST_PIECES = 100_000

_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_WINDOW = 16 + zlib.MAX_WBITS
_BLOCK = 1 << 14  # Deflate expands about a thousandfold at most, which bounds one step's memory.


class Piece:
    """A stretch of text. It is packed when first written, which is on the writer's thread."""

    def __init__(self, *parts: bytes) -> None:
        self._parts = parts

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(b"".join(self._parts), compresslevel=3, mtime=0)


def members(pieces: Iterable[Piece]) -> list[bytes]:
    """A thread writes these as they are: joined, they would leave it holding a few files' worth of memory."""
    return [piece.packed for piece in pieces]


def pack(pieces: Iterable[Piece]) -> bytes:
    return b"".join(members(pieces))


def unpack(path: Path, *, first_piece: bool = False) -> bytes:
    """The text of a file, gzipped or plain. Raises `UnreadableFile`."""
    try:
        with path.open("rb") as file:
            if file.peek(len(_GZIP_MAGIC)).startswith(_GZIP_MAGIC):
                blocks = _inflated(file, path, first_piece)
            else:
                blocks = iter(lambda: file.read(_BLOCK), b"")
            text = bytearray()
            for block in blocks:
                text += block
                if len(text) > LARGEST_TEXT:
                    raise _too_large(path)
            return bytes(text)
    except zlib.error as error:
        raise DamagedFile(path, Message(N_("The file is damaged ({cause})."), cause=str(error))) from None
    except (OSError, ValueError) as error:
        raise UnreadableFile(
            path, Message(N_("The file cannot be read ({cause})."), cause=cause(error))
        ) from None


def _inflated(file: BinaryIO, path: Path, first_piece: bool) -> Iterator[bytes]:
    # Not gzip.open: it would read empty members and padding for as long as the file has any.
    block, packed_size = file.read(_BLOCK), 0
    for _ in range(MOST_PIECES):
        member = zlib.decompressobj(_GZIP_WINDOW)
        while not member.eof:
            if not block:
                raise DamagedFile(path, Message(N_("The file is cut short.")))
            yield member.decompress(block)
            packed_size += len(block) - len(member.unused_data)
            if packed_size > LARGEST_TEXT:
                raise _too_large(path)
            block = member.unused_data or file.read(_BLOCK)
        if first_piece or not block:
            return
    raise _too_large(path)


def _too_large(path: Path) -> DamagedFile:
    message = N_("The file is too large: the limit is {limit} MB, unpacked.")
    return DamagedFile(path, Message(message, limit=LARGEST_TEXT // MEGABYTE))
