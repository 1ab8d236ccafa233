"""Lays the pictures, sounds and fonts of the assets or of a mod over those that came before."""

from collections.abc import Iterable, Iterator, Sequence

from game.content.errors.faults import Fault
from game.content.errors.problems import Problem
from game.content.media import PICTURE_KINDS, MediaFile, Slot
from game.content.merge import Tables, table_at
from game.content.text import N_

Media = dict[Slot, MediaFile]

_DRAWN_BY = ("pixels", "strokes", "size", "colours", "swap")
_MADE_ANEW_BY = {"pixels", "strokes", "layers", "passages", "copy_from", "remove", "replace"}


def slots_of(file: MediaFile, tables: Tables) -> list[Slot]:
    """Returns all that a file stands for. `Pharmacy.PNG` is also `pharmacy`."""
    if not file.slot:
        return []
    section, kind, stem = file.slot
    if section == "fonts":
        return [(section, kind, file.file)]
    is_ambience = stem.lower() in table_at(tables, "sounds", "ambiences")
    if kind == "effects" and is_ambience and stem.lower() not in table_at(tables, section, kind):
        kind = "ambiences"
    names = dict.fromkeys([stem.lower(), stem])
    # A sky needs its light too, so a picture alone cannot add one.
    return [(section, kind, name) for name in names if kind != "sky" or name in table_at(tables, "art", kind)]


def with_pictures(tables: Tables, files: Iterable[MediaFile]) -> Tables:
    """Gives each picture an entry under `art`, so that it can be named. Fields such as `light` are kept."""
    for file in files:
        for section, kind, name in slots_of(file, tables):
            if section != "art" or not isinstance(tables.get("art"), dict):
                continue
            entries = table_at(tables, section, kind)
            old = table_at(entries, name)
            if file.raw is None:
                entry = old or table_at(entries, PICTURE_KINDS[kind].stand_in or "")
            else:
                entry = {field: value for field, value in old.items() if field not in _DRAWN_BY}
                entry["size"] = [file.pixels.shape[1], file.pixels.shape[0]]
            tables = tables | {"art": tables["art"] | {kind: entries | {name: entry}}}
    return tables


def with_sound_names(tables: Tables, files: Iterable[MediaFile]) -> Tables:
    """Lists each sound file among the effects, so that it can be named. These entries are not recipes."""
    slots = [slot for file in files for slot in slots_of(file, tables)]
    names: Tables = {name: {} for section, kind, name in slots if (section, kind) == ("sounds", "effects")}
    effects = table_at(tables, "sounds", "effects") | names
    return tables | {"sounds": table_at(tables, "sounds") | {"effects": effects}}


def with_files(media: Media, files: Iterable[MediaFile], changes: Tables, tables: Tables) -> Media:
    """Adds one mod's files, and takes away the earlier ones that its tables make anew."""
    own = {slot: file for file in files if file.raw is not None for slot in slots_of(file, tables)}
    kept = {slot: file for slot, file in media.items() if not _MADE_ANEW_BY & table_at(changes, *slot).keys()}
    copies = {
        (section, kind, name): file
        for (section, kind, source), file in (kept | own).items()
        for name, entry in table_at(changes, section, kind).items()
        if isinstance(entry, dict) and entry.get("copy_from") == source
        if _MADE_ANEW_BY & entry.keys() == {"copy_from"}
    }
    return kept | copies | own


def unread_file_warnings(files: Sequence[MediaFile]) -> Iterator[Fault]:
    """Points out the files that are in the wrong place or format, or that another hides."""
    last = {(*slot[:2], slot[2].lower()): file for file in files if (slot := file.slot)}
    for file in files:
        if not file.slot:
            message = N_(
                "Nothing uses this file. The game reads art/KIND/ID.png, sounds/ID.wav or .ogg, "
                "music/ID.wav or .ogg, and .ttf or .otf fonts. `after-sunset art` lists the names."
            )
            yield Fault(file.file, None, Problem((), message))
        elif (other := last[*file.slot[:2], file.slot[2].lower()]) is not file:
            message = N_("Nothing uses this file, since {other} takes its place.")
            yield Fault(file.file, None, Problem((), message, other=other.file))
