"""Migrates a history entry, or the head of a save."""

from collections.abc import Callable
from typing import Any

FORMAT_1_MARK = "1:"
"""A fingerprint that begins so is of format 1, and cannot be compared with today's."""

_FINGERPRINTS = {
    ("e0b665046fcaa3e0", "easy"): "9f9497087f53d64d",
    ("e0b665046fcaa3e0", "normal"): "b26f7b4ac737d14b",
    ("e0b665046fcaa3e0", "hard"): "43ca943388ef595e",
}
"""This maps The Long Frost's unmodded fingerprint in format 1, and a difficulty, to the one in format 2."""


def _fingerprint_rules_only(fields: dict[str, Any]) -> None:
    """Takes the words out of the fingerprint. That of any other content can only be marked as old."""
    old = fields["fingerprint"]
    fields["fingerprint"] = _FINGERPRINTS.get((old, fields["difficulty"]), FORMAT_1_MARK + old)


STEPS: dict[int, list[Callable[[dict[str, Any]], None]]] = {1: [_fingerprint_rules_only]}
