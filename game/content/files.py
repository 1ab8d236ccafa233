"""Reads the content files of a folder or a zip. A mod comes from a stranger, so it has limits."""

import io
import stat
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import IO

from game.content.errors.faults import file_error
from game.content.media import MEGABYTES, SUFFIXES, MediaFile, slot_of
from game.content.text import N_

MANIFEST = "mod.toml"

MAX_FILES = 2000
MAX_FOLDER_DEPTH = 8
MEGABYTE = 1024 * 1024
FILE_MEGABYTES = 1
PO_MEGABYTES = 4  # One file may translate the whole game.
MOD_MEGABYTES = 8
MEDIA_MEGABYTES = 64
ZIP_MEGABYTES = 72
ALL_MODS_MEGABYTES = 32  # A save holds the mods that are on.

FileName = tuple[str, ...]
Files = dict[FileName, bytes]
ModContents = tuple[Files, list[MediaFile]]
_Entry = tuple[FileName, Callable[[], IO[bytes]]]

_SUFFIXES = (".toml", ".po")
# Editors and their plug-ins look for their settings under these names.
_TOOL_SETTINGS = (
    "taplo.toml", "tombi.toml", "pyproject.toml", "ruff.toml", "_typos.toml", "mise.toml", "reuse.toml",
    "cargo.toml", "rustfmt.toml", "stylua.toml", "treefmt.toml", "cliff.toml",
)  # fmt: skip
_UNREADABLE = N_("This cannot be read: {cause}.")
_OUTSIDE = N_("A mod may not hold links, or paths that lead out of it.")
_TOO_MANY = N_("A mod may hold at most {limit} files and folders.")


def is_ignored(name: str) -> bool:
    """Tells whether a file or folder belongs to a file manager, an archiver or an editor."""
    return name.startswith((".", "~", "#")) or name == "__MACOSX" or name.lower() in _TOOL_SETTINGS


def list_assets(folder: Path, suffix: str | tuple[str, ...]) -> list[FileName]:
    """Lists the game's own files with a suffix, in loading order."""
    names = (path.relative_to(folder).parts for path in folder.rglob("*"))
    wanted = (name for name in names if name[-1].lower().endswith(suffix) and not any(map(is_ignored, name)))
    return sorted(wanted, key=_sort_key)


def read_asset(folder: Path, name: FileName) -> tuple[str, bytes]:
    """Returns the name that faults give one of the game's own files, and its bytes."""
    file = "/".join(("assets", *name))
    try:
        return file, folder.joinpath(*name).read_bytes()
    except OSError as error:
        raise file_error(file, None, _UNREADABLE, cause=error.strerror) from None


def read_asset_media(folder: Path) -> list[MediaFile]:
    names = list_assets(folder, SUFFIXES)
    try:
        return _read_media("assets", (), [(it, partial(_open_binary, folder.joinpath(*it))) for it in names])
    except OSError as error:
        raise file_error(str(error.filename), None, _UNREADABLE, cause=error.strerror) from None


def read_mod(path: Path) -> ModContents:
    """Reads a mod's files in loading order, named from the folder that holds mod.toml."""
    try:
        if path.is_dir():
            return _read_all(path.name, _folder_entries(path))
        if path.is_file():
            return _read_zip(path)
        raise file_error(str(path), None, N_("There is no such folder or zip file."))
    except OSError as error:
        raise file_error(path.name, None, _UNREADABLE, cause=error.strerror or str(error)) from None


def read_mod_copy(label: str, files: Files) -> ModContents:
    """Holds the copy of a mod that a save keeps to the limits of any other mod. Its pictures are names."""
    if len(files) > MAX_FILES:
        raise file_error(label, None, _TOO_MANY, limit=MAX_FILES)
    entries = ((name, partial(io.BytesIO, raw)) for name, raw in files.items())
    return _from_manifest_folder(label, _read(label, entries))[1], named_media(label, files)


def named_media(label: str, names: Iterable[FileName]) -> list[MediaFile]:
    return [MediaFile("/".join((label, *name)), name) for name in names if slot_of(name)]


def _read_all(label: str, entries: Iterable[_Entry]) -> ModContents:
    entries = list(entries)
    root, files = _from_manifest_folder(label, _read(label, entries))
    return files, _read_media(label, root, entries)


def _read_media(label: str, root: FileName, entries: Iterable[_Entry]) -> list[MediaFile]:
    """Reads only the files that the game can use, so that a screenshot counts towards no limit."""
    found, total = [], 0
    for path, opened in sorted(entries, key=lambda entry: _sort_key(entry[0])):
        name, raw = path[len(root) :], None
        if not name or path[: len(root)] != root or not name[-1].lower().endswith(SUFFIXES):
            continue
        file = "/".join((label, *name))
        if slot := slot_of(name):
            raw = _read_within(file, opened, MEGABYTES[slot[0]])
            if (total := total + len(raw)) > MEDIA_MEGABYTES * MEGABYTE:
                message = N_("A mod's pictures, sounds and fonts may be at most {limit} MB in all.")
                raise file_error(label, None, message, limit=MEDIA_MEGABYTES)
        found.append(MediaFile(file, name, raw))
    return found


