"""An example mod, zipped and spoiled."""

import io
import zipfile
from pathlib import Path
from random import Random

import rtoml

from game.cli.campaigns import CAMPAIGNS
from game.content.files import MEGABYTE
from game.engine.commands import Setup
from game.paths import EXAMPLE_MODS
from game.ui.screens.common.faults import FaultScreen
from game.ui.screens.common.mods import ModsScreen
from tools.reliability import spoiling
from tools.reliability.opening import play_on
from tools.reliability.window import at_title


def spoiled(way: str, dice: Random) -> tuple[bytes, str]:
    example = dice.choice(sorted(EXAMPLE_MODS.iterdir()))
    files = {path.name: path.read_bytes() for path in sorted(example.iterdir()) if path.is_file()}
    name = dice.choice([name for name in files if name.endswith(".toml") or way in ("cut", "scratched")])
    change, in_the_zip = f"{example.name}/{name}", dice.random() < 0.3
    if way in ("senseless", "wrongly typed"):
        tables = rtoml.loads(files[name].decode())
        change += ": " + (spoiling.confuse if way == "senseless" else spoiling.mistype)(tables, dice)
        files[name] = rtoml.dumps(tables).encode()
    elif way == "newer":  # A mod has no format's number: a later one has tables that this release lacks.
        files[name] += b"\n[from_a_later_release]\nx = 1\n"
    elif way == "nested":
        depth = dice.choice((40, 3000, 200_000))
        deep = dice.choice((b"x = " + b"[" * depth + b"]" * depth, b"[" + b"a." * depth + b"a]"))
        files[name] += b"\n" + deep + b"\n"
    elif way == "hugely compressed":
        files |= {f"{number}.toml": b"\n" * MEGABYTE for number in range(dice.choice((0, 20)))}
        files[name] += b"\n" * dice.choice((MEGABYTE, 50 * MEGABYTE))
    elif not in_the_zip and way != "empty":
        files[name] = _damaged(files[name], way, dice)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for each, data in files.items():
            archive.writestr(zipfile.ZipInfo(each), data, zipfile.ZIP_DEFLATED, 1)
    data = packed.getvalue()
    return _damaged(data, way, dice) if in_the_zip or way == "empty" else data, change


def _damaged(data: bytes, way: str, dice: Random) -> bytes:
    if way == "scratched":
        return spoiling.scratched(data, dice)
    return data[: {"empty": 0, "cut": dice.randrange(len(data))}.get(way)]


def use(folder: Path, path: Path, dice: Random) -> bool:
    """Starts the game with the mod on."""
    with at_title(folder, language="en", reduced_motion=True, mods=[path.name]) as player:
        app, launcher = player.app, player.launcher
        if isinstance(app.top, FaultScreen):
            assert app.top.faults
            return False
        app.push(ModsScreen(app, launcher))
        app.frame()
        launcher.enter(app, launcher.store.start(Setup(dice.choice(list(CAMPAIGNS)), "1")))
        play_on(player, dice)
        return True
