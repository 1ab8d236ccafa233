"""Draws every screen and lists any text that is cut off or covered: `python -m tools.all_screens DIR`."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from PIL import Image

from game.ui.screens.frost.frontend import FrostFrontend
from game.ui.screens.sunset.frontend import SunsetFrontend
from game.ui.tiles import Tiles
from tools.all_screens import frost, menus, sunset
from tools.headless.launch import at_title

SIZES = ((1280, 720), (1280, 800), (1920, 1080))
LANGUAGES = ("en", "ru")
# A tour yields a name whenever its driver shows something to draw.
TOURS = {
    "sunset4": partial(sunset.tour, people=4),
    "sunset14": partial(sunset.tour, people=14),
    "frost1": partial(frost.tour, allies=0),
    "frost9": partial(frost.tour, allies=8),
    "menus": menus.tour,
}


def draw(tour: str, language: str, folder: Path, home: Path) -> int:
    """Saves a picture of each screen at each size, and returns the number of faults."""
    player = at_title(home, frontends={"sunset": SunsetFrontend(), "frost": FrostFrontend()})
    player.app.change(language=language)
    faults = 0
    for name in TOURS[tour](player):
        for width, height in SIZES:
            player.resize(width, height)
            path = folder / f"{language}-{width}x{height}" / f"{tour}-{name}.png"
            path.parent.mkdir(parents=True, exist_ok=True)
            pixels = Tiles(player.app.grid.cell).render(player.app.frame())
            Image.fromarray(pixels).convert("RGB").save(path, compress_level=1)
            for fault in player.faults:
                print(f"{path}: {fault}")
                faults += 1
    player.app.close()
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tours", nargs="+", choices=TOURS, default=TOURS)
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    given, faults = parser.parse_args(), 0
    for language in given.languages:
        for tour in given.tours:
            with tempfile.TemporaryDirectory() as home:
                faults += draw(tour, language, given.folder, Path(home))
    raise SystemExit(f"Faults: {faults}" if faults else 0)


if __name__ == "__main__":
    main()
