"""Migrates the stored states of After Sunset."""

from collections.abc import Callable

from game.storage.migrations.state import State

STEPS: dict[int, list[Callable[[State], None]]] = {1: []}
