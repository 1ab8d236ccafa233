"""Migrates a history entry, or the head of a save."""

from collections.abc import Callable
from typing import Any

STEPS: dict[int, list[Callable[[dict[str, Any]], None]]] = {1: []}
