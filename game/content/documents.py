"""Holds parsed TOML files, joins those of one mod or of the assets, and traces a key back to its file."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from msgspec import Struct

from game.content.decoding import decode_text
from game.content.errors.faults import Fault
from game.content.errors.line_numbers import key_lines
from game.content.errors.problems import MAX_PROBLEMS, Key, Problem
from game.content.merge import Tables, is_list_edit
from game.content.text import N_
from game.content.toml_parser import parse_toml


class Document(Struct, frozen=True, dict=True):
    """A document is one TOML file, as text and as tables."""

    file: str
    text: str
    tables: Tables

    @classmethod
    def read(cls, file: str, raw: bytes) -> "Document":
        text = decode_text(file, raw)
        return cls(file, text, parse_toml(file, text))

    @cached_property
    def lines(self) -> dict[Key, int]:
        return key_lines(self.text)

    def line_of(self, key: Key) -> int | None:
        """Returns the line of a key. A number after the key of a long string is one of its rows."""
        if key in self.lines or not key or not isinstance(row := key[-1], int):
            return self.lines.get(key)
        first = self.lines[key[:-1]]
        quotes = re.search(r"(?:\"{3}|'{3})(\r?$)?", self.text.split("\n")[first - 1])
        # TOML drops a line break that follows the opening quotes.
        return first + row + (quotes[1] is not None) if quotes else first

    def trace(self, key: Key, merged: Any) -> tuple[int, Key]:
        """Returns how many parts of a key into `merged` this file sets, and their key in this file."""
        own: Any = self.tables
        here: Key = ()
        for depth, part in enumerate(key):
            if isinstance(part, int) and isinstance(own, str):  # This is a row of a map.
                return len(key), (*here, part)
            merged = _child(merged, part)
            if isinstance(part, int) and own is not None and _child(own, part) is not merged:
                # Edits move a list's items about, but each is still the object that some file gave.
                if is_list_edit(own):
                    own, here = own.get("add", []), (*here, "add")
                items = enumerate(own if isinstance(own, list) else ())
                part = next((index for index, item in items if item is merged), -1)
            if (own := _child(own, part)) is None:
                return depth, here
            here = (*here, part)
        return len(key), here


def locate_problem(problem: Problem, documents: Sequence[Document], merged: Tables) -> Fault:
    """Finds the problem's line, in the last of the files that set the longest part of its key."""
    if not documents:
        return Fault("", None, problem)
    traces = ((document, *document.trace(problem.key, merged)) for document in reversed(documents))
    document, _, key = max(traces, key=lambda trace: trace[1])
    return Fault(document.file, document.line_of(key), problem)


def combine_documents(documents: Sequence[Document]) -> tuple[Tables, list[Fault]]:
    """Joins the files of one mod, or of the assets. A field that two of them set is a fault."""
    tables: Tables = {}
    faults: list[Fault] = []
    for index, document in enumerate(documents):
        tables, clashes = _union(tables, document.tables, ())
        for key in islice(clashes, max(0, MAX_PROBLEMS - len(faults))):
            first = locate_problem(Problem(key, ""), documents[:index], tables)
            message = N_("This is already set in {file}, line {line}.")
            problem = Problem(key, message, file=first.file, line=first.line)
            faults.append(Fault(document.file, document.lines.get(key), problem))
    return tables, faults


def fields_set(tables: Tables, key: Key = (), *, whole: bool = True) -> Iterator[tuple[Key, object]]:
    """Yields every field that the tables set. With `whole`, a copied, replaced or removed entry is one."""
    for name, value in tables.items():
        if isinstance(value, dict) and not is_list_edit(value) and not (whole and _replaces_entry(value)):
            yield from fields_set(value, (*key, name), whole=whole)
        else:
            yield (*key, name), value


def _replaces_entry(table: Tables) -> bool:
    return "copy_from" in table or table.get("remove") is True or table.get("replace") is True


def _union(first: Tables, second: Tables, key: Key) -> tuple[Tables, list[Key]]:
    result, clashes = dict(first), []
    for name, value in second.items():
        if name not in first:
            result[name] = value
        elif isinstance(value, dict) and isinstance(first[name], dict):
            result[name], inner = _union(first[name], value, (*key, name))
            clashes += inner
        else:
            clashes.append((*key, name))
    return result, clashes


def _child(value: Any, part: str | int) -> Any:
    if isinstance(value, dict):
        return value.get(part)
    if isinstance(value, list) and isinstance(part, int) and 0 <= part < len(value):
        return value[part]
    return None
