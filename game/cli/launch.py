"""Wires the content, the player's files and the screens together, and opens the window."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from game.cli import status
from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.cli.failures import complain, list_faults, reported
from game.cli.options import catalogue_of, require_mods
from game.cli.sections import SECTIONS
from game.content.errors.faults import ContentError
from game.content.loader import load
from game.paths import player_folder
from game.storage.errors import Trouble, cause
from game.storage.rack import Rack
from game.storage.replay import Summary
from game.storage.shelf import Shelf
from game.ui import window
from game.ui.app import App
from game.ui.screens.common.faults import FaultScreen
from game.ui.screens.common.lobby import Lobby
from game.ui.screens.common.switchboard import Switchboard


def launch(arguments: Namespace, begin: Callable[[App, Lobby], object]) -> int:
    """`begin` shows the first screen."""
    require_mods(arguments.mod)
    app = _app(arguments)
    shelf = Shelf(app.folder, app.library, CAMPAIGNS, lambda notice: app.notify(notice.worded(app.tr)))
    lobby = Lobby(shelf, FRONTENDS, Rack(app.folder, SECTIONS, arguments.mod))
    try:
        lobby.open(app, partial(_begin, arguments, begin, app, lobby))
        if isinstance(app.top, FaultScreen):
            list_faults(ContentError(app.top.faults), app.tr)
        window.run(app)
    except window.NoDisplay:
        if shelf.current:
            shelf.current.discard()
        complain(app.tr("There is no display to open a window on. `after-sunset simulate` needs none."))
        return status.REFUSED
    except (Trouble, ContentError):
        raise
    except Exception as error:
        recorder = shelf.current.recorder if shelf.current else None
        complain(reported(error, recorder, app.tr, saved=recorder is not None))
        return status.BUG
    finally:
        shelf.close()  # A save that failed is tried once more, even if its run was left long ago.
    if shelf.current and (failure := shelf.current.trouble()):
        complain(app.tr("The game could not be saved: {cause}", cause=cause(failure)))
    return status.OK


def with_mods_of(run: Summary, begin: Callable[[App, Lobby], object]) -> Callable[[App, Lobby], object]:
    return lambda app, lobby: Switchboard(app, lobby).put_on_named(run.mod_names, partial(begin, app, lobby))


def _app(arguments: Namespace) -> App:
    # The game's own content is checked as it is needed, for a quick start.
    overrides: dict[str, object] = {"full_screen": False} if arguments.windowed else {}
    if arguments.lang is not None:
        overrides["language"] = arguments.lang
    return App(load(), player_folder(), **overrides)


def _begin(arguments: Namespace, begin: Callable[[App, Lobby], object], app: App, lobby: Lobby) -> None:
    catalogue_of(app.library, arguments.lang)  # Not before: a mod may be what brings the language.
    begin(app, lobby)
