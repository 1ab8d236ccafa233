"""The game's content with the mods laid over it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar, cast

from game import paths
from game.content import translations
from game.content.decoding import decoded
from game.content.faults import ContentError, Fault, gathering, unreadable
from game.content.files import UNREADABLE, Name, shipped
from game.content.hindsight import explained, stray
from game.content.merge import Tables, merged_in_part
from game.content.model import Section, Table, walk
from game.content.mods import Mod, conflicts, fingerprint, load_order, open_mod
from game.content.placeholders import unfilled
from game.content.problems import MOST_PROBLEMS, Key, Problem, Unsound
from game.content.sources import Document, joined, located
from game.content.text import N_, Catalogue
from game.content.translations import Translation
from game.content.validation import MISSING, validated

T = TypeVar("T", bound=Table)


@dataclass(eq=False)
class Library:
    tables: Tables = field(repr=False)
    mods: list[Mod] = field(default_factory=list)
    """In the order that they were loaded."""
    documents: list[Document] = field(default_factory=list, repr=False)
    assets: Path = paths.ASSETS
    unmodded: Tables = field(default_factory=dict, repr=False)
    _sections: dict[tuple[str, type], Table] = field(default_factory=dict, repr=False)
    _fingerprints: dict[str, str] = field(default_factory=dict, repr=False)
    _catalogues: dict[str, Catalogue] = field(default_factory=dict, repr=False)

    def section(self, name: str, model: type[T]) -> T:
        """One top-level section, validated. Raises `ContentError` with all of its faults."""
        if (name, model) not in self._sections:
            try:
                self._sections[name, model] = self._validated(name, model)
            except Unsound as error:
                problems = [each.at((name, *each.key)) for each in error.problems]
                raise ContentError(_placed(problems, self.documents, self.tables)) from None
        return cast(T, self._sections[name, model])

    def fingerprint(self, section: str) -> str:
        if section not in self._fingerprints:
            self._fingerprints[section] = fingerprint(self.tables.get(section, {}))
        return self._fingerprints[section]

    @cached_property
    def conflicts(self) -> list[Fault]:
        """Fields that two mods both set. They are warnings: the later mod wins."""
        return list(islice(conflicts(self.mods), MOST_PROBLEMS))

    @cached_property
    def languages(self) -> dict[str, str]:
        """Each language's code, and its name for itself."""
        names: dict[str, str | None] = {"en": "English"}
        for code, name in self._shipped_translations():
            if not names.get(code):
                with gathering([]):  # The fault is told when the language is chosen.
                    names[code] = None
                    names[code] = translations.own_name(decoded(*_read(self.assets, name)))
        for each in self._mod_translations():
            names[each.language] = names.get(each.language) or each.own_name
        return {code: name or code for code, name in names.items()}

    def catalogue(self, lang: str) -> Catalogue:
        """Whatever the language lacks stays English. Raises `ContentError`."""
        if lang not in self._catalogues:
            faults: list[Fault] = []
            found = []
            for name in (name for code, name in self._shipped_translations() if code == lang):
                with gathering(faults):
                    file, raw = _read(self.assets, name)
                    found.append(Translation.read(file, name, raw))
            if faults:
                raise ContentError(faults)
            found += [each for each in self._mod_translations() if each.language == lang]
            self._catalogues[lang] = translations.catalogue(lang, found)
        return self._catalogues[lang]

    def _validated(self, name: str, model: type[T]) -> T:
        tables: Tables = self.tables.get(name, {})
        section = Section(tables, self.tables)
        content = validated(model, tables, section)
        shipped = self.unmodded.get(name, tables)
        if shipped is not tables:
            found = chain(unfilled(content, section, shipped), _lost(model.indispensable(shipped), tables))
            if problems := list(islice(found, MOST_PROBLEMS)):
                raise Unsound(problems)
        return content

    def _shipped_translations(self) -> Iterator[tuple[str, Name]]:
        for name in shipped(self.assets, ".po"):
            if code := translations.language_of(name):
                yield code, name

    def _mod_translations(self) -> Iterator[Translation]:
        return (each for mod in self.mods for each in mod.translations)


def load(
    mods: Sequence[Path] = (), *, sections: Mapping[str, type[Table]] = {}, assets: Path | None = None
) -> Library:
    """Raises `ContentError`. Any `sections` are validated now, so that one list has all the faults."""
    assets = assets or paths.ASSETS
    faults: list[Fault] = []
    documents = []
    for name in shipped(assets, ".toml"):
        with gathering(faults):
            documents.append(Document.read(*_read(assets, name)))
    opened = [open_mod(Path(path)) for path in mods]
    if faults:  # With a file of the game's missing, all else that could be said would mislead.
        raise ContentError([*faults, *(fault for mod in opened for fault in mod.faults)])
    own, faults = joined(documents)
    tables, problems = merged_in_part({}, own)
    faults += _placed(problems, documents, own)
    unmodded = tables
    order, disorder = load_order(opened)
    faults += [*(fault for mod in opened for fault in mod.faults), *disorder]
    for mod in order:
        tables, problems = _laid_over(tables, mod)
        faults += _placed(problems, mod.documents, mod.tables)
        documents += mod.documents
    library = Library(tables, order, documents, assets, unmodded)
    uncopied = {fault.problem.key[:-1] for fault in faults if fault.problem.key[-1:] == ("copy_from",)}
    later: list[Fault] = []
    for section, model in sections.items():
        with gathering(later):
            library.section(section, model)
    # What a failed copy lacks will be there once the copy is mended.
    later = [it for it in later if it.problem.message != MISSING or it.problem.key[:-1] not in uncopied]
    faults += explained(later, order, unmodded)
    if faults:
        raise ContentError(faults)
    return library


def _laid_over(tables: Tables, mod: Mod) -> tuple[Tables, list[Problem]]:
    strays = [name for name in mod.tables if name not in tables]
    result, problems = merged_in_part(
        tables, {name: each for name, each in mod.tables.items() if name in tables}
    )
    return result, [*(stray(name, tables) for name in strays[:MOST_PROBLEMS]), *problems]


def _lost(needed: Iterator[Key], tables: Tables) -> Iterator[Problem]:
    present = {key for key, _ in walk(tables)}
    for key in needed:
        if key not in present:
            yield Problem(key, N_("The game needs this. It can be changed, but not removed."))


def _placed(problems: list[Problem], documents: Sequence[Document], tables: Tables) -> list[Fault]:
    faults = (located(problem, documents, tables) for problem in problems[:MOST_PROBLEMS])
    return sorted(faults, key=lambda fault: (fault.file, fault.line or 0))


def _read(assets: Path, name: Name) -> tuple[str, bytes]:
    file = "/".join(("assets", *name))
    try:
        return file, assets.joinpath(*name).read_bytes()
    except OSError as error:
        raise unreadable(file, None, UNREADABLE, cause=error.strerror) from None
