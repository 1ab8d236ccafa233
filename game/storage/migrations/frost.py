"""Migrates the stored states of The Long Frost."""

from collections.abc import Callable

from game.storage.migrations.state import State

STEPS: dict[int, list[Callable[[State], None]]] = {1: []}
