"""Finds the mods that a run was played with. A save keeps a copy of each, so no update can harm it."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from game.content.files import Files, named_media
from game.content.media import slot_of
from game.content.mods import Mod, open_mod_copy
from game.content.text import N_
from game.storage.errors import Message, UnreadableFile
from game.storage.replay import Listing, ModFiles, ModStamp, Summary, read_replay
from game.storage.slot import Slot

MOD_CHANGED = N_("The mod {name} has changed since the run was played.")


def stamps_of(mods: Sequence[Mod]) -> tuple[ModStamp, ...]:
    return tuple(ModStamp(mod.name, mod.version, mod.fingerprint) for mod in mods)


def files_of(mod: Mod) -> dict[str, bytes]:
    """Returns the mod's files as a save keeps them. JSON cannot hold a name that is not Unicode.

    A save is written after every command, so it has only the names of the pictures and sounds.
    The text may use those.
    """
    files = mod.files | {it.name: b"" for it in mod.media if it.slot and it.slot[0] in ("art", "sounds")}
    return {"/".join(name).encode(errors="backslashreplace").decode(): raw for name, raw in files.items()}


def read_mod_files(run: Listing) -> ModFiles:
    """Returns the copies in a listed run's file. A file that is gone or damaged has none."""
    if run.summary.mods:
        with suppress(UnreadableFile):
            return Slot(run.path).read(read_replay)[0].mod_files
    return {}


def mods_of(run: Summary, copies: ModFiles, installed: Sequence[Mod]) -> list[Mod]:
    """Returns the run's mods: each as it is installed if that is unchanged, or else the run's own copy.

    A run with no copy of a mod gets the nearest that is installed, if there is any.
    """
    mods = []
    for stamp in run.mods:
        namesakes = [mod for mod in installed if mod.name == stamp.name and not mod.faults]
        files: Files = {tuple(name.split("/")): raw for name, raw in copies.get(stamp.name, {}).items()}
        if unchanged := [mod for mod in namesakes if _is_as_played(mod, stamp, copies)]:
            mods.append(_with_media(unchanged[0], unchanged[0], files))
        elif stamp.name in copies:
            copy = open_mod_copy(stamp.name, files)
            mods.append(_with_media(copy, namesakes[0], files) if namesakes else copy)
        else:
            mods += namesakes[:1]
    return mods


def mod_changes(run: Summary, copies: ModFiles, mods: Sequence[Mod]) -> list[Message]:
    """Tells how these mods differ from the run's. An added translation is no difference."""
    now = {mod.name: mod for mod in mods}
    changes = []
    for stamp in run.mods:
        if (mod := now.pop(stamp.name, None)) is None:
            changes.append(
                Message(N_("The run was played with the mod {name}, which is not on."), name=stamp.name)
            )
        elif not _is_as_played(mod, stamp, copies):
            changes.append(Message(MOD_CHANGED, name=mod.name))
    added = N_("The run was played without the mod {name}.")
    return [*changes, *(Message(added, name=mod.name) for mod in now.values() if mod.tables)]


def _with_media(mod: Mod, installed: Mod, files: Files) -> Mod:
    """Gives a mod the installed version's pictures and sounds, and the names of any that are gone."""
    gone = named_media(mod.file_name, sorted(files.keys() - {it.name for it in installed.media}))
    return replace(mod, media=(*gone, *installed.media)) if gone or mod is not installed else mod


def _is_as_played(mod: Mod, stamp: ModStamp, copies: ModFiles) -> bool:
    if stamp.name not in copies:
        return mod.fingerprint == stamp.fingerprint
    return _text_files(files_of(mod)) == _text_files(copies[stamp.name])


def _text_files(files: dict[str, bytes]) -> dict[str, bytes]:
    return {name: raw for name, raw in files.items() if not slot_of(tuple(name.split("/")))}
