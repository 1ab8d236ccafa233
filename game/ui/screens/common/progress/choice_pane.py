"""Draws what the new-game screen says of its choices: a picture, every option, and the words for one."""

from functools import partial

import numpy as np

from game.city.plan import Plan
from game.content.pictures import Composition
from game.content.text import N_
from game.progress.definitions import Choice
from game.storage.variants import RANDOM
from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Pixels
from game.ui.art.picture import Figure
from game.ui.canvas import Canvas
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.portraits import magnified, size_in_cells
from game.ui.screens.common.progress.choices import Option, RunChoices
from game.ui.screens.common.progress.entries import StartPreview, paint
from game.ui.screens.common.text_blocks import BlockRow, BlockView, TextBlock, arrange_in_rows, blocks_height
from game.ui.spans import Line, Span, Words, plain, shortened, styled
from game.ui.widgets.buttons import button_rows

_LABELS: dict[Choice, str] = {
    "start": N_("Who"),
    "city": N_("City"),
    "omen": N_("Omen"),
    "level": N_("Level"),
}
_CAST_WIDTH = 26
_LEAST_TEXT_ROWS = 8
_SKY, _ROWS_FOR_SKY = 20, 38
"""A lower pane cuts this many pixels off the top of the picture, to leave room for the cast."""
_WIDTH_FOR_PLAN_BESIDE = 60
_PLAN_SIZE = (100, 60)
_PLAN_COLOURS = {"~": (40, 78, 120), "=": (150, 120, 80), ".": (26, 34, 28)}
_STREET, _BUILDING, _HOME = (44, 44, 52), (128, 122, 118), (255, 190, 85)


