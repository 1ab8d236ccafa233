"""Migrates the stored states and commands of After Sunset."""

from collections.abc import Callable
from typing import Any

from game.storage.migrations.state import State
from game.storage.migrations.sunset import agenda, commands, components, enemies

STEPS: dict[int, list[Callable[[State], None]]] = {
    1: [
        # These read each lot where format 1 kept it, and so come first.
        enemies.make_packs,
        enemies.keep_horde_nights,
        components.split_off_positions,
        components.split_off_statuses,
        components.remember_momentum,
        components.allow_ammo,
        components.leave_stock_in_last_building,
        agenda.translate_steps,
    ]
}

COMMAND_STEPS: dict[int, list[Callable[[dict[str, Any]], None]]] = {1: [commands.mark_former_orders]}
