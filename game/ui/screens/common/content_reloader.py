"""Changes the content under an open window. Whatever fails to load leaves the old content in place."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.content.errors.faults import ContentError
from game.content.loader import Library
from game.content.mods import Mod, open_mod
from game.storage.errors import Message, UserError
from game.storage.installed_mods import newest_named
from game.storage.loading import with_content
from game.storage.playthrough import Playthrough
from game.storage.replay import Listing, ModFiles, Summary
from game.storage.run_mods import MOD_CHANGED, mod_changes, mods_of, read_mod_files
from game.ui.app import App
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.common.faults import FaultScreen
from game.ui.screens.common.launcher import RunLauncher
from game.ui.spans import Click


def offer_copy(app: App, reasons: Sequence[Message], then: Click) -> None:
    """Asks whether a run that cannot go on as it was played should go on in a copy."""
    tr = app.tr
    offer = tr(
        "The run can go on as the content is now, in a copy. "
        "Whatever is gone is dropped there, or becomes something common. The old save stays as it is."
    )
    lines = [*(reason.worded(tr) for reason in reasons), "", offer]
    app.push(Confirm(app, tr("Go on in a copy?"), lines, then, tr("make the copy")))


class ContentReloader:
    def __init__(self, app: App, launcher: RunLauncher) -> None:
        self.app, self.launcher, self.installed = app, launcher, launcher.installed

    @property
    def on(self) -> list[Mod]:
        return self.app.library.mods

    def switch(self, mods: Sequence[Mod]) -> None:
        """Switches to these mods, between runs. Raises `ContentError`."""
        if len(mods) != len(self.on) or any(mod not in self.on for mod in mods):
            self.launcher.use_library(self.app, self.installed.load(mods))

    def remember_choice(self) -> None:
        """Makes the installed mods that are on the player's choice, unless they are a past run's."""
        if self.launcher.using_run_mods:
            return
        installed, before = self.installed, self.app.settings.mods
        installed.given = [mod.path for mod in self.on if mod.path and mod.path in installed.given]
        self._store_choice(
            [
                mod
                for mod in self.on
                if mod.path and (mod.path not in installed.given or mod.file_name in before)
            ]
        )

    def use_chosen_mods(self, then: Click) -> None:
        """Switches to the player's own choice of mods. If any is broken, they may have it switched off."""
        app, self.launcher.using_run_mods = self.app, False
        switched_on, gone = self.installed.switched_on(app.settings)

        def loaded(*, without_broken: bool = False) -> None:
            for name in gone:
                app.notify(app.tr("The mod {name} is gone from its folder, so it is off.", name=name))
            self._store_choice(switched_on)
            if without_broken:
                self.remember_choice()
            then()

        self._use(self.installed.with_given(switched_on), loaded, partial(loaded, without_broken=True))

    def leave_run_mods(self) -> None:
        """Goes back to the player's own choice, if a past run's mods are still on."""
        if self.launcher.using_run_mods and not self.launcher.playthrough:
            self.use_chosen_mods(self.app.refresh)

    def use_mods_of(self, run: Summary, copies: ModFiles, then: Click) -> None:
        """Switches to the mods that a run was played with. A mod that only translates stays on."""
        own = mods_of(run, copies, self.installed.every_version() if run.mods else [])
        translations = [
            mod
            for mod in self.on
            if not mod.tables and mod.name not in run.mod_names and set(mod.needs) <= set(run.mod_names)
        ]
        self.launcher.using_run_mods = True
        self._use([*own, *translations], then, then)

    def use_mods_of_listed(self, run: Listing, then: Click, *, tell: bool = False) -> None:
        """Does the same for a run in a list. It can `tell` the player of any mod that is not to be had."""
        copies = read_mod_files(run)

        def switched() -> None:
            for change in mod_changes(run.summary, copies, self.on) if tell else []:
                self.app.notify(change.worded(self.app.tr))
            then()

        self.use_mods_of(run.summary, copies, switched)

    def updates(self) -> dict[str, Mod]:
        """Returns the installed version of each mod for which a run's own copy is on."""
        copies = [mod.name for mod in self.on if mod.path is None]
        listed = self.installed.listed() if copies else []
        return {name: newest for name in copies if (newest := newest_named(listed, name))}

    def reload(self) -> None:
        """Reads the content again, and goes on with it."""
        app, playthrough = self.app, self.launcher.playthrough
        unchanged = app.tr("The game goes on with the content that it had.")
        try:
            library = self.installed.load(self._read_again())
            if playthrough:
                self._move_run(playthrough, library)
            else:
                self.launcher.use_library(app, library)
                app.notify(app.tr("The content is reloaded."), "good")
        except ContentError as error:
            app.push(FaultScreen(app, error.faults, unchanged, self.reload))
        except UserError as error:
            app.refuse([error.worded(app.tr), " ", unchanged])

    def _move_run(self, playthrough: Playthrough[Any, Any], library: Library) -> None:
        """Goes on under the new content. That takes a copy if the run would lose anything by it."""
        app, launcher, old = self.app, self.launcher, playthrough.recorder
        setup = old.run.game.setup
        moved, missing = with_content(old, library, launcher.store.campaigns[setup.campaign], setup)
        updated = [Message(MOD_CHANGED, name=name) for name in self.updates()]

        def go_on_in_copy() -> None:
            launcher.use_library(app, library)
            launcher.enter(app, launcher.store.go_on_in_copy(moved))
            app.notify(app.tr("The content is reloaded. Play goes on in a copy of the save."), "good")

        stops_verifying = moved.altered and not (old.altered or setup.developer)
        if updated or missing:
            offer_copy(app, [*updated, *missing], go_on_in_copy)
        elif stops_verifying and old.journal.moves and not old.run.outcome:
            go_on_in_copy()
        else:
            playthrough.replace_recorder(moved)
            launcher.use_library(app, library)
            launcher.reopen(app)
            app.notify(app.tr("The content is reloaded."), "good")

    def _read_again(self) -> list[Mod]:
        """Reads the mods that are on again. A removed one stays on for as long as a run needs it."""
        mods, listed = [], self.installed.listed() if self.on else []
        for mod in self.on:
            fresh = open_mod(mod.path) if mod.path and mod.path.exists() else newest_named(listed, mod.name)
            if fresh or self.launcher.playthrough:
                mods.append(fresh or mod)
        return mods

    def _store_choice(self, mods: Sequence[Mod]) -> None:
        known = self.app.settings.mod_names
        # A broken mod may not give its name, so it keeps the one that it had.
        names = {
            mod.file_name: known.get(mod.file_name, mod.name) if mod.faults else mod.name for mod in mods
        }
        if (list(names), names) != (self.app.settings.mods, known):
            self.app.change(mods=list(names), mod_names=names)

    def _use(self, mods: Sequence[Mod], then: Click, then_without_broken: Click) -> None:
        try:
            self.switch(mods)
        except ContentError as error:
            app, tr = self.app, self.app.tr
            note, go_on = tr("The game's own files have a fault."), None
            if (working := self.installed.working(mods, error.faults)) is not None:
                names = [mod.file_name for mod in mods if mod not in working]
                note = tr("Cannot be loaded: {mods}.", mods=", ".join(names))
                label = tr("start without {count:it|them}", count=len(names))
                go_on = label, partial(self._use, working, then_without_broken, then_without_broken)

            def retry() -> None:
                self._use(
                    [open_mod(mod.path) if mod.path else mod for mod in mods], then, then_without_broken
                )

            app.push(FaultScreen(app, error.faults, note, retry, go_on))
        else:
            then()
