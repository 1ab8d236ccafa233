"""Lets the player choose a campaign, a difficulty and a seed. Enter starts with whatever is shown."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.commands import Setup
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
from game.ui.spans import Span, Words
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.field import TextField
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.panel import box
from game.ui.widgets.stepper import stepper

WIDTH, HEIGHT = 70, 13
VALUE_WIDTH = 32
ARROW_WIDTH = 3

CAMPAIGN, DIFFICULTY, SEED, START = range(4)


class NewGameScreen(Screen):
    key_groups = ("menus",)

    def __init__(self, app: App, launcher: RunLauncher, like: Setup | None = None) -> None:
        """`like` fills the form in, to play an earlier city again."""
        super().__init__(app)
        self.launcher = launcher
        self.campaign = like.campaign if like else launcher.campaign
        self.rolled = like.rolled if like else False
        self.speedrun = bool(like and like.category)
        self._wanted = (like or Setup(self.campaign, "")).difficulty
        self.random = random_seed()
        self.seed = TextField(app, like.seed if like else "", LONGEST_SEED)
        self.menu = Menu(app, index=START)

    @property
    def difficulty(self) -> str:
        offered = self.launcher.cover(self.campaign).difficulties
        return self._wanted if self._wanted in offered else next(iter(offered))

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        draw_backdrop(canvas, self.launcher.painter, self.launcher.frontends[self.campaign].season)
        title = tr("New speedrun") if self.speedrun else tr("New game")
        inside = box(canvas.split_y(-HEIGHT - 1)[1].split_y(HEIGHT)[0].centred(WIDTH, HEIGHT), title)
        count = len(app.library.mods)
        mods = button(app, "menus.mods", tr("mods: {count} on", count=count) if count else None)
        buttons = [button(app, "confirm", tr("start")), button(app, "menus.paste"), mods, button(app, "back")]
        body = key_bar(inside, buttons, bg="popup")
        body.write()
        entries, notes = zip(*self._rows(), strict=True)
        rows = body.take(len(entries))
        with without_hover(rows, self.menu.index == SEED):
            self.menu.draw(rows, entries)
        field = rows.region(rows.width - VALUE_WIDTH - ARROW_WIDTH - 1, SEED, VALUE_WIDTH, 1)
        hint = tr("Random seed") if self.speedrun else tr("random: {seed}", seed=self.random)
        self.seed.draw(field, self.menu.index == SEED, hint, partial(self.menu.select, SEED))
        body.take(1).rule()
        body.take(body.rows_left).inset(1).write(notes[self.menu.index], "dim")

    def handle(self, event: Input) -> None:
        match event:
            case Press("back"):
                self.app.pop()
            case Press("confirm"):
                if not event.repeat:
                    self.menu.choose(START)
            case _ if self.menu.index == SEED and self.seed.handle(event):
                pass
            case Press("menus.mods"):
                self.app.push(ModsScreen(self.app, self.launcher))
            case Press("menus.paste"):
                self.menu.select(SEED)
                self.seed.set("")
                self.seed.insert(self.app.clipboard.paste().strip())
            case _:
                self.menu.handle(event)

    def _rows(self) -> list[tuple[Entry, Words]]:
        """Returns each entry, and the note that explains it."""
        tr, cover = self.app.tr, self.launcher.cover(self.campaign)
        difficulty = cover.difficulties[self.difficulty]
        return [
            (
                _choice(tr("Campaign"), tr(cover.name), self._step_campaign, len(self.launcher.frontends)),
                tr(cover.about),
            ),
            (
                _choice(
                    tr("Difficulty"), tr(difficulty.name), self._step_difficulty, len(cover.difficulties)
                ),
                tr(difficulty.about),
            ),
            (
                Entry(tr("Seed")),
                tr("Any text: the same seed makes the same city. Leave it empty for a new one."),
            ),
            (Entry(Span(tr("Start"), "accent", bold=True), self._start), tr(cover.about)),
        ]

    def _step_campaign(self, step: int) -> None:
        self.campaign = _neighbour(list(self.launcher.frontends), self.campaign, step)

    def _step_difficulty(self, step: int) -> None:
        self._wanted = _neighbour(
            list(self.launcher.cover(self.campaign).difficulties), self.difficulty, step
        )

    def _start(self) -> None:
        setup = Setup(self.campaign, self.seed.text.strip() or self.random, self.difficulty, self.rolled)
        if self.speedrun:
            setup = speedrun_setup(setup, self.seed.text.strip() or None)
        self.launcher.start(self.app, setup)


def play_again(app: App, launcher: RunLauncher, past: Listing, like: Setup) -> None:
    """Opens the form of a new game, filled in, with the mods of a past run."""
    reloader = ContentReloader(app, launcher)
    reloader.use_mods_of_listed(past, lambda: app.push(NewGameScreen(app, launcher, like)), tell=True)


def _neighbour(names: Sequence[str], name: str, step: int) -> str:
    return names[(names.index(name) + step) % len(names)]


def _choice(label: str, value: str, adjust: Callable[[int], object], count: int) -> Entry:
    arrows = stepper(value, adjust, VALUE_WIDTH, count > 1, count > 1)
    return Entry(label, partial(adjust, 1), [arrows], adjust=adjust)
