"""Lets the player make the survivor: a backstory, and points over the skills and the reserves."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from msgspec import Struct

from game.city.definitions import Named
from game.content.text import N_
from game.engine.commands import Command, canonical_seed
from game.engine.streams import Streams
from game.frost.actions.create_survivor import CreateSurvivor, RollSurvivor
from game.frost.content.stats import RESERVES, SKILLS, Reserve, Skill
from game.frost.rolls import chance_of
from game.ui.canvas import Canvas
from game.ui.narration.number_format import chance
from game.ui.screens.common.creation import FIRST_CHOICE, CharacterForm
from game.ui.screens.common.progress.deeds import Deeds
from game.ui.screens.common.text_blocks import BlockRow, TextBlock, blocks_height
from game.ui.screens.frost.help_lists import DIFFICULTIES, backstory_lines
from game.ui.screens.frost.introduction import introduce
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words, joined, shortened
from game.ui.widgets.menu import Entry
from game.ui.widgets.stepper import stepper
from game.ui.widgets.table import Row, aligned

K = TypeVar("K", Skill, Reserve)

FIRST_SKILL = FIRST_CHOICE + 1
FIRST_RESERVE = FIRST_SKILL + len(SKILLS)


class PointPool(Struct, Generic[K]):
    """Holds points that are shared out over skills or over reserves."""

    names: Mapping[K, Named]
    total: int
    bounds: Sequence[int]
    levels: dict[K, int]
    edited: bool = False

    @property
    def spare(self) -> int:
        return self.total - sum(self.levels.values())

    def suggest(self, levels: Mapping[K, int]) -> None:
        """Takes these levels, unless the player has set their own."""
        if not self.edited:
            self.levels = {key: levels[key] for key in self.levels}


def _backstories_on_offer(session: FrostSession) -> list[str]:
    """Returns the one that the setup names, or else those that are open."""
    setup, app, names = session.run.game.setup, session.app, list(session.content.backstories)
    if setup.start:
        return [setup.start]
    if setup.category or setup.developer or app.settings.everything_open:
        return names
    career = Deeds(app, setup.campaign, session.launcher.store.history()).career
    return [name for name in names if career.is_open(f"backstories.{name}")] or names


class CreationScreen(CharacterForm[FrostSession]):
    title, roll_label, roll = N_("Who you are"), N_("At random"), RollSurvivor()
    picture, page_height, value_width = "blizzard", 32, 16

    def __init__(self, session: FrostSession) -> None:
        super().__init__(session, session.content.names)
        content, rules = session.content, session.rules.creation
        self.skills = PointPool(content.skills, rules.skill_points, rules.skill, dict.fromkeys(SKILLS, 0))
        self.reserves = PointPool(
            content.reserves, rules.reserve_points, rules.reserve, dict.fromkeys(RESERVES, 0)
        )
        self.backstories = _backstories_on_offer(session)
        self.backstory = self.backstories[0]
        if len(self.backstories) < len(content.backstories):
            seed = canonical_seed(session.run.game.setup.seed)
            self.roll = RollSurvivor(Streams(seed)["start_drawn"].pick(self.backstories))
        self._step_backstory(0)

    def choices(self) -> list[Entry]:
        tr, step = self.app.tr, self._step_backstory
        name = shortened(tr(self.session.content.backstories[self.backstory].name), self.value_width)
        several = len(self.backstories) > 1
        past = Entry(
            tr("Past"),
            partial(step, 1),
            [stepper(name, step, self.value_width, several, several)],
            adjust=step,
        )
        return [past, *self._steppers(self.skills), *self._steppers(self.reserves)]

    def why_not_ready(self) -> Words | None:
        left = [
            self.app.tr(english, count=spare)
            for english, spare in (
                (N_("{count} {count:point|points} left for skills."), self.skills.spare),
                (N_("{count} {count:point|points} left for reserves."), self.reserves.spare),
            )
            if spare
        ]
        return joined(" ", left) or None

    def create_command(self, name: str, *, typed: bool) -> Command:
        return CreateSurvivor(
            name, self.gender, self.backstory, dict(self.skills.levels), dict(self.reserves.levels), typed
        )

    def advice(self) -> str:
        return self.app.tr(
            "Each past suggests its own spread. To change it, lower one number and raise another."
        )

    def after_answer(self) -> None:
        if not self.app.speedrunning:
            introduce(self.session)

    def draw_details(self, canvas: Canvas) -> None:
        """Draws all three parts, or only the selected one where there is no room."""
        page = canvas.inset(1)
        parts: list[BlockRow] = [
            [self._backstory_block()],
            [self._skills(page.width - 4)],
            [self._reserves()],
        ]
        if blocks_height(parts, page.width) > page.height:
            parts = [parts[(self.menu.index >= FIRST_SKILL) + (self.menu.index >= FIRST_RESERVE)]]
        self.block_view.draw(page, parts)

    def _steppers(self, pool: PointPool[K]) -> list[Entry]:
        return [
            self.points_entry(
                self.app.tr(pool.names[key].name),
                level,
                pool.bounds,
                pool.spare,
                partial(self._spend, pool, key),
            )
            for key, level in pool.levels.items()
        ]

    def _spend(self, pool: PointPool[K], key: K, step: int) -> None:
        least, most = pool.bounds
        if not least <= pool.levels[key] + step <= most:
            self.app.refuse(self.app.tr("It must stay between {least} and {most}.", least=least, most=most))
        elif step > pool.spare:
            self.app.refuse(self.app.tr("No point is left: lower another first."))
        else:
            pool.levels[key] += step
            pool.edited = True

    def _step_backstory(self, step: int) -> None:
        backstories = self.session.content.backstories
        self.backstory = self.backstories[
            (self.backstories.index(self.backstory) + step) % len(self.backstories)
        ]
        self.skills.suggest(backstories[self.backstory].skills)
        self.reserves.suggest(backstories[self.backstory].reserves)

    def _backstory_block(self) -> TextBlock:
        backstories, tr = self.session.content.backstories, self.app.tr
        count = Span(f"  {self.backstories.index(self.backstory) + 1}/{len(self.backstories)}", "dim")
        title = Span(tr("Your past: {past}", past=tr(backstories[self.backstory].name)), "accent", bold=True)
        return TextBlock([[title, count], *backstory_lines(self.session.words, self.backstory)])

    def _skills(self, width: int) -> TextBlock:
        tr, on = self.app.tr, self.session.rules.dice.succeeds_on
        rows: list[Row] = [
            [
                Span(tr("Skills"), "accent", bold=True),
                "",
                *(Span(tr("need {need}", need=need), "dim") for need in DIFFICULTIES),
            ]
        ]
        for row, (skill, level) in enumerate(self.skills.levels.items(), FIRST_SKILL):
            dice = Span(tr("{count} {count:die|dice}", count=level), "info")
            odds = [chance(chance_of(need, level, on)) for need in DIFFICULTIES]
            rows.append([self._name(self.skills.names[skill], row), dice, *odds])
        head, *table = aligned(rows, width, "nlrrr", gap=3)
        lines: list[Words] = [head]
        for line, skill in zip(table, self.skills.levels, strict=True):
            lines += [line, ["  ", Span(tr(self.skills.names[skill].about), "dim")]]
        rule = tr("Each die succeeds on {on} or more. Most tests need one success.", on=on)
        return TextBlock([*lines, rule])

    def _reserves(self) -> TextBlock:
        tr, names = self.app.tr, self.reserves.names
        lines: list[Words] = [
            [self._name(names[key], row), " ", Span(level, "info"), "  ", Span(tr(names[key].about), "dim")]
            for row, (key, level) in enumerate(self.reserves.levels.items(), FIRST_RESERVE)
        ]
        title = Span(tr("Reserves"), "accent", bold=True)
        return TextBlock([title, *lines, tr("What you choose is also the most that you can ever have.")])

    def _name(self, table: Named, row: int) -> Span:
        return Span(self.app.tr(table.name), "accent" if row == self.menu.index else "bright", bold=True)
