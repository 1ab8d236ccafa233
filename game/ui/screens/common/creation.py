"""These are the bases of the screens that create a character, and the screen that introduces them."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar
from zlib import crc32

from game.city.definitions import Names
from game.city.names import LONGEST_NAME
from game.content.text import N_, Gender
from game.engine.commands import Command
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.hover import without_hover
from game.ui.screens.common.session import GameSession
from game.ui.screens.common.text_blocks import BlockRow, BlockView, TextBlock, blocks_height
from game.ui.spans import Line, Span, Words, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.field import TextField
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.meter import pips
from game.ui.widgets.panel import heading, popup
from game.ui.widgets.stepper import stepper

S = TypeVar("S", bound=GameSession[Any, Any, Any])

PAGE_WIDTH = 124
FORM_WIDTH, NARROW_FORM_WIDTH = 44, 40
PICTURE_ROWS = 8
ROLL, NAME, GENDER, FIRST_CHOICE = range(4)
INTRODUCTION_WIDTH = 100
ROWS_FOR_LARGE_PORTRAITS = 32


class BaseCreationScreen(Screen, Generic[S]):
    key_groups = ("menus",)

    def __init__(self, session: S) -> None:
        super().__init__(session.app)
        self.session = session
        self.menu = Menu(session.app)
        self.block_view = BlockView()

    @abstractmethod
    def after_answer(self) -> None:
        """Runs once the command has been carried out and this screen has closed."""

    def handle(self, event: Input) -> None:
        match event:
            case Press("back", repeat=False):
                self.session.pause()
            case Press("help"):
                self.session.help()
            case Press("page_up" | "page_down"):
                self.block_view.handle(event)
            case _:
                self.menu.handle(event)

    def answer(self, command: Command) -> None:
        def leave(_: object) -> None:
            self.app.pop()
            self.after_answer()

        self.session.give(command, leave)


class CharacterForm(BaseCreationScreen[S]):
    """The form offers a roll, a name, a gender and the campaign's own choices, and explains them."""

    title: ClassVar[str]
    roll_label: ClassVar[str]
    roll: Command
    begin_label: ClassVar[str] = N_("Begin")
    key_actions: ClassVar[tuple[str, ...]] = ("menus.roll", "confirm", "help")
    picture: ClassVar[str]
    page_height: ClassVar[int]
    value_width: ClassVar[int]

    def __init__(self, session: S, names: Names) -> None:
        super().__init__(session)
        self.names = names
        self.name = TextField(session.app, limit=LONGEST_NAME)
        self.gender: Gender = "female"
        self.taken_names: set[str] = set()

    @abstractmethod
    def choices(self) -> Sequence[Entry]: ...

    @abstractmethod
    def why_not_ready(self) -> Words | None:
        """Returns the reason why the game cannot begin yet, if there is one."""

    @abstractmethod
    def create_command(self, name: str, *, typed: bool) -> Command: ...

    @abstractmethod
    def advice(self) -> Words: ...

    @abstractmethod
    def draw_details(self, canvas: Canvas) -> None: ...

    @property
    def suggested_name(self) -> str:
        """Returns a name untranslated, so that the rules can keep it from everyone else in any language."""
        offered = self.names.female if self.gender == "female" else self.names.male
        offered = [name for name in offered if name not in self.taken_names] or offered
        seed = self.session.run.game.setup.seed.encode(errors="replace")
        return offered[crc32(seed) % len(offered)][:LONGEST_NAME]

    def points_entry(
        self, name: Words, level: int, bounds: Sequence[int], spare: int, adjust: Callable[[int], object]
    ) -> Entry:
        least, most = bounds
        value: Words = [pips(level, min(most, self.value_width - 2), "accent"), f" {level}"]
        arrows = stepper(value, adjust, self.value_width, level > least, level < most and spare > 0)
        return Entry(name, partial(adjust, 1), [arrows], adjust=adjust)

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        buttons = [button(app, action) for action in self.key_actions]
        room = key_bar(canvas, [*buttons, button(app, "back", tr("menu"))])
        page = room.inset(1).centred_page(PAGE_WIDTH, self.page_height)
        wide = page.width >= PAGE_WIDTH
        left, right = page.split_x(FORM_WIDTH if wide else NARROW_FORM_WIDTH)
        left = left.split_x(-4 if wide else -2)[0]
        if wide and page.height >= self.page_height:
            left.take(PICTURE_ROWS + 1).picture(0, 0, self.session.painter.scene(self.picture))
        self._draw_form(left)
        self.draw_details(right)

    def handle(self, event: Input) -> None:
        if not (self.menu.index == NAME and self.name.handle(event)):
            super().handle(event)

    def _draw_form(self, canvas: Canvas) -> None:
        tr, entries, not_ready = self.app.tr, self._entries(), self.why_not_ready()
        heading(canvas, tr(self.title))
        canvas.write()
        rows = canvas.take(len(entries))
        with without_hover(rows, self.menu.index == NAME):
            self.menu.draw(rows, entries, align="nr")
        field = rows.region(rows.width - LONGEST_NAME - 2, NAME, LONGEST_NAME + 1, 1)
        self.name.draw(
            field, self.menu.index == NAME, tr(self.suggested_name), partial(self.menu.select, NAME)
        )
        canvas.write()
        notes = canvas.take(canvas.rows_left).inset(1)
        notes.write(not_ready or tr("Every point is spent."), "accent" if not_ready else "good")
        if notes.rows_left > len(wrap(self.advice(), notes.width)):
            notes.write()
            notes.write(self.advice(), "dim")

    def _entries(self) -> list[Entry]:
        tr, switch = self.app.tr, self._switch_gender
        gender = stepper(tr("woman") if self.gender == "female" else tr("man"), switch, self.value_width)
        return [
            Entry(Span(tr(self.roll_label), bold=True), partial(self.answer, self.roll), action="menus.roll"),
            Entry(tr("Name"), partial(self.menu.select, GENDER)),
            Entry(tr("Gender"), partial(switch, 1), [gender], adjust=switch),
            *self.choices(),
            Entry(Span(tr(self.begin_label), bold=True), self._begin, reason=self.why_not_ready()),
        ]

    def _switch_gender(self, _: int) -> None:
        self.gender = "male" if self.gender == "female" else "female"

    def _begin(self) -> None:
        name = self.name.text.strip()
        self.answer(self.create_command(name or self.suggested_name, typed=bool(name)))


