"""These helpers open the game as `after-sunset` does, for a driver to play with or without a window."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.content.loader import load
from game.engine.commands import Setup
from game.storage.save_store import SaveStore
from game.ui.app import App
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.startup import new_launcher
from game.ui.window import Window
from tools.headless.driver import Driver


def open_game(folder: Path, mods: Sequence[Path] = ()) -> tuple[Driver, RunLauncher]:
    """Opens the game with reduced motion, so that all that a command changes falls in one frame."""
    app = App(load(mods), folder, language="en", reduced_motion=True, hints=False, full_screen=False)
    return Driver(app), new_launcher(SaveStore(folder, app.library, CAMPAIGNS), FRONTENDS)


def begin(player: Driver, launcher: RunLauncher, setup: Setup) -> None:
    launcher.enter(player.app, launcher.store.start(setup))
    player.app.frame()


def open_window(app: App, size: tuple[int, int]) -> Window:
    window = Window(app)
    window.sdl_window.size = size
    deadline = time.monotonic() + 10
    while (app.grid.width, app.grid.height) != size:
        if time.monotonic() > deadline:
            raise RuntimeError(f"the window cannot be made {size[0]} x {size[1]}")
        window.listen()
        window.show()
    return window


def ms_to_present(window: Window, act: Callable[[], object]) -> float:
    """Returns the milliseconds from the start of `act` until the frame that answers it is presented."""
    window.show()
    start = time.perf_counter()
    act()
    window.app.refresh()
    window.show()
    return 1000 * (time.perf_counter() - start)
