"""Plays sounds, or keeps silent where it cannot. Nothing is opened or synthesised until it is needed."""

import contextlib
import os
from collections.abc import Iterator

import numpy as np
import tcod.sdl.audio
from numpy.typing import NDArray

from game.content.loader import Library
from game.storage.settings import LOUDEST
from game.ui import sdl
from game.ui.sound.recipes import Sounds
from game.ui.sound.synth import RATE, synthesise

VOICES = 6


class Speaker:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._on = False
        self._gain = 0.0
        self._device: tcod.sdl.audio.AudioDevice | None = None
        self._streams: list[tcod.sdl.audio.AudioStream] = []  # the ambience's, then the voices
        self._samples: dict[tuple[str, bool], NDArray[np.float32]] = {}
        self._ambience: str | None = None

    @property
    def recipes(self) -> Sounds:
        return self._library.section("sounds", Sounds)

    def use_library(self, library: Library) -> None:
        self._library = library
        self._samples.clear()

    def switch_on(self) -> None:
        self._on = True

    def switch_off(self) -> None:
        self._on = False
        while self._streams:
            self._streams.pop().close()
        if self._device:
            self._device.close()
            self._device = None

    def set_volume(self, volume: int) -> None:
        self._gain = (volume / LOUDEST) ** 2  # closer than a straight line to how loudness is heard
        for stream in self._streams:
            stream.gain = self._gain

    def play(self, name: str) -> None:
        """Plays a sound effect, unless every voice is busy or no recipe has that name."""
        if self._audible() and name in self.recipes.effects:
            for voice in self._streams[1:]:
                if not voice.queued_samples:
                    voice.queue_audio(self._synthesised(name, looped=False))
                    voice.flush()
                    return

    def ambience(self, name: str | None) -> None:
        """Loops a background sound until another is named. Naming the same one again changes nothing."""
        if name != self._ambience and self._streams:
            # Closing the stream and binding another can deadlock SDL.
            sdl.clear_audio(self._streams[0])
        self._ambience = name

    def keep_playing(self) -> None:
        """Tops up the ambience. It must be called at least once a second."""
        name = self._ambience
        if not (name and self._audible() and name in self.recipes.ambiences):
            return
        if self._streams[0].queued_samples < RATE:
            self._streams[0].queue_audio(self._synthesised(name, looped=True))

    def _synthesised(self, name: str, looped: bool) -> NDArray[np.float32]:
        if (name, looped) not in self._samples:
            recipes = self.recipes.ambiences if looped else self.recipes.effects
            self._samples[name, looped] = synthesise(recipes[name], looped)
        return self._samples[name, looped]

    def _audible(self) -> bool:
        if self._on and self._gain and self._device is None:
            try:
                with _muted_stderr():
                    self._device = tcod.sdl.audio.get_default_playback().open()
                self._streams = [self._new_stream() for _ in range(1 + VOICES)]
            except RuntimeError:
                self.switch_off()
        return self._on and self._gain > 0

    def _new_stream(self) -> tcod.sdl.audio.AudioStream:
        assert self._device
        stream = self._device.new_stream(format=np.float32, channels=1, frequency=RATE)
        stream.gain = self._gain
        return stream


@contextlib.contextmanager
def _muted_stderr() -> Iterator[None]:
    """Hides standard error, where ALSA complains of a missing device."""
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(OSError):  # a Windows program may have no stderr at all
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, 2)
            os.close(nowhere)
        yield
