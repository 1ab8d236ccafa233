"""These are the ways to hand a run on: as a run code, as a route, or as a file for LiveSplit."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.speedrun.lss import lss_of
from game.speedrun.replay_player import ReplayPlayer
from game.speedrun.sharing import code_of
from game.storage.errors import UserError, cause
from game.storage.files import write_atomically
from game.storage.hidden_seed import require_open_seed, seed_is_hidden
from game.storage.replay import Replay, Summary
from game.ui.app import App
from game.ui.narration.route import route
from game.ui.screens.common.launcher import RunLauncher
from game.ui.widgets.menu import Entry

FOLDER = "shared"


def share_entries(app: App, launcher: RunLauncher, path: Path, replay: Callable[[], Replay]) -> list[Entry]:
    """Returns the entries that copy a run. `replay` reads it once one is chosen, or raises `UserError`."""

    def copy(text_of: Callable[[Replay], str], notice: str) -> None:
        try:
            require_open_seed(run := replay(), path)
            app.clipboard.copy(text_of(run))
        except UserError as error:
            app.refuse(error.worded(app.tr))
        else:
            app.notify(notice, "good")

    def code(run: Replay) -> str:
        return code_of(run, app.library, launcher.store.campaigns[run.campaign])

    def words(run: Replay) -> str:
        player = ReplayPlayer(run, app.library, launcher.store.campaigns[run.campaign])
        return route(app.tr, app.library, player, launcher.frontends[run.campaign].narrator)

    tr = app.tr
    return [
        Entry(tr("Copy the run code"), partial(copy, code, tr("The run code is on the clipboard."))),
        Entry(tr("Copy the route, turn by turn"), partial(copy, words, tr("The route is on the clipboard."))),
    ]


def lss_entry(app: App, run: Summary, path: Path) -> Entry:
    return Entry(app.tr("Write the splits for LiveSplit"), partial(_write_lss, app, run, path))


def _write_lss(app: App, run: Summary, source: Path) -> None:
    """The file's name has its hash, and one that is there stays: LiveSplit may have added attempts to it."""
    data = lss_of(app.tr, app.library, run, with_seed=not seed_is_hidden(run, source)).encode()
    path = app.folder / FOLDER / f"{run.campaign}-{hashlib.sha256(data).hexdigest()[:10]}.lss"
    try:
        if not path.is_file():
            write_atomically(path, data)
    except OSError as error:
        app.refuse(app.tr("The file cannot be written ({cause}).", cause=cause(error)))
    else:
        app.notify(app.tr("The splits are in {path}", path=path), "good")
