"""Puts the launcher together with the screens that it opens, and gives the app its shortcuts."""

from collections.abc import Callable, Mapping
from functools import partial

from game.storage.installed_mods import InstalledMods
from game.storage.save_store import SaveStore
from game.ui.app import App
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.developer import open_developer_panel
from game.ui.screens.common.launcher import Frontend, RunLauncher
from game.ui.screens.common.speedrun.timer import Timer
from game.ui.screens.common.title import TitleScreen


def new_launcher(
    store: SaveStore, frontends: Mapping[str, Frontend], installed: InstalledMods | None = None
) -> RunLauncher:
    if installed is None:
        installed = InstalledMods(store.folder, {name: each.model for name, each in store.campaigns.items()})
    return RunLauncher(store, frontends, installed, TitleScreen, Timer)


def start_up(app: App, launcher: RunLauncher, show_first_screen: Callable[[], object]) -> None:
    """Switches the player's mods on, and then shows the first screen."""
    reloader = ContentReloader(app, launcher)
    app.shortcuts |= {"reload": reloader.reload, "developer": partial(open_developer_panel, app, launcher)}
    reloader.use_chosen_mods(show_first_screen)
