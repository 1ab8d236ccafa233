"""Collects the game's English, and brings the .po files in assets/locale/ up to date with it.

    python -m tools.words ru               update, keeping every translation; or start a new language
    python -m tools.words ru --check       change nothing; list what is missing or wrong
    python -m tools.words ru --todo PART   update, then list what a part lacks: id, tab, English
    python -m tools.words ru --fill FILE   update, then take translations from a file

A file to fill from has lines of an id, a tab or a space, and the translation, with \\n for a line break.
A .json file is one object, whose keys are ids or English.
The words are split into parts, one file each, and runs take turns, so several people can translate at once.
"""

import argparse
import ast
import io
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

import polib
from babel import localedata
from filelock import FileLock
from pydantic import TypeAdapter, ValidationError

from game.content.decoding import decode_text
from game.content.errors.faults import ContentError
from game.content.loader import load
from game.content.text import PLACEHOLDER, Catalogue, placeholders
from game.content.translation.languages import LOCALE_FOLDER
from game.content.translation.po import entry_key, parse_po
from game.content.translation.reader import NAME_HEADER, entry_problems
from game.content.translation.template import (
    CAMPAIGNS,
    SourceString,
    distinct,
    new_header,
    po_text,
    po_with_comments,
    strings_in_content,
)
from game.paths import ASSETS

SOURCE = Path(__file__).resolve().parent.parent / "game"
TRANSLATORS = ("tr", "say", "N_")
LOCK = Path(tempfile.gettempdir()) / "after-sunset-words.lock"


def all_strings() -> list[SourceString]:
    """Returns every string of the game, once."""
    from game.cli.sections import SECTIONS

    return distinct([*strings_in_code(SOURCE), *strings_in_content(load(), SECTIONS)])


def strings_in_code(source: Path) -> Iterator[SourceString]:
    for path in sorted(source.rglob("*.py"), key=lambda path: path.parts):
        name = path.relative_to(source)
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            for context, english in _strings_in_call(call):
                yield SourceString(english, _part_of(name), f"{source.name}/{name.as_posix()}", context)


def missing(folder: Path, found: Iterable[SourceString]) -> list[SourceString]:
    """Returns the strings that one language's folder leaves in English."""
    done = {entry_key(each) for po in _files(folder).values() for each in po if each.translated()}
    return [words for words in found if words.key not in done]


def placeholder_faults(folder: Path) -> list[str]:
    """Returns the translations that add a placeholder to their English, or drop a printed one."""
    faults = []
    for part, po in _files(folder).items():
        for entry in po.translated_entries():
            faults += [f"{part}.po:{entry.linenum}: {fault}" for fault in _faults(entry)]
    return faults


def printed_placeholders(template: str) -> set[str]:
    """Returns the placeholders that print a value. Another language may not need the others."""
    return {match[1] for match in PLACEHOLDER.finditer(template) if match[2] is None}


def update(folder: Path, found: Iterable[SourceString], header: Mapping[str, str]) -> None:
    """Rewrites a language's files for the current English, and keeps unused translations as obsolete."""
    old = _files(folder)
    known: dict[str, tuple[str, polib.POEntry]] = {}
    for part, po in old.items():
        for entry in po:
            if entry.msgstr and (entry_key(entry) not in known or entry.translated()):
                known[entry_key(entry)] = part, entry
    parts: dict[str, list[polib.POEntry]] = {part: [] for part in old}
    for words in found:
        _, entry = known.pop(words.key, ("", polib.POEntry(msgid=words.english, msgctxt=words.context)))
        entry.obsolete, entry.comment, entry.occurrences = False, words.origin, []
        parts.setdefault(words.part, []).append(entry)
    for part, entry in known.values():
        entry.obsolete = True
        parts[part].append(entry)
    folder.mkdir(parents=True, exist_ok=True)
    for part, entries in parts.items():
        if entries:
            _write(folder / f"{part}.po", entries, header)
        else:
            (folder / f"{part}.po").unlink()


def fill(folder: Path, found: Iterable[SourceString], offered: Mapping[str, str]) -> list[str]:
    """Writes the valid translations into an updated folder, and returns what is wrong with the rest."""
    named = {name: words for words in found for name in (words.id, words.key)}
    taken, faults = {}, []
    for name, text in offered.items():
        if name not in named:
            faults.append(f"{name}: the game has no such string.")
        elif wrong := _faults(polib.POEntry(msgid=named[name].english, msgstr=text)):
            faults += [f"{name}: {fault}" for fault in wrong]
        elif text:
            taken[named[name].key] = text
    for part, po in _files(folder).items():
        entries = [entry for entry in po if entry_key(entry) in taken]
        for entry in entries:
            entry.msgstr, entry.flags = taken[entry_key(entry)], []
        if entries:
            _write(folder / f"{part}.po", po, po.metadata)
    return faults