class ChoicePane:
    def __init__(self, launcher: RunLauncher, choices: RunChoices) -> None:
        self.launcher, self.choices, self.deeds = launcher, choices, choices.deeds
        self.app, self.entries = self.deeds.app, self.deeds.entries
        self.frontend = launcher.frontends[self.deeds.career.campaign]
        self.block_view = BlockView()

    def label(self, choice: Choice) -> str:
        return self.app.tr(self.deeds.content.labels.get(choice, _LABELS[choice]))

    def name(self, choice: Choice, option: Option) -> str:
        tr, key = self.app.tr, self.choices.key(choice, option)
        if isinstance(option, int):
            return f"{option} · {self.entries.name(key)}" if key else "0"
        if key:
            return self.entries.name(key)
        if option == RANDOM:
            return tr("At random")
        return tr(self.deeds.content.no_omen or N_("No omen")) if choice == "omen" else tr("Pick later")

    def why_closed(self, choice: Choice) -> Line | None:
        option, say = self.choices.picked[choice], self.app.say
        if self.choices.is_open(choice, option):
            return None
        if isinstance(option, int):
            return say("Closed. Win at level {level} to open it.", level=option - 1)
        return say("Closed. To open it: {task}", task=self.deeds.task(self.choices.key(choice, option) or ""))

    def draw(self, canvas: Canvas, choice: Choice | None) -> None:
        """Shows one choice, or with None the whole run."""
        options = button_rows(self._options(choice), canvas.width) if choice else []
        blocks = self._blocks(choice, canvas.width) if choice else self._overview(canvas.width)
        picture = self._picture(choice)[_SKY if canvas.height < _ROWS_FOR_SKY else 0 :]
        columns, rows = size_in_cells(picture)
        text_rows = min(blocks_height(blocks, canvas.width), _LEAST_TEXT_ROWS)
        spare = canvas.height - len(options) - text_rows - 2
        if (scale := min(canvas.width // columns, spare // rows)) > 0:
            frame = canvas.take(rows * scale).centred(columns * scale, rows * scale)
            closed = choice and self.why_closed(choice)
            frame.picture(0, 0, magnified(picture // 2 if closed else picture, scale))
            canvas.write()
        for row in options:
            canvas.take(1).print(0, 0, row)
        canvas.row += bool(options)
        self.block_view.draw(canvas.take(canvas.rows_left), blocks)

    def _options(self, choice: Choice) -> list[Line]:
        """Returns a button for each option. Of a mod's hundreds, only those near the picked one."""
        options, picked = self.choices.options(choice), self.choices.picked[choice]
        first = max(0, min(options.index(picked) - 7, len(options) - 14))
        return [self._option(choice, it) for it in options[first : first + 14]]

    def _option(self, choice: Choice, option: Option) -> Line:
        is_open = self.choices.is_open(choice, option)
        won = self.choices.key(choice, option) in self.deeds.career.won_with
        name = str(option) if choice == "level" else shortened(self.name(choice, option), 26)
        words: Words = ["●" if won else "" if is_open else "×", " " * (won or not is_open), name]
        click = partial(self.choices.pick, choice, option)
        text = f" {plain(words)} "
        if option == self.choices.picked[choice]:
            return [Span(text, "background", bold=True, bg="accent" if is_open else "dim", click=click)]
        return [Span(text, "good" if won else "text" if is_open else "disabled", click=click)]

    def _blocks(self, choice: Choice, width: int) -> list[BlockRow]:
        tr, option = self.app.tr, self.choices.picked[choice]
        key, lines = self._key(choice), list[Words]()
        if reason := self.why_closed(choice):
            progress = self.deeds.progress(key) if key in self.deeds.career.attempts else []
            lines.append([styled(reason, "warn"), " ", progress])
        if isinstance(option, int):
            hardships = [self._named(each) for each in self.entries.keys("levels")[:option]]
            rule = tr("Each level adds a hardship, and raises the score. A win opens the next.")
            return [[TextBlock([*lines, Span(rule, "dim"), *reversed(hardships)])]]
        if not key:
            return [[TextBlock([self._about_no_entry(choice)])]]
        lines.append(self.entries.about(key))
        if key in self.deeds.career.won_with:
            lines.append(Span(tr("● You have won with this."), "good"))
        if choice == "start":
            return [[TextBlock([*lines, *self._preview().lines])], *self._cast(width)]
        if width < _WIDTH_FOR_PLAN_BESIDE:
            return [[TextBlock(lines)], [TextBlock([], self._plan(key))]]
        return [[TextBlock(lines, self._plan(key))]]

    def _about_no_entry(self, choice: Choice) -> str:
        tr = self.app.tr
        if self.choices.picked[choice] == RANDOM:
            return tr("The seed draws one of those that are open. You find out when you get there.")
        return tr("No rule is added.") if choice == "omen" else tr("You pick it as you make your character.")

    def _overview(self, width: int) -> list[BlockRow]:
        keys = [key for choice in self.choices.offered if (key := self._key(choice))]
        return [[TextBlock([self._named(key) for key in keys])], *self._cast(width)]

    def _named(self, key: str) -> Words:
        return [Span(self.entries.name(key), "accent", bold=True), "  ", self.entries.about(key)]

    def _key(self, choice: Choice) -> str:
        return self.choices.key(choice, self.choices.picked[choice]) or ""

    def _preview(self) -> StartPreview:
        key = self._key("start")
        return self.frontend.start_preview(self.app, key.partition(".")[2]) if key else StartPreview()

    def _cast(self, width: int) -> list[BlockRow]:
        painter, cast = self.launcher.painter, self._preview().cast
        faces = painter.distinct_faces(tuple([(it.face_seed, it.gender) for it, _ in cast]))
        blocks = [
            TextBlock(lines, painter.portrait(face, it.gender, it.shirt))
            for face, (it, lines) in zip(faces, cast, strict=True)
        ]
        return arrange_in_rows(blocks, max(1, width // _CAST_WIDTH))

    def _picture(self, choice: Choice | None) -> Pixels:
        """The whole run is shown as its start, in its omen's weather."""
        picture = self._composition("start" if choice is None or choice == "level" else choice)
        if choice in (None, "level") and self._key("omen"):
            omen = self._composition("omen")
            picture = picture.model_copy(update={"weather": omen.weather, "time": omen.time})
        tones = self.app.tones
        strangers = [Figure(11, "female", tones["survivor_1"]), Figure(4, "male", tones["survivor_2"])]
        alone = "starts" not in self.entries.tables
        cast = [figure for figure, _ in self._preview().cast] or strangers[: 2 - alone]
        return paint(self.launcher.painter, picture, self.frontend.season, cast)

    def _composition(self, choice: Choice) -> Composition:
        table, _, name = self._key(choice).partition(".")
        return self.deeds.content.pictures.get(table, {}).get(name) or Composition()

    def _plan(self, key: str) -> Pixels | None:
        """Paints a city's plan in small, if it has one."""
        fields = self.entries.fields(key)
        if not key.startswith("cities.") or "map" not in fields:
            return None
        plan = Plan.model_validate({name: fields[name] for name in ("map", "legend") if name in fields})
        rows = list(plan.rows.values())
        step = max(1, min(_PLAN_SIZE[0] // len(rows[0]), _PLAN_SIZE[1] // len(rows)))
        height, width = -(-len(rows) * step // CELL_HEIGHT), -(-len(rows[0]) * step // CELL_WIDTH)
        pixels = np.full((height * CELL_HEIGHT, width * CELL_WIDTH, 3), self.app.tones["popup"], np.uint8)
        for y, row in enumerate(rows):
            for x, sign in enumerate(row):
                cell = pixels[y * step : (y + 1) * step, x * step : (x + 1) * step]
                cell[:] = _PLAN_COLOURS.get(sign, _STREET)
                if plot := plan.plots.get(sign):
                    cell[1:-1, 1:-1] = _HOME if plot.home else _BUILDING
        return pixels
