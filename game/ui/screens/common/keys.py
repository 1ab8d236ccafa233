"""The screen that lists every key and lets the player rebind it."""

from functools import partial

from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.keymap import COMMON
from game.ui.screens.common.confirm import Confirm, habitual
from game.ui.screens.common.menu_screen import MenuScreen
from game.ui.spans import Span, joined, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import box, popup
from game.ui.widgets.tabs import Tabs

WIDTH = 80
MOST_KEYS = 3
LAST_GROUPS = ("question", "rebinding")


class KeysScreen(MenuScreen):
    key_groups = ("rebinding",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tabs = Tabs()
        self.groups = sorted(app.keymap.groups, key=lambda group: (group != COMMON, group in LAST_GROUPS))

    @property
    def actions(self) -> list[str]:
        return self.app.keymap.actions[self.groups[self.tabs.index]]

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        buttons = [
            button(app, "confirm", tr("change")),
            *(button(app, f"rebinding.{action}") for action in ("add", "restore", "restore_all")),
            button(app, "next", tr("next group")),
            button(app, "back"),
        ]
        inside = box(canvas.centred(WIDTH, canvas.height - 2), tr("Keys"))
        body, foot = key_bar(inside, buttons, bg="popup").split_y(-3)
        body.write()
        self.tabs.draw(body, [self._title(group) for group in self.groups])
        body.write()
        self.menu.draw(body, [self._entry(action) for action in self.actions], align="nrr")
        foot.take(1).rule()
        for conflict in self._conflicts(self.actions[self.menu.index])[:1] if self.actions else ():
            foot.write(conflict, "bad")

    def handle(self, event: Input) -> None:
        app, tr = self.app, self.app.tr
        match event:
            case Press("rebinding.add") if self.actions:
                self._ask(self.actions[self.menu.index], add=True)
            case Press("rebinding.restore") if self.actions:
                self._restore(self.actions[self.menu.index])
            case Press("rebinding.restore_all"):
                warning = [tr("Every key that you have changed goes back to what it was.")]
                app.push(Confirm(app, tr("Restore all keys?"), warning, partial(app.change, keys={})))
            case _ if self.tabs.handle(event):
                self.menu.select(0)
            case _:
                super().handle(event)

    def _title(self, group: str) -> str:
        keymap = self.app.keymap
        has_conflict = any(self._conflicts(action) for action in keymap.actions[group])
        return self.app.tr(keymap.groups[group].name) + (" !" if has_conflict else "")

    def _entry(self, action: str) -> Entry:
        tr, keymap = self.app.tr, self.app.keymap
        labels = [
            Span(f"{label}!", "bad") if keymap.conflicts(action, key) else Span(label, "accent")
            for label, key in keymap.key_labels(action, tr).items()
        ]
        # Each row has its own buttons: on the way to the key bar, the pointer would select other rows.
        add = Span(" + ", "dim", click=partial(self._ask, action, add=True), tip=lambda: [tr("add a key")])
        restore = Span(" × ", "dim", click=partial(self._restore, action), tip=lambda: [tr("restore")])
        changed = keymap.keys[action] != keymap.defaults[action]
        columns = [joined(Span(" · ", "disabled"), labels), styled([add, restore if changed else "   "])]
        return Entry(tr(keymap.labels[action]), partial(self._ask, action, add=False), columns)

    def _conflicts(self, action: str) -> list[str]:
        tr, keymap = self.app.tr, self.app.keymap
        return [
            tr("{key} is also the key for “{action}”.", key=label, action=tr(keymap.labels[other]))
            for label, key in keymap.key_labels(action, tr).items()
            for other in keymap.conflicts(action, key)
        ]

    def _ask(self, action: str, add: bool) -> None:
        self.app.push(KeyPrompt(self.app, action, self.app.keymap.keys[action] if add else []))

    def _restore(self, action: str) -> None:
        self.app.change(
            keys={other: keys for other, keys in self.app.settings.keys.items() if other != action}
        )


class KeyPrompt(Screen):
    """Binds the next key that is pressed, beside those `kept`."""

    overlay = True
    raw_keys = True

    def __init__(self, app: App, action: str, kept: list[str]) -> None:
        super().__init__(app)
        self.action, self.kept = action, kept

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        inside = popup(canvas, tr("New key"), 56, 5, "accent")
        cancel = styled([Span(app.layout.label("esc", tr), "accent"), " ", tr("cancel")], click=app.pop)
        inside.print(0, inside.height - 1, cancel, align="centre")
        inside.write()
        label = Span(tr(app.keymap.labels[self.action]), "accent")
        inside.write(app.say("Press the key for “{action}”.", action=label), align="centre")

    def handle(self, event: Input) -> None:
        app = self.app
        if not isinstance(event, Press) or event.repeat:
            return
        if event.key in ("esc", ""):  # no key is a right click
            app.pop()
        elif self.action == "question.yes" and habitual(app.keymap, event.key):
            app.refuse(app.tr("That key is too easy to press by habit for it to mean yes."))
        else:
            keys = [*(key for key in self.kept if key != event.key), event.key][-MOST_KEYS:]
            app.change(keys=app.settings.keys | {self.action: keys})
            app.pop()
