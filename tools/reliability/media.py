"""Zips a mod with one spoiled picture, sound or font, and starts the game with it."""

import io
import zipfile
from pathlib import Path
from random import Random

from game.content.files import MEGABYTE
from game.content.mods import open_mod
from game.ui.font import Font
from game.ui.sound.recordings import recorded_piece, recorded_sound
from tools.headless.sample_media import font, png, sound
from tools.reliability import corruption, mods


def corrupted(way: str, rng: Random) -> tuple[bytes, str]:
    files = {
        "art/building/house.png": png(50, 40),
        "art/prop/piano.png": png(20, 9, 3, "P"),
        "sounds/click.wav": sound(0.05),
        "music/title.ogg": sound(format="OGG"),
        "fonts/wide.ttf": font("日"),
    }
    name = rng.choice(list(files))
    data = files[name]
    match way:
        case "wrong value":  # The header holds the sizes, the rate and the depth.
            at = rng.randrange(4, 48)
            data = data[:at] + rng.choice((b"\0\0\0\0", b"\xff\xff\xff\x7f", b"\0\0\0\1")) + data[at + 4 :]
        case "wrongly typed":
            data = rng.choice(list(files.values()))
        case "empty" | "cut":
            data = data[: 0 if way == "empty" else rng.randrange(len(data))]
        case "changed bytes":
            data = corruption.change_bytes(data, rng)
        case "newer":
            data = b"\0\0\0\x0cJXL \r\n\x87\n" + data[12:]
        case "nested":
            data = _zipped({name: data})
        case "hugely compressed":
            data = png(9000, 9000, 0, "1") if name.endswith(".png") else data + bytes(50 * MEGABYTE)
    return _zipped(files | {name: data, "mod.toml": b'name = "Spoiled"'}), name


def use(folder: Path, path: Path, rng: Random) -> bool:
    """Also plays the sounds and draws a letter, which a game with no window does not."""
    for file in open_mod(path).media:
        match file.slot:
            case ("sounds", _, _):
                assert abs(recorded_sound(file)).max() <= 1
            case ("music", _, _):
                assert len(recorded_piece(file))
            case ("fonts", _, _):
                assert Font(10, added=[file]).mask("日").shape == (20, 10)
    return mods.use(folder, path, rng)


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    return packed.getvalue()
