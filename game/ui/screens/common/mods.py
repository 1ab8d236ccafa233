"""Lists the player's mods: which are on, in what order, and what is wrong with them."""

import contextlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.content.errors.faults import ContentError, Fault
from game.content.loader import gone_fields_of
from game.content.mods import Mod, open_mod
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.faults import fault_lines
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.menu_screen import MenuScreen
from game.ui.spans import Span, Words, shortened
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import heading, popup
from game.ui.widgets.scroll import ScrollingText

WIDTH, HEIGHT = 96, 24
MOST_ROWS = 8
VERSION_WIDTH = 12


class ModsScreen(MenuScreen):
    key_groups = ("mods",)
    overrides = ("reload",)

    def __init__(self, app: App, launcher: RunLauncher) -> None:
        super().__init__(app)
        self.installed, self.reloader = launcher.installed, ContentReloader(app, launcher)
        with contextlib.suppress(OSError):  # So that the player finds the folder that is named.
            self.installed.folder.mkdir(parents=True, exist_ok=True)
        self.mods = self._listed()
        self.text = ScrollingText()
        self._refused: dict[Path | None, Sequence[Fault]] = {}
        """This says why each mod could not be switched, when that was last tried."""
        self._shown: Mod | None = None

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        inside = popup(canvas, tr("Mods"), WIDTH, HEIGHT)
        buttons = [button(app, "confirm", tr("switch on or off"))]
        buttons += [button(app, "reload"), button(app, "mods.copy"), button(app, "back")]
        body = key_bar(inside, buttons, bg="popup").inset(0, 1)
        body.write(tr("Put a mod's folder or zip in {folder}", folder=self.installed.folder), "dim")
        if self.reloader.launcher.using_run_mods:
            body.write(tr("These are a past run's mods. A change here lasts for this game only."), "warn")
        body.write()
        if not self.mods:
            return
        entries = [self._entry(mod, body.width // 2) for mod in self.mods]
        header = [tr("Mod"), tr("Version"), tr("Load order"), ""]
        self.menu.draw(
            body.take(1 + min(len(entries), MOST_ROWS, body.rows_left // 3)), entries, header, "nlll"
        )
        body.write()
        mod = self.mods[self.menu.index]
        if mod is not self._shown:
            self._shown, self.text = mod, ScrollingText()
        heading(body, shortened(mod.file_name, body.width - 6))
        self.text.draw(body.take(body.rows_left).inset(1), self._about(mod))

    def handle(self, event: Input) -> None:
        app = self.app
        match event:
            case Press("reload", repeat=False):
                self.reloader.reload()
                self.mods, self._refused = self._listed(), {}
            case Press("mods.copy"):
                app.clipboard.copy(str(self.installed.folder))
                app.notify(app.tr("The folder's path is on the clipboard."), "good")
            case Press("page_up" | "page_down"):
                self.text.handle(event)
            case _:
                super().handle(event)

    def _listed(self) -> list[Mod]:
        """Returns the installed mods, and a past run's own copies for as long as they are on."""
        return [*(mod for mod in self.reloader.on if mod.path is None), *self.installed.listed()]

    def _place(self, mod: Mod) -> int | None:
        """Returns a mod's place in the load order, if it is on. An edited one is still the same mod."""
        on = [each.path or each.name for each in self.reloader.on]
        return on.index(key) + 1 if (key := mod.path or mod.name) in on else None

    def _entry(self, mod: Mod, width: int) -> Entry:
        tr, on = self.app.tr, self._place(mod)
        place = Span(on, "good") if on else Span(tr("off"), "dim")
        state: Words = ""
        if faults := self._faults(mod):
            state = Span(tr("{count} {count:fault|faults}", count=len(faults)), "bad")
        elif conflicts := self._conflicts(mod):
            state = Span(tr("{count} {count:conflict|conflicts}", count=len(conflicts)), "warn")
        name = mod.translated(mod.name, tr.language)
        tick = Span("[x] ", "good") if on else Span("[ ] ", "dim")
        columns: list[Words] = [shortened(mod.version, VERSION_WIDTH), place, state]
        return Entry([tick, shortened(name, width - 4)], partial(self._toggle, mod), columns)

    def _about(self, mod: Mod) -> list[Words]:
        tr = self.app.tr
        notes: list[Words] = [tr(mod.translated(mod.description, tr.language))] if mod.description else []
        if mod.needs:
            notes.append(Span(tr("Needs: {mods}.", mods=", ".join(mod.needs)), "dim"))
        if mod.path in self.installed.given:
            notes.append(Span(tr("It was named on the command line."), "dim"))
        if mod.path is None:
            notes.append(Span(tr("This is the copy that a past run keeps."), "dim"))
        warnings = [*gone_fields_of(mod), *self._conflicts(mod)]
        blocks = [fault_lines(tr, self._faults(mod)), notes, fault_lines(tr, warnings, "warn")]
        return [line for block in blocks if block for line in ("", *block)][1:]

    def _faults(self, mod: Mod) -> Sequence[Fault]:
        return self._refused.get(mod.path, mod.faults)

    def _conflicts(self, mod: Mod) -> list[Fault]:
        conflicts = self.app.library.conflicts if self._place(mod) else []
        return [each for each in conflicts if mod.name in each.problem.values.values()]

    def _toggle(self, mod: Mod) -> None:
        on, self._refused = self.reloader.on, {}
        try:
            self.reloader.switch(self._without(mod) if self._place(mod) else [*on, *self._with_needs(mod)])
        except ContentError as error:
            self._refused[mod.path] = error.faults
            self.app.sound.play("refuse")
        else:
            self.reloader.remember_choice()

    def _with_needs(self, mod: Mod) -> list[Mod]:
        wanted, known = [mod], {mod.name, *(each.name for each in self.app.library.mods)}
        for needing in wanted:
            for each in self.mods:
                if each.name in needing.needs and each.name not in known:
                    wanted.append(each)
                    known.add(each.name)
        return [open_mod(each.path) if each.path else each for each in wanted]

    def _without(self, mod: Mod) -> list[Mod]:
        """Returns the mods that stay on: any that needs this one goes off too."""
        gone, kept = set(), []
        for each in self.app.library.mods:
            if self._place(each) == self._place(mod) or any(need in gone for need in each.needs):
                gone.add(each.name)
            else:
                kept.append(each)
        return kept
