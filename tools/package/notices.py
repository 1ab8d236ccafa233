"""Gathers the copyright notices and licences of all that the download carries."""

import io
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution
from pathlib import Path

from fontTools.ttLib import TTFont

from game.ui.font import font_file

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
LICENCES = Path(__file__).with_name("licences")
"""It has those of the C libraries that come inside Python and tcod with no licence file."""
RULE = "=" * 100


def notices(libraries: Iterable[Distribution]) -> str:
    sections = [
        _font(),
        _python(),
        *map(_library, libraries),
        *((each.stem, each.read_text("utf-8")) for each in sorted(LICENCES.iterdir())),
    ]
    contents = "".join(f"  {title}\n" for title, _ in sections)
    texts = "".join(f"\n{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n" for title, text in sections)
    return f"After Sunset comes with this work of others. Each licence follows.\n\n{contents}{texts}"


def _font() -> tuple[str, str]:
    """Reads the notice in the font itself, since its package's licence names only other fonts."""
    names = TTFont(io.BytesIO(font_file(bold=False)))["name"]
    copyright_id, licence_id = 0, 13
    return (
        names.getBestFamilyName(),
        f"{names.getDebugName(copyright_id)}\n\n{names.getDebugName(licence_id)}",
    )


def _python() -> tuple[str, str]:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))  # On Windows it is in the second.
    files = [file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))]
    return _section(f"Python {platform.python_version()}", files[:1])


def _library(library: Distribution) -> tuple[str, str]:
    return _section(f"{library.name} {library.version}", list(_licence_files(library)))


def _licence_files(library: Distribution) -> Iterator[Path]:
    for file in library.files or []:
        if LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc"):
            yield Path(str(file.locate()))


def _section(title: str, files: list[Path]) -> tuple[str, str]:
    if not files:
        sys.exit(f"{title} has no licence file, so it cannot go into the download.")
    texts = dict.fromkeys(each.read_text("utf-8", errors="replace").strip() for each in files)
    return title, f"\n\n{'-' * len(RULE)}\n\n".join(texts)
