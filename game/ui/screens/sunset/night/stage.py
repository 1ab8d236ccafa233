"""An attack of several waves has the whole screen: the picture, and under it the odds, people and jobs."""

from collections.abc import Iterator

from game.content.text import N_
from game.sunset.preview import DefenceOdds
from game.ui.canvas import Canvas
from game.ui.narration.number_format import chance
from game.ui.screens.sunset.night.coming_waves import coming_lines
from game.ui.screens.sunset.night.defender_cards import CARD_ROWS, draw_defenders, rows_for
from game.ui.screens.sunset.night.draft import NightDraft
from game.ui.screens.sunset.night.forecast import attack_on, pack_line, risk_lines, verdict, wall_meter
from game.ui.screens.sunset.night.job_list import JOB_COLUMNS, JobList
from game.ui.screens.sunset.night.wall_picture import draw_wall
from game.ui.screens.sunset.night.wave_words import casualty_lines, thinning_lines, wave_lines
from game.ui.screens.sunset.night.waves import waves_so_far
from game.ui.spans import Span, Words, joined, length, shortened, styled, wrap
from game.ui.widgets.meter import pips
from game.ui.widgets.panel import heading
from game.ui.widgets.scroll import ScrollingText

_ODDS = 42  # columns
_METER = 20
_LEAST_PICTURE, _MOST_PICTURE, _LEAST_PANELS = 8, 20, 13  # rows


class Stage:
    def __init__(self, draft: NightDraft, jobs: JobList) -> None:
        self.draft, self.jobs, self.session, self.app = draft, jobs, draft.session, draft.session.app
        self.text = ScrollingText()

    def draw(self, canvas: Canvas, lot: int, progress: float) -> None:
        draft, tr, odds = self.draft, self.app.tr, self.draft.odds_at(lot)
        self._draw_title(canvas.take(1), odds)
        for row in (row for words in self._previous_wave(odds) for row in wrap(words, canvas.width - 2, 2)):
            canvas.take(1).print(1, 0, row)
        panels = max(_LEAST_PANELS, self.jobs.most_rows(lot))
        rows = min(_MOST_PICTURE, canvas.rows_left - panels, canvas.rows_left * 3 // 5)
        if rows >= _LEAST_PICTURE:
            draw_wall(canvas.take(rows), draft, lot, progress)
        left, rest = canvas.take(canvas.rows_left).split_x(min(_ODDS, canvas.width // 3))
        middle, right = rest.split_x(-min(JOB_COLUMNS, canvas.width // 3))
        left.fill("panel")
        heading(left, shortened(tr("The odds"), left.width - 4))
        self.text.draw(left.take(left.rows_left).split_x(1)[1], list(self._this_wave(odds)), 2)
        heading(middle, shortened(tr("Defenders"), middle.width - 14), tr("←→ who"))
        spare = self._draw_people(middle.take(middle.rows_left).split_x(1)[1], lot)
        self.jobs.draw(right, spare)

    def people(self, lot: int) -> list[int]:
        """Returns those who have a card here. Those at other walls are in the list of all walls."""
        return [*self.draft.at(lot), *self.draft.at(None)]

    def _draw_title(self, row: Canvas, odds: DefenceOdds) -> None:
        session, tr = self.session, self.app.tr
        attack = attack_on(session.view, odds.lot)
        english = (
            N_("The last night")
            if attack.hunts
            else N_("Horde")
            if attack.horde
            else N_("The city is roused")
        )
        wave: Words = [
            pips(odds.wave, odds.waves, "bad"),
            " ",
            tr("Wave {wave} of {waves}", wave=odds.wave, waves=odds.waves),
        ]
        wall = wall_meter(session, odds, min(_METER, row.width // 8))
        title: Words = [
            Span(f" {tr.upper(tr(english))} ", "background", True, "bad"),
            "  ",
            styled(wave, "bright"),
            "  ",
            session.words.place(odds.lot),
        ]
        row.fill("panel")
        row.print(0, 0, shortened(title, row.width - length(wall) - 2))
        row.print(row.width - length(wall) - 1, 0, wall)

    def _previous_wave(self, odds: DefenceOdds) -> Iterator[Words]:
        session = self.session
        for wave in waves_so_far(session).get(odds.lot, []):
            lines = [*wave_lines(session, wave), *casualty_lines(session, wave)]
            if wave.number == odds.wave - 1 and lines:
                title = self.app.tr("In wave {wave}:", wave=wave.number)
                yield [Span(title, "accent"), " ", joined(" ", lines)]

    def _this_wave(self, odds: DefenceOdds) -> Iterator[Words]:
        session, draft = self.session, self.draft
        if draft.leaving:
            line = self.app.say(
                "Everyone slips away to {place}.", place=session.words.place(draft.plan.stops[0])
            )
            yield styled(line, "warn")
        if odds.packs:
            yield verdict(session, odds)
        yield from thinning_lines(session, odds)
        yield from (pack_line(session, odds, pack) for pack in odds.packs)
        yield from risk_lines(session, odds)
        yield from () if draft.leaving else coming_lines(session, odds)
        if odds.packs and odds.wave < odds.waves:
            yield styled(self.app.tr("Packs that nobody beats stay for the next wave."), "dim")
        for lot in draft.walls:
            if lot != odds.lot and len(draft.walls) == 2:
                yield [session.words.place(lot), ": ", verdict(session, draft.odds_at(lot))]
        if len(draft.walls) > 2:
            others = [it.holds for it in draft.plan.defences if it.lot != odds.lot]
            yield self.app.say(
                "{count} other {count:wall|walls}: the weakest holds {odds}.",
                count=len(others),
                odds=chance(min(others)),
            )

    def _draw_people(self, canvas: Canvas, lot: int) -> Canvas:
        """Returns the room that is left under the cards."""
        people = self.people(lot)
        if not people:
            canvas.print(0, 0, shortened(Span(self.app.tr("No defenders"), "warn"), canvas.width))
            # The job list beside this is then of someone at another wall.
            words, who = self.session.words, self.draft.selected
            if (post := self.draft.wall_of(who)) is not None:
                canvas.print(0, 2, shortened([words.person(who), ": ", words.place(post)], canvas.width))
            return canvas.split_y(min(canvas.height, 3))[1].split_x(-1)[0]
        size = next((it for it in CARD_ROWS if rows_for(len(people), canvas.width, it) <= canvas.height), 1)
        draw_defenders(canvas, self.draft, people, size)
        return canvas.split_y(min(canvas.height, rows_for(len(people), canvas.width, size)))[1].split_x(-1)[0]
