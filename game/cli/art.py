"""`after-sunset art` lists the pictures and sounds that a mod can replace, and writes the pictures out."""

import io
from argparse import Namespace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from game.cli import status
from game.cli.flags import add_language_option, add_mod_option
from game.cli.options import require_mods
from game.cli.output import write_file
from game.content.errors.problems import printable
from game.content.loader import load
from game.content.media import PICTURE_KINDS, SECONDS
from game.ui.art.definitions import ArtContent
from game.ui.art.drawing import Renderer
from game.ui.art.layers import COVER, Layer, blank, blit


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("art")
    about = "write each picture there as a PNG to paint over; files that are there already are kept"
    parser.add_argument("-o", "--output", type=Path, metavar="FOLDER", help=about)
    add_mod_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    require_mods(arguments.mod)
    library = load(arguments.mod)
    renderer = Renderer(library.section("art", ArtContent), {}, library.media)
    for kind, size in PICTURE_KINDS.items():
        for name, drawing in getattr(renderer.art, kind).items():
            width, height = (size.width, size.height) if size.exact else drawing.extent()
            path = f"art/{kind}/{name}.png"
            print(
                f"{path}\t{width}x{height}" + ("" if size.exact else f"\tat most {size.width}x{size.height}")
            )
            # A mod's id may be any text, and must not lead out of the folder.
            if arguments.output and name.isidentifier() and not (arguments.output / path).exists():
                layer = blank(width, height)
                blit(layer, renderer.sprite(name if kind == "part" else f"{kind}.{name}"))
                write_file(arguments.output / path, _png(layer))
    for section, kind, folder in (
        ("sounds", "effects", "sounds"),
        ("sounds", "ambiences", "sounds/ambiences"),
        ("music", "pieces", "music"),
    ):
        for name in library.tables[section].get(kind, ()):
            print(f"{folder}/{printable(name)}.ogg\tat most {SECONDS[kind]} s")
    return status.OK


def _png(layer: Layer) -> bytes:
    cover = layer[..., COVER:]
    channels = np.dstack([layer[..., :3] / np.maximum(cover, 1e-6), cover])
    Image.fromarray((channels.clip(0, 1) * 255 + 0.5).astype(np.uint8)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
