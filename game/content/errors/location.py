"""Follows the location of a pydantic error through the model's schema.

A location mixes keys of the data with pydantic's labels for the branches of unions. Only the schema can
tell them apart, and only it knows which fields were allowed where the error is.
"""

import re
from typing import Any

from msgspec import Struct, field
from pydantic import BaseModel

from game.content.errors.problems import Key

Schema = dict[str, Any]

_WRAPPERS = re.compile(r"function-\w+\[[^,]*, ?|constrained-")


class ErrorLocation(Struct):
    key: Key = ()
    fields: list[str] = field(default_factory=list)
    """These are the fields of the last table on the path."""
    branches: list[tuple[Key, str]] = field(default_factory=list)
    """Each untagged union on the path gives its location and the branch that was being tried."""


def resolve_location(model: type[BaseModel], location: Key) -> ErrorLocation:
    definitions: dict[str, Schema] = {}
    schema, result = dict(model.__pydantic_core_schema__), ErrorLocation()
    for index, part in enumerate(location):
        if part == "[key]":
            break
        schema = _unwrap(schema, definitions)
        match schema.get("type"):
            case "tagged-union":
                schema = schema["choices"].get(part, {})
                continue
            case "union":
                result.branches.append((location[:index], str(part)))
                schema = _union_branch(schema["choices"], str(part), definitions)
                continue
            case "model":
                fields = _unwrap(schema["schema"], definitions).get("fields", {})
                spelled = {str(each.get("validation_alias", name)): each for name, each in fields.items()}
                result.fields, schema = list(spelled), spelled.get(str(part), {})
            case "tuple":
                schema = schema["items_schema"][min(int(part), len(schema["items_schema"]) - 1)]
            case _:
                schema = schema.get("items_schema") or schema.get("values_schema") or {}
        result.key = (*result.key, part)
    return result


def _unwrap(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    """Returns the schema without its defaults, validators and references."""
    while True:
        definitions.update({each["ref"]: each for each in schema.get("definitions", ())})
        if "schema_ref" in schema:
            schema = definitions.get(schema["schema_ref"], {})
        elif "schema" in schema and schema["type"] != "model":
            schema = schema["schema"]
        else:
            return schema


def _union_branch(choices: list[Any], label: str, definitions: dict[str, Schema]) -> Schema:
    name = re.split(r"[\[\]]", _WRAPPERS.sub("", label))[0]
    for choice in choices:
        schema, tag = choice if isinstance(choice, tuple) else (choice, None)
        core = _unwrap(schema, definitions)
        if tag == label or name == (core["cls"].__name__ if "cls" in core else core.get("type")):
            return core
    return {}
