"""A building, enemy or item made with `copy_from` looks like its parent until it has art of its own."""

from collections.abc import Iterator

from game.content.loader import Library

_ART_KINDS = (
    ("buildings", "building"),
    ("buildings", "facade"),
    ("enemies", "enemy"),
    ("enemies", "foe"),
    ("weapons", "icon"),
    ("weapons", "weapon"),
    ("items", "icon"),
)


def inherited_art(library: Library) -> dict[str, str]:
    """Returns, for the drawing that each copy lacks, the name of the drawing that it inherits."""
    art, parents = library.tables["art"], dict(_copies(library))
    inherited = {}
    for kind, copy in parents:
        ancestor, seen = copy, set()
        # Two mods can each make one entry a copy of the other.
        while ancestor not in art[kind] and (kind, ancestor) in parents and ancestor not in seen:
            seen.add(ancestor)
            ancestor = parents[kind, ancestor]
        if ancestor != copy and ancestor in art[kind]:
            inherited[f"{kind}.{copy}"] = f"{kind}.{ancestor}"
    return inherited


def _copies(library: Library) -> Iterator[tuple[tuple[str, str], str]]:
    """Yields each copy's kind of art and id, with its parent's id, in the order of loading."""
    for document in library.documents:
        for section in document.tables.values():
            for table, kind in _ART_KINDS:
                entries = section.get(table) if isinstance(section, dict) else None
                for name, entry in entries.items() if isinstance(entries, dict) else ():
                    if isinstance(entry, dict) and "copy_from" in entry:
                        yield (kind, name), entry["copy_from"]
