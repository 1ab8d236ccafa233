"""Measures each piece of music, and can write it out to be heard and seen: `python -m tools.music`."""

import argparse
import re
import time
import wave
from pathlib import Path

import numpy as np
from PIL import Image

from game.content.errors.faults import ContentError
from game.content.loader import load
from game.ui.sound.music_synth import FULL_SCALE, synthesise_piece
from game.ui.sound.score import Music
from game.ui.sound.synth import RATE

_WINDOW, _WIDTH, _HEIGHT, _DECIBELS = 4096, 1400, 336, 60
_LOWEST, _HIGHEST = 40, 5120  # hertz


def seam(loop: np.ndarray) -> float:
    """Returns the sharpest bend of the wave across the loop's join, over the sharpest just beside it.

    A click is a bend much sharper than its neighbours, so a loop with no seam gives about 1 or less.
    """
    around = np.concatenate([loop[-RATE // 100 :], loop[: RATE // 100]]).astype(float)
    bends = np.abs(np.diff(around, 2, axis=0)).max(axis=1)
    join = len(loop[-RATE // 100 :]) - 2
    # Rounding to whole samples alone makes bends of 2.
    return bends[join : join + 2].max() / max(2, np.delete(bends, [join, join + 1]).max())


def spectrogram(loop: np.ndarray) -> Image.Image:
    """Draws time from left to right, and seven octaves from the bottom up."""
    starts = np.linspace(0, len(loop), _WIDTH, dtype=int)[:, np.newaxis]
    frames = loop.mean(axis=1).take(starts + np.arange(_WINDOW), mode="wrap") * np.hanning(_WINDOW)
    rows = np.rint(np.geomspace(_HIGHEST, _LOWEST, _HEIGHT) * _WINDOW / RATE).astype(int)
    decibels = 20 * np.log10(np.abs(np.fft.rfft(frames))[:, rows].T + 1e-9)
    brightness = np.clip(1 + (decibels - decibels.max()) / _DECIBELS, 0, 1)
    return Image.fromarray((255 * brightness).astype(np.uint8))


def _write(loop: np.ndarray, folder: Path, name: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    spectrogram(loop).save(folder / f"{name}.png")
    with wave.open(str(folder / f"{name}.wav"), "wb") as file:
        file.setparams((2, 2, RATE, len(loop), "NONE", ""))
        file.writeframes(loop.tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mods", nargs="*", type=Path, help="the folder or zip of each mod to load")
    parser.add_argument("--out", type=Path, help="write a WAV file and a spectrogram of each piece here")
    arguments = parser.parse_args()
    try:
        music = load(arguments.mods).section("music", Music)
    except ContentError as error:
        raise SystemExit(str(error)) from None
    print("| Piece | Seconds | Peak | Mean, dB | Seam | CPU seconds |\n|---|---|---|---|---|---|")
    for name, piece in music.pieces.items():
        began = time.thread_time()
        loop = synthesise_piece(piece, music.instruments)
        spent = time.thread_time() - began
        peak, mean = np.abs(loop).max() / FULL_SCALE, 20 * np.log10(loop.std() / FULL_SCALE)
        print(f"| {name} | {piece.seconds:.0f} | {peak:.2f} | {mean:.0f} | {seam(loop):.2f} | {spent:.2f} |")
        if arguments.out:
            _write(loop, arguments.out, re.sub(r"\W", "_", name))  # A mod's id must not be a path.


if __name__ == "__main__":
    main()
