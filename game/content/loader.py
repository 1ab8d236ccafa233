"""Loads the game's content and merges the mods into it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar, cast

from game import paths
from game.content.documents import Document, combine_documents, locate_problem
from game.content.errors.faults import ContentError, Fault, collect_faults, file_error
from game.content.errors.hints import add_hints, unknown_section
from game.content.errors.problems import MAX_PROBLEMS, InvalidContent, Key, Problem
from game.content.files import ALL_MODS_MEGABYTES, MEGABYTE, list_assets, read_asset, read_asset_media
from game.content.gone_fields import gone_fields_in, without_gone_fields
from game.content.media import MediaFile, undamaged
from game.content.media_layers import Media, with_files, with_pictures, with_sound_names
from game.content.merge import Tables, merge_with_problems
from game.content.model import Section, Table, walk
from game.content.mods import Mod, conflicts, load_order, open_mod
from game.content.placeholders import unfilled_placeholders
from game.content.repairs import repaired
from game.content.taken_ids import without_taken_ids
from game.content.text import N_, Catalogue
from game.content.translation.collection import Translations
from game.content.validation import MISSING, NEEDED, validate

T = TypeVar("T", bound=Table)


class Library:
    """A library holds all the merged content and translations. Reloading makes a new one."""

    def __init__(
        self,
        tables: Tables,
        mods: Sequence[Mod] = (),
        documents: Sequence[Document] = (),
        assets: Path = paths.ASSETS,
        unmodded: Tables | None = None,
        own_media: Sequence[MediaFile] = (),
    ) -> None:
        """The mods are in the order in which they were loaded."""
        self.tables, self.unmodded = tables, unmodded or {}
        self.mods, self.documents, self.assets = list(mods), documents, assets
        self.own_media, self._merged = own_media, tables
        self._sections: dict[tuple[str, type], Table] = {}

    def section(self, name: str, model: type[T]) -> T:
        """Returns one top-level section, validated. Raises `ContentError` with all of its faults."""
        while (name, model) not in self._sections:
            try:
                self._sections[name, model] = self._validate(name, model, self.tables)
            except InvalidContent as error:
                problems = [each.at((name, *each.key)) for each in error.problems]
                mended = repaired(self.tables, problems, self.unmodded, self.mods)
                if mended is self.tables:
                    raise ContentError(self._faults(name, model, problems)) from None
                self.tables = mended
        return cast(T, self._sections[name, model])

    @cached_property
    def media(self) -> Media:
        """Returns the pictures, sounds and fonts that are in force."""
        media = with_files({}, self.own_media, {}, self.tables)
        for mod in self.mods:
            media = with_files(media, mod.media, mod.tables, self.tables)
        return media

    @cached_property
    def fonts(self) -> tuple[MediaFile, ...]:
        """Returns the added fonts, with the last that was loaded first."""
        return tuple(file for slot, file in reversed(self.media.items()) if slot[0] == "fonts")

    @cached_property
    def conflicts(self) -> list[Fault]:
        """Lists the fields that two mods both set. These are warnings, and the later mod wins."""
        return list(islice(conflicts(self.mods), MAX_PROBLEMS))

    @cached_property
    def gone_fields(self) -> list[Fault]:
        """Lists the fields that the mods set, and the game no longer has. These are warnings too."""
        return [fault for mod in self.mods for fault in gone_fields_of(mod)]

    @cached_property
    def translations(self) -> Translations:
        return Translations(self.assets, [mod.translations for mod in self.mods])

    @property
    def languages(self) -> list[str]:
        return self.translations.languages

    def catalogue(self, language: str) -> Catalogue:
        """Returns the language's catalogue. Raises `ContentError`."""
        return self.translations.catalogue(language)

    def loose_ends(self, name: str, model: type[T]) -> list[Fault]:
        """Lists the warnings about the mods' new entries in a section, and any entry's rule changes."""
        found = [
            problem.at((name, *problem.key))
            for problem in (self.section(name, model).loose_ends() if self.mods else ())
            if problem.key[1] not in self.unmodded[name].get(problem.key[0], ())
            or problem.key[2:3] in (("rules",), ("adjust",))
        ]
        return _locate_all(found, self.documents, self.tables)

    def left_out(self) -> dict[Key, list[str]]:
        """Returns the ids in each table that were left out, of the sections that have been validated."""
        found: dict[Key, list[str]] = {}
        for section, kinds in self._merged.items():
            for kind, entries in kinds.items() if isinstance(kinds, dict) else ():
                kept = self.tables[section].get(kind)
                if isinstance(entries, dict) and (lost := [it for it in entries if it not in kept]):
                    found[section, kind] = lost
        return found

    def _faults(self, name: str, model: type[T], problems: list[Problem]) -> list[Fault]:
        """If something that was left out is needed after all, this lists why it had to go."""
        lost = {each for ids in self.left_out().values() for each in ids}
        if any(str(problem.values.get("name")) in lost for problem in problems):
            try:
                self._validate(name, model, self._merged)
            except InvalidContent as error:
                problems = [each.at((name, *each.key)) for each in error.problems]
                return _locate_all(problems, self.documents, self._merged)
        return _locate_all(problems, self.documents, self.tables)

    def _validate(self, name: str, model: type[T], everything: Tables) -> T:
        tables: Tables = everything.get(name, {})
        files = chain(self.own_media, *(mod.media for mod in self.mods))
        section = Section(tables, with_sound_names(everything, files))
        content = validate(model, tables, section)
        original = self.unmodded.get(name, tables)
        if original is not tables:
            found = chain(
                unfilled_placeholders(content, section, original),
                _removed_entries(model.required_entries(original), tables),
            )
            if problems := list(islice(found, MAX_PROBLEMS)):
                raise InvalidContent(problems)
        return content


