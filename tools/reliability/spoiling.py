"""The ways in which a JSON document goes wrong."""

import copy
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any

from game.content.files import MEGABYTE

ODD_VALUES = (None, True, False, -1, 0, 1, 2, 7, 99, 999, 10**6, 10**12, 10**30, 0.5, 1e308)
ODD_VALUES += ("", "nothing", "{x}", "\x00\x1b[2J", "я" * 150, [], [[]], [999], {}, {"x": 1})
_HOLE = "the place of what is too deep or too long to be built"


def places(value: Any, shape: tuple = ()) -> Iterator[tuple[tuple, Any, Any]]:
    """Each thing in a document: the field that it fills, what holds it, and its key there."""
    for key in value if isinstance(value, dict) else range(len(value)):
        own = (*shape, key if isinstance(key, str) and not key.isdecimal() else "*")
        yield own, value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key], own)


def _some_place(document: Any, dice: Random, sort: Any = object) -> tuple[tuple, Any, Any]:
    """Each field is as likely, however often it occurs."""
    fields = defaultdict(list)
    for shape, holder, key in places(document):
        if isinstance(holder[key], sort):
            fields[shape].append((shape, holder, key))
    return dice.choice(dice.choice(list(fields.values())))


def mistype(document: Any, dice: Random) -> str:
    """Returns what it did, as `confuse` does."""
    shape, holder, key = _some_place(document, dice)
    holder[key] = copy.deepcopy(dice.choice([it for it in ODD_VALUES if type(it) is not type(holder[key])]))
    return f"{'.'.join(shape)} = {holder[key]!r:.80}"


def confuse(document: Any, dice: Random) -> str:
    """Keeps the types: drops or repeats something, or gives it an odd value, or one from elsewhere."""
    shape, holder, key = _some_place(document, dice)
    value, roll = holder[key], dice.random()
    if roll < 0.1 or (isinstance(value, dict) and roll < 0.6):
        del holder[key]
        return f"{'.'.join(shape)} is gone"
    if isinstance(value, list) and value and roll < 0.6:
        value.append(copy.deepcopy(dice.choice(value)))
        return f"{'.'.join(shape)} repeats {value[-1]!r:.80}"
    sort = dice.choice((int, str)) if value is None else type(value)
    others = [inside[at] for _, inside, at in places(document)] if roll > 0.7 else ODD_VALUES
    holder[key] = copy.deepcopy(dice.choice([it for it in others if type(it) is sort] or [sort()]))
    return f"{'.'.join(shape)} = {holder[key]!r:.80}"


def nested(document: Any, dice: Random) -> bytes:
    _, holder, key = _some_place(document, dice)
    holder[key], depth = _HOLE, dice.choice((150, 300, 900, 3000, 200_000))
    opening, closing = dice.choice(((b"[", b"]"), (b'{"a":', b"}")))
    return text(document).replace(text(_HOLE), opening * depth + b"1" + closing * depth)


def flooded(document: Any, dice: Random) -> bytes:
    """Gzipped, with one list grown to just under a limit of size, or to gigabytes."""
    _, holder, key = _some_place(document, dice, list)
    item = text(dice.choice(holder[key] or [999])) + b","
    holder[key] = [_HOLE, *holder[key][:1]] if holder[key] else [_HOLE, 999]
    head, tail = text(document).split(text(_HOLE) + b",")
    megabyte = gzip.compress(item * (MEGABYTE // len(item)), 1)
    return gzip.compress(head, 1) + megabyte * dice.choice((1, 7, 95, 3000)) + gzip.compress(tail, 1)


def scratched(data: bytes, dice: Random) -> bytes:
    at = dice.randrange(len(data))
    return data[:at] + dice.randbytes(dice.choice((0, 1, 1, 8))) + data[at + 1 :]


def text(document: Any) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode()
