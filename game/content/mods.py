"""Reads mods, finds the player's, and puts them in loading order."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated

from msgspec import Struct, field
from msgspec.structs import replace
from pydantic import Field

from game.content.documents import Document, combine_documents, fields_set, locate_problem
from game.content.errors.faults import ContentError, Fault, collect_faults, file_error
from game.content.errors.problems import InvalidContent, Key, Problem, closest_name
from game.content.files import MANIFEST, Files, ModContents, is_ignored, read_mod, read_mod_copy
from game.content.media import MediaFile, undamaged
from game.content.merge import Tables, is_list_edit
from game.content.model import Table, walk
from game.content.text import N_
from game.content.translation.languages import base_language
from game.content.translation.reader import Translation, build_catalogue
from game.content.validation import validate

MAX_VALUES = 100_000  # Validating costs far more memory than the text does.
MAX_NAME_LENGTH = 80

_Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH)]


class Manifest(Table):
    """The top of mod.toml. Any tables below it are content, as in the mod's other files."""

    name: _Name
    """What the mod is called, in the game and in other mods' `needs`."""
    version: Annotated[str, Field(max_length=40)] = ""
    """Any text, such as "1.2"."""
    description: Annotated[str, Field(max_length=2000)] = ""
    """A few words for the list of mods."""
    needs: Annotated[list[_Name], Field(max_length=100)] = Field(default=[])
    """The names of mods that must be on too. They load before this one."""


class Mod(Struct, frozen=True):
    """This is a mod as it was read. One with faults holds only what was readable, and does not load."""

    name: str
    file_name: str
    """This is the name of its folder or zip, with which each of its faults begins."""
    path: Path | None = None
    """It is None for the copy of a mod that a save keeps."""
    files: Files = field(default_factory=dict)
    version: str = ""
    description: str = ""
    needs: tuple[str, ...] = ()
    fingerprint: str = ""
    faults: tuple[Fault, ...] = ()
    tables: Tables = field(default_factory=dict)
    documents: tuple[Document, ...] = ()
    manifest: Document | None = None
    translations: tuple[Translation, ...] = ()
    media: tuple[MediaFile, ...] = ()
    """Its pictures, sounds and fonts are in neither `files` nor the fingerprint."""

    def translated(self, english: str, language: str) -> str:
        """Looks a text up in the mod's own files, since the list of mods shows those that are off too."""
        own = [it for it in self.translations if base_language(it.language) == base_language(language)]
        own.sort(key=lambda it: it.language == language)
        return build_catalogue(language, own).translations.get(english, english)

    def fault(self, problem: Problem) -> Fault:
        """Finds the line of a problem in mod.toml."""
        return locate_problem(problem, [self.manifest] if self.manifest else [], {"needs": self.needs})


def fingerprint(content: object) -> str:
    """Hashes content. Order counts, since the rules draw from entries in the order they are given."""
    return hashlib.sha256(json.dumps(content, default=str).encode()).hexdigest()[:16]


def open_mod(path: Path) -> Mod:
    """Reads a mod from a folder or a zip. It never raises, and puts what is wrong in `faults`."""
    path = Path(os.path.normpath(path.absolute()))
    path = path.parent if path.name.lower() == MANIFEST else path
    return replace(_parse_mod(path.name, lambda: read_mod(path)), path=path)


def open_mod_copy(name: str, files: Files) -> Mod:
    """Reads a mod from the files that a save keeps. Like `open_mod`, it never raises."""
    return _parse_mod(name, lambda: read_mod_copy(name, files))


def _parse_mod(file_name: str, read: Callable[[], ModContents]) -> Mod:
    faults: list[Fault] = []
    files: Files = {}
    media: list[MediaFile] = []
    documents, translations = [], []
    mod, reader = Mod(file_name, file_name), _Reader()
    with collect_faults(faults):
        files, media = read()
    for name, raw in files.items():
        file = "/".join((file_name, *name))
        with collect_faults(faults):
            if name[-1].lower().endswith(".po"):
                translations.append(Translation.read(file, name, raw))
            elif name[-1].lower() != MANIFEST:
                documents.append(reader.read(file, raw))
            else:
                document = reader.read(file, raw)
                content = {key: each for key, each in document.tables.items() if isinstance(each, dict)}
                documents.append(replace(document, tables=content))
                mod = _with_manifest(mod, document, content)
        if reader.values_left < 0:
            break
    tables, clashes = combine_documents(documents)
    media = undamaged(media, faults)
    return replace(
        mod,
        fingerprint=fingerprint([tables, [(it.fingerprint_language, it.entries) for it in translations]]),
        faults=(*faults, *clashes),
        files=files,
        tables=tables,
        documents=tuple(documents),
        translations=tuple(translations),
        media=tuple(media),
    )


