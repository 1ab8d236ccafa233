"""Finds a campaign's commands, steps and events, so that no file has to list them."""

import pkgutil
from functools import cache
from importlib import import_module
from operator import attrgetter
from typing import Any, Protocol


class _Campaign(Protocol):
    @property
    def packages(self) -> tuple[str, ...]: ...


def kinds_of(base: type, campaign: _Campaign) -> list[Any]:
    """Returns the campaign's concrete subclasses of `Command`, `Step` or `Event`, in order of name."""
    _import_all_modules(campaign.packages)
    kinds: list[type] = []
    subclasses: list[type] = base.__subclasses__()
    for kind in subclasses:
        if kind.__subclasses__():
            kinds += kinds_of(kind, campaign)
        elif kind.__module__.startswith(campaign.packages):
            kinds.append(kind)
    return sorted(kinds, key=attrgetter("__name__"))


@cache
def _import_all_modules(packages: tuple[str, ...]) -> None:
    """Imports every module of these packages, since nothing else need import an action's file."""
    for package in packages:
        for module in pkgutil.walk_packages(getattr(import_module(package), "__path__", []), f"{package}."):
            import_module(module.name)
