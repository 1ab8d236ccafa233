"""Lists the English that there is to translate, and makes a .po template of it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256

import polib

from game.content.decoding import decode_text
from game.content.files import list_assets, read_asset
from game.content.loader import Library
from game.content.model import Table, translatable_texts, walk
from game.content.text import CONTEXT_SEPARATOR, Catalogue, singular
from game.content.translation.languages import native_name, usual_plural_forms
from game.content.translation.reader import NAME_HEADER

CAMPAIGNS = ("sunset", "frost")


@dataclass(frozen=True)
class SourceString:
    """One English string, the part that it belongs to, and where it is first used."""

    english: str
    part: str
    origin: str
    context: str | None = None

    @property
    def key(self) -> str:
        return f"{self.context}{CONTEXT_SEPARATOR}{self.english}" if self.context else self.english

    @property
    def id(self) -> str:
        """Returns a short id, which saves a translator from typing the English out."""
        return sha256(self.key.encode()).hexdigest()[:7]


def distinct(found: Iterable[SourceString]) -> list[SourceString]:
    first: dict[str, SourceString] = {}
    for words in sorted(found, key=lambda words: words.part != "interface"):
        first.setdefault(words.key, words)
    return list(first.values())


def strings_in_content(library: Library, sections: Mapping[str, type[Table]]) -> Iterator[SourceString]:
    for section, model in sections.items():
        for key, phrase in translatable_texts(library.section(section, model), section):
            part = _part_of_section(section)
            yield SourceString(str(phrase), f"{part}-scenes" if key.split(".")[1] == "scenes" else part, key)


def game_and_mod_strings(
    library: Library, sections: Mapping[str, type[Table]]
) -> tuple[list[SourceString], list[SourceString]]:
    """Returns the game's own strings, and those that the mods add."""
    found = distinct([*_listed_code_strings(library), *strings_in_content(library, sections)])
    added = _texts_in([mod.tables for mod in library.mods])
    added -= _texts_in(library.unmodded) if added else set()
    return [it for it in found if it.key not in added], [it for it in found if it.key in added]


def is_translated(words: SourceString, catalogue: Catalogue) -> bool:
    return words.key in catalogue.translations or singular(words.key) in catalogue.plural_translations


def template(library: Library, language: str, found: Iterable[SourceString]) -> str:
    """Returns a .po file of the strings, with what is translated already filled in."""
    catalogue, translations = library.catalogue(language), library.translations
    header = new_header(language) | {NAME_HEADER: translations.name(language)}
    header["Plural-Forms"] = translations.plural_forms(language) or header["Plural-Forms"]
    entries = []
    for words in found:
        entry = polib.POEntry(msgid=words.english, msgctxt=words.context, comment=words.origin)
        if forms := catalogue.plural_translations.get(singular(words.key)):
            entry.msgid_plural, entry.msgstr_plural = words.english, dict(enumerate(forms))
        else:
            entry.msgstr = catalogue.translations.get(words.key, "")
        entries.append(entry)
    return po_text(entries, header)


def new_header(language: str) -> dict[str, str]:
    return {
        "Language": language,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": usual_plural_forms(language),
        NAME_HEADER: native_name(language),
    }


def po_text(entries: Iterable[polib.POEntry], header: Mapping[str, str]) -> str:
    po = polib.POFile(wrapwidth=0)
    po.metadata = dict(header)
    po.extend(entries)
    return str(po)


def po_with_comments(text: str) -> polib.POFile:
    return polib.pofile(text + "\n#\n", encoding="utf-8")  # Without the comment it may be taken for a path.


def _listed_code_strings(library: Library) -> Iterator[SourceString]:
    """Reads the code's strings from the game's own .po files, since a packaged game has no source."""
    for name in list_assets(library.assets, ".po"):
        text = decode_text(*read_asset(library.assets, name))
        if "#. game/" in text:
            for entry in po_with_comments(text):
                if entry.comment.startswith("game/") and not entry.obsolete:
                    yield SourceString(
                        entry.msgid, name[-1].removesuffix(".po"), entry.comment, entry.msgctxt
                    )


def _texts_in(tables: object) -> set[str]:
    return {value for _, value in walk(tables) if isinstance(value, str)}


def _part_of_section(section: str) -> str:
    campaign, _, kind = section.partition("_")
    if campaign not in CAMPAIGNS:
        return "interface"
    return {"": campaign, "help": f"{campaign}-help"}.get(kind, f"{campaign}-interface")
