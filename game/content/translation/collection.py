"""Groups the game's and the mods' .po files by language."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from game.content.errors.faults import ContentError, Fault, collect_faults
from game.content.files import list_assets, read_asset
from game.content.text import Catalogue
from game.content.translation.languages import (
    ENGLISH,
    base_language,
    code_in_name,
    is_main_variety,
    native_name,
)
from game.content.translation.reader import Translation, build_catalogue


class Translations:
    """Holds a library's languages. The game's own files are read only when their language is asked for."""

    def __init__(self, assets: Path, mods: Sequence[Sequence[Translation]]) -> None:
        self._assets, self._mods = assets, mods
        self._shipped = {name: code for name in list_assets(assets, ".po") if (code := code_in_name(name))}
        self._files: dict[str, list[Translation]] = {}
        self._catalogues: dict[str, Catalogue] = {}

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([ENGLISH, *self._shipped.values(), *self.modded_languages]))

    @property
    def modded_languages(self) -> list[str]:
        return [code for code, _ in self._modded]

    def name(self, code: str) -> str:
        """Returns what the language calls itself."""
        if code == ENGLISH:
            return "English"
        return next((it.language_name for it in self._read(code) if it.language_name), "") or native_name(
            code
        )

    def plural_forms(self, code: str) -> str:
        """Returns the header that the language's plural rule comes from, if there is one."""
        files = [*self._read(base_language(code)), *self._read(code)]
        return next((it.plural_forms for it in files if it.plural_forms), "")

    def catalogue(self, code: str) -> Catalogue:
        """Returns the catalogue. pt_BR falls back on pt, and then on English. Raises `ContentError`."""
        if code not in self._catalogues:
            files = [file for each in dict.fromkeys([base_language(code), code]) for file in self._read(each)]
            self._catalogues[code] = build_catalogue(code, files)
        return self._catalogues[code]

    @cached_property
    def _modded(self) -> list[tuple[str, Translation]]:
        """Lists the mods' files with their languages. ru_RU joins ru, unless its mod keeps the two apart."""
        offered = {ENGLISH, *self._shipped.values(), *(it.language for mod in self._mods for it in mod)}
        found = []
        for mod in self._mods:
            joinable = offered - {each.language for each in mod}
            for each in mod:
                base = base_language(each.language)
                found.append(
                    (base if base in joinable and is_main_variety(each.language) else each.language, each)
                )
        return found

    def _read(self, code: str) -> list[Translation]:
        if code not in self._files:
            faults: list[Fault] = []
            found = []
            for name in (name for name, language in self._shipped.items() if language == code):
                with collect_faults(faults):
                    file, raw = read_asset(self._assets, name)
                    found.append(Translation.read(file, name, raw))
            if faults:
                raise ContentError(faults)
            self._files[code] = [*found, *(each for language, each in self._modded if language == code)]
        return self._files[code]
