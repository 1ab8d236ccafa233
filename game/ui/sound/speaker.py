"""Plays sounds and music, or keeps silent where it cannot. Nothing is opened or synthesised until needed."""

import contextlib
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import tcod.sdl.audio
from numpy.typing import NDArray

from game.content.loader import Library
from game.storage.settings import LOUDEST
from game.ui import sdl
from game.ui.sound.music_mixer import MusicMixer
from game.ui.sound.recipes import Sounds
from game.ui.sound.score import Music
from game.ui.sound.synth import RATE, synthesise

VOICES = 6
MUSIC_BLOCK = RATE // 2  # samples


class Speaker:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._on = False
        self._gain = self._music_gain = 0.0
        self._device: tcod.sdl.audio.AudioDevice | None = None
        self._streams: list[tcod.sdl.audio.AudioStream] = []  # the ambience's, then the voices
        self._samples: dict[tuple[str, bool], NDArray[np.float32]] = {}
        self._ambience: str | None = None
        self._music_stream: tcod.sdl.audio.AudioStream | None = None
        self._music_worker = ThreadPoolExecutor(1, "music")
        self._mixer: MusicMixer | None = None
        self.piece: str | None = None
        """The music fades to this piece."""

    @property
    def recipes(self) -> Sounds:
        return self._library.section("sounds", Sounds)

    def use_library(self, library: Library) -> None:
        if library.tables.get("music") != self._library.tables.get("music"):
            self._mixer = None
        self._library = library
        self._samples.clear()

    def switch_on(self) -> None:
        self._on = True

    def switch_off(self) -> None:
        self._on = False
        while self._streams:
            self._streams.pop().close()
        if self._music_stream:
            self._music_stream.close()
            self._music_stream = None
        if self._device:
            self._device.close()
            self._device = None

    def set_volumes(self, sounds: int, music: int) -> None:
        # A square is closer than a straight line to how loudness is heard.
        self._gain, self._music_gain = (sounds / LOUDEST) ** 2, (music / LOUDEST) ** 2
        if self._music_stream:
            self._music_stream.gain = self._music_gain
        for stream in self._streams:
            stream.gain = self._gain

    def play(self, name: str) -> None:
        """Plays a sound effect, unless every voice is busy or no recipe has that name."""
        if self._audible(self._gain) and name in self.recipes.effects:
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
        """Tops up the ambience and the music. It must be called at least once a second."""
        self._top_up_ambience()
        self._top_up_music()

    def _top_up_music(self) -> None:
        if not (self._audible(self._music_gain) and self._music_stream):
            return
        self._mixer = self._mixer or MusicMixer(self._library.section("music", Music), self._music_worker)
        while self._music_stream.queued_samples < RATE:
            samples = self._mixer.mix(self.piece, MUSIC_BLOCK)
            if samples is None:
                return
            self._music_stream.queue_audio(samples)

    def _top_up_ambience(self) -> None:
        name = self._ambience
        if not (name and self._audible(self._gain) and name in self.recipes.ambiences):
            return
        if self._streams[0].queued_samples < RATE:
            self._streams[0].queue_audio(self._synthesised(name, looped=True))

    def _synthesised(self, name: str, looped: bool) -> NDArray[np.float32]:
        if (name, looped) not in self._samples:
            recipes = self.recipes.ambiences if looped else self.recipes.effects
            self._samples[name, looped] = synthesise(recipes[name], looped)
        return self._samples[name, looped]

    def _audible(self, gain: float) -> bool:
        if self._on and gain and self._device is None:
            try:
                with _muted_stderr():
                    self._device = tcod.sdl.audio.get_default_playback().open()
                self._streams = [self._new_stream(1, self._gain) for _ in range(1 + VOICES)]
                self._music_stream = self._new_stream(2, self._music_gain)
            except RuntimeError:
                self.switch_off()
        return self._on and gain > 0

    def _new_stream(self, channels: int, gain: float) -> tcod.sdl.audio.AudioStream:
        assert self._device
        stream = self._device.new_stream(format=np.float32, channels=channels, frequency=RATE)
        stream.gain = gain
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
