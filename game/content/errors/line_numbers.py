"""Finds the line of each key in a TOML file. Parsers do not say, so a faulty file is scanned again."""

import re
from collections import Counter

import rtoml

from game.content.errors.problems import Key

_TOKEN = re.compile(
    r"""
    \#[^\n]*
    | \"{3}(?:\\.|[^\\])*?\"{3,5} | '{3}.*?'{3,5}
    | "(?:\\.|[^"\\])*" | '[^']*'
    | [\n\[\]{}=,.]
    | [^\s\[\]{}=,.\#"']+
    """,
    re.VERBOSE | re.DOTALL,
)


def key_lines(text: str) -> dict[Key, int]:
    """Returns the line of every table, field and list item in `text`, which must be valid TOML."""
    return _Scanner(text).scan()


class _Scanner:
    def __init__(self, text: str) -> None:
        self.tokens: list[tuple[str, int]] = []
        line = 1
        for token in _TOKEN.findall(text + "\n"):
            if not token.startswith("#"):
                self.tokens.append((token, line))
            line += token.count("\n")
        self.tokens.reverse()
        self.lines: dict[Key, int] = {}
        self.lengths: Counter[Key] = Counter()

    def scan(self) -> dict[Key, int]:
        table: Key = ()
        while self.tokens:
            if self._accept("["):
                table = self._header()
            elif not self._accept("\n"):
                self._field(table)
        return self.lines

    def _accept(self, *wanted: str) -> bool:
        return self.tokens[-1][0] in wanted and bool(self.tokens.pop())

    def _header(self) -> Key:
        is_item, line = self._accept("["), self.tokens[-1][1]
        key: Key = ()
        for name in self._names():
            if key in self.lengths:
                key = (*key, self.lengths[key] - 1)
            key = (*key, name)
            self.lines.setdefault(key, line)
        if is_item:
            self.lengths[key] += 1
            key = (*key, self.lengths[key] - 1)
        self.lines[key] = line
        while self._accept("]"):
            pass
        return key

    def _names(self) -> list[str]:
        names: list[str] = []
        while not names or self._accept("."):
            name = self.tokens.pop()[0]
            names.append(rtoml.loads(f"name = {name}")["name"] if name[0] in "\"'" else name)
        return names

    def _field(self, key: Key) -> None:
        line = self.tokens[-1][1]
        for name in self._names():
            key = (*key, name)
            self.lines.setdefault(key, line)
        self._accept("=")
        self._value(key)

    def _value(self, key: Key) -> None:
        if self._accept("{"):
            while not self._accept("}"):
                if not self._accept(",", "\n"):
                    self._field(key)
        elif self._accept("["):
            index = 0
            while not self._accept("]"):
                if not self._accept(",", "\n"):
                    self.lines[*key, index] = self.tokens[-1][1]
                    self._value((*key, index))
                    index += 1
        else:
            while self.tokens[-1][0] not in (",", "\n", "]", "}"):
                self.tokens.pop()
