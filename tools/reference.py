"""Writes the modder's reference and the editors' schemas from the content's models.

python -m tools.reference
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from inspect import cleandoc
from pathlib import Path
from typing import Any

from game.cli.sections import SECTIONS
from game.content.loader import Library, load
from game.content.mods import Manifest
from game.effects.triggers import MAX_CHAINED
from game.effects.vocabulary import CONDITION_SYNONYMS, EFFECT_SYNONYMS
from game.ui.art import strokes
from tools import schemas
from tools.schemas import GLOSSARIES, Glossary, Schema, resolved

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = "docs/modding-reference.md"

OPENING = """\
# Modding reference

Every table, field, stat, condition, effect and event. [Modding](modding.md) is the tutorial.
`python -m tools.reference` writes this page from the models, and from the comments in `assets/`.

`ID` is a name of your choice. A field with no default is required in a new entry.
To change an entry, give only what changes.
`after-sunset check --dump` prints every value and id in the game.
"""
_BOUNDS = {"minimum": "from", "exclusiveMinimum": "over", "maximum": "up to", "exclusiveMaximum": "under"}
_WORDS = {"integer": "whole number", "number": "number", "boolean": "true or false", "string": "text"}


def generated() -> dict[str, str]:
    """Returns the text of each generated file, by its path from the root."""
    library = load()
    documents = {schemas.CONTENT: schemas.for_content(library), schemas.MANIFEST: schemas.for_manifest()}
    files = {f"assets/schemas/{name}": _json(schema) for name, schema in documents.items()}
    return files | {REFERENCE: "\n".join(_reference(library))}


def _json(schema: Schema) -> str:
    """Writes a schema with one definition on each line, so that a change shows in a diff."""

    def block(table: Schema) -> str:
        rows = (
            f'"{key}": {block(it) if key == "definitions" else json.dumps(it)}' for key, it in table.items()
        )
        return "{\n" + ",\n".join(rows) + "\n}"

    return block(schema) + "\n"


def _reference(library: Library) -> Iterator[str]:
    yield OPENING
    yield (
        " · ".join(f"[{name}](#{name.replace('.', '')})" for name in ("mod.toml", *SECTIONS, "strokes"))
        + "\n"
    )
    yield from _Chapter("mod.toml", schemas.described(Manifest)).lines()
    for section in SECTIONS:
        yield from _Chapter(section, schemas.exact(section, library)).lines()
        if section in GLOSSARIES:
            yield from _glossary(section, GLOSSARIES[section])
    yield "## strokes\n"
    yield cleandoc(strokes.__doc__ or "") + "\n"


class _Chapter:
    """Describes each kind of table once, under the shortest key at which it stands."""

    def __init__(self, name: str, root: Schema) -> None:
        self.name, self.root = name, root
        self.tables = [(name, root)]

    def lines(self) -> Iterator[str]:
        for key, table in self.tables:  # It grows as they are met.
            yield f"{'##' if table is self.root else '###'} {key}\n"
            if about := table.get("description"):
                yield about + "\n"
            rows = [self._row(f"{key}.{name}", table, name) for name in table["properties"]]
            yield from _grid(("Field", "Takes", "Default", "Meaning"), rows)

    def _row(self, key: str, table: Schema, name: str) -> list[str]:
        field = table["properties"][name]
        default = field.get("default")
        shown = (
            "none" if default in (None, [], {}) or isinstance(default, dict) else f"`{json.dumps(default)}`"
        )
        is_required = name in table.get("required", ())
        return [
            f"`{name}`",
            self._takes(key, field),
            "" if is_required else shown,
            field.get("description", ""),
        ]

    def _takes(self, key: str, field: Schema) -> str:
        field = resolved(field, self.root)
        if "properties" in field:
            known = next((each for each, table in self.tables if table is field), None)
            if known is None:
                self.tables.append((known := key, field))
            anchor = "".join(each for each in known.lower() if each.isalnum() or each == "_")
            return f"[{field['title'].partition('[')[0]}](#{anchor})"
        if "enum" in field:
            return " / ".join(f"`{each}`" for each in field["enum"])
        if "anyOf" in field:
            options = (each for each in field["anyOf"] if each.get("type") != "null")
            return " / ".join(self._takes(key, each) for each in options)
        if field["type"] == "array":
            length = field.get("minItems")
            return (
                f"list of {f'{length} × ' if length and length == field.get('maxItems') else ''}"
                + self._takes(key, field["items"])
            )
        if field["type"] == "object":
            values = next(
                iter(field.get("patternProperties", {}).values()), field.get("additionalProperties")
            )
            names = field.get("propertyNames", {})
            by = self._takes(key, names) if names.keys() & {"enum", "anyOf"} else "ID"
            return f"{by} = {self._takes(f'{key}.ID', values)}" if isinstance(values, dict) else "table"
        if field.keys() >= {"minimum", "maximum"}:
            return f"{_WORDS[field['type']]}, {field['minimum']} to {field['maximum']}"
        bounds = (f"{words} {field[bound]}" for bound, words in _BOUNDS.items() if bound in field)
        return ", ".join([_WORDS[field["type"]], *bounds])


def _glossary(section: str, glossary: Glossary) -> Iterator[str]:
    registry = glossary.registry
    yield f"### {section}: conditions\n"
    yield from _words("of", registry.conditions, CONDITION_SYNONYMS)
    yield f"### {section}: effects\n"
    yield from _words("do", registry.effects, EFFECT_SYNONYMS)
    yield f"### {section}: places\n"
    yield from _grid(("`where`", "Meaning"), ((f"`{name}`", it) for name, it in registry.places.items()))
    yield f"### {section}: events\n"
    yield f"The triggers of one event can set off {MAX_CHAINED} more in all. Any beyond that do not fire.\n"
    kinds = list(dict.fromkeys(kind for owners in registry.events.values() for kind in owners))
    rows = ([f"`{name}`", *(it.get(kind, "never") for kind in kinds)] for name, it in registry.events.items())
    yield from _grid(("In `after`", *(f"On {kind}" for kind in kinds)), rows)
    yield f"### {section}: stats\n"
    yield from _grid(("In `grants`", "Meaning"), ((f"`{name}`", it) for name, it in glossary.stats.items()))
    if section == "sunset":
        yield "Any entry of `sunset.stats`, such as `momentum`, can be granted too.\n"


def _words(field: str, words: Mapping[str, Any], synonyms: Mapping[str, str]) -> Iterator[str]:
    def takes(word: Any) -> str:
        parts = {
            f"`id`: {word.id}": word.id,
            "`who`": word.personal,
            "`where`": getattr(word, "placed", None),
            f"`by` up to {getattr(word, 'most', None)}": getattr(word, "most", None),
        }
        return ", ".join(part for part, needed in parts.items() if needed)

    def names(name: str) -> str:
        return " or ".join(f"`{it}`" for it in (name, *(it for it in synonyms if synonyms[it] == name)))

    rows = ((names(name), takes(word), word.meaning) for name, word in words.items())
    return _grid((f"`{field}`", "Takes", "Meaning"), rows)


def _grid(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    for row in (header, ["---"] * len(header), *rows):
        yield "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in row) + " |"
    yield ""


if __name__ == "__main__":
    for name, text in generated().items():
        (ROOT / name).parent.mkdir(exist_ok=True)
        (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
