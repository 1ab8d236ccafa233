"""Turns a WAV or Ogg file into samples like those that the synthesisers make."""

import numpy as np
import tcod.sdl.audio
from numpy.typing import NDArray

from game.content.errors.faults import ContentError
from game.content.media import MediaFile
from game.ui.sound.music_synth import FULL_SCALE
from game.ui.sound.synth import RATE

# A file at full scale is as loud as a recipe or a piece at its default `level`.
SOUND_LEVEL, MUSIC_LEVEL = 0.5, 0.3


def recorded_sound(file: MediaFile) -> NDArray[np.float32]:
    return _converted(file, channels=1)[:, 0] * np.float32(SOUND_LEVEL)


def recorded_piece(file: MediaFile) -> NDArray[np.int16]:
    return (_converted(file, channels=2) * (MUSIC_LEVEL * FULL_SCALE)).astype(np.int16)


def _converted(file: MediaFile, channels: int) -> NDArray[np.float32]:
    """Damage that lies past the header gives silence here, and `check` names it."""
    silence = np.zeros((RATE, channels), np.float32)
    try:
        samples, rate = file.samples()
        np.nan_to_num(samples, copy=False).clip(-1, 1, out=samples)
        if samples.shape[1] != channels:  # tcod cuts the result short if it is left to change the channels.
            samples = samples.mean(axis=1, keepdims=True).repeat(channels, axis=1)
        converted = tcod.sdl.audio.convert_audio(
            samples, rate, out_rate=RATE, out_format=np.float32, out_channels=channels
        )
    except (ContentError, RuntimeError):
        return silence
    return np.asarray(converted, np.float32) if len(converted) else silence
