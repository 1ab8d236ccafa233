"""Turns a game's state, commands and events into JSON and back."""

import hashlib
import operator
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, reduce
from typing import Any, TypeVar

import msgspec
import numpy as np

from game.engine.commands import Setup, Step, canonical_seed
from game.engine.discovery import kinds_of
from game.engine.game import Game
from game.engine.streams import Streams

G = TypeVar("G", bound=Game[Any, Any])

_LOOKS = re.compile(rb'"(name|gender|face)":(?:"(?:[^"\\]|\\.)*"|\d+)')


class _Snapshot(msgspec.Struct, forbid_unknown_fields=True):
    components: dict[str, Any]
    next_id: int
    streams: dict[str, int]
    agenda: list[Any]
    outcome: str | None


def _grid_to_json(value: object) -> object:
    if isinstance(value, np.ndarray):
        return value.tolist()
    raise NotImplementedError(f"{type(value).__name__} cannot be part of the state")


def _grid_from_json(_kind: type, value: object) -> object:
    return np.array(msgspec.convert(value, list[int]), dtype=np.int64)


encode = msgspec.json.Encoder(enc_hook=_grid_to_json).encode


@cache
def _union(base: type, campaign: type[Game[Any, Any]]) -> Any:
    return reduce(operator.or_, kinds_of(base, campaign))


@cache
def decoder(base: type, campaign: type[Game[Any, Any]]) -> Callable[[bytes | msgspec.Raw], Any]:
    """Reads the JSON of one of the campaign's commands or events. It raises `msgspec.DecodeError`."""
    return msgspec.json.Decoder(_union(base, campaign)).decode


def snapshot(game: Game[Any, Any]) -> bytes:
    """Returns the whole state as JSON. Equal states give equal bytes."""
    components: dict[str, Any] = {kind.__name__: game.world.query(kind) for kind in game.components}
    return encode(_Snapshot(components, game.world.next_id, game.streams.drawn(), game.agenda, game.outcome))


def without_looks(state: bytes) -> bytes:
    """Blanks the names, genders and faces in a state, so that reworded content leaves a replay sound."""
    return _LOOKS.sub(rb'"\1":null', state)


def digest(state: bytes) -> str:
    return hashlib.sha256(without_looks(state)).hexdigest()[:16]


def restore(campaign: type[G], setup: Setup, content: object, state: bytes, *, suspect: bool = False) -> G:
    """Makes a game of a snapshot. A `suspect` one is validated before anything is derived from it."""
    game = read_state(campaign, setup, content, state)
    if suspect:
        game.validate()
    game.attach()
    return game


def read_state(campaign: type[G], setup: Setup, content: object, state: bytes) -> G:
    """Fills a game with a snapshot's state, and derives nothing from it yet."""
    saved = msgspec.json.decode(state, type=_Snapshot)
    entities: dict[int, list[object]] = defaultdict(list)
    for kind in campaign.components:
        rows = saved.components.get(kind.__name__, [])
        row_type: Any = list[tuple[int, kind]]  # type: ignore[valid-type]
        for entity, component in msgspec.convert(rows, row_type, dec_hook=_grid_from_json, str_keys=True):
            entities[entity].append(component)
    game = campaign(setup, content)
    game.world.restore(entities, saved.next_id)
    game.streams = Streams(canonical_seed(setup.seed), saved.streams)
    game.agenda = [msgspec.convert(step, _union(Step, campaign), str_keys=True) for step in saved.agenda]
    game.outcome = saved.outcome
    return game
