"""The keymap says which key does what. An action is "group.id", or its bare id in the common group."""

from collections.abc import Iterable, Mapping

from game.content.text import Catalogue
from game.ui.definitions import KeyGroup
from game.ui.keyboard import Layout, is_key

COMMON = "common"


class Keymap:
    def __init__(
        self, groups: Mapping[str, KeyGroup], rebound: Mapping[str, list[str]], layout: Layout
    ) -> None:
        self.groups = groups
        self._layout = layout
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
                defaults = [key for default in definition.keys for key in layout.default_keys(default)]
                own = [key for it in rebound.get(action, ()) if is_key(it) for key in layout.rebound_keys(it)]
                self.defaults[action] = defaults
                self.keys[action] = own if action in rebound else defaults
                self._group_of[action] = group
        # The player's own choice wins where the layout puts a default on the same key.
        for action in sorted(self.keys, key=lambda action: action not in rebound):
            for key in self.keys[action]:
                self._bound.setdefault((self._group_of[action], key), action)

    def action(self, key: str, groups: Iterable[str]) -> str | None:
        """Returns the key's action. `groups` come before the common one, and an unused Shift is ignored."""
        live = (*groups, COMMON)
        for spelling in (key, key.removeprefix("shift+")):
            for group in live:
                if action := self._bound.get((group, spelling)):
                    return action
        return None

    def key_labels(self, action: str, tr: Catalogue) -> dict[str, str]:
        """Returns the action's keys by their labels. Two keys that type the same sign are listed once."""
        return {self._layout.label(key, tr): key for key in self.keys[action]}

    def conflicts(self, action: str, key: str) -> list[str]:
        """Returns the other actions that have this key on a screen where this action is live."""
        return [
            other
            for other, keys in self.keys.items()
            if key in keys
            and other != action
            and self._share_a_screen(self._group_of[action], self._group_of[other])
        ]

    def _share_a_screen(self, one: str, other: str) -> bool:
        return (
            one == other
            or COMMON in (one, other)
            or one in self.groups[other].alongside
            or other in self.groups[one].alongside
        )
