"""Which key does what. An action is "group.id", or its bare id in the common group."""

from collections.abc import Iterable, Mapping

from game.ui.keyboard import is_key
from game.ui.look import KeyGroup

COMMON = "common"


class Keymap:
    def __init__(self, groups: Mapping[str, KeyGroup], rebound: Mapping[str, list[str]]) -> None:
        self.groups = groups
        self.actions: dict[str, list[str]] = {group: [] for group in groups}
        self.labels: dict[str, str] = {}
        self.defaults: dict[str, list[str]] = {}
        self.keys: dict[str, list[str]] = {}
        self._group_of: dict[str, str] = {}
        self._bound: dict[tuple[str, str], str] = {}
        for group, table in groups.items():
            for name, definition in table.actions.items():
                action = name if group == COMMON else f"{group}.{name}"
                self.actions[group].append(action)
                self.labels[action] = definition.label
                self.defaults[action] = definition.keys
                self.keys[action] = [key for key in rebound.get(action, definition.keys) if is_key(key)]
                self._group_of[action] = group
                for key in self.keys[action]:
                    self._bound.setdefault((group, key), action)

    def action(self, key: str, groups: Iterable[str]) -> str | None:
        """A screen's own groups come before the common one. Shift is ignored where it has no meaning."""
        live = (*groups, COMMON)
        for spelling in (key, key.removeprefix("shift+")):
            for group in live:
                if action := self._bound.get((group, spelling)):
                    return action
        return None

    def rivals(self, action: str, key: str) -> list[str]:
        """The other actions that answer to this key on a screen where this one is live."""
        return [
            other
            for other, keys in self.keys.items()
            if key in keys and other != action and self._meet(self._group_of[action], self._group_of[other])
        ]

    def _meet(self, one: str, other: str) -> bool:
        return (
            one == other
            or COMMON in (one, other)
            or one in self.groups[other].alongside
            or other in self.groups[one].alongside
        )
