"""Finds the player's mods: those in mods/, the game's examples, and any that the command line names."""

import os
import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.content.errors.faults import ContentError, Fault
from game.content.loader import Library, load
from game.content.model import Table
from game.content.mods import Mod, find_mods, load_order, open_mod
from game.paths import EXAMPLE_MODS
from game.storage.settings import Settings

FOLDER = "mods"

_VERSION_AND_SUFFIX = re.compile(r"[-_ .]*v?[\d. ()]*(\.zip)?$", re.IGNORECASE)


class InstalledMods:
    """It reads the disk afresh each time, since a modder edits while the game runs."""

    def __init__(self, home: Path, sections: Mapping[str, type[Table]], given: Sequence[Path] = ()) -> None:
        self.folder = Path(os.path.abspath(home)) / FOLDER  # noqa: PTH100 - spelled as a mod's path is
        self.sections = sections
        self.given = [path for mod in map(open_mod, given) if (path := mod.path)]
        """These are on for this start only."""

    def every_version(self) -> list[Mod]:
        """Returns all the mods that can be found: the given ones first, and the examples last."""
        found = [*find_mods(self.folder), *find_mods(EXAMPLE_MODS)]
        return [*map(open_mod, self.given), *(mod for mod in found if mod.path not in self.given)]

    def listed(self) -> list[Mod]:
        """Returns the mods to choose from. The player's copy of an example hides the example."""
        mods = self.every_version()
        own = [mod for mod in mods if mod.path and mod.path.parent == self.folder]
        taken = {name for mod in own for name in (mod.name, mod.file_name)}
        return [
            mod
            for mod in mods
            if mod.path in self.given or mod in own or taken.isdisjoint((mod.name, mod.file_name))
        ]

    def switched_on(self, settings: Settings) -> tuple[list[Mod], list[str]]:
        """Returns the mods that the settings switch on, and the file names of any that are gone."""
        listed = self.listed() if settings.mods else []
        listed.sort(key=lambda mod: mod.path in self.given)
        found = {file: _find(listed, file, settings.mod_names.get(file)) for file in settings.mods}
        mods = {mod.path: mod for mod in found.values() if mod}
        return list(mods.values()), [file for file, mod in found.items() if mod is None]

    def with_given(self, mods: Sequence[Mod]) -> list[Mod]:
        """Adds the mods of the command line, each in place of any that has its name."""
        given = [open_mod(path) for path in self.given]
        return [*given, *(mod for mod in mods if all(mod.name != each.name for each in given))]

    def load(self, mods: Sequence[Mod]) -> Library:
        """Checks them in full, in every language. Raises `ContentError`."""
        library = load(mods, sections=self.sections)
        for language in library.languages:
            library.catalogue(language)
        return library

    def working(self, mods: Sequence[Mod], faults: Sequence[Fault]) -> list[Mod] | None:
        """Returns those of the mods that load, given the faults of all together. None blames the game."""
        kept, _ = load_order(mods)
        while faults:
            files = {fault.file.partition("/")[0] for fault in faults}
            if blamed := [mod for mod in kept if mod.faults or files == {mod.file_name}]:
                kept = [mod for mod in kept if mod not in blamed]
            elif kept:  # The faults show in other files too, so the first mod that causes any is sought.
                first = bisect_left(range(len(kept)), True, key=lambda n: bool(self._faults(kept[:n])))
                if not first:
                    return None
                del kept[first - 1]
            else:
                return None
            faults = self._faults(kept)
        return kept

    def _faults(self, mods: Sequence[Mod]) -> Sequence[Fault]:
        try:
            load(mods, sections=self.sections)
        except ContentError as error:
            return error.faults
        return []


def newest_named(mods: Sequence[Mod], name: str) -> Mod | None:
    return max((mod for mod in mods if mod.name == name), key=_version_numbers, default=None)


def _find(mods: Sequence[Mod], file_name: str, name: str | None) -> Mod | None:
    """Finds a mod by its file, or by its name once the file has been renamed."""
    if same_file := [mod for mod in mods if mod.file_name == file_name]:
        return same_file[0]
    if name is None:  # Settings of format 1 have only the file's name to go by.
        stem = _VERSION_AND_SUFFIX.sub("", file_name[-255:])
        name = next((mod.name for mod in mods if _VERSION_AND_SUFFIX.sub("", mod.file_name) == stem), "")
    return newest_named(mods, name)


def _version_numbers(mod: Mod) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", f"{mod.version} {mod.file_name}")]
