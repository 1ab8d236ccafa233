"""These models check the `music` tables of the content, and lay a piece's notes out in time."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Annotated

from msgspec import Struct
from pydantic import Field

from game.content.errors.problems import InvalidContent
from game.content.model import Problem, Table, unknown
from game.content.text import N_
from game.ui.sound.notation import Voice, read_voice
from game.ui.sound.recipes import Share

# These bound the memory and the time that synthesising one piece can take.
LONGEST_PIECE = 300  # seconds
LONGEST_NOTE = 30  # seconds
MOST_NOTES = 3000
MOST_NOTE_SECONDS = 2500

Cents = Annotated[float, Field(ge=0, le=100)]
Notes = Annotated[str, Field(max_length=4000)]
Passage = Annotated[dict[str, Notes], Field(min_length=1, max_length=12)]


class Instrument(Table):
    partials: Annotated[list[Share], Field(min_length=1, max_length=12)]
    """The loudness of the note's own pitch, and then of each overtone."""
    ratios: Annotated[list[Annotated[float, Field(ge=0.5, le=32)]], Field(max_length=12)] = Field(default=[])
    """The pitch of each partial, as a multiple of the note's. Without it they are 1, 2, 3 and so on."""
    attack: Annotated[float, Field(ge=0.002, le=5)] = 0.005
    """Seconds to reach full loudness."""
    decay: Annotated[float, Field(ge=0, le=100)] = 0.0
    """How quickly a held note dies away: 0 holds, 1 is a piano, 8 is a drum."""
    damping: Annotated[float, Field(ge=0, le=20)] = 0.0
    """Added to `decay` for each overtone in turn, so that a note mellows."""
    release: Annotated[float, Field(ge=0.01, le=5)] = 0.3
    """Seconds for which it sounds on after the note's end."""
    vibrato: Cents = 0.0
    """How far the pitch wavers, in hundredths of a semitone."""
    chorus: Cents = 0.0
    """Adds two more players, this many hundredths of a semitone sharp and flat."""
    bend: Annotated[float, Field(ge=0, le=24)] = 0.0
    """A note starts this many semitones sharp and drops at once, as a drum's does."""
    breath: Share = 0.0
    """The loudness of noise just above the note's pitch."""
    strum: Annotated[float, Field(ge=0, le=0.2)] = 0.0
    """Seconds between the notes of a chord."""
    gain: Share = 0.5
    """Its loudness beside the other instruments."""
    pan: Annotated[float, Field(ge=-1, le=1)] = 0.0
    """Its place, from -1 on the left to 1 on the right."""
    reverb: Share = 0.4
    """How much of it the room gives back."""

    def problems(self) -> Iterator[Problem]:
        if self.ratios and len(self.ratios) != len(self.partials):
            message = N_("Give one ratio for each partial: {count} in all.")
            yield Problem(("ratios",), message, count=len(self.partials))


class Note(Struct, frozen=True):
    """Holds a note as it is played. Its times are in seconds."""

    instrument: str
    pitch: int
    start: float
    length: float
    loudness: float
    place_in_chord: int


class Piece(Table):
    tempo: Annotated[int, Field(ge=30, le=240)]
    """Beats a minute."""
    beats: Annotated[int, Field(ge=1, le=12)] = 4
    """Beats in a bar."""
    level: Annotated[float, Field(ge=0, le=0.5)] = 0.3
    """Its peak, at full volume."""
    resumes: bool = True
    """When it is wanted again it goes on from where it faded out, and not from its beginning."""
    form: Annotated[list[str], Field(min_length=1, max_length=32)]
    """The passages in the order in which they are played, after which it begins again."""
    passages: Annotated[dict[str, Passage], Field(max_length=16)]
    """Up to 16. Each gives the [notes](modding.md#music) of up to 12 instruments, by their ids."""

    @cached_property
    def _voices(self) -> dict[str, dict[str, Voice]]:
        return {
            name: {instrument: read_voice(text, self.beats) for instrument, text in passage.items()}
            for name, passage in self.passages.items()
        }

    @property
    def seconds(self) -> float:
        return sum(map(self._bars, self.form)) * self.beats * 60 / self.tempo

    def notes(self) -> Iterator[Note]:
        beat, bars_before = 60 / self.tempo, 0
        for name in self.form:
            bars = self._bars(name)
            for instrument, voice in self._voices[name].items():
                for first_bar in range(bars_before, bars_before + bars, voice.bars):
                    for chord in voice.chords:
                        start = (first_bar * self.beats + chord.start) * beat
                        for place, pitch in enumerate(chord.pitches):
                            yield Note(instrument, pitch, start, chord.length * beat, chord.loudness, place)
            bars_before += bars

    def problems(self) -> Iterator[Problem]:
        # Each kind of check relies on those before it.
        yield from list(self._unreadable()) or list(self._uneven_voices()) or self._excesses()

    def _bars(self, passage: str) -> int:
        return max(voice.bars for voice in self._voices[passage].values())

    def _unreadable(self) -> Iterator[Problem]:
        for index, name in enumerate(self.form):
            if name not in self.passages:
                yield unknown(("form", index), name, self.passages)
        for name, passage in self.passages.items():
            for instrument, text in passage.items():
                try:
                    read_voice(text, self.beats)
                except InvalidContent as error:
                    yield error.problems[0].at(("passages", name, instrument))

    def _uneven_voices(self) -> Iterator[Problem]:
        message = N_("Its bars ({found}) must equal those of the passage ({bars}), or go into them evenly.")
        for name, voices in self._voices.items():
            for instrument, voice in voices.items():
                if (bars := self._bars(name)) % voice.bars:
                    yield Problem(("passages", name, instrument), message, found=voice.bars, bars=bars)

    def _excesses(self) -> Iterator[Problem]:
        if self.seconds > LONGEST_PIECE:
            yield Problem(("form",), N_("A piece may last at most {limit} seconds."), limit=LONGEST_PIECE)
            return
        lengths = [note.length for note in islice(self.notes(), MOST_NOTES + 1)]
        if len(lengths) > MOST_NOTES:
            yield Problem(("form",), N_("A piece may play at most {limit} notes."), limit=MOST_NOTES)
        elif max(lengths, default=0) > LONGEST_NOTE:
            yield Problem(("passages",), N_("A note may last at most {limit} seconds."), limit=LONGEST_NOTE)


class Music(Table):
    instruments: dict[str, Instrument]
    """Every piece can use any of them."""
    pieces: Annotated[dict[str, Piece], Field(max_length=32)]
    """The game asks for them [by name](modding.md#music), and is silent where one is missing."""

    def problems(self) -> Iterator[Problem]:
        yield from list(self._unknown_instruments()) or self._costly_pieces()

    def _costly_pieces(self) -> Iterator[Problem]:
        message = N_("The notes of a piece, with their releases, may last at most {limit} seconds together.")
        for name, piece in self.pieces.items():
            seconds = sum(note.length + self.instruments[note.instrument].release for note in piece.notes())
            if seconds > MOST_NOTE_SECONDS:
                yield Problem(("pieces", name, "form"), message, limit=MOST_NOTE_SECONDS)

    def _unknown_instruments(self) -> Iterator[Problem]:
        for name, piece in self.pieces.items():
            for passage, voices in piece.passages.items():
                for instrument in voices:
                    if instrument not in self.instruments:
                        key = ("pieces", name, "passages", passage, instrument)
                        yield unknown(key, instrument, self.instruments)
