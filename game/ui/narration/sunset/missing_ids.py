"""This module lets narration and screens look up ids that a mod has since renamed or removed.

The log and the fallen keep the ids that they were written with. Such an id is shown as it is.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.content.text import N_
from game.sunset.content.definitions import Building, Enemy, Item, Perk, Supply, Trade, Trait
from game.sunset.content.endings import Epilogue
from game.sunset.content.schema import Content

T = TypeVar("T")

_UNKNOWN = N_("The content has nothing with that id.")


class _WithPlaceholders(dict[str, T]):
    """Indexing this with an unknown id gives a placeholder. `in`, `get` and iteration see real ids only."""

    def __init__(self, definitions: Mapping[str, T], placeholder: Callable[[str], T]) -> None:
        super().__init__(definitions)
        self._placeholder = placeholder

    def __missing__(self, key: str) -> T:
        return self._placeholder(key)


_PLACEHOLDERS: dict[str, Callable[[str], object]] = {
    "buildings": lambda key: Building.model_construct(name=key, gives=_UNKNOWN, size="medium"),
    "enemies": lambda key: Enemy.model_construct(name=key, counted="{count} " + key, about=_UNKNOWN, bonus=0),
    "endings": lambda key: Epilogue.model_construct(title=key, text=_UNKNOWN),
    "gear": lambda key: Item.model_construct(name=key, about=_UNKNOWN),
    "perks": lambda key: Perk.model_construct(name=key, about=_UNKNOWN, skill="fighter"),
    "resources": lambda key: Supply.model_construct(name=key, counted="{count} " + key, about=_UNKNOWN),
    "trades": lambda key: Trade.model_construct(name=key, skill="fighter"),
    "traits": lambda key: Trait.model_construct(name=key, about=_UNKNOWN),
}


def with_placeholders(content: Content) -> Content:
    """Returns a copy of the content in which an unknown id has a definition that is named after it."""
    tables = {name: _WithPlaceholders(getattr(content, name), make) for name, make in _PLACEHOLDERS.items()}
    return content.model_copy(update=tables)
