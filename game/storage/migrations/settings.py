"""Migrates the settings."""

from collections.abc import Callable
from typing import Any

STEPS: dict[int, list[Callable[[dict[str, Any]], None]]] = {1: []}
