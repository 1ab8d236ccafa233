"""Defines the format of saves and replays, and reads it within limits. A replay is a run's last save."""

import codecs
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from game.content.files import MEGABYTE
from game.content.text import N_
from game.engine.commands import Category, Revenant, Setup
from game.storage.compression import unpack
from game.storage.errors import DamagedFile, Message, UnreadableFile
from game.storage.migrations import VERSION, migrate_command, migrate_state
from game.storage.pace import MOST_GAINS, GainTime
from game.storage.seeds import LONGEST_SEED

SUFFIX = ".json.gz"

MOST_COMMANDS = 50_000
MOST_LOG_LINES = 50_000
MOST_TURNS = 5000
MOST_FACTS, LONGEST_NAME = 10_000, 200
MOST_MOD_FILES = 200_000
LARGEST_PART = 8 * MEGABYTE

S = TypeVar("S", bound=Struct)
_Count = Annotated[int, Meta(ge=0, le=10**12)]
_Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
ModFiles: TypeAlias = dict[str, dict[str, bytes]]
"""This holds a copy of each mod, by its name and then by file. Format 1 kept none."""


class ModStamp(Struct, frozen=True):
    name: _Name
    version: _Name
    fingerprint: _Name


class Summary(Struct, frozen=True, kw_only=True):
    """The head of the file has enough to list it."""

    version: Annotated[int, Meta(ge=1)]
    campaign: _Name
    seed: Annotated[str, Meta(max_length=LONGEST_SEED)]
    difficulty: _Name
    rolled: bool
    developer: bool = False
    category: Category | None = None
    practice: bool = False
    start: _Name | None = None
    city: _Name | None = None
    omen: _Name | None = None
    level: _Count = 0
    repeated: bool = False
    revenant: Revenant | None = None
    rules_version: _Count
    fingerprint: _Name
    mods: Annotated[tuple[ModStamp, ...], Meta(max_length=1000)]
    date: Annotated[datetime, Meta(tz=True)]
    continued: bool
    """The run was closed, and taken up again."""
    altered: bool
    """It was taken up under other rules or content than it began with."""
    outcome: _Name | None
    turns: _Count
    command_count: _Count
    ms: _Count
    hash: _Name
    tally: Annotated[dict[_Name, _Count | _Name], Meta(max_length=100)]
    pace: Annotated[tuple[GainTime, ...], Meta(max_length=MOST_GAINS)] = ()
    facts: Annotated[dict[_Name, _Count], Meta(max_length=MOST_FACTS)] = {}
    """A finished run counts here what it met and did."""
    turned: Revenant | None = None
    """This Leader turned, and was still among the dead at the end."""

    def __post_init__(self) -> None:
        if not 1971 <= self.date.year < 3000:  # Windows has no local time outside these years.
            raise ValueError("the date is out of range")

    @property
    def mod_names(self) -> list[str]:
        return [mod.name for mod in self.mods]

    @property
    def setup(self) -> Setup:
        return Setup(*(getattr(self, name) for name in Setup.__struct_fields__))


class Listing(Struct, frozen=True):
    """A listed save or replay has its summary, and the path of the whole file."""

    summary: Summary
    path: Path


# Commands, events and states stay raw: they are the campaign's to read, and may be of other rules.


class StoredMove(Struct, frozen=True):
    command: Raw
    turn: _Count
    ms: _Count
    hash: _Name | None
    """It is None for a command from an earlier format, whose state had another shape."""
    chance: Annotated[float, Meta(ge=0, le=1)] | None = None
    passed: bool | None = None
    gains: Annotated[tuple[Annotated[int, Meta(ge=0, le=10**6)], ...], Meta(max_length=MOST_GAINS)] = ()


class StoredEntry(Struct, frozen=True):
    turn: _Count
    event: Raw


class StoredTurn(Struct, frozen=True):
    turn: _Count
    state: Raw


class Replay(Summary, frozen=True, kw_only=True):
    state: Raw
    commands: Annotated[list[StoredMove], Meta(max_length=MOST_COMMANDS)]
    log: Annotated[list[StoredEntry], Meta(max_length=MOST_LOG_LINES)]
    snapshots: Annotated[list[StoredTurn], Meta(min_length=1, max_length=MOST_TURNS)]
    mod_files: ModFiles = {}


class _Outline(Struct):
    """This is checked before the rest is decoded, since a list's length is known only once it is built."""

    version: int
    mods: Raw = Raw()
    tally: Raw = Raw()
    pace: Raw = Raw()
    facts: Raw = Raw()
    state: Raw = Raw()
    commands: Raw = Raw()
    log: Raw = Raw()
    mod_files: Raw = Raw()


def read_replay(path: Path) -> Replay:
    """Raises `UnreadableFile`."""
    return parse_replay(path, unpack(path))


def parse_replay(path: Path, text: bytes) -> Replay:
    """Raises `UnreadableFile`, which names `path`."""
    replay = _parse(path, text, Replay)
    _check_sizes(path, [each.state for each in replay.snapshots])
    return _migrated_replay(replay) if replay.version < VERSION else replay


def read_summary(path: Path) -> Summary:
    """Reads no more than the head of a file that the game wrote. Raises `UnreadableFile`."""
    head = unpack(path, first_member=True)
    summary = _parse(path, head[:-1] + b"}" if head.endswith(b",") else head, Summary)
    return replace(summary, version=VERSION)


def _migrated_replay(old: Replay) -> Replay:
    migrate = partial(migrate_state, old.campaign, old.version)
    return replace(
        old,
        version=VERSION,
        state=migrate(old.state),
        snapshots=[StoredTurn(each.turn, migrate(each.state)) for each in old.snapshots],
        commands=[
            replace(it, command=migrate_command(old.campaign, old.version, it.command), hash=None)
            for it in old.commands
        ],
    )


def _parse(path: Path, text: bytes, shape: type[S]) -> S:
    text = text.removeprefix(codecs.BOM_UTF8)
    if not text:
        raise DamagedFile(path, Message(N_("The file is empty.")))
    try:
        outline = msgspec.json.decode(text, type=_Outline)
        if outline.version > VERSION:
            message = N_("The file is from a newer release: its format is {version}, and ours is {ours}.")
            raise UnreadableFile(path, Message(message, version=outline.version, ours=VERSION))
        head = [outline.mods, outline.tally, outline.pace, outline.facts]
        _check_sizes(path, [*head, outline.state, outline.commands, outline.log])
        if bytes(outline.mod_files).count(b":") > MOST_MOD_FILES:
            raise DamagedFile(path, Message(N_("The file holds too many files of mods.")))
        return msgspec.json.decode(text, type=shape)
    except RecursionError:
        raise DamagedFile(path, Message(N_("The file is nested too deeply."))) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        message = N_("The file is not a save or a replay ({cause}).")
        raise DamagedFile(path, Message(message, cause=str(error))) from None


def _check_sizes(path: Path, parts: list[Raw]) -> None:
    # Decoded JSON can take twenty times the memory of its text.
    if max(map(len, parts)) > LARGEST_PART:
        message = N_("One part of the file is too large: the limit is {limit} MB.")
        raise DamagedFile(path, Message(message, limit=LARGEST_PART // MEGABYTE))
