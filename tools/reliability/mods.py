"""Zips and corrupts an example mod, and starts the game with it."""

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
from tools.reliability import corruption
from tools.reliability.headless_game import at_title
from tools.reliability.open_files import play_on


def corrupted(way: str, rng: Random) -> tuple[bytes, str]:
    example = rng.choice(sorted(EXAMPLE_MODS.iterdir()))
    files = {path.name: path.read_bytes() for path in sorted(example.iterdir()) if path.is_file()}
    name = rng.choice([name for name in files if name.endswith(".toml") or way in ("cut", "changed bytes")])
    change, in_the_zip = f"{example.name}/{name}", rng.random() < 0.3
    if way in ("wrong value", "wrongly typed"):
        tables = rtoml.loads(files[name].decode())
        change += ": " + (corruption.change_value if way == "wrong value" else corruption.change_type)(
            tables, rng
        )
        files[name] = rtoml.dumps(tables).encode()
    elif way == "newer":  # A mod has no format's number: a later one has tables that this release lacks.
        files[name] += b"\n[from_a_later_release]\nx = 1\n"
    elif way == "nested":
        depth = rng.choice((40, 3000, 200_000))
        deep = rng.choice((b"x = " + b"[" * depth + b"]" * depth, b"[" + b"a." * depth + b"a]"))
        files[name] += b"\n" + deep + b"\n"
    elif way == "hugely compressed":
        files |= {f"{number}.toml": b"\n" * MEGABYTE for number in range(rng.choice((0, 20)))}
        files[name] += b"\n" * rng.choice((MEGABYTE, 50 * MEGABYTE))
    elif not in_the_zip and way != "empty":
        files[name] = _damaged(files[name], way, rng)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for each, data in files.items():
            archive.writestr(zipfile.ZipInfo(each), data, zipfile.ZIP_DEFLATED, 1)
    data = packed.getvalue()
    return _damaged(data, way, rng) if in_the_zip or way == "empty" else data, change


def _damaged(data: bytes, way: str, rng: Random) -> bytes:
    if way == "changed bytes":
        return corruption.change_bytes(data, rng)
    return data[: {"empty": 0, "cut": rng.randrange(len(data))}.get(way)]


def use(folder: Path, path: Path, rng: Random) -> bool:
    """Starts the game with the mod on."""
    with at_title(folder, language="en", reduced_motion=True, mods=[path.name]) as player:
        app, launcher = player.app, player.launcher
        if isinstance(app.top, FaultScreen):
            assert app.top.faults
            return False
        app.push(ModsScreen(app, launcher))
        app.frame()
        launcher.enter(app, launcher.store.start(Setup(rng.choice(list(CAMPAIGNS)), "1")))
        play_on(player, rng)
        return True
