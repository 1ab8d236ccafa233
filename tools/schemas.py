"""Makes JSON Schemas of the content: an exact one for the reference, and a loose one for editors."""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from pydantic.json_schema import GenerateJsonSchema

from game.cli.sections import SECTIONS
from game.content.errors.problems import Key
from game.content.loader import Library
from game.content.model import Table
from game.content.mods import Manifest
from game.effects.registry import Registry
from game.effects.vocabulary import CONDITION_SYNONYMS, EFFECT_SYNONYMS
from game.frost.content import stats as frost_stats
from game.frost.rules import effects as frost_effects
from game.sunset.content import stats as sunset_stats
from game.sunset.rules import effects as sunset_effects

Schema = dict[str, Any]

DIALECT = "http://json-schema.org/draft-07/schema#"
CONTENT, MANIFEST = "content.schema.json", "mod.schema.json"


class Glossary(NamedTuple):
    """The names that a campaign's rules know, beyond its fields."""

    registry: Registry[Any]
    stats: Mapping[Any, str]


GLOSSARIES = {
    "sunset": Glossary(sunset_effects.REGISTRY, sunset_stats.STATS),
    "frost": Glossary(frost_effects.REGISTRY, frost_stats.STATS),
}

_COMMENT = re.compile(r"""(?:[^#"']|"(?:\\.|[^"\\])*"|'[^']*')*#\s*(.*)""")
_KEPT = ("type", "enum", "minimum", "maximum", "pattern", "minLength", "maxLength")
_EDITS: Schema = {
    "copy_from": {"type": "string", "description": "Start from the entry that has this id."},
    "first": {"enum": [True], "description": "Move this entry to the front of its table."},
    "remove": {"enum": [True], "description": "Remove this."},
    "replace": {"enum": [True], "description": "Keep nothing of what this table held."},
}


class _WithDocstrings(GenerateJsonSchema):
    """Adds the fields' docstrings. pydantic's own option would parse the source at every start."""

    def model_schema(self, schema: Any) -> Schema:
        table, model = super().model_schema(schema), schema["cls"]
        written = (it for it in reversed(model.__mro__) if issubclass(it, Table) and "[" not in it.__name__)
        docstrings = {name: text for each in written for name, text in _docstrings(each).items()}
        for name, field in model.model_fields.items():
            if docstrings.get(name):
                table["properties"][field.alias or name]["description"] = docstrings[name]
        return table


@cache
def _docstrings(model: type[Table]) -> dict[str, str | None]:
    [definition] = ast.parse(textwrap.dedent(inspect.getsource(model))).body
    return {
        field.target.id: inspect.cleandoc(below.value.value) if isinstance(below, ast.Expr) else None
        for field, below in pairwise([*definition.body, None])
        if isinstance(field, ast.AnnAssign)
    }


def described(model: type[Table]) -> Schema:
    return model.model_json_schema(schema_generator=_WithDocstrings)


def exact(section: str, library: Library) -> Schema:
    """Returns a section's schema. A field with no docstring takes the comment beside it in assets/."""
    schema = described(SECTIONS[section])
    comments = dict(_comments(library))

    def describe(table: Schema, key: Key) -> None:
        for name, field in table.get("properties", {}).items():
            if comment := comments.get((*key, name)):
                field.setdefault("description", comment)
            describe(resolved(field, schema), (*key, name))

    describe(schema, (section,))
    return schema


def resolved(field: Schema, root: Schema) -> Schema:
    """Follows a field's reference, and drops the null of an optional field, which TOML cannot spell."""
    options = [each for each in field.get("anyOf", [field]) if each.get("type") != "null"]
    field = options[0] if len(options) == 1 else field
    return root["$defs"][field["$ref"].rpartition("/")[2]] if "$ref" in field else field


def for_content(library: Library) -> Schema:
    definitions: Schema = {
        **_EDITS,
        "removal": _table({"remove": _link("remove")}) | {"required": ["remove"]},
    }
    for section in SECTIONS:
        definitions |= _Loosener(section, exact(section, library)).definitions(library)
    return {
        "$schema": DIALECT,
        **_table({section: _link(section) for section in SECTIONS}),
        "definitions": definitions,
    }


