"""The player's mods: those in mods/, the game's examples, and any that the command line names."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.content.errors.faults import ContentError
from game.content.loader import Library, load
from game.content.model import Table
from game.content.mods import Mod, find_mods, load_order, open_mod
from game.paths import EXAMPLE_MODS

FOLDER = "mods"


@dataclass
class InstalledMods:
    """It reads the disk afresh each time, since a modder edits while the game runs."""

    home: Path
    sections: Mapping[str, type[Table]]
    given: Sequence[Path] = ()
    """On for this start only."""

    def __post_init__(self) -> None:
        self.given = [open_mod(path).path for path in self.given]

    @property
    def folder(self) -> Path:
        return Path(os.path.abspath(self.home)) / FOLDER  # noqa: PTH100 - spelled as a mod's path is

    def mods(self) -> list[Mod]:
        found = find_mods(self.folder)
        taken = {name for mod in found for name in (mod.name, mod.path.name)}  # A copy hides its example.
        found += [mod for mod in find_mods(EXAMPLE_MODS) if taken.isdisjoint((mod.name, mod.path.name))]
        return [*map(open_mod, self.given), *(mod for mod in found if mod.path not in self.given)]

    def chosen(self, kept: Collection[str]) -> list[Path]:
        """Those given, and those that the settings keep on. One that was deleted is simply off."""
        paths = [*self.given]
        if kept:
            mods = self.mods()
            given = {mod.name for mod in mods if mod.path in self.given}
            paths += [mod.path for mod in mods if mod.path.name in kept and mod.name not in given]
        return paths

    def named(self, names: Collection[str], preferred: Collection[Path]) -> list[Path]:
        """As many of them as there are."""
        mods = sorted(self.mods(), key=lambda mod: mod.path in preferred) if names else []
        return list({mod.name: mod.path for mod in mods if mod.name in names}.values())

    def load(self, paths: Sequence[Path]) -> Library:
        """Checked in full, in every language. Raises `ContentError`."""
        library = load(paths, sections=self.sections)
        for language in library.languages:
            library.catalogue(language)
        return library

    def sound(self, paths: Sequence[Path]) -> list[Path]:
        """Those that load together. Of two that clash, the one that loads first stays."""
        order, _ = load_order([open_mod(path) for path in paths])
        kept: list[Path] = []
        for mod in order:
            if not mod.faults and self.loads([*kept, mod.path]):
                kept.append(mod.path)
        return kept

    def loads(self, paths: Sequence[Path]) -> bool:
        try:
            load(paths, sections=self.sections)
        except ContentError:
            return False
        return True
