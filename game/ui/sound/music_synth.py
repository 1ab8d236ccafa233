"""Turns a piece into a loop of stereo samples."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.score import Instrument, Note, Piece
from game.ui.sound.synth import RATE, noise

Samples = NDArray[np.float32]

FULL_SCALE = 32_767
TIMING_SPREAD = 0.012  # Notes are up to this many seconds late, since exact time sounds mechanical.
LOUDNESS_SPREAD = 0.1
VIBRATO_HERTZ, VIBRATO_ONSET = 5.1, 0.7
BEND_SECONDS = 0.03
INAUDIBLE = 9.0  # A partial that has decayed by e to this power is 78 dB down.
ROOM_SECONDS, ROOM_DELAY = 2.8, 0.025
FFT_SIZE = 1 << 18


def synthesise_piece(piece: Piece, instruments: Mapping[str, Instrument]) -> NDArray[np.int16]:
    """Returns a row for each sample. Whatever rings past the end is laid over the start, so it loops."""
    mix = np.zeros((2, round(piece.seconds * RATE)), np.float32)
    to_room = np.zeros_like(mix[0])
    alike: defaultdict[tuple[str, int, float], list[Note]] = defaultdict(list)
    for note in piece.notes():
        alike[note.instrument, note.pitch, note.length].append(note)
    random = np.random.default_rng(0)
    for (name, pitch, length), notes in alike.items():
        instrument = instruments[name]
        wave = _note(instrument, pitch, length)
        angle = (instrument.pan + 1) * np.pi / 4
        shares = float(np.cos(angle)), float(np.sin(angle)), instrument.reverb
        for note in notes:
            start = note.start + note.place_in_chord * instrument.strum + random.uniform(0, TIMING_SPREAD)
            gain = instrument.gain * note.loudness * (1 + random.uniform(-LOUDNESS_SPREAD, LOUDNESS_SPREAD))
            for track, share in zip((mix[0], mix[1], to_room), shares, strict=True):
                _add_to_loop(track, wave * (gain * share), round(start * RATE))
    _add_reverb(mix, to_room)
    mix *= piece.level * FULL_SCALE / max(mix.max(), -mix.min(), 1e-9)
    return np.rint(mix, out=mix).T.astype(np.int16, order="C")


def _note(instrument: Instrument, pitch: int, length: float) -> Samples:
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    seconds = min(length + instrument.release, INAUDIBLE / max(instrument.decay, 1e-3))
    time = np.arange(round(seconds * RATE), dtype=np.float32) / RATE
    semitones = instrument.bend * np.exp(-np.minimum(time / BEND_SECONDS, 2 * INAUDIBLE))
    vibrato = np.sin(2 * np.pi * VIBRATO_HERTZ * time) * np.minimum(1, time / VIBRATO_ONSET)
    semitones += instrument.vibrato / 100 * vibrato
    cycles = np.cumsum(np.exp2(semitones / 12), dtype=np.float64) * (hertz / RATE)
    wave = np.zeros(len(time), np.float32)
    # The outer players are quieter and unevenly tuned, so that the three never cancel out.
    players = {0.0: 0.8, instrument.chorus: 0.3, -0.73 * instrument.chorus: 0.3}
    random = np.random.default_rng(pitch)
    for number, weight in enumerate(instrument.partials):
        ratio = instrument.ratios[number] if instrument.ratios else number + 1
        if not weight or ratio * hertz > 0.45 * RATE:
            continue
        damping = number * instrument.damping
        heard = int(RATE * INAUDIBLE / max(damping, 1e-3))
        envelope = weight * np.exp(-damping * time[:heard])
        for cents, share in players.items() if instrument.chorus else [(0.0, 1.0)]:
            turns = cycles[:heard] * (ratio * 2 ** (cents / 1200)) + random.random()
            turns -= np.rint(turns)  # The quick 32-bit sine is exact only for small angles.
            wave[:heard] += share * envelope * np.sin(2 * np.pi * turns.astype(np.float32))
    if instrument.breath:
        wave += instrument.breath * noise(hertz, 3 * hertz, len(time), pitch)
    rise = np.sin(np.pi / 2 * np.minimum(1, time / instrument.attack)) ** 2
    fall = np.clip(1 - (time - length) / instrument.release, 0, 1) ** 3
    wave *= rise * fall * np.exp(-instrument.decay * time)
    return wave


def _add_to_loop(loop: Samples, wave: Samples, start: int) -> None:
    while len(wave):
        start %= len(loop)
        fits = min(len(wave), len(loop) - start)
        loop[start : start + fits] += wave[:fits]
        wave, start = wave[fits:], 0


def _add_reverb(mix: Samples, to_room: Samples) -> None:
    rooms = [np.fft.rfft(_room_echo(side), FFT_SIZE) for side in range(len(mix))]
    step = FFT_SIZE - round(ROOM_SECONDS * RATE)
    for start in range(0, len(to_room), step):
        spectrum = np.fft.rfft(to_room[start : start + step], FFT_SIZE)
        for track, room in zip(mix, rooms, strict=True):
            _add_to_loop(track, np.fft.irfft(spectrum * room).astype(np.float32, copy=False), start)


def _room_echo(seed: int) -> Samples:
    """Returns what a hall gives back for one click. Its high part dies sooner than its low."""
    time = np.arange(round(ROOM_SECONDS * RATE)) / RATE
    fading = np.exp(-7 * time / ROOM_SECONDS)
    echo = noise(250, 1500, len(time), seed) * fading + noise(1500, 4500, len(time), seed + 2) * fading**2
    echo *= np.clip(time / ROOM_DELAY - 1, 0, 1)
    scaled: Samples = (0.4 * echo / np.linalg.norm(echo)).astype(np.float32)
    return scaled
