"""Freezes the game with PyInstaller, lays its files beside it, tries it, and packs it."""

import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

from PIL import Image

from game import __version__
from game.content.loader import load
from game.ui.art import Painter
from run import ROOT
from tools.package.contents import libraries
from tools.package.notices import notices

MOST_BYTES = 90_000_000
HERE, BUILD, DIST = Path(__file__).parent, ROOT / "build", ROOT / "dist"
ICON, FOLDER = BUILD / "icon.png", BUILD / "after-sunset"
SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
ARCHIVE_FORMAT = "zip" if SYSTEM == "windows" else "gztar"  # A tar keeps the program's right to run.
TRIALS = (["check"], ["simulate", "--bot", "random", "--games", "2", "--jobs", "2"])


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    Image.fromarray(Painter(load()).emblem()).resize((256, 256), Image.Resampling.NEAREST).save(ICON)
    freeze()
    add_open_files()
    for arguments in TRIALS:
        try_program(arguments)
    archive = pack(FOLDER, BUILD / f"after-sunset-{__version__}-{SYSTEM}-{platform.machine().lower()}", DIST)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


def freeze() -> None:
    folders = ["--workpath", BUILD / "work", "--distpath", BUILD]
    options = ["--noconfirm", "--clean", "--log-level", "WARN", *folders]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, HERE / "after-sunset.spec"], cwd=ROOT):
        sys.exit("PyInstaller failed; the cause is above.")


def add_open_files() -> None:
    for name in ("assets", "examples", "docs"):
        shutil.copytree(ROOT / name, FOLDER / name)
    for file in (HERE / "README.txt", ROOT / "CHANGELOG.md", ICON):
        shutil.copy(file, FOLDER)
    carried = [*libraries().values(), distribution("pyinstaller")]  # The program itself is its loader.
    (FOLDER / "NOTICES.txt").write_text(notices(carried), "utf-8")


def try_program(arguments: list[str]) -> None:
    environment = os.environ | {"AFTER_SUNSET_HOME": str(BUILD / "home")}
    done = subprocess.run([FOLDER / "after-sunset", *arguments], env=environment, capture_output=True)
    if done.returncode:
        sys.exit(f"{done.stderr.decode(errors='replace')}The built program failed: {' '.join(arguments)}")


def pack(folder: Path, stem: Path, destination: Path) -> Path:
    """Packs the folder at `stem`, and moves the archive to `destination` unless it is too large."""
    archive = Path(shutil.make_archive(str(stem), ARCHIVE_FORMAT, folder.parent, folder.name))
    if (size := archive.stat().st_size) > MOST_BYTES:
        sys.exit(f"{archive} is {size / 1e6:.1f} MB, and the limit is {MOST_BYTES / 1e6:.0f} MB.")
    destination.mkdir(exist_ok=True)
    return archive.replace(destination / archive.name)


if __name__ == "__main__":
    main()