def load(
    mods: Sequence[Path | Mod] = (), *, sections: Mapping[str, type[Table]] = {}, assets: Path | None = None
) -> Library:
    """Loads the assets and the mods, or raises `ContentError`.

    Any `sections` are validated at once, so that one list has all the faults.
    """
    assets = assets or paths.ASSETS
    faults: list[Fault] = []
    documents = []
    for name in list_assets(assets, ".toml"):
        with collect_faults(faults):
            documents.append(Document.read(*read_asset(assets, name)))
    own_media = []
    with collect_faults(faults):
        own_media = undamaged(read_asset_media(assets), faults)
    opened = [mod if isinstance(mod, Mod) else open_mod(mod) for mod in mods]
    _check_total_size(opened)
    if faults:  # Without one of the game's own files, any further faults would mislead.
        raise ContentError([*faults, *(fault for mod in opened for fault in mod.faults)])
    own, faults = combine_documents(documents)
    tables, problems = merge_with_problems({}, own)
    faults += _locate_all(problems, documents, own)
    unmodded = tables = with_pictures(tables, own_media)
    order, order_faults = load_order(opened)
    faults += [*(fault for mod in opened for fault in mod.faults), *order_faults]
    for mod in order:
        tables = without_taken_ids(tables, mod.tables, unmodded)
        # Its tables may change or copy its pictures' entries, and may also replace them away.
        tables, problems = _apply_mod(with_pictures(tables, mod.media), mod)
        tables = with_pictures(tables, mod.media)
        faults += _locate_all(problems, mod.documents, mod.tables)
        documents += mod.documents
    library = Library(tables, order, documents, assets, unmodded, own_media)
    uncopied = {fault.problem.key[:-1] for fault in faults if fault.problem.key[-1:] == ("copy_from",)}
    later: list[Fault] = []
    for section, model in sections.items():
        with collect_faults(later):
            library.section(section, model)
    # An entry whose `copy_from` failed also lacks fields, but only the cause is worth reporting.
    later = [it for it in later if it.problem.message != MISSING or it.problem.key[:-1] not in uncopied]
    faults += add_hints(later, order, unmodded, tables)
    if faults:
        raise ContentError(faults)
    return library


def gone_fields_of(mod: Mod) -> list[Fault]:
    return _locate_all(list(islice(gone_fields_in(mod.tables), MAX_PROBLEMS)), mod.documents, mod.tables)


def _check_total_size(mods: Sequence[Mod]) -> None:
    total = 0
    for mod in mods:
        total += sum(map(len, mod.files.values()))
        if total > ALL_MODS_MEGABYTES * MEGABYTE:
            message = N_("The mods that are on may be at most {limit} MB together.")
            raise file_error(mod.file_name, None, message, limit=ALL_MODS_MEGABYTES)


def _apply_mod(tables: Tables, mod: Mod) -> tuple[Tables, list[Problem]]:
    unknown_names = [name for name in mod.tables if name not in tables]
    result, problems = merge_with_problems(
        tables, {name: each for name, each in without_gone_fields(mod.tables).items() if name in tables}
    )
    return result, [*(unknown_section(name, tables) for name in unknown_names[:MAX_PROBLEMS]), *problems]


def _removed_entries(needed: Iterator[Key], tables: Tables) -> Iterator[Problem]:
    present = {key for key, _ in walk(tables)}
    for key in needed:
        if key not in present:
            yield Problem(key, NEEDED)


def _locate_all(problems: list[Problem], documents: Sequence[Document], tables: Tables) -> list[Fault]:
    faults = (locate_problem(problem, documents, tables) for problem in problems[:MAX_PROBLEMS])
    return sorted(faults, key=lambda fault: (fault.file, fault.line or 0))