class IntroductionScreen(Screen):
    """This shows the player's people and the goal. `people` is given the scale at which portraits fit."""

    overlay = True

    def __init__(
        self,
        session: GameSession[Any, Any, Any],
        title: str,
        people: Callable[[int], Sequence[BlockRow]],
        goal: Sequence[Line],
    ) -> None:
        super().__init__(session.app)
        self.session, self.title, self.people = session, title, people
        self.goal = TextBlock([[Span("► ", "accent"), line] for line in goal])
        self.block_view = BlockView()

    def draw(self, canvas: Canvas) -> None:
        app, width = self.app, min(INTRODUCTION_WIDTH, canvas.width - 4)
        # In a low window the goal must not be what scrolls out of sight.
        large_portraits = canvas.height >= ROWS_FOR_LARGE_PORTRAITS
        block_rows = [*self.people(2), [self.goal]] if large_portraits else [[self.goal], *self.people(1)]
        inside = popup(canvas, self.title, width, blocks_height(block_rows, width - 2) + 3, "accent")
        body = key_bar(
            inside, [button(app, "confirm", app.tr("to the city")), button(app, "help")], bg="popup"
        )
        self.block_view.draw(body.inset(1, 1), block_rows)

    def handle(self, event: Input) -> None:
        match event:
            case Press("confirm" | "back", repeat=False) | Press(key="space", repeat=False):
                self.app.pop()
            case Press("help"):
                self.session.help()
            case _:
                self.block_view.handle(event)
