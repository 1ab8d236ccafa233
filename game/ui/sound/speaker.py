"""Plays sounds and music, or keeps silent where it cannot. Nothing is opened or synthesised until needed."""

import contextlib
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import tcod.sdl.audio
from numpy.typing import NDArray

from game.content.loader import Library
from game.content.media import MediaFile
from game.storage.settings import LOUDEST
from game.ui import sdl
from game.ui.sound.music_mixer import MusicMixer
from game.ui.sound.recipes import Sounds
from game.ui.sound.recordings import recorded_sound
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
        self._streams: list[tcod.sdl.audio.AudioStream] = []  # The first is the ambience's.
        self._samples: dict[tuple[str, str], NDArray[np.float32]] = {}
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
        if _music_of(library) != _music_of(self._library):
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
        """Plays a sound effect, unless every voice is busy or no sound has that name."""
        if self._audible(self._gain) and self._has("effects", name):
            for voice in self._streams[1:]:
                if not voice.queued_samples:
                    voice.queue_audio(self._sound("effects", name))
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
        if not self._mixer:
            music, (_, files) = self._library.section("music", Music), _music_of(self._library)
            self._mixer = MusicMixer(music, self._music_worker, files)
        while self._music_stream.queued_samples < RATE:
            samples = self._mixer.mix(self.piece, MUSIC_BLOCK)
            if samples is None:
                return
            self._music_stream.queue_audio(samples)

    def _top_up_ambience(self) -> None:
        name = self._ambience
        if not (name and self._audible(self._gain) and self._has("ambiences", name)):
            return
        if self._streams[0].queued_samples < RATE:
            loop = self._sound("ambiences", name)
            self._streams[0].queue_audio(np.tile(loop, -(-RATE // len(loop))))  # A file may be very short.

    def _has(self, kind: str, name: str) -> bool:
        return ("sounds", kind, name) in self._library.media or name in getattr(self.recipes, kind)

    def _sound(self, kind: str, name: str) -> NDArray[np.float32]:
        if (kind, name) not in self._samples:
            if file := self._library.media.get(("sounds", kind, name)):
                self._samples[kind, name] = recorded_sound(file)
            else:
                self._samples[kind, name] = synthesise(getattr(self.recipes, kind)[name], kind == "ambiences")
        return self._samples[kind, name]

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


def _music_of(library: Library) -> tuple[object, dict[str, MediaFile]]:
    files = {name: file for (section, _, name), file in library.media.items() if section == "music"}
    return library.tables.get("music"), files


@contextlib.contextmanager
def _muted_stderr() -> Iterator[None]:
    """Hides standard error, where ALSA complains of a missing device."""
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(OSError):  # A Windows program may have no stderr at all.
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, 2)
            os.close(nowhere)
        yield
