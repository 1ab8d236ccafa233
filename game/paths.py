"""Says where the game's content and the player's files are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "_assets").is_dir()

ASSETS = _PACKAGE / "_assets" if _INSTALLED else _PACKAGE.parent / "assets"
EXAMPLE_MODS = (_PACKAGE / "_examples" if _INSTALLED else _PACKAGE.parent / "examples") / "mods"


def player_folder() -> Path:
    """Returns the folder of saves, replays, records, settings and mods. It may not exist yet."""
    if chosen := os.environ.get("AFTER_SUNSET_HOME"):
        return Path(chosen)
    if _INSTALLED:
        import platformdirs

        return platformdirs.user_data_path("after-sunset", appauthor=False)
    return _PACKAGE.parent / "saves"