def find_mods(folder: Path) -> list[Mod]:
    """Reads every folder and zip in a folder of mods, and sorts them by name. Broken ones are included."""
    try:
        paths = [path for path in sorted(folder.iterdir()) if not is_ignored(path.name)]
        paths = [path for path in paths if path.suffix.lower() == ".zip" or path.is_dir()]
    except OSError:
        return []
    return sorted(map(open_mod, paths), key=_alphabetical)


def load_order(mods: Sequence[Mod]) -> tuple[list[Mod], list[Fault]]:
    """Orders mods: those that need nothing, by name; then those that need only them, and so on."""
    faults: list[Fault] = []
    named: dict[str, Mod] = {}
    for mod in sorted(mods, key=_alphabetical):
        if (first := named.setdefault(mod.name, mod)).fingerprint != mod.fingerprint:
            message = N_("Another mod, in {path}, has the same name.")
            faults.append(mod.fault(Problem(("name",), message, path=first.file_name)))
    faults += [fault for mod in named.values() for fault in _unmet_needs(mod, list(named))]
    order: list[Mod] = []
    while ready := [mod for mod in named.values() if not any(need in named for need in mod.needs)]:
        order += [named.pop(mod.name) for mod in ready]
    for mod in named.values():
        message = N_("These mods cannot be put in order, as their needs go in a circle: {names}.")
        faults.append(mod.fault(Problem(("needs",), message, names=tuple(named))))
    return [*order, *named.values()], faults


def conflicts(mods: Sequence[Mod]) -> Iterator[Fault]:
    """Yields each field that a mod sets after an earlier one. Two edits of one list do not conflict."""
    touched: dict[Key, Mod] = {}
    for mod in mods:
        for key, value in fields_set(mod.tables):
            if not is_list_edit(value) and (earlier := touched.get(key)):
                message = N_("Both {earlier} and {later} set this. {later} loads last, and wins.")
                problem = Problem(key, message, earlier=earlier.name, later=mod.name)
                yield locate_problem(problem, mod.documents, mod.tables)
        for key, _ in fields_set(mod.tables, whole=False):
            touched.update((key[:length], mod) for length in range(1, len(key) + 1))


class _Reader:
    """Parses one mod's TOML files, and counts their values against the limit."""

    def __init__(self) -> None:
        self.values_left = MAX_VALUES

    def read(self, file: str, raw: bytes) -> Document:
        document = Document.read(file, raw)
        self.values_left -= sum(1 for _ in islice(walk(document.tables), self.values_left + 1))
        if self.values_left < 0:
            raise file_error(file, None, N_("A mod may hold at most {limit} values."), limit=MAX_VALUES)
        return document


def _with_manifest(mod: Mod, document: Document, content: Tables) -> Mod:
    fields = {name: value for name, value in document.tables.items() if name not in content}
    try:
        about = validate(Manifest, fields)
    except InvalidContent as error:
        raise ContentError(locate_problem(each, [document], fields) for each in error.problems) from None
    return replace(
        mod,
        name=about.name,
        version=about.version,
        description=about.description,
        needs=tuple(about.needs),
        manifest=document,
    )


def _unmet_needs(mod: Mod, names: list[str]) -> Iterator[Fault]:
    for need in mod.needs:
        if need not in names:
            if near := closest_name(need, (name for name in names if name != mod.name)):
                message = N_("This mod needs `{name}`, which is not on: did you mean `{near}`?")
            else:
                message = N_("This mod needs `{name}`, which is not on.")
            yield mod.fault(Problem(("needs",), message, name=need, near=near))


def _alphabetical(mod: Mod) -> tuple[str, str]:
    return mod.name.casefold(), mod.name
