"""Draws the README's pictures from the real game, played by a bot: `python -m tools.screenshots`."""

import argparse
import tempfile
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from game.bots.registry import BOTS
from game.city.clock import Phase
from game.engine.run import PlayerApi
from game.ui.screens.frost.tray.screen import TrayScreen
from tools.headless import frost, sunset

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SEED = "lamp"
STILL_CELL, MOVING_CELL = 15, 10
FRAMES, FRAME_MS = 24, 900


def picture(player, cell: int) -> Image.Image:
    file = BytesIO()
    file.name = "picture.png"
    player.screenshot(file, cell)
    return Image.open(file).convert("RGB")


def careful(player, campaign: str):
    return BOTS[campaign]["careful"](PlayerApi(player.session.run), SEED)


def draw_sunset(home: Path) -> None:
    player = sunset.in_game(home, seed=SEED, difficulty="normal", bot="careful", commands=150)
    keyboard, bot, frames = sunset.KeyboardInput(player), careful(player, "sunset"), []

    def at_sunset(view) -> bool:
        return view.phase is Phase.EVENING and bool(view.attacks) and player.app.top is player.city

    def record_frame(_view) -> bool:
        frames.append(picture(player, MOVING_CELL))
        return len(frames) == FRAMES

    sunset.play_on(keyboard, bot, at_sunset)
    player.wait(10)
    picture(player, STILL_CELL).save(FOLDER / "sunset.png", optimize=True)
    sunset.play_on(keyboard, bot, record_frame)
    # One palette for all lets the file hold only what changes from frame to frame.
    strip = Image.fromarray(np.vstack([np.asarray(frame)[::3] for frame in frames[::3]]))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    frames[0].save(FOLDER / "sunset.gif", save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0)
    player.app.close()


def draw_frost(home: Path) -> None:
    player = frost.in_game(home, seed=SEED, difficulty="normal", bot="careful", commands=60)
    keyboard, bot = frost.KeyboardInput(player), careful(player, "frost")
    while not (isinstance(player.app.top, TrayScreen) or player.session.run.outcome):
        frost.play_on(keyboard, bot, most=len(player.session.run.journal.moves) + 1)
        frost.wait_for_input(player)
    picture(player, STILL_CELL).save(FOLDER / "frost.png", optimize=True)
    player.app.close()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    FOLDER.mkdir(exist_ok=True)
    for draw in (draw_sunset, draw_frost):
        with tempfile.TemporaryDirectory() as home:
            draw(Path(home))


if __name__ == "__main__":
    main()
