"""Lists the unfinished runs, to continue or to delete."""

from functools import partial
from pathlib import Path

from game.storage.errors import NeedsCopy, UnreadableFile, cause
from game.storage.replay import Listing, Summary
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.common.content_reloader import ContentReloader, offer_copy
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.menu_screen import MenuScreen
from game.ui.screens.common.run_labels import (
    campaign_name,
    choice_names,
    difficulty_name,
    guarded_seed,
    mod_list,
    moment,
)
from game.ui.spans import Span, Words, joined, shortened, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import popup

WIDTH = 108
MODS_WIDTH = 16


def continue_run(app: App, launcher: RunLauncher, save: Listing) -> None:
    """Opens a save with the mods that it was played with, or says why it cannot be opened."""
    reloader = ContentReloader(app, launcher)

    def resume(*, allow_copy: bool = False) -> None:
        try:
            launcher.store.resume(save.path, partial(launcher.try_entering, app), allow_copy=allow_copy)
        except NeedsCopy as error:
            offer_copy(app, error.messages, partial(resume, allow_copy=True))
        except UnreadableFile as error:
            app.refuse(error.worded(app.tr))
        else:
            if updates := reloader.updates():
                note = app.tr(
                    "This run keeps its own copy of {mods}. The pause menu can move it to the installed one.",
                    mods=", ".join(updates),
                )
                app.notify(note, "info")

    reloader.use_mods_of_listed(save, resume)


def save_facts(app: App, launcher: RunLauncher, save: Listing) -> list[Words]:
    """Returns a save's campaign, difficulty, day and seed."""
    tr, setup = app.tr, save.summary.setup
    return [
        campaign_name(tr, launcher, setup),
        difficulty_name(tr, launcher, setup),
        moment(tr, save.summary.turns),
        guarded_seed(tr, save.summary, save.path),
    ]


class SavedGamesScreen(MenuScreen):
    key_groups = ("saves",)

    def __init__(self, app: App, launcher: RunLauncher) -> None:
        super().__init__(app, numbered=True)
        self.launcher = launcher
        self._list()

    def _list(self) -> None:
        store = self.launcher.store
        self.files: list[Listing | UnreadableFile] = [*store.saves(), *store.unreadable]

    def prepare(self) -> None:
        ContentReloader(self.app, self.launcher).leave_run_mods()

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        inside = popup(canvas, tr("Saved games"), WIDTH, min(len(self.files) + 8, canvas.height - 4))
        buttons = [button(app, action) for action in ("confirm", "saves.delete", "back")]
        body, foot = key_bar(inside, buttons, bg="popup").split_y(-4)
        header = [tr("Campaign"), tr("Difficulty"), tr("Day"), tr("Seed"), tr("Date"), tr("Mods"), ""]
        shown = range(len(header)) if canvas.width >= WIDTH + 4 else (0, 2, 4, 5, 6)
        entries = []
        for file in self.files:
            label, *columns = (self._cells(file)[at] for at in shown)
            if isinstance(file, Listing):
                entries.append(Entry(label, partial(continue_run, app, self.launcher, file), columns))
            else:
                entries.append(Entry(label, columns=columns, reason=file.worded(tr)))
        self.menu.draw(body, entries, [header[at] for at in shown], "".join("lllnlnr"[at] for at in shown))
        foot.take(1).rule()
        for y, line in enumerate(self._details(self.files[self.menu.index])):
            foot.inset(1).print(0, 1 + y, shortened(line, foot.width - 2), "dim")

    def handle(self, event: Input) -> None:
        match event:
            case Press("saves.delete", repeat=False):
                self._ask_to_delete(self.files[self.menu.index])
            case _:
                super().handle(event)

    def _cells(self, file: Listing | UnreadableFile) -> list[Words]:
        tr = self.app.tr
        # On the way to the key bar the pointer would select other rows, so each row has its own button.
        delete = styled("×", "bad", click=partial(self._ask_to_delete, file), tip=lambda: [tr("delete")])
        if isinstance(file, UnreadableFile):
            return [tr("Unreadable"), "", "", "", "", shortened(file.path.name, MODS_WIDTH), delete]
        date = Span(f"{file.summary.date.astimezone():%Y-%m-%d %H:%M}", "dim")
        return [
            *save_facts(self.app, self.launcher, file),
            date,
            shortened(self._content(file.summary), MODS_WIDTH),
            delete,
        ]

    def _content(self, run: Summary) -> str:
        """Returns the run's mods, after a mark if its content changed on the way, as a copy's has."""
        return ", ".join(filter(None, [self.app.tr("changed") * run.altered, mod_list(run)]))

    def _details(self, file: Listing | UnreadableFile) -> list[Words]:
        if isinstance(file, UnreadableFile):
            return [file.worded(self.app.tr)]
        run, tr = file.summary, self.app.tr
        date = f"{run.date.astimezone():%Y-%m-%d %H:%M:%S}"
        played = [date, tr("Commands {count}", count=run.command_count), self._content(run) or tr("no mods")]
        facts = [*save_facts(self.app, self.launcher, file), *choice_names(tr, self.launcher, run.setup)]
        return [joined(" · ", facts), joined(" · ", played)]

    def _ask_to_delete(self, file: Listing | UnreadableFile) -> None:
        tr = self.app.tr
        lines = [*self._details(file), "", tr("It cannot be brought back.")]
        self.app.push(
            Confirm(self.app, tr("Delete this save?"), lines, partial(self._delete, file.path), tr("delete"))
        )

    def _delete(self, path: Path) -> None:
        app = self.app
        try:
            self.launcher.store.delete(path)
        except UnreadableFile as error:
            app.refuse(error.worded(app.tr))
        except OSError as error:
            app.refuse(app.tr("The save could not be deleted: {cause}", cause=cause(error)))
        self._list()
        self.launcher.leave(app)  # The title is made again, since its Continue may be gone.
        if self.files:
            app.push(self)
