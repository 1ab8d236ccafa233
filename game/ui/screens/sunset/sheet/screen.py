"""The sheet screen has three columns, or four tabs in a narrow window."""

from collections.abc import Sequence
from functools import partial

from game.sunset.view import GearView, SurvivorView
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.cards import print_rows
from game.ui.screens.common.portraits import PORTRAIT_SIZE, magnified
from game.ui.screens.common.report import Section, section_rows
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.sheet import pages
from game.ui.screens.sunset.sheet.gear import gear_entries, load_lines
from game.ui.screens.sunset.sheet.gear_screen import GearScreen
from game.ui.screens.sunset.sheet.promotion import PromotionScreen
from game.ui.spans import Line, Span, joined, length, shortened, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Menu
from game.ui.widgets.meter import pips
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.tabs import Tabs

THREE_COLUMNS = 120
WIDEST = 156
PERSON, SKILLS, GEAR, STORY = range(4)


class SheetScreen(Screen):
    key_groups = ("sheet",)

    def __init__(self, session: SunsetSession, who: int) -> None:
        super().__init__(session.app)
        self.session, self.who = session, who
        self.gear = Menu(session.app)
        self.tabs = Tabs()
        self.scrolls = {PERSON: Scroll(), SKILLS: Scroll(), STORY: Scroll()}
        self._tabbed = False

    @property
    def survivor(self) -> SurvivorView:
        return self.session.view.survivors[self.who]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill("panel")
        self._tabbed = canvas.width < THREE_COLUMNS
        names, body = key_bar(canvas, self._buttons()).split_y(1)
        self._draw_names(names)
        body = body.centred(min(WIDEST, body.width - 2), body.height)
        survivor = self.survivor
        columns = (self._draw_person, self._draw_skills, self._draw_gear)
        if self._tabbed:
            tr = self.app.tr
            self.tabs.draw(body, [tr("Condition"), tr("Skills"), tr("Gear"), tr("Story")])
            (*columns, self._draw_story)[self.tabs.index](body.split_y(2)[1], survivor)
            return
        body, third = body.split_y(1)[1], body.width // 3
        person, rest = body.split_x(third - 2)
        skills, last = rest.split_x(third)
        areas = (person, skills, *last.split_y(last.height // 2))
        for draw, column in zip((*columns, self._draw_story), areas, strict=True):
            draw(column, survivor)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back"):
                self.app.pop()
            case Press("help"):
                self.session.help()
            case Press("next" | "previous" as action):
                everyone = self._everyone()
                place = everyone.index(self.who)
                self._show(everyone[(place + (1 if action == "next" else -1)) % len(everyone)])
            case Press("left" | "right" as action):
                self.tabs.select(self.tabs.index + (1 if action == "right" else -1))
            case Press("sheet.promote", repeat=False):
                self._promote()
            case Press("page_up" | "page_down") if not self._tabbed:
                for scroll in self.scrolls.values():
                    scroll.handle(event)
            case _:
                (self.scrolls.get(self.tabs.index, self.gear) if self._tabbed else self.gear).handle(event)

    def _everyone(self) -> list[int]:
        return [each.id for squad in self.session.view.squads().values() for each in squad]

    def _show(self, who: int) -> None:
        self.who = who
        self.gear.select(0)

    def _handle_gear(self, gear: GearView) -> None:
        self.app.push(GearScreen(self.session, self.who, gear))

    def _why_no_promotion(self) -> str | None:
        return None if self.survivor.promotions else self.app.tr("No promotion is due.")

    def _promote(self) -> None:
        if reason := self._why_no_promotion():
            self.app.refuse(reason)
        else:
            self.app.push(PromotionScreen(self.session, self.who))

    def _buttons(self) -> list[Line]:
        app, tr = self.app, self.app.tr
        return [
            button(app, "next", tr("next survivor")),
            button(app, "previous"),
            button(app, "right", tr("next page"))
            if self._tabbed
            else button(app, "confirm", tr("handle gear")),
            button(app, "sheet.promote", reason=self._why_no_promotion()),
            *(button(app, action) for action in ("inspect", "help", "back")),
        ]

    def _draw_names(self, canvas: Canvas) -> None:
        """Draws as many names as fit, always including the survivor who is shown."""
        canvas.fill("bar")
        everyone, tabs = self._everyone(), []
        for who in everyone:
            name, survivor = self.session.words.person(who), self.session.view.survivors[who]
            text = f" {name.text}{'▲' if survivor.promotions else ''} "
            shown = Span(text, "background", bold=True, bg=name.tone)
            tabs.append(shown if who == self.who else Span(text, name.tone, click=partial(self._show, who)))
        last = everyone.index(self.who) + 2
        first = next(index for index in range(len(tabs)) if length(tabs[index:last]) < canvas.width - 2)
        canvas.print(1, 0, shortened(tabs[first:], canvas.width - 2))

    def _draw_person(self, canvas: Canvas, survivor: SurvivorView) -> None:
        face, beside = canvas.take(2 * PORTRAIT_SIZE[1] + 1).split_x(2 * PORTRAIT_SIZE[0] + 2)
        face.picture(0, 0, magnified(self.session.portrait(self.who), 2))
        for line in pages.identity(self.session, survivor):
            beside.write(shortened(line, beside.width - 1))
        self._draw_sections(canvas, PERSON, pages.condition(self.session, survivor, canvas.width - 3))

    def _draw_skills(self, canvas: Canvas, survivor: SurvivorView) -> None:
        if survivor.promotions:
            due = joined(", ", [self.session.words.skill(each.skill) for each in survivor.promotions])
            notice = self.app.say("▲ A promotion is due: {skills}", skills=due)
            canvas.write(styled(notice, "accent", click=self._promote))
            canvas.row += 1
        self._draw_sections(canvas, SKILLS, pages.skills(self.session, survivor, canvas.width - 3))

    def _draw_story(self, canvas: Canvas, survivor: SurvivorView) -> None:
        self._draw_sections(canvas, STORY, pages.story(self.session, survivor))

    def _draw_sections(self, canvas: Canvas, page: int, sections: Sequence[Section]) -> None:
        rows = section_rows(sections, canvas.width - 3)
        room, shown = self.scrolls[page].place(canvas.take(canvas.rows_left), len(rows))
        print_rows(room, 0, rows[shown.start :])

    def _draw_gear(self, canvas: Canvas, survivor: SurvivorView) -> None:
        tr, used = self.app.tr, survivor.capacity - survivor.room
        rule = tr("Each unit of a resource takes a slot, and so does most gear.")
        count = tr("{used} of {capacity} slots", used=used, capacity=survivor.capacity)
        slots = styled([pips(used, survivor.capacity), "  ", count], tip=lambda: [rule])
        entries = gear_entries(self.session, survivor, self._handle_gear)
        reach = Section(tr("Gear within reach"), ["" if entries else Span(tr("None."), "dim")])
        rows = section_rows(
            [Section(tr("Pack"), [slots, *load_lines(self.session, survivor, canvas.width)]), reach],
            canvas.width,
        )
        for row in rows[: -1 if entries else None]:
            canvas.write(row)
        self.gear.draw(canvas, entries, align="nrrl")
