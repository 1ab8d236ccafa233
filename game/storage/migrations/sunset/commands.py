"""Migrates the commands that rules version 1 had, and today's rules do not."""

from typing import Any


def mark_former_orders(command: dict[str, Any]) -> None:
    """Turns one into a `former_order`, which keeps all that it said, and can only be listed."""
    name = command["do"]
    if name in ("fight", "lure", "draw_off") or (name == "defend" and command.get("size")):
        command.update(do="former_order", order=name)
        if who := command.pop("who", None):
            command["by"] = [who] if isinstance(who, int) else who
