"""The synthesiser turns a recipe into samples."""

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.recipes import Layer, Recipe

RATE = 22_050
LOOP_OVERLAP = 0.5  # seconds
RELEASE = 0.004  # A wave fades over this many seconds, since one that stops dead clicks.

Wave = NDArray[np.float64]


def synthesise(recipe: Recipe, looped: bool = False) -> NDArray[np.float32]:
    seconds = max(max(layer.at) + layer.length for layer in recipe.layers)
    mix = np.zeros(int(seconds * RATE) + 2)
    for seed, layer in enumerate(recipe.layers):
        time = np.arange(int(layer.length * RATE), dtype=np.float64) / RATE
        if layer.wave == "noise":
            wave = noise(min(layer.pitch), max(layer.pitch), len(time), seed)
        else:
            wave = _tone(layer, time)
        wave *= layer.gain * _envelope(layer, time)
        for start in layer.at:
            mix[int(start * RATE) :][: len(wave)] += wave
    if looped:
        mix = _seamless(mix)
    samples: NDArray[np.float32] = (mix * recipe.level / max(np.abs(mix).max(), 1e-9)).astype(np.float32)
    return samples


def _tone(layer: Layer, time: Wave) -> Wave:
    pitch = np.interp(time, np.linspace(0, layer.length, len(layer.pitch)), layer.pitch)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    # A few harmonics give each timbre without the harshness of its sharp corners.
    harmonics = {
        "sine": {1: 1.0},
        "triangle": {1: 1.0, 3: -1 / 9, 5: 1 / 25},
        "square": {n: 1 / n for n in (1, 3, 5, 7)},
        "saw": {n: 1 / n for n in range(1, 9)},
    }[layer.wave]
    wave = np.zeros_like(time)
    for number, weight in harmonics.items():
        if number * max(layer.pitch) < RATE / 2:
            wave += weight * np.sin(number * phase)
    return wave


def noise(lowest: float, highest: float, count: int, seed: int) -> Wave:
    padded = 1 << count.bit_length()  # The FFT is slow on awkward lengths.
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(padded))
    hertz = np.fft.rfftfreq(padded, 1 / RATE) + 1e-6
    spectrum /= (1 + (lowest / hertz) ** 2) * (1 + (hertz / highest) ** 3)
    wave = np.fft.irfft(spectrum)[:count]
    scaled: Wave = wave / (2 * wave.std())
    return scaled


def _envelope(layer: Layer, time: Wave) -> Wave:
    rise = np.minimum(1, time / max(layer.attack, 1e-4))
    fall = (1 - time / layer.length) ** layer.decay * np.minimum(1, (layer.length - time) / RELEASE)
    envelope: Wave = rise * fall * (0.65 + 0.35 * np.cos(2 * np.pi * layer.tremble * time))
    return envelope


def _seamless(mix: Wave) -> Wave:
    """Fades the end into the beginning."""
    overlap = min(int(LOOP_OVERLAP * RATE), len(mix) // 2)
    fade = np.linspace(0, np.pi / 2, overlap)
    mix[:overlap] = mix[:overlap] * np.sin(fade) + mix[-overlap:] * np.cos(fade)
    return mix[:-overlap]
