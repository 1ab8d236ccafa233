"""Corrupts JSON documents in several ways."""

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
_MARKER = "the place of what is too deep or too long to be built"


def places(value: Any, shape: tuple = ()) -> Iterator[tuple[tuple, Any, Any]]:
    """Yields each value's place in a document: its field, its container and its key there."""
    for key in value if isinstance(value, dict) else range(len(value)):
        own = (*shape, key if isinstance(key, str) and not key.isdecimal() else "*")
        yield own, value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key], own)


def _some_place(document: Any, rng: Random, sort: Any = object) -> tuple[tuple, Any, Any]:
    """Picks a place, with each field as likely however often it occurs."""
    fields = defaultdict(list)
    for shape, holder, key in places(document):
        if isinstance(holder[key], sort):
            fields[shape].append((shape, holder, key))
    return rng.choice(rng.choice(list(fields.values())))


def change_type(document: Any, rng: Random) -> str:
    """Gives one value another type, and returns what it did."""
    shape, holder, key = _some_place(document, rng)
    holder[key] = copy.deepcopy(rng.choice([it for it in ODD_VALUES if type(it) is not type(holder[key])]))
    return f"{'.'.join(shape)} = {holder[key]!r:.80}"


def change_value(document: Any, rng: Random) -> str:
    """Drops, repeats or replaces one value without changing any type, and returns what it did."""
    shape, holder, key = _some_place(document, rng)
    value, roll = holder[key], rng.random()
    if roll < 0.1 or (isinstance(value, dict) and roll < 0.6):
        del holder[key]
        return f"{'.'.join(shape)} is gone"
    if isinstance(value, list) and value and roll < 0.6:
        value.append(copy.deepcopy(rng.choice(value)))
        return f"{'.'.join(shape)} repeats {value[-1]!r:.80}"
    sort = rng.choice((int, str)) if value is None else type(value)
    others = [inside[at] for _, inside, at in places(document)] if roll > 0.7 else ODD_VALUES
    holder[key] = copy.deepcopy(rng.choice([it for it in others if type(it) is sort] or [sort()]))
    return f"{'.'.join(shape)} = {holder[key]!r:.80}"


def nested(document: Any, rng: Random) -> bytes:
    _, holder, key = _some_place(document, rng)
    holder[key], depth = _MARKER, rng.choice((150, 300, 900, 3000, 200_000))
    opening, closing = rng.choice(((b"[", b"]"), (b'{"a":', b"}")))
    return text(document).replace(text(_MARKER), opening * depth + b"1" + closing * depth)


def gzip_bomb(document: Any, rng: Random) -> bytes:
    """Returns the document gzipped, with one list grown to just under a size limit, or to gigabytes."""
    _, holder, key = _some_place(document, rng, list)
    item = text(rng.choice(holder[key] or [999])) + b","
    holder[key] = [_MARKER, *holder[key][:1]] if holder[key] else [_MARKER, 999]
    head, tail = text(document).split(text(_MARKER) + b",")
    megabyte = gzip.compress(item * (MEGABYTE // len(item)), 1)
    return gzip.compress(head, 1) + megabyte * rng.choice((1, 7, 95, 3000)) + gzip.compress(tail, 1)


def change_bytes(data: bytes, rng: Random) -> bytes:
    at = rng.randrange(len(data))
    return data[:at] + rng.randbytes(rng.choice((0, 1, 1, 8))) + data[at + 1 :]


def text(document: Any) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode()