def for_manifest() -> Schema:
    fields = described(Manifest)["properties"]
    own = {name: {key: it for key, it in field.items() if key != "title"} for name, field in fields.items()}
    content = {section: {"$ref": f"{CONTENT}#/definitions/{section}"} for section in SECTIONS}
    return {"$schema": DIALECT, **_table(own | content), "required": ["name"]}


class _Loosener:
    """Makes a mod's schema, where every field is optional and may be a merge operation instead."""

    def __init__(self, section: str, schema: Schema) -> None:
        self.section, self.schema = section, schema

    def definitions(self, library: Library) -> Schema:
        models = {f"{self.section}.{name}": model for name, model in self.schema.get("$defs", {}).items()}
        loose = {name: self._loose(model) for name, model in {self.section: self.schema, **models}.items()}
        if glossary := GLOSSARIES.get(self.section):
            written = {name: it["name"] for name, it in library.tables[self.section].get("stats", {}).items()}
            self._offer_words(loose, glossary._replace(stats={**glossary.stats, **written}))
        return loose

    def _offer_words(self, loose: Schema, glossary: Glossary) -> None:
        def fields(model: str) -> Schema:
            found: Schema = loose[f"{self.section}.{model}"]["properties"]
            return found

        registry = glossary.registry
        fields("Condition")["of"]["anyOf"][0]["enum"] = [*registry.conditions, *CONDITION_SYNONYMS]
        fields("Effect")["do"]["anyOf"][0]["enum"] = [*registry.effects, *EFFECT_SYNONYMS]
        fields("Effect")["where"]["anyOf"][0]["enum"] = list(registry.places)
        effects = {"type": "array", "items": {"$ref": "#/$defs/Effect"}}
        loose[f"{self.section}.after"] = self._loose({"properties": dict.fromkeys(registry.events, effects)})
        fields("Difficulty")["rules"]["anyOf"] = [_link(f"{self.section}.Rules")]
        loose[f"{self.section}.grants"] = self._loose(
            {
                "properties": {
                    name: {"type": "integer", "description": it} for name, it in glossary.stats.items()
                }
            }
        )
        for model in loose.values():
            for name in ("grants", "after"):
                if field := model.get("properties", {}).get(name):
                    field["anyOf"] = [_link(f"{self.section}.{name}")]

    def _loose(self, schema: Schema) -> Schema:
        if "anyOf" in schema:
            options = [self._loose(each) for each in schema["anyOf"] if each.get("type") != "null"]
            return options[0] if len(options) == 1 else {"anyOf": options}
        if "$ref" in schema:
            return _link(f"{self.section}.{schema['$ref'].rpartition('/')[2]}")
        edits = {name: _link(name) for name in _EDITS}
        if "properties" in schema:
            return _table({name: self._field(each) for name, each in schema["properties"].items()} | edits)
        if schema.get("type") == "array":
            return {"type": "array", "items": self._loose(schema["items"])}
        if schema.get("type") == "object":
            values = next(
                iter(schema.get("patternProperties", {}).values()), schema.get("additionalProperties")
            )
            value = self._field(values) if isinstance(values, dict) else True
            if names := schema.get("propertyNames", {}).get("enum"):
                return _table(dict.fromkeys(names, value) | edits)
            edits["first"] = {"anyOf": [edits["first"], value]}  # An entry may have this id.
            return _table(edits) | {"additionalProperties": value}
        return {key: schema[key] for key in _KEPT if key in schema}

    def _field(self, schema: Schema) -> Schema:
        forms = [self._loose(schema)]
        if forms[0].get("type") == "array":
            forms.append(_table({"add": forms[0], "remove": {"type": "array"}}))
        if forms[0].get("type") not in (None, "object"):
            forms.append(_link("removal"))
        notes = {key: schema[key] for key in ("description", "default") if schema.get(key) is not None}
        return {**notes, "anyOf": forms}


def _table(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _link(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _comments(library: Library) -> Iterator[tuple[Key, str]]:
    for document in library.documents:
        lines = document.text.split("\n")
        for key, number in document.lines.items():
            line = lines[number - 1]
            is_its_own = line.startswith(f"{key[-1]} =") or line.startswith(f"[{'.'.join(map(str, key))}]")
            if is_its_own and (match := _COMMENT.match(line)):
                yield key, match[1]
