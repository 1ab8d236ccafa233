"""Shows the developer panel, which gives `Cheat` commands from lists that the campaign supplies."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.city.cheats import Cheat, CheatKind, HasCheats
from game.content.text import N_
from game.engine.commands import Refusal
from game.storage.loading import with_content
from game.storage.playthrough import Playthrough
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.narrator import Narrator
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.common.launcher import RunLauncher
from game.ui.spans import Span, shortened
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.field import TextField
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.panel import popup
from game.ui.widgets.tabs import Tabs

WIDTH, HEIGHT = 72, 22
PAGES: dict[CheatKind, str] = {
    "scene": N_("Scenes"),
    "item": N_("Items"),
    "person": N_("People"),
    "map": N_("Map"),
}


def open_developer_panel(app: App, launcher: RunLauncher) -> None:
    """Opens the panel. The run becomes a developer's for good, so nothing seen here can set a record."""
    tr, playthrough = app.tr, launcher.playthrough
    if not playthrough or playthrough.run.outcome or not isinstance(playthrough.run.game, HasCheats):
        app.refuse(tr("The developer panel opens during a run."))
        return
    setup = playthrough.run.game.setup

    def become_developer_run() -> None:
        campaign, cheating = launcher.store.campaigns[setup.campaign], replace(setup, developer=True)
        playthrough.replace_recorder(with_content(playthrough.recorder, app.library, campaign, cheating)[0])
        launcher.reopen(app)
        open_developer_panel(app, launcher)

    if playthrough.run.game.decision:
        app.refuse(tr("Answer the open question first."))
    elif setup.developer:
        app.push(DeveloperPanel(app, launcher, playthrough))
    else:
        warning = tr("This becomes a developer's run for good: it will set no record, and will not verify.")
        app.push(Confirm(app, tr("Open the developer panel?"), [warning], become_developer_run))


class DeveloperPanel(Screen):
    overlay = True
    overrides = ("developer",)

    def __init__(self, app: App, launcher: RunLauncher, playthrough: Playthrough[Any, Any]) -> None:
        super().__init__(app)
        self.launcher, self.playthrough = launcher, playthrough
        self.tabs, self.menu, self.filter = Tabs(), Menu(app), TextField(app)

    @property
    def _narrator(self) -> Narrator:
        return self.launcher.frontend.narrator(self.app.tr, self.playthrough.run)

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        inside = popup(canvas, tr("Developer panel"), WIDTH, HEIGHT)
        buttons = [button(app, action) for action in ("confirm", "next", "reload", "back")]
        body = key_bar(inside, buttons, bg="popup").inset(0, 1)
        self.tabs.draw(body, [tr(title) for title in PAGES.values()])
        body.write()
        self.filter.draw(body.take(1), hint=tr("type a name or an id"))
        body.write()
        self.menu.draw(body, self._entries(list(PAGES)[self.tabs.index], body.width // 2 - 4), align="nl")

    def handle(self, event: Input) -> None:
        match event:
            case Press("back" | "developer", repeat=False):
                self.app.pop()
            case _ if self.tabs.handle(event):
                self.filter.set("")
                self.menu.index = 0
            case _ if not self.menu.handle(event) and self.filter.handle(event):
                self.menu.index = 0

    def _entries(self, favour: CheatKind, width: int) -> list[Entry]:
        """Returns the cheats that match the filter, with what the mods add first."""
        run, tr, wanted = self.playthrough.run, self.app.tr, self.filter.text.casefold()
        assert isinstance(run.game, HasCheats)
        narrator, names = self._narrator, run.game.cheats().names(favour)
        kinds = self.app.library.unmodded[run.game.setup.campaign].values()
        shipped = {name for kind in kinds if isinstance(kind, dict) for name in kind}
        entries = []
        for name in sorted(names, key=lambda name: (name in shipped, name)):
            cheat, title = Cheat(favour, name), tr(names[name])
            if wanted in name.casefold() or wanted in title.casefold():
                plan = run.plan(cheat)
                reason = narrator.refusal(plan) if isinstance(plan, Refusal) else None
                label = shortened(title or narrator.label(cheat), width)
                column = shortened(Span(name, "dim" if name in shipped else "info"), width)
                entries.append(Entry(label, partial(self._give, cheat), [column], reason))
        return entries

    def _give(self, cheat: Cheat) -> None:
        reply = self.playthrough.do(cheat)
        assert not isinstance(reply, Refusal), "it was planned as it was drawn"
        self.launcher.reopen(self.app)
        if cheat.favour in ("item", "person") and not self.playthrough.run.game.decision:
            self.app.push(self)
            for line in [line for event in reply.events for line in self._narrator.event(event)][:1]:
                self.app.notify(line, "good")
