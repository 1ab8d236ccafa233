"""Holds a stored state as plain JSON, with the edits that migrations make to one."""

from collections.abc import Mapping
from operator import itemgetter
from typing import Any

from msgspec import Struct

_TURNS_A_DAY = 3


class State(Struct, forbid_unknown_fields=True):
    components: dict[str, list[tuple[int, dict[str, Any]]]]
    next_id: int
    streams: dict[str, int]
    agenda: list[dict[str, Any]]
    outcome: str | None

    def rows(self, component: str) -> list[tuple[int, dict[str, Any]]]:
        """Returns each entity that has the component, with its fields. An unknown component has none."""
        return self.components.setdefault(component, [])

    def only(self, component: str) -> dict[str, Any]:
        [(_, fields)] = self.rows(component)
        return fields

    @property
    def day(self) -> int:
        turn: int = self.only("Clock")["turn"]
        return turn // _TURNS_A_DAY + 1

    def add(self, entity: int, component: str, **fields: Any) -> None:
        self.rows(component).append((entity, fields))

    def sort(self) -> None:
        """Puts each component's rows in order of id, as the game writes them."""
        for rows in self.components.values():
            rows.sort(key=itemgetter(0))

    def rename_components(self, names: Mapping[str, str]) -> None:
        self.components = {names.get(name, name): rows for name, rows in self.components.items()}

    def rename_steps(self, names: Mapping[str, str]) -> None:
        for step in self.agenda:
            step["step"] = names.get(step["step"], step["step"])