def _read_within(file: str, opened: Callable[[], IO[bytes]], megabytes: int) -> bytes:
    with opened() as stream:
        raw = stream.read(megabytes * MEGABYTE + 1)
    if len(raw) > megabytes * MEGABYTE:
        raise file_error(file, None, N_("A mod's file may be at most {limit} MB."), limit=megabytes)
    return raw


def _from_manifest_folder(label: str, files: Files) -> tuple[FileName, Files]:
    """Returns the folder that holds mod.toml, and the files as they are named from there."""
    manifests = [name for name in files if name[-1].lower() == MANIFEST]
    if len(manifests) != 1:
        message = N_("A mod needs exactly one mod.toml, which gives its name. This has {count}.")
        raise file_error(label, None, message, count=len(manifests))
    root = manifests[0][:-1]
    for name in files:
        if name[: len(root)] != root:
            message = N_("This file is outside the folder that holds mod.toml.")
            raise file_error("/".join((label, *name)), None, message)
    return root, {name[len(root) :]: files[name] for name in sorted(files, key=_sort_key)}


def _sort_key(name: FileName) -> list[tuple[str, str]]:
    """Orders names in the same way on every system, however it stores accents and letter case."""
    return [(unicodedata.normalize("NFC", part).casefold(), part) for part in name]


def _read(label: str, entries: Iterable[_Entry]) -> Files:
    files: Files = {}
    total = 0
    for name, opened in entries:
        file, lowered = "/".join((label, *name)), name[-1].lower()
        if lowered.endswith(".toml.txt"):
            message = N_("The editor added .txt to this file's name. Rename it to end in .toml.")
            raise file_error(file, None, message)
        if not lowered.endswith(_SUFFIXES):
            continue
        files[name] = _read_within(file, opened, PO_MEGABYTES if lowered.endswith(".po") else FILE_MEGABYTES)
        total += len(files[name])
        if total > MOD_MEGABYTES * MEGABYTE:
            message = N_("A mod's files may be at most {limit} MB in all.")
            raise file_error(label, None, message, limit=MOD_MEGABYTES)
    return files


def _folder_entries(root: Path) -> Iterator[_Entry]:
    real_root, folders, count = root.resolve(), [root], 0
    while folders:
        for path in sorted(folders.pop().iterdir()):
            if is_ignored(path.name):
                continue
            name = path.relative_to(root).parts
            if (count := count + 1) > MAX_FILES:
                raise file_error(root.name, None, _TOO_MANY, limit=MAX_FILES)
            # A Windows junction is not a symlink, so where the path really leads is checked too.
            _check_path(root.name, name, escapes=path.is_symlink() or real_root not in path.resolve().parents)
            if path.is_dir():
                folders.append(path)
            elif path.is_file():
                yield name, partial(_open_binary, path)


def _open_binary(path: Path) -> IO[bytes]:
    return path.open("rb")


def _read_zip(path: Path) -> ModContents:
    import zipfile  # Most starts have no zip to read.

    def entries(archive: zipfile.ZipFile) -> Iterator[_Entry]:
        if len(archive.infolist()) > MAX_FILES:
            raise file_error(path.name, None, _TOO_MANY, limit=MAX_FILES)
        for entry in archive.infolist():
            inside = PureWindowsPath(entry.filename)  # Reads both kinds of slash.
            name = inside.parts
            escapes = bool(inside.anchor) or ".." in name
            if not escapes and (not name or entry.is_dir() or any(map(is_ignored, name))):
                continue
            _check_path(path.name, name, escapes=escapes or stat.S_ISLNK(entry.external_attr >> 16))
            # The other methods unpack a whole bomb before the first byte can be counted.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                message = N_("This zip is packed in an unusual way. Pack it with ordinary compression.")
                raise file_error(path.name, None, message)
            yield name, partial(archive.open, entry.filename)

    if path.stat().st_size > ZIP_MEGABYTES * MEGABYTE:
        raise file_error(path.name, None, N_("A mod's zip may be at most {limit} MB."), limit=ZIP_MEGABYTES)
    try:
        with zipfile.ZipFile(path) as archive:
            return _read_all(path.name, entries(archive))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        message = N_("A mod is a folder or a zip, and this does not open as a zip: {cause}.")
        raise file_error(path.name, None, message, cause=str(error)) from None


def _check_path(label: str, name: FileName, *, escapes: bool) -> None:
    file = "/".join((label, *name))
    if escapes:
        raise file_error(file, None, _OUTSIDE)
    if len(name) - 1 > MAX_FOLDER_DEPTH:
        raise file_error(
            file, None, N_("A mod's folders may go at most {limit} deep."), limit=MAX_FOLDER_DEPTH
        )
