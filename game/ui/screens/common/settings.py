"""This screen changes the settings. Each applies at once, so the screen behind shows its effect."""

from collections.abc import Callable
from functools import partial

from game.content.text import N_
from game.storage.settings import LOUDEST
from game.ui.app import App
from game.ui.screens.common.keys import KeysScreen
from game.ui.screens.common.menu_screen import MenuWithNotes
from game.ui.spans import Span, Words
from game.ui.widgets.menu import Entry
from game.ui.widgets.meter import meter
from game.ui.widgets.stepper import stepper

VALUE_WIDTH = 16
USUAL_CELL = 10
"""Text whose cells are this many pixels wide is shown as 100%."""


class SettingsScreen(MenuWithNotes):
    title, confirm_label = N_("Settings"), N_("change")
    width, note_rows = 64, 3

    def rows(self) -> list[tuple[Entry, str]]:
        app, tr, settings = self.app, self.app.tr, self.app.settings
        size = f"{app.grid.cell / USUAL_CELL:.0%}"
        seen = len(settings.hints_seen)
        return [
            (
                _stepper_entry(
                    tr("Language"), app.library.translations.name(app.tr.language), self._step_language
                ),
                tr("The language of everything in the game."),
            ),
            (
                toggle_entry(app, tr("Full screen"), "full_screen"),
                tr("{key} does this on any screen.", key=app.key_label("full_screen")),
            ),
            (
                _stepper_entry(tr("Text size"), size, app.zoom),
                tr(
                    "Larger text shows less of the map. {bigger} and {smaller} do this on any screen.",
                    bigger=app.key_label("bigger_text"),
                    smaller=app.key_label("smaller_text"),
                ),
            ),
            (
                toggle_entry(app, tr("Colour-blind palette"), "colour_blind"),
                tr("Good news is blue and bad news is orange, instead of green and red."),
            ),
            (
                toggle_entry(app, tr("Reduced motion"), "reduced_motion"),
                tr("Nothing is animated: every result appears at once."),
            ),
            (self._volume_entry(tr("Sounds"), "volume"), tr("The loudness of everything but the music.")),
            (
                self._volume_entry(tr("Music"), "music_volume"),
                tr("The loudness of the music."),
            ),
            (
                toggle_entry(app, tr("Hints"), "hints"),
                tr("Each hint appears once, when you need it. The map also names its pictures."),
            ),
            (
                Entry(
                    tr("Show the hints again"),
                    partial(app.change, hints=True, hints_seen=[]),
                    reason=None if seen else tr("You have not seen any hints yet."),
                ),
                tr("You have seen {count} {count:hint|hints}.", count=seen),
            ),
            (
                toggle_entry(app, tr("Unlock everything"), "everything_open"),
                tr("Every start, city and level can be chosen at once. Deeds are still counted."),
            ),
            (Entry(tr("Keys…"), lambda: app.push(KeysScreen(app))), tr("See every key, and change any.")),
        ]

    def _step_language(self, step: int) -> None:
        codes = self.app.library.languages
        self.app.change(language=codes[(codes.index(self.app.tr.language) + step) % len(codes)])

    def _volume_entry(self, label: str, setting: str) -> Entry:
        volume = getattr(self.app.settings, setting)
        value: Words = [meter(volume, LOUDEST, LOUDEST), f"{volume:3}"]
        return _stepper_entry(label, value, partial(self._step_volume, setting))

    def _step_volume(self, setting: str, step: int) -> None:
        self.app.change(**{setting: max(0, min(getattr(self.app.settings, setting) + step, LOUDEST))})
        if setting == "volume":  # The music is its own sample.
            self.app.sound.play("dice")


def toggle_entry(app: App, label: str, setting: str) -> Entry:
    on = getattr(app.settings, setting)
    value = Span(app.tr("on"), "good") if on else Span(app.tr("off"), "dim")
    return _stepper_entry(label, value, lambda _: app.change(**{setting: not on}))


def _stepper_entry(label: str, value: Words, adjust: Callable[[int], object]) -> Entry:
    return Entry(label, partial(adjust, 1), [stepper(value, adjust, VALUE_WIDTH)], adjust=adjust)
