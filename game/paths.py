"""Says where the game's content and the player's files are."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = (_PACKAGE / "_assets").is_dir()
_IN_DOWNLOAD = getattr(sys, "frozen", False)
_ROOT = Path(sys.executable).parent if _IN_DOWNLOAD else _PACKAGE.parent

ASSETS = _PACKAGE / "_assets" if _IN_WHEEL else _ROOT / "assets"
EXAMPLE_MODS = (_PACKAGE / "_examples" if _IN_WHEEL else _ROOT / "examples") / "mods"


def player_folder() -> Path:
    """Returns the folder of saves, replays, records, settings and mods. It may not exist yet."""
    if chosen := os.environ.get("AFTER_SUNSET_HOME"):
        return Path(chosen)
    if _IN_WHEEL or _IN_DOWNLOAD:
        import platformdirs

        return platformdirs.user_data_path("after-sunset", appauthor=False)
    return _ROOT / "saves"
