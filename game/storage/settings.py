"""Reads and writes the player's settings. A new one is a field with a default, and nothing more."""

import contextlib
import copy
import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.content.text import N_
from game.storage.errors import Message, UserError
from game.storage.files import set_aside, write_atomically
from game.storage.migrations import VERSION, migrate_settings

SIZE_LIMIT = 1 << 20
SMALLEST_TEXT, LARGEST_TEXT = -3, 12
LOUDEST = 10


class Settings(BaseModel):
    # Fields that a later release wrote are carried along, not dropped.
    model_config = ConfigDict(extra="allow", strict=True, frozen=True)

    version: Annotated[int, Field(ge=1)] = VERSION
    full_screen: bool = True
    text_size: Annotated[int, Field(ge=SMALLEST_TEXT, le=LARGEST_TEXT)] = 0
    """Steps from the size at which the whole layout just fits."""
    colour_blind: bool = False
    reduced_motion: bool = False
    volume: Annotated[int, Field(ge=0, le=LOUDEST)] = 6
    music_volume: Annotated[int, Field(ge=0, le=LOUDEST)] = 6
    language: str | None = None
    """None follows the system."""
    keys: dict[str, list[str]] = {}
    """These are the keys of each action that the player has rebound."""
    hints: bool = True
    hints_seen: list[str] = []
    everything_open: bool = False
    """Every start, city and level can be chosen, whatever the history holds."""
    ghost: bool = True
    """A speedrun races the personal best, unless it has been given another ghost."""
    livesplit: bool = False
    livesplit_host: str = "127.0.0.1"
    livesplit_port: Annotated[int, Field(ge=1, le=65535)] = 16834
    mods: list[str] = []
    """These mods are on, each by the name of its folder or zip."""
    mod_names: dict[str, str] = {}
    """This is the mod's own name for each of those files, by which it is found once the file is renamed."""


class SettingsFile:
    """It is read on creation, and that never fails: whatever cannot be used has its default."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.settings = Settings()
        self.problems: list[Message] = []
        self._unsaved: dict[str, object] = {}
        try:
            self.settings, bad = _without_bad_fields(self._read() or {})
        except OSError:  # It may be sound, and only held by another program for a moment.
            self.problems = [Message(N_("The settings could not be read, so the usual ones are in use."))]
        except UserError as error:
            self.problems = [*error.messages]
            with contextlib.suppress(OSError):
                self.problems.append(
                    Message(N_("It was set aside as {name}."), name=set_aside(self.path).name)
                )
        else:
            message = N_("In settings.json, {names} cannot be used. The other settings are kept.")
            self.problems = [Message(message, names=tuple(f"`{name}`" for name in bad))] if bad else []

    def change(self, **fields: object) -> None:
        """Holds for this run even when it raises OSError, which says that it could not be kept."""
        if unknown := fields.keys() - Settings.model_fields.keys():
            raise KeyError(f"no such setting: {', '.join(sorted(unknown))}")
        self.settings = Settings.model_validate(self.settings.model_dump() | fields)
        self._unsaved |= fields
        try:  # The file may have a bad field to be mended, or a change from another copy of the game.
            stored = self._read() or {}
        except UserError:
            stored = {}
            set_aside(self.path)
        # Not pydantic's JSON: a mod's folder may have a name that is not Unicode.
        text = json.dumps(self.settings.model_dump() | stored | self._unsaved, indent=2)
        write_atomically(self.path, text.encode())
        self._unsaved = {}

    def _read(self) -> dict[str, Any] | None:
        """Raises OSError, or `UserError` if the file is not a JSON object."""
        try:
            with self.path.open("rb") as file:
                fields = json.loads(file.read(SIZE_LIMIT))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except json.JSONDecodeError as error:
            message = N_("settings.json is not valid JSON at line {line}, column {column}.")
            raise UserError(Message(message, line=error.lineno, column=error.colno)) from None
        except UnicodeError:
            raise UserError(Message(N_("settings.json is not UTF-8 text."))) from None
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise UserError(Message(N_("settings.json does not hold settings.")))
        return migrate_settings(fields)


def _without_bad_fields(stored: dict[str, Any]) -> tuple[Settings, list[str]]:
    """Returns the settings, and the name of each that was left out. A bad item spoils only itself."""
    try:
        return Settings.model_validate(stored), []
    except ValidationError as error:
        places = list(dict.fromkeys(each["loc"][:2] for each in error.errors()))
    fields: Any = {name: copy.copy(value) for name, value in stored.items()}
    for place in reversed(places):  # From the end, so that a list's earlier places stay true.
        holder = fields[place[0]] if len(place) > 1 else fields
        del holder[place[-1]]
    return Settings.model_validate(fields), [".".join(map(str, place)) for place in places]
