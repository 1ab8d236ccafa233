"""Finds every kind of screen, so that a full run can name those that no tour shows."""

import inspect
from importlib import import_module
from pkgutil import walk_packages

import game.ui
from game.ui.app import Screen


def every_screen():
    """Returns each concrete subclass of `Screen` under game/ui."""
    modules = [import_module(it.name) for it in walk_packages(game.ui.__path__, "game.ui.")]
    classes = {kind for module in modules for _, kind in inspect.getmembers(module, inspect.isclass)}
    return {kind for kind in classes if issubclass(kind, Screen) and not inspect.isabstract(kind)}


def screens_in_view(app):
    """Returns the kinds that a picture shows whole. One that lies under a popup does not count."""
    return {type(screen) for screen in (app.top, app.timer) if screen}


def missed(drawn):
    return sorted(f"{kind.__module__}.{kind.__name__}" for kind in every_screen() - drawn)