def read_fill_file(path: Path) -> dict[str, str]:
    text = decode_text(path.name, path.read_bytes())
    if path.suffix == ".json":
        return TypeAdapter(dict[str, str]).validate_json(text)
    rows = [line.split(maxsplit=1) for line in text.splitlines() if line.strip() and not line.startswith("#")]
    return {name: "".join(rest).replace("\\n", "\n") for name, *rest in rows}


def todo_lines(lacking: Iterable[SourceString]) -> Iterator[str]:
    """Yields lines to translate, under comments that say where they are used."""
    for origin, group in groupby(lacking, lambda words: words.origin):
        yield f"# {origin}"
        for words in group:
            if words.context:
                yield f"# the next one as: {words.context}"
            yield f"{words.id}\t" + words.english.replace("\n", "\\n")


def header_for(folder: Path) -> dict[str, str]:
    """Returns the header that the language has, or else a new one."""
    headers = (po.metadata for po in _files(folder).values() if NAME_HEADER in po.metadata)
    return next(headers, None) or new_header(folder.name)


def _files(folder: Path) -> dict[str, polib.POFile]:
    return {path.stem: _file(path) for path in sorted(folder.glob("*.po"))}


def _file(path: Path) -> polib.POFile:
    text = decode_text(path.name, path.read_bytes())
    parse_po(path.name, text)  # This checks the file, but drops the comments that must be kept.
    return po_with_comments(text)


def _write(path: Path, entries: Iterable[polib.POEntry], header: Mapping[str, str]) -> None:
    text = po_text(entries, header).encode()
    if not path.exists() or path.read_bytes() != text:
        # A running game must never read half a file.
        draft = path.with_suffix(".new")
        draft.write_bytes(text)
        draft.replace(path)


def _faults(entry: polib.POEntry) -> list[str]:
    dropped = sorted(printed_placeholders(entry.msgid) - placeholders(entry.msgstr))
    problems = [problem.worded(Catalogue()) for problem in entry_problems(entry)]
    return problems + [f"{{{name}}} is left out." for name in dropped]


def _part_of(name: Path) -> str:
    for campaign in CAMPAIGNS:
        if campaign in name.with_suffix("").parts:
            return f"{campaign}-interface"
    return "faults" if name.parts[0] == "content" else "interface"


def _strings_in_call(call: ast.Call) -> Iterator[tuple[str | None, str]]:
    """Yields the context and the English, if the call translates."""
    *owner, function = ast.unparse(call.func).split(".")
    method = function if owner[-1:] == ["tr"] else None
    if function in TRANSLATORS or method == "pieces":
        # `say` is both a method and a function that takes the catalogue first.
        arguments = [each for each in call.args if ast.unparse(each).split(".")[-1] != "tr"]
        yield from ((None, english) for first in arguments[:1] for english in _literals(first))
    elif method == "with_context" and len(call.args) > 1:
        for context in _literals(call.args[0]):
            yield from ((context, english) for english in _literals(call.args[1]))


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)) if text:
            return [text]
        case ast.IfExp():
            return _literals(node.body) + _literals(node.orelse)
        case ast.BoolOp():
            return [text for value in node.values for text in _literals(value)]
    return []


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("language", help="a code, such as ru or pt_BR")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--check", action="store_true", help="change nothing")
    task.add_argument("--todo", metavar="PART", help="list what this part lacks")
    task.add_argument("--fill", metavar="FILE", type=Path, help="take translations from this file")
    arguments = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    if not localedata.exists(arguments.language):
        parser.error(f"no language has the code {arguments.language!r}")
    folder = ASSETS / LOCALE_FOLDER / arguments.language
    try:
        offered = read_fill_file(arguments.fill) if arguments.fill else {}
        found = all_strings()
        with FileLock(LOCK):
            if not arguments.check:
                update(folder, found, header_for(folder))
            faults = fill(folder, found, offered) if offered else []
            lacking = missing(folder, found)
            faults += placeholder_faults(folder)
    except (ContentError, OSError, ValidationError) as error:
        print(error, file=sys.stderr)
        return 1
    if arguments.todo:
        parts = sorted({words.part for words in found})
        if arguments.todo not in parts:
            parser.error(f"the parts are {', '.join(parts)}")
        print(*todo_lines(words for words in lacking if words.part == arguments.todo), sep="\n")
        return 0
    if arguments.check:
        faults += [f"{words.part}.po: missing {words.english!r}" for words in lacking]
    for fault in faults:
        print(fault)
    left = Counter(words.part for words in lacking)
    for part, count in sorted(Counter(words.part for words in found).items()):
        print(f"{part}.po: {count - left[part]} of {count} translated")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
