"""Reads and checks a .po file, and builds a language's catalogue from such files."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from polib import POEntry

from game.content.decoding import decode_text
from game.content.errors.faults import ContentError, Fault, file_error
from game.content.errors.problems import MAX_PROBLEMS, Problem, unknown_placeholders
from game.content.files import FileName
from game.content.model import UNMATCHED_BRACE
from game.content.text import N_, Catalogue, has_unmatched_brace, placeholders, singular
from game.content.translation import languages
from game.content.translation.po import entry_key, parse_po

NAME_HEADER = "X-Language-Name"
MAX_NAME_LENGTH = 40


class Translation(Struct, frozen=True):
    """A translation holds what one .po file says."""

    file: str
    language: str
    language_name: str
    plural: Callable[[int], int] | None
    entries: dict[str, str | tuple[str, ...]]
    """It maps English to its translation. An entry with `msgid_plural` has one for each plural form."""
    lines: dict[str, int]
    fingerprint_language: str
    """This is the name's code, or else the header's. Saves know a mod by a hash that includes it."""
    warnings: tuple[Fault, ...] = ()
    plural_forms: str = ""

    @classmethod
    def read(cls, file: str, name: FileName, raw: bytes) -> "Translation":
        """Reads a file, without its fuzzy and obsolete entries. Raises `ContentError`."""
        text = decode_text(file, raw)
        po = parse_po(file, text)
        entries = [each for each in po if each.msgid and not (each.fuzzy or each.obsolete)]
        faults = [Fault(file, each.linenum, problem) for each in entries for problem in entry_problems(each)]
        plural = None
        if plural_forms := po.metadata.get("Plural-Forms"):
            try:
                plural = languages.plural_rule(plural_forms)
            except (ValueError, SyntaxError):
                message = N_("Expected a plural rule such as `nplurals=2; plural=n != 1;`.")
                faults.append(_header_fault(file, text, Problem(("Plural-Forms",), message)))
        if faults:
            raise ContentError(faults[:MAX_PROBLEMS])
        declared = languages.parse_code(po.metadata.get("Language", ""))
        language, problems = _choose_language(file, name, declared)
        translated = {entry_key(each): each for each in entries if all(_forms(each))}
        return cls(
            file,
            language,
            po.metadata.get(NAME_HEADER, "").partition("\n")[0][:MAX_NAME_LENGTH],
            plural,
            {key: _forms(each) if each.msgstr_plural else each.msgstr for key, each in translated.items()},
            {key: each.linenum or 1 for key, each in translated.items()},
            languages.code_in_name(name) or declared or language,
            tuple(_header_fault(file, text, problem) for problem in problems),
            plural_forms or "",
        )


def entry_problems(entry: POEntry) -> Iterator[Problem]:
    for text in _forms(entry):
        if "{" in text or "}" in text:
            if has_unmatched_brace(text):
                yield Problem((), UNMATCHED_BRACE)
            yield from unknown_placeholders((), text, placeholders(entry.msgid + entry.msgid_plural))


def build_catalogue(language: str, translations: Sequence[Translation]) -> Catalogue:
    """Merges a language's files. Of two translations of one text, the later wins."""
    if not translations:
        return Catalogue(language)
    texts: dict[str, str] = {}
    plurals: dict[str, tuple[str, ...]] = {}
    for english, text in (entry for each in translations for entry in each.entries.items()):
        if isinstance(text, tuple):
            texts[english], plurals[singular(english)] = text[0], text
        else:
            texts[english] = text
            if plurals:
                plurals.pop(singular(english), None)
    # The first rule is the game's own, if it has the language. A mistake in a mod's must not replace it.
    rule = next((each.plural for each in translations if each.plural), None)
    return Catalogue(
        language, texts, rule or languages.plural_rule(languages.usual_plural_forms(language)), plurals
    )


def _choose_language(file: str, name: FileName, declared: str | None) -> tuple[str, list[Problem]]:
    """Returns the header's language, or else the path's, with a warning if the two disagree."""
    if declared and declared == languages.code_in_name(name):
        return declared, []
    named = languages.language_in_path(name)
    # Editors write de_DE in the header of de.po, or leave the source's English there. Both keep the name.
    base = declared and languages.base_language(declared)
    if declared and named and base not in (languages.base_language(named), languages.ENGLISH):
        message = N_("This makes it a translation into `{declared}`, but the file is named for `{named}`.")
        return declared, [Problem(("Language",), message, declared=declared, named=named)]
    if language := named or declared:
        return language, []
    message = N_("Name this file after its language, as in ru.po, or give it a `Language` header.")
    raise file_error(file, None, message)


def _forms(entry: POEntry) -> tuple[str, ...]:
    return tuple(text for _, text in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)


def _header_fault(file: str, text: str, problem: Problem) -> Fault:
    return Fault(file, text.count("\n", 0, max(0, text.find(f"{problem.key[0]}:"))) + 1, problem)
