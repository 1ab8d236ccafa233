"""Finds the pictures and sounds that nothing in the content asks for."""

import re
from collections import defaultdict
from collections.abc import Iterator

from game.content.errors.faults import Fault
from game.content.errors.problems import Problem, closest_name
from game.content.loader import Library
from game.content.media_layers import slots_of, unread_file_warnings
from game.content.model import walk
from game.content.text import N_

SHOWS = {
    "building": ("buildings",),
    "facade": ("buildings",),
    "district": ("districts",),
    "enemy": ("enemies",),
    "foe": ("enemies",),
    "icon": ("weapons", "items", "resources"),
    "weapon": ("weapons", "items"),
}
"""A picture of each of these kinds shows the entry with its id in one of those tables."""
_NAMING_FIELDS = {"picture", "report", "strokes", "swap", "copy_from", "sound", "animal", "icon"}


def unused_file_warnings(library: Library) -> Iterator[Fault]:
    layers = [library.own_media, *(mod.media for mod in library.mods)]
    for files in layers:
        yield from unread_file_warnings(files)
    files = [file for files in layers for file in files if file.slot and file.slot[0] != "fonts"]
    ids, words = _names_in_use(library) if files else ({}, set())
    for file in files:
        slots = slots_of(file, library.tables)
        section, kind, name = slots[0] if slots else file.slot or ("", "", "")
        known = {each for table in SHOWS.get(kind, ()) for each in ids.get(table, ())}
        for document in library.documents:
            if document.file.startswith("assets/"):
                known.update(document.tables.get(section, {}).get(kind, ()))
        if not any(each in known or each in words or f"{kind}.{each}" in words for *_, each in slots):
            if near := closest_name(name, sorted(known)):
                message = N_("Nothing uses this file, since nothing names `{name}`: did you mean `{near}`?")
            elif section != "art":
                message = N_(
                    "Nothing uses this file. A sound or a piece of music takes the place of one of the "
                    "game's, and `after-sunset art` lists their names. "
                    "An action's `sound` can name a new sound."
                )
            else:
                message = N_("Nothing uses this file, since nothing names `{name}`.")
            yield Fault(file.file, None, Problem((), message, name=name, near=near))


def _names_in_use(library: Library) -> tuple[dict[str, set[str]], set[str]]:
    """Returns the ids in each table, and the words of every field that can name a picture or a sound."""
    ids: dict[str, set[str]] = defaultdict(set)
    words: set[str] = set()
    for key, value in walk([library.tables, *(mod.tables for mod in library.mods)]):
        if len(key) > 3 and key[0] == 0 and key[1] != "art":
            ids[str(key[-2])].add(str(key[-1]))
        if isinstance(value, str) and _NAMING_FIELDS.intersection(key):
            words.update(re.findall(r"[\w.-]+", value))
    return ids, words
