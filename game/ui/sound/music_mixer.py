"""Cross-fades from piece to piece. They are synthesised on a thread, and nothing waits for it."""

from collections.abc import Mapping
from concurrent.futures import Executor, Future
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.content.media import MediaFile
from game.ui.sound.music_synth import FULL_SCALE, Samples, synthesise_piece
from game.ui.sound.recordings import recorded_piece
from game.ui.sound.score import Music
from game.ui.sound.synth import RATE

FADE_SECONDS = 2.5
PIECES_KEPT = 4  # These are enough for a day, an evening, a night and a horde.


@dataclass
class _Track:
    loop: Future[NDArray[np.int16]]
    position: int = 0
    fade: float = 0.0
    """This runs from 0, which is silent, to 1."""


class MusicMixer:
    def __init__(self, music: Music, worker: Executor, files: Mapping[str, MediaFile] = {}) -> None:
        self._music, self._worker, self._files = music, worker, files
        self._tracks: dict[str, _Track] = {}
        """The one that was last wanted comes last."""

    def mix(self, wanted: str | None, count: int) -> Samples | None:
        """Returns the next samples, or None in silence. What was playing goes on until `wanted` is ready."""
        pieces = self._music.pieces
        rising = self._track(wanted) if wanted and (wanted in pieces or wanted in self._files) else None
        waiting = rising is not None and not rising.loop.done()
        parts = []
        for name, track in self._tracks.items():
            if track.fade or (track is rising and not waiting):
                parts.append(_advance(track, count, 0 if waiting else 1 if track is rising else -1))
            elif name in pieces and not pieces[name].resumes:
                track.position = 0
        return np.add.reduce(parts) if parts else None

    def _track(self, name: str) -> _Track:
        track = self._tracks.pop(name, None) or _Track(self._worker.submit(self._loop, name))
        silent = [other for other, each in self._tracks.items() if not each.fade]
        if silent and len(self._tracks) >= PIECES_KEPT:
            self._tracks.pop(silent[0]).loop.cancel()
        self._tracks[name] = track
        return track

    def _loop(self, name: str) -> NDArray[np.int16]:
        if name in self._files:
            return recorded_piece(self._files[name])
        return synthesise_piece(self._music.pieces[name], self._music.instruments)


def _advance(track: _Track, count: int, direction: int) -> Samples:
    steps = np.arange(1, count + 1)
    fade = np.clip(track.fade + direction * steps / (FADE_SECONDS * RATE), 0, 1)
    loop = track.loop.result()
    samples = loop.take(track.position + steps - 1, axis=0, mode="wrap")
    track.position, track.fade = (track.position + count) % len(loop), float(fade[-1])
    # A quarter of a sine keeps the loudness of two pieces level while they cross.
    gain = np.sin(np.pi / 2 * fade.astype(np.float32)) / FULL_SCALE
    faded: Samples = samples * gain[:, np.newaxis]
    return faded
