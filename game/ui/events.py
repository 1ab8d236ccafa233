"""A screen's `handle` is given these inputs. The mouse reaches it through hotspots instead."""

from msgspec import Struct


class Press(Struct, frozen=True):
    action: str | None
    """This is None when the key is bound to nothing here."""
    key: str = ""
    """This is empty when a click stood in for the key."""
    repeat: bool = False

    @property
    def number(self) -> int | None:
        return int(self.action) if self.action and self.action.isdecimal() else None

    @property
    def direction(self) -> tuple[int, int] | None:
        return {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}.get(self.action or "")


class Typed(Struct, frozen=True):
    text: str


Input = Press | Typed
