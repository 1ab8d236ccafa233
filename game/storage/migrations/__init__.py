"""Brings a save, a replay or the settings of an earlier format up to today's.

The steps work on plain JSON and import no rules, so that they stay true however the game changes.
Each table of steps is keyed by the format that they migrate from.
"""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw

from game.storage.migrations import frost, sunset
from game.storage.migrations.state import State

VERSION = 2
"""This is today's format, of every stored file."""

_STATE_STEPS = {"sunset": sunset.STEPS, "frost": frost.STEPS}
_COMMAND_STEPS = {"sunset": sunset.COMMAND_STEPS}
_DAMAGE = (
    msgspec.DecodeError,
    RecursionError,
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    ArithmeticError,
)


def migrate_settings(fields: dict[str, Any]) -> dict[str, Any]:
    """Migrates the settings. Format 1 had one volume, and a muted game must not start to play music."""
    if fields.get("version", 1) not in range(1, VERSION):
        return fields
    volume = fields.get("volume")
    music = {"music_volume": volume} if type(volume) is int and 0 <= volume <= 10 else {}
    return music | fields | {"version": VERSION}


def migrate_state(campaign: str, version: int, text: Raw) -> Raw:
    """Migrates a save's state, or a turn's snapshot. A damaged one is left for the loader to refuse."""
    with suppress(*_DAMAGE):
        state = msgspec.json.decode(text, type=State)
        for earlier in range(version, VERSION):
            for step in _STATE_STEPS[campaign][earlier]:
                step(state)
        state.sort()
        return Raw(msgspec.json.encode(state))
    return text


def migrate_command(campaign: str, version: int, text: Raw) -> Raw:
    """Migrates one stored command. A damaged one is left for the loader to refuse."""
    with suppress(*_DAMAGE):
        command = msgspec.json.decode(text, type=dict[str, Any])
        for earlier in range(version, VERSION):
            for step in _COMMAND_STEPS.get(campaign, {}).get(earlier, ()):
                step(command)
        return Raw(msgspec.json.encode(command))
    return text
