"""Says what a picture, sound or font file is for, by its path, and checks it against the limits."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING

from msgspec import Struct

from game.content.errors.faults import ContentError, Fault, collect_faults, file_error
from game.content.text import N_

if TYPE_CHECKING:  # The decoders are imported where they are used, since most starts have no such file.
    import numpy as np
    from numpy.typing import NDArray

Slot = tuple[str, str, str]
"""This is the key of the table that a file stands for, such as `("art", "building", "pharmacy")`."""


class PictureKind(Struct, frozen=True):
    width: int
    height: int
    exact: bool = True
    """If this is false, a picture may be smaller."""
    stand_in: str | None = None


PICTURE_KINDS = {
    "building": PictureKind(50, 40, stand_in="medium"),
    "district": PictureKind(50, 40, stand_in="suburb"),
    "enemy": PictureKind(20, 20, exact=False, stand_in="walker"),
    "vehicle": PictureKind(20, 20, exact=False, stand_in="car"),
    "icon": PictureKind(10, 10, stand_in="unknown"),
    "scene": PictureKind(200, 80, stand_in="street"),
    "place": PictureKind(200, 80, stand_in="street"),
    "sky": PictureKind(200, 80),
    "weather": PictureKind(200, 80),
    "prop": PictureKind(200, 80, exact=False),
    "foe": PictureKind(64, 64, exact=False, stand_in="walker"),
    "weapon": PictureKind(36, 20, exact=False, stand_in="plank"),
    "facade": PictureKind(400, 88, stand_in="house"),
    "part": PictureKind(520, 260, exact=False),
}
MEGABYTES = {"art": 2, "sounds": 16, "music": 48, "fonts": 32}
SECONDS = {"effects": 20, "ambiences": 120, "pieces": 300}
MAX_SAMPLES = 60_000_000  # This is the longest piece in stereo at 96 kHz.
MAX_CHANNELS = 8

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_SOUND_SUFFIXES = (".wav", ".ogg")
_UNREAD_SUFFIXES = (".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".mp3", ".flac", ".m4a", ".opus", ".woff2")
SUFFIXES = (".png", *_SOUND_SUFFIXES, *FONT_SUFFIXES, *_UNREAD_SUFFIXES)
"""Some of these are only pointed out, since their author must have meant them to be used."""

_BAD_SOUND = N_("This is damaged, or is not a sound. Save it again as WAV or Ogg, of up to {limit} seconds.")


def slot_of(name: tuple[str, ...]) -> Slot | None:
    """Returns what a file at this path is for, or None if the game does not read it."""
    stem, _, suffix = name[-1].rpartition(".")
    suffix = f".{suffix.lower()}"
    match [folder.lower() for folder in name[:-1]]:
        case ["art", kind] if suffix == ".png" and kind in PICTURE_KINDS:
            return "art", kind, stem
        case ["sounds"] if suffix in _SOUND_SUFFIXES:
            return "sounds", "effects", stem
        case ["sounds", "effects" | "ambiences" as kind] if suffix in _SOUND_SUFFIXES:
            return "sounds", kind, stem
        case ["music"] if suffix in _SOUND_SUFFIXES:
            return "music", "pieces", stem
    return ("fonts", "", "/".join(name)) if suffix in FONT_SUFFIXES else None


class MediaFile(Struct, frozen=True, dict=True):
    """This is a picture, a sound or a font. Each way of decoding it raises `ContentError`."""

    file: str
    """This is the name that faults give it."""
    name: tuple[str, ...]
    raw: bytes | None = None
    """It is None if the file is not read, or if a save knows only its name."""

    @property
    def slot(self) -> Slot | None:
        return slot_of(self.name)

    def check(self) -> None:
        """Reads all of a picture, but only the header of a sound, which is slow to decode."""
        if self.slot and self.raw is not None:
            _ = getattr(self, {"art": "pixels", "fonts": "letters"}.get(self.slot[0], "frames"))

    @cached_property
    def pixels(self) -> "NDArray[np.uint8]":
        """Returns the picture as rows of red, green, blue and alpha."""
        import numpy as np
        from PIL.PngImagePlugin import PngImageFile

        kind = PICTURE_KINDS[self.name[-2].lower()]
        wanted = f"{'' if kind.exact else '≤ '}{kind.width} × {kind.height}"
        message = N_("This is damaged, or is not a PNG. Save it again as a PNG of {wanted} pixels.")
        with self._decoding(message, wanted=wanted):
            header = PngImageFile(self._stream())
            width, height = header.size
            if (
                width > kind.width
                or height > kind.height
                or (kind.exact and header.size != (kind.width, kind.height))
            ):
                message = N_("This picture is {found} pixels, and must be {wanted}.")
                if not kind.exact:
                    message = N_("This picture is {found} pixels, and may be at most {wanted}.")
                found, wanted = f"{width} × {height}", wanted.removeprefix("≤ ")
                raise file_error(self.file, None, message, found=found, wanted=wanted)
            header.verify()
            image = PngImageFile(self._stream())
            if not image.mode.startswith("I"):
                return np.asarray(image.convert("RGBA"))
            grey = np.asarray(image)  # Pillow would clip 16 bits of grey, and not scale them.
            alpha = (grey != image.info.get("transparency", -1)) * 255
            return np.dstack([grey >> 8] * 3 + [alpha]).astype(np.uint8)

    @cached_property
    def frames(self) -> int:
        """Returns the length of the sound, in samples of one channel."""
        import soundfile  # type: ignore[import-untyped]

        assert self.slot
        limit = SECONDS[self.slot[1]]
        with self._decoding(_BAD_SOUND, limit=limit):
            header = soundfile.info(self._stream())
        # The length of a file that was cut short is unknown, and is given as the largest number there is.
        if not 0 < header.frames < 2**62:
            raise file_error(self.file, None, _BAD_SOUND, limit=limit)
        if header.duration > limit:
            message = N_("This lasts {found} seconds, and may last at most {limit}.")
            raise file_error(self.file, None, message, found=ceil(header.duration), limit=limit)
        if header.frames * header.channels > MAX_SAMPLES or header.channels > MAX_CHANNELS:
            raise file_error(self.file, None, N_("This has too many samples. Save it in stereo at 48 kHz."))
        return int(header.frames)

    def samples(self) -> "tuple[NDArray[np.float32], int]":
        """Returns the sound with a column for each channel, and its rate."""
        import soundfile

        assert self.slot
        limit = SECONDS[self.slot[1]]
        with self._decoding(_BAD_SOUND, limit=limit):
            samples, rate = soundfile.read(self._stream(), self.frames, dtype="float32", always_2d=True)
        if len(samples) < self.frames:
            raise file_error(self.file, None, _BAD_SOUND, limit=limit)
        return samples, rate

    @cached_property
    def letters(self) -> frozenset[int]:
        """Returns the code points that the font draws."""
        from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
        from PIL import ImageFont

        with self._decoding(N_("This is damaged, or is not a TrueType or OpenType font that can be scaled.")):
            ImageFont.truetype(self._stream(), 17)
            return frozenset(TTFont(self._stream(), fontNumber=0, lazy=True).getBestCmap())

    def _stream(self) -> io.BytesIO:
        return io.BytesIO(self.raw or b"")

    @contextmanager
    def _decoding(self, message: str, **values: object) -> Iterator[None]:
        try:
            yield
        except ContentError:
            raise
        except Exception:  # The decoders raise errors of many kinds for damage, and list none of them.
            raise file_error(self.file, None, message, **values) from None


def undamaged(files: Iterable[MediaFile], faults: list[Fault]) -> list[MediaFile]:
    """Returns the files that pass their check, and adds to the faults what is wrong with the rest."""
    passed = []
    for file in files:
        with collect_faults(faults):
            file.check()
            passed.append(file)
    return passed
