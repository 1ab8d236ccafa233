"""The player's settings. A new one is a field with a default, and nothing more."""

import contextlib
import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.storage.files import set_aside, write_atomically

SIZE_LIMIT = 1 << 20
SMALLEST_TEXT, LARGEST_TEXT = -3, 12
LOUDEST = 10


class Settings(BaseModel):
    # Fields that a later release wrote are carried along, not dropped.
    model_config = ConfigDict(extra="allow", strict=True, frozen=True)

    version: Literal[1] = 1
    full_screen: bool = True
    text_size: Annotated[int, Field(ge=SMALLEST_TEXT, le=LARGEST_TEXT)] = 0
    """Steps from the size at which the whole layout just fits."""
    colour_blind: bool = False
    reduced_motion: bool = False
    volume: Annotated[int, Field(ge=0, le=LOUDEST)] = 6
    language: str | None = None
    """None follows the system."""
    keys: dict[str, list[str]] = {}
    """The keys of each action that the player has rebound."""
    hints: bool = True
    hints_seen: list[str] = []
    ghost: bool = True
    """A speedrun races the personal best, unless it has been given another ghost."""
    livesplit: bool = False
    livesplit_host: str = "127.0.0.1"
    livesplit_port: Annotated[int, Field(ge=1, le=65535)] = 16834
    mods: list[str] = []
    """The mods that are on, each by the name of its folder or zip."""


class SettingsFile:
    """Reads on creation, and never fails to: a damaged file gives the defaults."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.settings = Settings()
        self.unread = False
        self.aside: Path | None = None
        self._unkept: dict[str, object] = {}
        try:
            self.settings = self._read() or self.settings
        except OSError:  # It may be sound, and only held by another program for a moment.
            self.unread = True
        except ValueError:
            self.unread = True
            with contextlib.suppress(OSError):
                self.aside = set_aside(self.path)

    def change(self, **fields: object) -> None:
        """Holds for this run even when it raises OSError, which says that it could not be kept."""
        if unknown := fields.keys() - Settings.model_fields.keys():
            raise KeyError(f"no such setting: {', '.join(sorted(unknown))}")
        self.settings = Settings.model_validate(self.settings.model_dump() | fields)
        self._unkept |= fields
        try:
            kept = self._read() or self.settings  # Another copy of the game may have changed other fields.
        except ValueError:
            kept, self.aside = self.settings, set_aside(self.path)
        # Not pydantic's JSON: a mod's folder may have a name that is not Unicode.
        text = json.dumps(kept.model_dump() | self._unkept, indent=2)
        write_atomically(self.path, text.encode())
        self._unkept = {}

    def _read(self) -> Settings | None:
        try:
            with self.path.open("rb") as file:
                return Settings.model_validate(json.loads(file.read(SIZE_LIMIT)))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except RecursionError as error:
            raise ValueError("the settings are nested too deeply") from error
