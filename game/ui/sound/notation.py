"""Reads a line of music, such as "mp D4:1 A4:2 G4:.5 F4 | E4+G4:3 r:1"."""

import math
import re

from msgspec import Struct

from game.content.errors.problems import InvalidContent, Problem
from game.content.text import N_

DYNAMICS = {"pp": 0.35, "p": 0.5, "mp": 0.7, "mf": 1.0, "f": 1.35}
REST, TIE = "r", "~"
LARGEST_CHORD = 6

_PITCH = r"[A-G][#b]?[1-7]"
_WORD = re.compile(
    rf"(?P<sound>{REST}|{TIE}|{_PITCH}(\+{_PITCH})*)"
    r"(:(?P<beats>[0-9]{1,2}|[0-9]{0,2}\.[0-9]{1,4})(/(?P<divisor>[1-9][0-9]?))?)?"
)
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Chord(Struct):
    """Holds one note, or several that begin together. Its times are in beats."""

    start: float
    length: float
    pitches: list[int]
    """These are MIDI numbers, in which middle C is 60."""
    loudness: float


class Voice(Struct, frozen=True):
    bars: int
    chords: list[Chord]


def read_voice(text: str, beats_in_bar: int) -> Voice:
    """Raises `InvalidContent` with the first problem."""
    bars = text.strip().removesuffix("|").split("|")
    chords: list[Chord] = []
    held: Chord | None = None
    length, loudness = 1.0, DYNAMICS["mf"]
    for number, bar in enumerate(bars, 1):
        beat = 0.0
        for word in bar.split():
            if word in DYNAMICS:
                loudness = DYNAMICS[word]
                continue
            sound, length = _read_word(word, length, number)
            if sound == REST:
                held = None
            elif sound != TIE:
                pitches = [_pitch(name) for name in sound.split("+")]
                chords.append(held := Chord((number - 1) * beats_in_bar + beat, length, pitches, loudness))
            elif held:
                held.length += length
            else:
                raise _invalid(N_("In bar {bar}, `~` has no note before it to hold."), bar=number)
            beat += length
        if not math.isclose(beat, beats_in_bar):
            message = N_("The beats of bar {bar} add up to {found}, and must add up to {beats}.")
            raise _invalid(message, bar=number, found=f"{beat:g}", beats=beats_in_bar)
    return Voice(len(bars), chords)


def _read_word(word: str, last_length: float, bar: int) -> tuple[str, float]:
    found = _WORD.fullmatch(word)
    if not found or float(found["beats"] or 1) == 0:
        message = N_(
            "In bar {bar}, `{word}` is not a note. Write one like `F#4:1.5`, in an octave from 1 to 7."
        )
        raise _invalid(message, bar=bar, word=word)
    if word.count("+") >= LARGEST_CHORD:
        raise _invalid(N_("In bar {bar}, a chord has more notes than {limit}."), bar=bar, limit=LARGEST_CHORD)
    length = float(found["beats"]) / int(found["divisor"] or 1) if found["beats"] else last_length
    return found["sound"], length


def _pitch(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + _ACCIDENTALS[name[1:-1]]


def _invalid(message: str, **values: object) -> InvalidContent:
    return InvalidContent([Problem((), message, **values)])
