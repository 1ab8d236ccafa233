"""Writes a run as a code that fits in a forum post, and finds one in any text.

A code holds the head of a replay, its commands and their times. All the rest comes of playing them again.
It is letters and digits alone, so whatever a forum adds between them can be dropped.
"""

import bz2
import codecs
import html
import re
import string
import struct
import zlib
from itertools import pairwise
from pathlib import Path
from textwrap import wrap
from typing import Annotated

import msgspec
from msgspec import Meta, Raw
from msgspec.structs import asdict

from game.content.files import MEGABYTE
from game.content.text import N_
from game.storage.compression import unpack
from game.storage.errors import DamagedFile, Message, UnreadableFile, UserError
from game.storage.migrations import VERSION
from game.storage.replay import LARGEST_PART, MOST_COMMANDS, ModFiles, Replay, Summary, read_replay

MARK = "AfterSunsetRun"
LINE = 76
MOST_TRIED = 20
"""A thread may quote a code in part before it gives it whole."""

_DIGITS = string.digits + string.ascii_letters
_BYTES, _LETTERS = 32, 43  # A block of so many bytes just fits in so many digits of base 62.
_FRAME = struct.Struct(">II")  # This is the length of the packed run, and its checksum.
_MARKUP = re.compile(
    r"</?[a-z]+\d?(?:[ /][^<>\n]{0,200})?>|\[/?[a-z]+(?:[= ][^\[\]\n]{0,200})?\]", re.IGNORECASE
)
_INITIALS = re.compile(r"^[ >]{0,20}\w{1,4}>", re.MULTILINE)  # Some forums quote as "JD> ".
_CUT_SHORT = N_("The run code is cut short. Copy it again, down to its last line.")
_DAMAGED = N_("The run code is damaged: some of its letters are missing or changed.")


class RunCode(Summary, frozen=True, kw_only=True):
    commands: Annotated[list[Raw], Meta(max_length=MOST_COMMANDS)]
    pauses: Annotated[list[Annotated[int, Meta(ge=0, le=10**12)]], Meta(max_length=MOST_COMMANDS)]
    """These are the milliseconds before each command."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.commands) != len(self.pauses):
            raise ValueError("each command must have a time")

    @property
    def mod_files(self) -> ModFiles:
        """A code names its mods, and has no room for a copy of them."""
        return {}


class _Version(msgspec.Struct):
    version: int


def write_code(head: Summary, replay: Replay) -> str:
    """Returns the code of the replay's commands under that head, in lines."""
    times = [0, *(move.ms for move in replay.commands)]
    fields: dict[str, object] = asdict(head) | {
        "tally": {},
        "pace": (),
        "facts": {},
        "turned": None,
        "commands": [move.command for move in replay.commands],
        "pauses": [later - earlier for earlier, later in pairwise(times)],
    }
    return spelled(bz2.compress(msgspec.json.encode(fields)))  # It packs commands a sixth tighter than gzip.


def spelled(packed: bytes) -> str:
    """Returns packed bytes as a code, with their length and checksum."""
    data, letters = _FRAME.pack(len(packed), zlib.crc32(packed)) + packed, [MARK]
    for at in range(0, len(data), _BYTES):
        number = int.from_bytes(data[at : at + _BYTES].ljust(_BYTES, b"\0"), "little")
        for _ in range(_LETTERS):
            number, digit = divmod(number, len(_DIGITS))
            letters.append(_DIGITS[digit])
    return "\n".join(wrap("".join(letters), LINE))


def find_code(text: str) -> RunCode | None:
    """Returns the first whole code in a text, or None if none begins in it. Raises `UserError`."""
    if len(text) > LARGEST_PART:
        raise _too_large()
    candidates = _letters_of(text).split(MARK, MOST_TRIED)[1:]
    errors = []
    for letters in candidates:
        try:
            return _parsed(_packed(letters))
        except UserError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    return None


def read_run(path: Path) -> Replay | RunCode:
    """Reads a save, a replay, or a text file with a run code in it. Raises `UnreadableFile`."""
    data = unpack(path, first_member=True)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # PowerShell's `>` writes UTF-16.
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace").lstrip()
    if re.match(r'\{\s*"', text):
        return read_replay(path)
    try:
        code = find_code(text)
    except UserError as error:
        raise UnreadableFile(path, *error.messages) from None
    if code is None and text and text[0] not in "[{":
        raise DamagedFile(path, Message(N_("The file is not a save or a replay, and holds no run code.")))
    return code or read_replay(path)


def _letters_of(post: str) -> str:
    """Drops all that a forum adds. Markup goes twice, since entities may hide some."""
    text = re.sub(r"&#\d{8,}", " ", _MARKUP.sub("", post))  # Python refuses to read a very long number.
    text = _INITIALS.sub("", _MARKUP.sub("", html.unescape(text)))
    return re.sub("[^0-9A-Za-z]+", "", text)


def _packed(letters: str) -> bytes:
    length, checksum = _FRAME.unpack_from(_blocks(letters, 1))
    if length > LARGEST_PART:
        raise UserError(Message(_DAMAGED))
    end = _FRAME.size + length
    data = _blocks(letters, -(-end // _BYTES))
    if zlib.crc32(packed := data[_FRAME.size : end]) != checksum:
        raise UserError(Message(_DAMAGED))
    return packed


def _blocks(letters: str, count: int) -> bytes:
    if len(letters) < count * _LETTERS:
        raise UserError(Message(_CUT_SHORT))
    data = bytearray()
    for at in range(0, count * _LETTERS, _LETTERS):
        number = 0
        for letter in reversed(letters[at : at + _LETTERS]):
            number = number * len(_DIGITS) + _DIGITS.index(letter)
        data += (number % 256**_BYTES).to_bytes(_BYTES, "little")
    return bytes(data)


def _parsed(packed: bytes) -> RunCode:
    try:
        text = bz2.BZ2Decompressor().decompress(packed, LARGEST_PART + 1)
        if len(text) > LARGEST_PART:
            raise _too_large()
        if (version := msgspec.json.decode(text, type=_Version).version) > VERSION:
            message = N_("The run code is from a newer release: its format is {version}, and ours is {ours}.")
            raise UserError(Message(message, version=version, ours=VERSION))
        return msgspec.json.decode(text, type=RunCode)
    except (OSError, RecursionError):
        raise UserError(Message(_DAMAGED)) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise UserError(Message(N_("The run code makes no sense ({cause})."), cause=str(error))) from None


def _too_large() -> UserError:
    message = N_("The run code is too large: the limit is {limit} MB, unpacked.")
    return UserError(Message(message, limit=LARGEST_PART // MEGABYTE))
