"""Draws scenes' pictures side by side, to be looked at: `python -m tools.contact_sheet sunset out.png`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.content.model import walk
from game.content.pictures import Composition
from game.ui.art import Figure, Painter, Pixels

COLUMNS, SCALE, CAPTION = 4, 2, 14
SHIRTS = ((90, 160, 240), (245, 180, 70), (235, 130, 160), (110, 200, 120))
SEASONS = {"sunset": ("summer", "clear"), "frost": ("snow", "snow")}


def pictures(campaign: str) -> Iterator[tuple[str, Pixels]]:
    """Yields each composed picture of a campaign with its key, played by a stand-in cast."""
    library = load()
    content, painter = library.section(campaign, CAMPAIGNS[campaign].model), Painter(library)
    season, weather = SEASONS[campaign]
    for number, (key, picture) in enumerate(walk(content)):
        if isinstance(picture, Composition):
            roles = content.scenes[key[1]].cast if key[0] == "scenes" else ["you", "another"]
            cast = {
                role: Figure(number + at, ("female", "male")[(number + at) % 2], SHIRTS[at % len(SHIRTS)])
                for at, role in enumerate(roles)
            }
            yield ".".join(map(str, key[1:-1])), painter.scene(picture, season, cast, "afternoon", weather)


def sheet(named: list[tuple[str, Pixels]]) -> Image.Image:
    width, height = 200 * SCALE + 4, 80 * SCALE + CAPTION
    image = Image.new("RGB", (COLUMNS * width, -(-len(named) // COLUMNS) * height))
    for index, (name, pixels) in enumerate(named):
        x, y = index % COLUMNS * width, index // COLUMNS * height
        image.paste(Image.fromarray(pixels.repeat(SCALE, 0).repeat(SCALE, 1)), (x, y + CAPTION))
        ImageDraw.Draw(image).text((x, y + 1), name)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", choices=SEASONS)
    parser.add_argument("file", type=Path)
    parser.add_argument("scenes", nargs="*", help="the ids to draw; with none, all")
    given = parser.parse_args()
    wanted = [
        it for it in pictures(given.campaign) if not given.scenes or it[0].split(".")[0] in given.scenes
    ]
    if not wanted:
        parser.error("no scene with a composed picture has such an id")
    sheet(wanted).save(given.file)


if __name__ == "__main__":
    main()
