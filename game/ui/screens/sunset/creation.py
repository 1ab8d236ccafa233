"""Making the Leader: the form, and the one choice that a trait may bring."""

from functools import partial
from zlib import crc32

from game.city.names import LONGEST_NAME
from game.content.text import Gender
from game.engine.records import Command
from game.engine.run import Reply
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.rolls import SIDES
from game.sunset.systems.creation import CreateLeader, RaiseCap, RollLeader
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.screens.common.gallery import Exhibit, Gallery, gallery_height
from game.ui.screens.common.steady import steady
from game.ui.screens.sunset.creation_group import Introduction, leader_exhibit
from game.ui.screens.sunset.play import Play
from game.ui.spans import Span, Words, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.field import TextField
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.meter import pips
from game.ui.widgets.panel import heading, popup
from game.ui.widgets.stepper import stepper

PAGE = (124, 27)
FORM_WIDTH, NARROW_FORM_WIDTH = 44, 40
VALUE_WIDTH = 8
PICTURE_ROWS = 8
CAP_WIDTH = 72
ROLL, NAME, GENDER, FIRST_SKILL = range(4)


def CreationScreen(play: Play) -> Screen:
    """For either of the questions that creation asks."""
    question = play.view.question
    return CapScreen(play) if question and question.kind == "cap" else LeaderForm(play)


class Creating(Screen):
    key_groups = ("menus",)

    def __init__(self, play: Play) -> None:
        super().__init__(play.app)
        self.play = play
        self.menu = Menu(play.app)
        self.gallery = Gallery()

    def handle(self, event: Input) -> None:
        match event:
            case Press("back", repeat=False):
                self.play.pause()
            case Press("help"):
                self.play.help()
            case Press("page_up" | "page_down"):
                self.gallery.handle(event)
            case _:
                self.menu.handle(event)

    def answer(self, command: Command) -> None:
        self.play.give(command, self._answered)

    def _answered(self, _: Reply) -> None:
        self.app.pop()
        if not ((question := self.play.view.question) and question.kind == "cap"):
            self.app.push(Introduction(self.play))


