"""Wires the content, the player's files and the screens together, and opens the window."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from game.cli import status
from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.cli.failures import list_faults, print_error, report_bug
from game.cli.options import catalogue_of, require_mods
from game.cli.sections import SECTIONS
from game.content.errors.faults import ContentError
from game.content.loader import load
from game.paths import player_folder
from game.storage.errors import UserError, cause
from game.storage.installed_mods import InstalledMods
from game.storage.replay import Replay
from game.storage.save_store import SaveStore
from game.ui import window
from game.ui.app import App
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.faults import FaultScreen
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.startup import new_launcher, start_up

Begin = Callable[[App, RunLauncher], object]
"""It shows the first screen."""


def launch(arguments: Namespace, begin: Begin) -> int:
    require_mods(arguments.mod)
    app = _app(arguments)
    store = SaveStore(app.folder, app.library, CAMPAIGNS, lambda message: app.notify(message.worded(app.tr)))
    launcher = new_launcher(store, FRONTENDS, InstalledMods(app.folder, SECTIONS, arguments.mod))
    try:
        start_up(app, launcher, partial(_begin, arguments, begin, app, launcher))
        if isinstance(app.top, FaultScreen):
            list_faults(ContentError(app.top.faults), app.tr)
        window.run(app)
    except window.NoDisplay:
        if store.current:
            store.current.discard()
        print_error(app.tr("There is no display to open a window on. `after-sunset simulate` needs none."))
        return status.REFUSED
    except (UserError, ContentError):
        raise
    except Exception as error:
        recorder = store.current.recorder if store.current else None
        print_error(report_bug(error, recorder, app.tr, saved=recorder is not None))
        return status.BUG
    finally:
        store.close()  # A save that failed is tried once more, even if its run was left long ago.
    if store.current and (failure := store.current.save_error()):
        print_error(app.tr("The game could not be saved: {cause}", cause=cause(failure)))
    return status.OK


def with_mods_of(replay: Replay, begin: Begin) -> Begin:
    """Returns a `begin` that first switches to the replay's own mods."""

    def switch_and_begin(app: App, launcher: RunLauncher) -> None:
        ContentReloader(app, launcher).use_mods_of(replay, replay.mod_files, partial(begin, app, launcher))

    return switch_and_begin


def _app(arguments: Namespace) -> App:
    # The game's own content is checked as it is needed, for a quick start.
    overrides: dict[str, object] = {"full_screen": False} if arguments.windowed else {}
    if arguments.lang is not None:
        overrides["language"] = arguments.lang
    return App(load(), player_folder(), **overrides)


def _begin(arguments: Namespace, begin: Begin, app: App, launcher: RunLauncher) -> None:
    catalogue_of(app.library, arguments.lang)  # Not before: a mod may be what brings the language.
    begin(app, launcher)
