"""Finds placeholders in a mod's text that the game would never fill."""

from collections.abc import Iterator

from game.content.errors.problems import Problem, unknown_placeholders
from game.content.merge import Tables
from game.content.model import Section, Table, TranslatableText, find_all, walk
from game.content.text import placeholders


def unfilled_placeholders(content: Table, section: Section, shipped: Tables) -> Iterator[Problem]:
    """Yields a problem for each placeholder that the game's own entries of that kind never use.

    Most fields have no `Placeholders` annotation, so this is their only check. An entry may also name
    placeholders itself, as a scene does with its cast.
    """
    for kind in type(content).model_fields:
        entries = getattr(content, kind)
        texts = (each for _, each in walk(shipped.get(kind)) if isinstance(each, str))
        usual = section.allowed_placeholders.union(*map(placeholders, texts))
        for name, entry in entries.items() if isinstance(entries, dict) else [(None, entries)]:
            for key, text in find_all(TranslatableText, entry, (kind,) if name is None else (kind, name)):
                if placeholders(text) - usual:
                    own = {role for _, table in find_all(dict, entry) for role in table}
                    yield from unknown_placeholders(key, text, usual | own)
