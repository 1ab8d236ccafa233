"""The squads screen lists everyone by squad, and lets the player pick some to give orders to."""

from collections.abc import Callable
from functools import partial

from game.sunset.view import SurvivorView
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.cards import print_rows
from game.ui.screens.common.portraits import PORTRAIT_SIZE
from game.ui.screens.common.report import Section, section_rows
from game.ui.screens.sunset.city.explained_numbers import barricade_or_danger
from game.ui.screens.sunset.city.top_bar import under_top_bar
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.sheet import SheetScreen
from game.ui.screens.sunset.sheet.gear import gear_stacks, gear_state
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words, length, shortened, spans, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.scroll import Scroll

CARD = 31
CARD_ROWS = PORTRAIT_SIZE[1] + 1
SIDE = 30


class SquadsScreen(Screen):
    key_groups = ("squads",)

    def __init__(self, session: SunsetSession, on_pick: Callable[[tuple[int, ...]], None]) -> None:
        """`on_pick` is given those who were picked, once the screen has closed."""
        super().__init__(session.app)
        self.session, self.on_pick = session, on_pick
        self.cursor = next(iter(session.view.survivors))
        self.picked: set[int] = set()
        self.scroll, self.side = Scroll(), Scroll()
        self._rows: list[list[int]] = []
        self._revealed: int | None = None

    def draw(self, canvas: Canvas) -> None:
        app, tr, view = self.app, self.app.tr, self.session.view
        take = tr("command those picked") if self.picked else tr("command this squad")
        buttons = [button(app, "confirm", take), button(app, "squads.pick"), button(app, "squads.sheet")]
        buttons += [button(app, action) for action in ("inspect", "help", "back")]
        body = under_top_bar(key_bar(canvas, buttons), self.session, next(iter(view.held), view.layout.home))
        people, side = body.split_x(-SIDE)
        self._draw_squads(people.region(1, 1, people.width - 1, people.height - 1))
        side.fill("panel")
        rows = section_rows(self._sections(), SIDE - 4)
        room, shown = self.side.place(side.region(1, 1, SIDE - 1, side.height - 1), len(rows))
        print_rows(room, 0, rows[shown.start :])

    def handle(self, event: Input) -> None:
        match event:
            case Press("back"):
                self.app.pop()
            case Press("help"):
                self.session.help()
            case Press("confirm", repeat=False):
                self._command(sorted(self.picked) or self._squad_of(self.cursor))
            case Press("squads.pick", repeat=False):
                self._toggle(self.cursor)
            case Press("squads.sheet", repeat=False):
                self._show_sheet(self.cursor)
            case Press() if event.direction:
                self._step(*event.direction)
            case Press() if event.number and event.number <= len(squads := self.session.view.squads()):
                self._command(self._squad_of([*squads.values()][event.number - 1][0].id))
            case _:
                self.side.handle(event)

    def _squad_of(self, who: int) -> list[int]:
        view = self.session.view
        return [each.id for each in view.squads()[view.survivors[who].lot]]

    def _command(self, people: list[int]) -> None:
        self.app.pop()
        self.on_pick(tuple(people))

    def _toggle(self, who: int) -> None:
        """Picks or unpicks a survivor. Picking someone on another lot drops the earlier picks."""
        self.cursor = who
        self.picked = (self.picked & set(self._squad_of(who))) ^ {who}

    def _show_sheet(self, who: int) -> None:
        self.cursor = who
        self.app.push(SheetScreen(self.session, who))

    def _step(self, across: int, down: int) -> None:
        if across:
            everyone = [who for row in self._rows for who in row]
            self.cursor = everyone[(everyone.index(self.cursor) + across) % len(everyone)]
            return
        index = next(index for index, row in enumerate(self._rows) if self.cursor in row)
        beyond = self._rows[(index + down) % len(self._rows)]
        self.cursor = beyond[min(self._rows[index].index(self.cursor), len(beyond) - 1)]

    def _draw_squads(self, canvas: Canvas) -> None:
        across, squads = max(1, (canvas.width - 2) // CARD), self.session.view.squads()
        headings: dict[int, int] = {}
        tops: dict[int, int] = {}
        self._rows, top = [], 0
        for lot, squad in squads.items():
            headings[lot], top = top, top + 1
            for first in range(0, len(squad), across):
                self._rows.append([each.id for each in squad[first : first + across]])
                tops |= dict.fromkeys(self._rows[-1], top)
                top += CARD_ROWS
        if self._revealed != self.cursor:
            self._revealed = self.cursor
            self.scroll.reveal(tops[self.cursor] + PORTRAIT_SIZE[1] - 1, canvas.height)
            self.scroll.reveal(tops[self.cursor] - 1, canvas.height)
        room, shown = self.scroll.place(canvas, top - 1)
        width = (canvas.width - 2) // across
        for number, (lot, squad) in enumerate(squads.items(), 1):
            head = room.region(0, headings[lot] - shown.start, width * across, 1)
            head.hotspot(click=partial(self._command, [each.id for each in squad]))
            print_rows(head, 0, [self._heading(number, lot, head.width - 1)])
            for index, each in enumerate(squad):
                x, y = index % across * width, tops[each.id] - shown.start
                self._draw_card(room.region(x, y, width - 1, PORTRAIT_SIZE[1]), each)

    def _heading(self, number: int, lot: int, width: int) -> Line:
        session, state = self.session, barricade_or_danger(self.session, self.session.view.lots[lot])
        badge = Span(f" {number} ", "background", bold=True, bg="accent")
        line = shortened([badge, " ", styled(session.words.place(lot), "accent"), "  ", state, " "], width)
        return [*line, Span("─" * (width - length(line)), "line")]

    def _draw_card(self, canvas: Canvas, survivor: SurvivorView) -> None:
        session, who, vitals = self.session, survivor.id, Vitals(self.session, survivor)
        canvas.shade("inspected" if who in self.picked else "selected" if who == self.cursor else "panel")
        canvas.hotspot(click=partial(self._toggle, who))
        if who == self.cursor:
            canvas.region(0, 0, 1, canvas.height).rule("▎", "accent")
        canvas.picture(1, 0, session.portrait(who))
        figures: list[Words] = [
            session.words.person(who),
            vitals.summary(),
            vitals.skills(),
            *vitals.problems(),
        ]
        figures += [session.words.task(survivor.task)] if survivor.task else []
        canvas.region(1, 0, *PORTRAIT_SIZE).hotspot(click=partial(self._show_sheet, who), tip=figures.copy)
        width = canvas.width - PORTRAIT_SIZE[0] - 3
        name: Words = [
            Span("✓ " if who in self.picked else "", "good", bold=True),
            session.words.person(who),
            vitals.marks(),
        ]
        points = shortened(vitals.ap(), width // 3)
        name = shortened(name, width - length(points) - 1)
        task = survivor.task
        doing = styled(session.words.task(task), "info") if task else vitals.best_skills(width)
        rows: list[Words] = [
            [name, " " * (width - length(name) - length(points)), points],
            vitals.brief(),
            doing,
        ]
        print_rows(canvas, PORTRAIT_SIZE[0] + 2, [shortened(row, width) for row in rows])

    def _sections(self) -> list[Section]:
        tr, view, words = self.app.tr, self.session.view, self.session.words
        stock: list[Words] = [
            [label, " ", gear_state(self.session, gear)]
            for gear, label in gear_stacks(self.session, view.stock)
        ]
        fallen = [
            spans([words.person(it.id), "  ", words.fate(it)]) for it in view.people.values() if it.fate
        ]
        how = tr("Pick some of a squad to give them orders apart. People on one lot are one squad.")
        return [
            Section(tr("Squads"), [Span(how, "dim"), Span(tr("♥ Health  ♦ Will"), "dim")]),
            Section(tr("Gear in stock"), stock or [Span(tr("None."), "dim")]),
            Section(tr("No longer with you"), fallen),
        ]