class LeaderForm(Creating):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.name = TextField(play.app, limit=LONGEST_NAME)
        self.gender: Gender = "female"
        self.points: dict[Skill, int] = dict.fromkeys(SKILLS, 0)

    @property
    def unspent(self) -> int:
        points: int = self.play.rules.creation.points
        return points - sum(self.points.values())

    @property
    def suggested_name(self) -> str:
        names = self.play.book.names
        offered = names.female if self.gender == "female" else names.male
        seed = self.play.run.game.setup.seed.encode(errors="replace")
        return self.app.tr(offered[crc32(seed) % len(offered)])[:LONGEST_NAME]

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        buttons = [button(app, action) for action in ("menus.roll", "confirm", "help")]
        page = key_bar(canvas, [*buttons, button(app, "back", tr("menu"))]).inset(1, 1).centred(*PAGE)
        wide = page.width >= PAGE[0]
        left, right = page.split_x(FORM_WIDTH if wide else NARROW_FORM_WIDTH)
        left = left.split_x(-4 if wide else -2)[0]
        if wide and page.height >= PAGE[1]:
            left.take(PICTURE_ROWS + 1).picture(0, 0, self.play.painter.scene("campfire"))
        self._draw_form(left)
        heading(right, tr("Skills"))
        self._draw_skills(right.split_y(2)[1].inset(1))

    def handle(self, event: Input) -> None:
        if not (self.menu.index == NAME and self.name.handle(event)):
            super().handle(event)

    def _draw_form(self, canvas: Canvas) -> None:
        tr, entries = self.app.tr, self._entries()
        heading(canvas, tr("Your Leader"))
        canvas.write()
        rows = canvas.take(len(entries))
        with steady(rows, self.menu.index == NAME):
            self.menu.draw(rows, entries, align="nr")
        field = rows.region(rows.width - LONGEST_NAME - 2, NAME, LONGEST_NAME + 1, 1)
        self.name.draw(field, self.menu.index == NAME, self.suggested_name, partial(self.menu.select, NAME))
        canvas.write()
        notes = canvas.take(canvas.rows_left).inset(1)
        notes.write(self._points_left(), "accent" if self.unspent else "good")
        notes.write()
        notes.write(
            tr("Traits are rolled next. Your companions will make up for what you lack."),
            "dim",
        )

    def _entries(self) -> list[Entry]:
        tr = self.app.tr
        gender = stepper(
            tr("woman") if self.gender == "female" else tr("man"), self._switch_gender, VALUE_WIDTH
        )
        return [
            Entry(
                Span(tr("Roll a Leader"), bold=True), partial(self.answer, RollLeader()), action="menus.roll"
            ),
            Entry(tr("Name"), partial(self.menu.select, GENDER)),
            Entry(tr("Gender"), partial(self._switch_gender, 1), [gender], adjust=self._switch_gender),
            *map(self._skill_entry, SKILLS),
            Entry(
                Span(tr("Begin"), bold=True),
                self._begin,
                reason=self._points_left() if self.unspent else None,
            ),
        ]

    def _skill_entry(self, skill: Skill) -> Entry:
        level, most, adjust = (
            self.points[skill],
            self.play.rules.creation.most_in_one,
            partial(self._spend, skill),
        )
        value: Words = [pips(level, min(most, VALUE_WIDTH - 2), "accent"), f" {level}"]
        arrows = stepper(value, adjust, VALUE_WIDTH, level > 0, level < most and self.unspent > 0)
        return Entry(
            self.app.tr(self.play.book.skills[skill].name), partial(adjust, 1), [arrows], adjust=adjust
        )

    def _points_left(self) -> str:
        if not self.unspent:
            return self.app.tr("Every point is spent.")
        return self.app.tr("{count} {count:point|points} left to spend.", count=self.unspent)

    def _draw_skills(self, canvas: Canvas) -> None:
        """All of them, or only the selected one where there is no room."""
        bands = [[self._skill_exhibit(skill)] for skill in SKILLS]
        selected = self.menu.index - FIRST_SKILL
        if gallery_height(bands, canvas.width) > canvas.height and selected in range(len(SKILLS)):
            bands = [bands[selected]]
        self.gallery.draw(canvas, bands)

    def _skill_exhibit(self, skill: Skill) -> Exhibit:
        app, table, level = self.app, self.play.book.skills[skill], self.points[skill]
        selected = self.menu.index == FIRST_SKILL + SKILLS.index(skill)
        name = Span(app.tr(table.name), "accent" if selected else "bright", bold=True)
        lines: list[Words] = [
            [name, "  ", Span(app.tr("rolls {dice}", dice=f"d{SIDES}+{level}"), "info")],
            app.tr(table.about),
        ]
        for ability in self.play.book.abilities.values():
            if ability.skill == skill:
                mark, tone = ("● ", "good") if level >= ability.level else ("○ ", "dim")
                text = app.tr("Level {level}: {ability}", level=ability.level, ability=app.tr(ability.about))
                lines.append(styled([mark, text], tone))
        return Exhibit(lines)

    def _switch_gender(self, _: int) -> None:
        self.gender = "male" if self.gender == "female" else "female"

    def _spend(self, skill: Skill, step: int) -> None:
        most = self.play.rules.creation.most_in_one
        if self.points[skill] + step > most:
            self.app.refuse(
                self.app.tr("A skill can start with at most {count} {count:point|points}.", count=most)
            )
        elif step > self.unspent:
            self.app.refuse(self._points_left())
        else:
            self.points[skill] = max(0, self.points[skill] + step)

    def _begin(self) -> None:
        self.answer(
            CreateLeader(self.name.text.strip() or self.suggested_name, self.gender, dict(self.points))
        )


class CapScreen(Creating):
    overlay = True

    def draw(self, canvas: Canvas) -> None:
        app, tr, play = self.app, self.app.tr, self.play
        assert play.view.leader is not None
        offers = [each for each in play.run.game.offers() if isinstance(each, RaiseCap)]
        question = app.say("Which resource can {who} carry more of?", who=play.words.person(play.view.leader))
        bands = [[leader_exhibit(play, play.view.leader)], [Exhibit([question])]]
        inside = popup(
            canvas, tr("Your Leader"), CAP_WIDTH, gallery_height(bands, CAP_WIDTH) + len(offers) + 4
        )
        body = key_bar(inside, [button(app, "confirm"), button(app, "back", tr("menu"))], bg="popup")
        above, below = body.inset(0, 1).split_y(-len(offers))
        self.gallery.draw(above, bands)
        self.menu.numbered = True
        self.menu.draw(
            below, [Entry(play.words.resource(each.resource), partial(self.answer, each)) for each in offers]
        )
