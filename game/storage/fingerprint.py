"""Sums up the content that can change how a seed plays. Records and verification go by it."""

from typing import Any

from pydantic import BaseModel

from game.content.model import Cosmetic, TranslatableText
from game.content.mods import fingerprint


def rules_fingerprint(content: Any, difficulty: str) -> str:
    """Leaves out words, art and the other difficulties."""
    played = content.model_copy(update={"rules": content.rules_at(difficulty), "difficulties": {}})
    return fingerprint(_rules_in(played))


def _rules_in(value: object) -> object:
    """Returns the rules as JSON. Defaults are left out, so that a new field leaves the records alone."""
    match value:
        case TranslatableText():
            return None  # In a list it keeps its place, since a die may draw from the list.
        case BaseModel():
            fields = {
                info.alias or name: _rules_in(getattr(value, name))
                for name, info in type(value).model_fields.items()
                if Cosmetic not in info.metadata and getattr(value, name) != info.default
            }
            return {name: fields[name] for name in sorted(fields) if fields[name] is not None}
        case dict():
            return {name: _rules_in(each) for name, each in value.items()}
        case list() | tuple():
            return [_rules_in(each) for each in value]
    return value
