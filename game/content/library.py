"""The game's content with the mods laid over it."""

import hashlib
import json
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import ValidationError

from game import paths
from game.content.faults import ContentError, Fault
from game.content.merge import Tables, merged
from game.content.model import Section, Table
from game.content.problems import Problem
from game.content.text import Catalogue

T = TypeVar("T", bound=Table)


@dataclass(frozen=True)
class Mod:
    name: str
    version: str
    path: Path
    fingerprint: str


@dataclass
class Library:
    tables: Tables
    mods: list[Mod] = field(default_factory=list)
    conflicts: list[Fault] = field(default_factory=list)
    languages: dict[str, str] = field(default_factory=lambda: {"en": "English"})
    _sections: dict[tuple[str, type], Table] = field(default_factory=dict)

    def section(self, name: str, model: type[T]) -> T:
        if (name, model) not in self._sections:
            data = self.tables.get(name, {})
            try:
                self._sections[name, model] = model.model_validate(data, context=Section(data))
            except ValidationError as error:
                raise ContentError(
                    Fault("", None, Problem((name, *each["loc"]), each["msg"])) for each in error.errors()
                ) from None
        return cast(T, self._sections[name, model])

    def fingerprint(self, section: str) -> str:
        return hashlib.sha256(json.dumps(self.tables.get(section, {})).encode()).hexdigest()[:16]

    def catalogue(self, lang: str) -> Catalogue:
        return Catalogue(lang)


def load(mods: Sequence[Path] = ()) -> Library:
    tables: Tables = {}
    for folder in (paths.ASSETS, *mods):
        source: Tables = {}
        for file in sorted(folder.rglob("*.toml")):
            if file.name != "mod.toml":
                _join(source, tomllib.loads(file.read_text("utf-8-sig")))
        tables = merged(tables, source)
    return Library(tables)


def _join(into: Tables, more: dict[str, Any]) -> None:
    for name, value in more.items():
        if isinstance(value, dict) and isinstance(into.get(name), dict):
            _join(into[name], value)
        else:
            into[name] = value
