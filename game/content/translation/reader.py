"""Reads .po files, and makes a catalogue of them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.content.decoding import decode_text
from game.content.errors.faults import ContentError, Fault, file_error
from game.content.errors.problems import MAX_PROBLEMS, Problem, unknown_placeholders
from game.content.files import FileName
from game.content.model import UNMATCHED_BRACE
from game.content.text import N_, Catalogue, has_unmatched_brace, placeholders
from game.content.translation.plurals import PluralRule
from game.content.translation.po import Entry, key_of, read_entries

LOCALE = "locale"
OWN_NAME = "X-Language-Name"

_CODE = re.compile(r"([a-z]{2,3})(?:[_-]([a-z0-9]{2,4}))?", re.IGNORECASE)
_FIELD = re.compile(r"^([\w-]+): *(.*)", re.MULTILINE)
_OWN_NAME = re.compile(rf'^"{OWN_NAME}: *([^"\\\n]{{1,40}})', re.MULTILINE)


@dataclass(frozen=True)
class Translation:
    """One .po file."""

    language: str
    own_name: str | None
    plural: PluralRule | None
    entries: dict[str, str]

    @classmethod
    def read(cls, file: str, name: FileName, raw: bytes) -> "Translation":
        text = decode_text(file, raw)
        everything = read_entries(file, text)
        header = dict(_FIELD.findall(next((each.msgstr for each in everything if not each.msgid), "")))
        language = language_of(name) or _code(header.get("Language", "").strip())
        if language is None:
            raise file_error(file, None, N_("Name this file after its language, as in ru.po."))
        entries = [each for each in everything if each.msgid]
        faults = [Fault(file, each.line, problem) for each in entries for problem in entry_problems(each)]
        plural = None
        if rule := header.get("Plural-Forms"):
            try:
                plural = PluralRule.parse(rule)
            except ValueError:
                line = text.count("\n", 0, max(0, text.find("Plural-Forms"))) + 1
                message = N_("Expected a plural rule such as `nplurals=2; plural=n != 1;`.")
                faults.append(Fault(file, line, Problem(("Plural-Forms",), message)))
        if faults:
            raise ContentError(faults[:MAX_PROBLEMS])
        return cls(language, own_name(text), plural, {key_of(it): it.msgstr for it in entries if it.msgstr})


def entry_problems(entry: Entry) -> Iterator[Problem]:
    if entry.msgid_plural:
        yield Problem((), N_("Plural forms go inside one msgstr, in their placeholder, not in msgid_plural."))
    if "{" in entry.msgstr or "}" in entry.msgstr:
        if has_unmatched_brace(entry.msgstr):
            yield Problem((), UNMATCHED_BRACE)
        yield from unknown_placeholders((), entry.msgstr, placeholders(entry.msgid))


def language_of(name: FileName) -> str | None:
    """From `locale/ru/anything.po` or `ru.po`."""
    parts = [part.lower() for part in name]
    parts[-1] = parts[-1].removesuffix(".po")
    return _code(parts[parts.index(LOCALE) + 1] if LOCALE in parts[:-1] else parts[-1])


def own_name(text: str) -> str | None:
    """What the header calls the language. A menu of languages need not parse them all."""
    match = _OWN_NAME.search(text)
    return match[1].strip() if match else None


def catalogue(language: str, translations: Sequence[Translation]) -> Catalogue:
    """Later files win."""
    entries = {english: text for each in translations for english, text in each.entries.items()}
    rules = [each.plural for each in translations if each.plural]
    # The first rule is the game's own, which a mod's careless header should not upset.
    return Catalogue(language, entries, rules[0]) if rules else Catalogue(language, entries)


def _code(text: str) -> str | None:
    match = _CODE.fullmatch(text)
    return match and match[1].lower() + (f"_{match[2].upper()}" if match[2] else "")
