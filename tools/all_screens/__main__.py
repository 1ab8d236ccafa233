"""Draws every screen and lists any text that is cut off or covered: `python -m tools.all_screens DIR`."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from PIL import Image

from game.ui.screens.frost.frontend import FrostFrontend
from game.ui.screens.sunset.frontend import SunsetFrontend
from game.ui.tiles import Tiles
from tools.all_screens import frost, menus, speedrun, sunset, sunset_popups
from tools.all_screens.coverage import missed, screens_in_view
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
    "sunset_popups4": partial(sunset_popups.tour, people=4),
    "sunset_popups14": partial(sunset_popups.tour, people=14),
    "frost_popups2": partial(frost.popups_tour, allies=1),
    "frost_popups9": partial(frost.popups_tour, allies=8),
    "creation": menus.creation_tour,
    "dialogs": menus.dialogs_tour,
    "speedrun_sunset": partial(speedrun.tour, campaign="sunset"),
    "speedrun_frost": partial(speedrun.tour, campaign="frost"),
}


def draw(tour: str, language: str, folder: Path, home: Path, drawn: set[type]) -> int:
    """Saves a picture of each screen at each size, adds its kind to `drawn`, and counts the faults."""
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
            drawn |= screens_in_view(player.app)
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
    drawn: set[type] = set()
    for language in given.languages:
        for tour in given.tours:
            with tempfile.TemporaryDirectory() as home:
                faults += draw(tour, language, given.folder, Path(home), drawn)
    if set(given.tours) == set(TOURS):
        for name in missed(drawn):
            print(f"No tour draws {name}")
            faults += 1
    raise SystemExit(f"Faults: {faults}" if faults else 0)


if __name__ == "__main__":
    main()
