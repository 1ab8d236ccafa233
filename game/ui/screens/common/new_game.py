"""Lets the player choose a campaign, what to play in it, and a seed. Enter starts with whatever is shown."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.content.text import N_
from game.engine.commands import Setup
from game.progress.definitions import Choice
from game.progress.revenants import revenant_for
from game.speedrun.categories import speedrun_setup
from game.storage.replay import Listing
from game.storage.seeds import LONGEST_SEED, random_seed
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.backdrop import draw_backdrop
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.hover import without_hover
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.mods import ModsScreen
from game.ui.screens.common.progress.choice_pane import ChoicePane
from game.ui.screens.common.progress.choices import RunChoices
from game.ui.screens.common.progress.deeds import Deeds
from game.ui.spans import Span, Words, shortened, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.field import TextField
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.panel import box
from game.ui.widgets.stepper import stepper

WIDTH, HEIGHT = 70, 13
PAGE_WIDTH, PAGE_HEIGHT = 128, 40
VALUE_WIDTH, WIDE_VALUE_WIDTH, NARROW_VALUE_WIDTH = 32, 22, 16
LABEL_WIDTH = 20
ARROW_WIDTH = 3

SEED, START = -2, -1
"""These rows are counted from the end, since the choices above them come and go."""

_NOTES: dict[Choice, str] = {
    "start": N_("Who sets out, from where and with what."),
    "city": N_("Each city has a shape and a problem of its own."),
    "omen": N_("One rule for the whole run, which cuts both ways."),
    "level": N_("Hardships, on top of the difficulty."),
}


class NewGameScreen(Screen):
    key_groups = ("menus",)

    def __init__(self, app: App, launcher: RunLauncher, like: Setup | None = None) -> None:
        """`like` fills the form in, to play an earlier city again."""
        super().__init__(app)
        self.launcher, self.like = launcher, like
        self.campaign = like.campaign if like else launcher.campaign
        self.rolled = like.rolled if like else False
        self.speedrun = bool(like and like.category)
        self._wanted = (like or Setup(self.campaign, "")).difficulty
        self.random = random_seed()
        self.seed = TextField(app, like.seed if like else "", LONGEST_SEED)
        self.history = launcher.store.history()
        self._read_choices()
        self.menu = Menu(app, index=self._row(START))

    def _read_choices(self) -> None:
        app, like = self.app, self.like if self.like and self.like.campaign == self.campaign else None
        all_open = self.speedrun or app.settings.everything_open
        self.deeds = Deeds(app, self.campaign, self.history)
        like = like or (Setup(self.campaign, "") if self.speedrun else None)
        self.choices = RunChoices(self.deeds, self.random, like, all_open=all_open)
        # A first run asks nothing more than it must, unless a mod may have brought something to choose.
        asks = all_open or like or self.deeds.career.runs or app.library.mods
        self.pane = ChoicePane(self.launcher, self.choices) if asks and self.choices.offered else None

    @property
    def difficulty(self) -> str:
        offered = self.launcher.cover(self.campaign).difficulties
        return self._wanted if self._wanted in offered else next(iter(offered))

    @property
    def _asked(self) -> list[Choice]:
        return self.choices.offered if self.pane else []

    def _row(self, from_end: int) -> int:
        return 4 + len(self._asked) + from_end

    def prepare(self) -> None:
        if self.deeds.library is not self.app.library:  # The mods have changed.
            self._read_choices()
            self.menu.index = self._row(START)

    def draw(self, canvas: Canvas) -> None:
        app, tr, pane = self.app, self.app.tr, self.pane
        draw_backdrop(canvas, self.launcher.painter, self.launcher.frontends[self.campaign].season)
        count = len(app.library.mods)
        mods = button(app, "menus.mods", tr("mods: {count} on", count=count) if count else None)
        shuffle = [button(app, "menus.roll", tr("draw again"))] if pane else []
        buttons = [button(app, "confirm", tr("start")), *shuffle, button(app, "menus.paste"), mods]
        place = (
            canvas.centred_page(PAGE_WIDTH, PAGE_HEIGHT)
            if pane
            else canvas.split_y(-HEIGHT - 1)[1].split_y(HEIGHT)[0].centred(WIDTH, HEIGHT)
        )
        inside = box(place, tr("New speedrun") if self.speedrun else tr("New game"))
        body = key_bar(inside, [*buttons, button(app, "back")], bg="popup")
        if not pane:
            self._draw_form(body, VALUE_WIDTH)
            return
        width = WIDE_VALUE_WIDTH if place.width >= PAGE_WIDTH else NARROW_VALUE_WIDTH
        left, right = body.split_x(LABEL_WIDTH + width + 2)
        self._draw_form(form := left.split_x(-1)[0], width)
        if not self.speedrun:
            self.deeds.draw_nearest(form.take(form.rows_left).inset(1))
        at = self.menu.index - 1
        pane.draw(right, self._asked[at] if 0 <= at < len(self._asked) else None)

    def _draw_form(self, body: Canvas, width: int) -> None:
        tr, on_seed = self.app.tr, self.menu.index == self._row(SEED)
        body.write()
        entries, notes = zip(*self._rows(width), strict=True)
        rows = body.take(len(entries))
        with without_hover(rows, on_seed):
            self.menu.draw(rows, entries, align="nr")
        field = rows.region(rows.width - width - ARROW_WIDTH - 1, self._row(SEED), width, 1)
        hint = tr("Random seed") if self.speedrun else tr("random: {seed}", seed=self.random)
        hint = hint if len(hint) < width else self.random * (not self.speedrun)
        self.seed.draw(field, on_seed, hint, partial(self.menu.select, self._row(SEED)))
        body.take(1).rule()
        height = max(len(wrap(note, body.width - 2)) for note in notes)
        body.take(min(height, body.rows_left)).inset(1).write(notes[self.menu.index], "dim")

    def handle(self, event: Input) -> None:
        match event:
            case Press("back"):
                self.app.pop()
            case Press("confirm"):
                if not event.repeat:
                    self.menu.choose(self._row(START))
            case _ if self.menu.index == self._row(SEED) and self.seed.handle(event):
                pass
            case Press("menus.mods"):
                self.app.push(ModsScreen(self.app, self.launcher))
            case Press("menus.paste"):
                self.menu.select(self._row(SEED))
                self.seed.set("")
                self.seed.insert(self.app.clipboard.paste().strip())
            case Press("menus.roll") if self.pane:
                self.choices.shuffle(random_seed())
            case Press("page_up" | "page_down") if self.pane:
                self.pane.block_view.handle(event)
            case _:
                self.menu.handle(event)

    def _rows(self, width: int) -> list[tuple[Entry, Words]]:
        """Returns each entry, and the note that explains it."""
        tr, cover, pane = self.app.tr, self.launcher.cover(self.campaign), self.pane
        difficulty, campaigns = cover.difficulties[self.difficulty], len(self.launcher.frontends)
        asked = [(pane, choice) for choice in self._asked if pane]
        closed = next(filter(None, (pane.why_closed(choice) for pane, choice in asked)), None)
        return [
            (_choice(tr("Campaign"), tr(cover.name), self._step_campaign, campaigns, width), tr(cover.about)),
            *((self._choice_row(pane, choice, width), tr(_NOTES[choice])) for pane, choice in asked),
            (
                _choice(
                    tr("Difficulty"),
                    tr(difficulty.name),
                    self._step_difficulty,
                    len(cover.difficulties),
                    width,
                ),
                tr(difficulty.about),
            ),
            (
                Entry(tr("Seed")),
                tr("Any text: the same seed makes the same city. Leave it empty for a new one."),
            ),
            (Entry(Span(tr("Start"), "accent", bold=True), self._start, reason=closed), tr(cover.about)),
        ]

    def _choice_row(self, pane: ChoicePane, choice: Choice, width: int) -> Entry:
        name = Span(
            pane.name(choice, self.choices.picked[choice]), "warn" if pane.why_closed(choice) else None
        )
        options = len(self.choices.options(choice))
        return _choice(pane.label(choice), name, partial(self.choices.step, choice), options, width)

    def _step_campaign(self, step: int) -> None:
        self.campaign = _neighbour(list(self.launcher.frontends), self.campaign, step)
        self._read_choices()

    def _step_difficulty(self, step: int) -> None:
        self._wanted = _neighbour(
            list(self.launcher.cover(self.campaign).difficulties), self.difficulty, step
        )

    def _start(self) -> None:
        typed = self.seed.text.strip()
        setup = Setup(self.campaign, typed or self.random, self.difficulty, self.rolled)
        if self.speedrun:
            setup = speedrun_setup(setup, typed or None)
        elif not typed:
            past = [each.summary for each in self.history]
            setup = replace(setup, revenant=revenant_for(past, self.campaign, setup.seed))
        self.launcher.start(self.app, self.choices.applied_to(setup))


def play_again(app: App, launcher: RunLauncher, past: Listing, like: Setup) -> None:
    """Opens the form of a new game, filled in, with the mods of a past run."""
    reloader = ContentReloader(app, launcher)
    reloader.use_mods_of_listed(past, lambda: app.push(NewGameScreen(app, launcher, like)), tell=True)


def _neighbour(names: Sequence[str], name: str, step: int) -> str:
    return names[(names.index(name) + step) % len(names)]


def _choice(label: str, value: Words, adjust: Callable[[int], object], count: int, width: int) -> Entry:
    arrows = stepper(shortened(value, width), adjust, width, count > 1, count > 1)
    return Entry(label, partial(adjust, 1), [arrows], adjust=adjust)
