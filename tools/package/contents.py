"""Decides which modules and libraries the download carries."""

import pkgutil
from importlib.metadata import Distribution, distribution, packages_distributions

import pymupdf_fonts
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run

FONTS = ("CascadiaMono_Regular", "CascadiaMono_Bold")
UNUSED = (
    *("ssl", "_ssl", "_hashlib"),  # These would bring OpenSSL, and `hashlib` has hashes of its own.
    *("readline", "curses", "tkinter", "sqlite3", "_uuid", "_wmi", "_zstd"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingtk"),
    "sitecustomize",
)
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "ucrtbase.dll", "api-ms-win-")
"""Every system has these, and an older copy of the first two stops a graphics driver from loading."""


def game_modules() -> list[str]:
    """Returns every module of the game, since many are imported only by name."""
    files = (each.relative_to(run.ROOT) for each in sorted((run.ROOT / "game").rglob("*.py")))
    return [".".join(each.with_suffix("").parts).removesuffix(".__init__") for each in files]


def libraries() -> dict[str, Distribution]:
    """Returns the dependencies in pyproject.toml, and theirs, by name."""
    found: dict[str, Distribution] = {}
    waiting = run.requirements()
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (wanted.marker is None or wanted.marker.evaluate({"extra": ""})):
            found[name] = distribution(name)
            waiting += found[name].requires or []
    return dict(sorted(found.items()))


def unwanted_modules() -> list[str]:
    """Returns what is left out. That includes all else that is installed, so the notices are complete."""
    carried = libraries()
    others = [
        module
        for module, owners in packages_distributions().items()
        if module.isidentifier() and carried.keys().isdisjoint(map(canonicalize_name, owners))
    ]
    fonts = [each.name for each in pkgutil.iter_modules(pymupdf_fonts.__path__) if each.name not in FONTS]
    return [*UNUSED, *sorted({*others} - {"game", "PyInstaller"}), *(f"pymupdf_fonts.{it}" for it in fonts)]


def belongs_to_system(library: str) -> bool:
    return library.lower().startswith(SYSTEM_LIBRARIES)
