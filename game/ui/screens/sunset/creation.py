"""These screens create the first group: the forms, and the one choice that a trait may bring."""

from functools import partial

from game.content.text import N_
from game.engine.commands import Command
from game.sunset.actions.create_companion import CreateCompanion, RollCompanion, RollTheRest
from game.sunset.actions.create_leader import CreateLeader, RollLeader
from game.sunset.actions.raise_cap import RaiseCap
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.rolls import SIDES
from game.ui.canvas import Canvas
from game.ui.narration.number_format import die_name
from game.ui.screens.common.creation import FIRST_CHOICE, BaseCreationScreen, CharacterForm
from game.ui.screens.common.text_blocks import TextBlock, blocks_height
from game.ui.screens.sunset.introduction import capture_warning, introduction
from game.ui.screens.sunset.person_lines import person_block, summary_lines
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, styled, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import heading, popup
from game.ui.widgets.stepper import stepper

CAP_WIDTH = 72


def _introduce_if_complete(session: SunsetSession) -> None:
    unfinished = (question := session.view.question) and question.kind in ("cap", "companion")
    if not (unfinished or session.app.speedrunning):
        session.app.push(introduction(session))


class SurvivorForm(CharacterForm[SunsetSession]):
    """The form shares out a survivor's points."""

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

    def after_answer(self) -> None:
        _introduce_if_complete(self.session)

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


class LeaderForm(SurvivorForm):
    title, roll_label = N_("Your Leader"), N_("Roll one and begin")
    roll: RollLeader = RollLeader()

    def choices(self) -> list[Entry]:
        tr, switch = self.app.tr, self._switch_companions
        how = stepper(tr("by hand") if self.roll.whole_group else tr("rolled"), switch, self.value_width)
        return [*super().choices(), Entry(tr("Companions"), partial(switch, 1), [how], adjust=switch)]

    def create_command(self, name: str, *, typed: bool) -> Command:
        return CreateLeader(name, self.gender, dict(self.levels), typed, self.roll.whole_group)

    def advice(self) -> str:
        if self.roll.whole_group:
            return self.app.tr("Traits are rolled next. Then you make each companion in the same way.")
        return self.app.tr("Traits are rolled next. Your companions will make up for what you lack.")

    def _switch_companions(self, _: int) -> None:
        self.roll = RollLeader(not self.roll.whole_group)


class CompanionForm(SurvivorForm):
    title, roll_label, roll = N_("A companion"), N_("Roll this companion"), RollCompanion()
    begin_label, page_height = N_("Add to the group"), 29
    key_actions = ("menus.roll", "menus.roll_rest", "confirm", "help")

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        self.taken_names = {person.name for person in session.view.people.values()}

    def choices(self) -> list[Entry]:
        rest = Entry(
            self.app.tr("Roll the rest"), partial(self.answer, RollTheRest()), action="menus.roll_rest"
        )
        return [*super().choices(), rest]

    def create_command(self, name: str, *, typed: bool) -> Command:
        return CreateCompanion(name, self.gender, dict(self.levels), typed)

    def advice(self) -> str:
        return self.app.tr("Traits are rolled next. A rolled companion makes up for what the group lacks.")

    def draw_details(self, canvas: Canvas) -> None:
        session = self.session
        count, whole = len(session.view.survivors), 1 + session.rules.creation.companions
        heading(canvas, self.app.tr("So far: {count} of {whole}", count=count, whole=whole))
        lines = [it for who in session.view.survivors for it in summary_lines(session, who, canvas.width - 2)]
        lines += capture_warning(session)
        rows = sum(len(wrap(line, canvas.width - 2)) for line in lines)
        people = canvas.take(rows + 1).inset(1)
        for line in lines:
            people.write(line)
        super().draw_details(canvas.take(canvas.rows_left))


class CapScreen(BaseCreationScreen[SunsetSession]):
    overlay = True

    def after_answer(self) -> None:
        _introduce_if_complete(self.session)

    def draw(self, canvas: Canvas) -> None:
        app, tr, session = self.app, self.app.tr, self.session
        assert session.view.question
        [who] = session.view.question.who
        title = tr("Your Leader") if who == session.view.leader else tr("A companion")
        offers = [each for each in session.run.offers() if isinstance(each, RaiseCap)]
        question = app.say("Which resource can {who} carry more of?", who=session.words.person(who))
        block_rows = [[person_block(session, who)], [TextBlock([question])]]
        inside = popup(canvas, title, CAP_WIDTH, blocks_height(block_rows, CAP_WIDTH) + len(offers) + 4)
        body = key_bar(inside, [button(app, "confirm"), button(app, "back", tr("menu"))], bg="popup")
        above, below = body.inset(0, 1).split_y(-len(offers))
        self.block_view.draw(above, block_rows)
        self.menu.numbered = True
        self.menu.draw(
            below,
            [
                Entry(
                    [session.icon(it.resource), session.words.resource(it.resource)], partial(self.answer, it)
                )
                for it in offers
            ],
        )
