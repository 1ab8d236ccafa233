"""These screens create the Leader: the form, and the one choice that a trait may bring."""

from functools import partial

from game.content.text import N_
from game.engine.commands import Command
from game.sunset.actions.create_leader import CreateLeader, RollLeader
from game.sunset.actions.raise_cap import RaiseCap
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.rolls import SIDES
from game.ui.canvas import Canvas
from game.ui.narration.number_format import die_name
from game.ui.screens.common.creation import FIRST_CHOICE, BaseCreationScreen, CharacterForm
from game.ui.screens.common.text_blocks import TextBlock, blocks_height
from game.ui.screens.sunset.introduction import introduce, leader_block
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import heading, popup

CAP_WIDTH = 72


class LeaderForm(CharacterForm[SunsetSession]):
    title, roll_label, roll = N_("Your Leader"), N_("Roll a Leader"), RollLeader()
    picture, page_height, value_width = "campfire", 27, 8

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session, session.content.names)
        self.levels: dict[Skill, int] = dict.fromkeys(SKILLS, 0)

    @property
    def unspent(self) -> int:
        points: int = self.session.rules.creation.points
        return points - sum(self.levels.values())

    def choices(self) -> list[Entry]:
        skills, bounds = self.session.content.skills, (0, self.session.rules.creation.most_in_one)
        return [
            self.points_entry(
                self.app.tr(skills[skill].name), level, bounds, self.unspent, partial(self._spend, skill)
            )
            for skill, level in self.levels.items()
        ]

    def why_not_ready(self) -> str | None:
        return (
            self.app.tr("{count} {count:point|points} left to spend.", count=self.unspent)
            if self.unspent
            else None
        )

    def create_command(self, name: str, *, typed: bool) -> Command:
        return CreateLeader(name, self.gender, dict(self.levels), typed)

    def advice(self) -> str:
        return self.app.tr("Traits are rolled next. Your companions will make up for what you lack.")

    def after_answer(self) -> None:
        if not ((question := self.session.view.question) and question.kind == "cap"):
            introduce(self.session)

    def draw_details(self, canvas: Canvas) -> None:
        heading(canvas, self.app.tr("Skills"))
        self._draw_skills(canvas.split_y(2)[1].inset(1))

    def _draw_skills(self, canvas: Canvas) -> None:
        """Draws all the skills, or only the selected one if there is no room."""
        block_rows = [[self._skill_block(skill)] for skill in SKILLS]
        selected = self.menu.index - FIRST_CHOICE
        if blocks_height(block_rows, canvas.width) > canvas.height and selected in range(len(SKILLS)):
            block_rows = [block_rows[selected]]
        self.block_view.draw(canvas, block_rows)

    def _skill_block(self, skill: Skill) -> TextBlock:
        app, table, level = self.app, self.session.content.skills[skill], self.levels[skill]
        selected = self.menu.index == FIRST_CHOICE + SKILLS.index(skill)
        name = Span(app.tr(table.name), "accent" if selected else "bright", bold=True)
        lines: list[Words] = [
            [name, "  ", Span(app.tr("rolls {dice}", dice=f"{die_name(app.tr, SIDES)}+{level}"), "info")],
            app.tr(table.about),
        ]
        for ability in self.session.content.abilities.values():
            if ability.skill == skill:
                mark, tone = ("● ", "good") if level >= ability.level else ("○ ", "dim")
                text = app.tr("Level {level}: {ability}", level=ability.level, ability=app.tr(ability.about))
                lines.append(styled([mark, text], tone))
        return TextBlock(lines)

    def _spend(self, skill: Skill, step: int) -> None:
        most = self.session.rules.creation.most_in_one
        if self.levels[skill] + step > most:
            self.app.refuse(
                self.app.tr("A skill can start with at most {count} {count:point|points}.", count=most)
            )
        elif step > self.unspent:
            self.app.refuse(self.app.tr("Every point is spent."))
        else:
            self.levels[skill] = max(0, self.levels[skill] + step)


class CapScreen(BaseCreationScreen[SunsetSession]):
    overlay = True

    def after_answer(self) -> None:
        introduce(self.session)

    def draw(self, canvas: Canvas) -> None:
        app, tr, session = self.app, self.app.tr, self.session
        assert session.view.leader is not None
        offers = [each for each in session.run.offers() if isinstance(each, RaiseCap)]
        question = app.say(
            "Which resource can {who} carry more of?", who=session.words.person(session.view.leader)
        )
        block_rows = [[leader_block(session, session.view.leader)], [TextBlock([question])]]
        inside = popup(
            canvas, tr("Your Leader"), CAP_WIDTH, blocks_height(block_rows, CAP_WIDTH) + len(offers) + 4
        )
        body = key_bar(inside, [button(app, "confirm"), button(app, "back", tr("menu"))], bg="popup")
        above, below = body.inset(0, 1).split_y(-len(offers))
        self.block_view.draw(above, block_rows)
        self.menu.numbered = True
        self.menu.draw(
            below,
            [Entry(session.words.resource(each.resource), partial(self.answer, each)) for each in offers],
        )
