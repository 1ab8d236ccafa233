"""This screen shows a run's splits against the personal best, and its seed's par once it is over."""

from functools import partial

from game.bots.par import Par
from game.speedrun.categories import category_name, ending_name, variant_names
from game.speedrun.ghost import Ghost
from game.speedrun.race import Split
from game.speedrun.splits import format_time, splits_at
from game.storage.pace import GainTime
from game.storage.replay import Replay, Summary, parse_replay
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.menu_screen import MenuScreen
from game.ui.screens.common.run_labels import copy_seed, copy_seed_button, guarded_seed
from game.ui.screens.common.speedrun.labels import new_record, record_warnings, time_against_best
from game.ui.screens.common.speedrun.share import lss_entry, share_entries
from game.ui.screens.common.speedrun.starting import race_ghost, restart
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.spans import Span, Words, joined, shortened, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import popup
from game.ui.widgets.table import Row, table

WIDTH = 84
PAR_SECONDS_PER_FRAME = 0.04
"""The bot plays for this long between two frames."""


class SplitsScreen(MenuScreen):
    key_groups = ("menus",)

    def __init__(self, app: App, launcher: RunLauncher) -> None:
        from game.bots.registry import BOTS  # It imports both campaigns, which the title must not wait for.

        super().__init__(app, numbered=True)
        assert launcher.playthrough
        self.launcher, self.playthrough = launcher, launcher.playthrough
        self.race = launcher.race or launcher.race_of(app, launcher.playthrough)
        self.run = self.playthrough.summary()
        bot = BOTS.get(self.run.campaign, {}).get(self.race.course.par)
        campaign = launcher.store.campaigns[self.run.campaign]
        self.par = Par(self.run.setup, app.library, campaign, bot) if bot and self.run.outcome else None

    def prepare(self) -> None:
        if self.par and not self.par.ghost:
            self.par.work(PAR_SECONDS_PER_FRAME)

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        (header, *rows), entries = self._table(), self._entries()
        width = min(WIDTH, canvas.width - 4)
        notes = [line for note in self._notes() for line in wrap(note, width - 2)]
        inside = popup(canvas, tr("Splits"), width, len(rows) + len(notes) + len(entries) + 6)
        buttons = [copy_seed_button(app, self.run, self.playthrough.path), button(app, "back")]
        body = key_bar(inside, buttons, bg="popup")
        body.write([" ", shortened(self._heading(self.run), width - 2)], "dim")
        table(body.take(len(rows) + 1).inset(1), rows, header, "nrrrrrrr", stretch=True)
        body.write()
        for line in notes:
            body.write([" ", line])
        body.take(1).rule()
        self.menu.draw(body, entries)
        if self.par and not self.par.ghost:
            canvas.redraw_in(0.001)

    def handle(self, event: Input) -> None:
        match event:
            case Press("menus.splits", repeat=False):
                self.app.pop()
            case Press("menus.copy"):
                copy_seed(self.app, self.run, self.playthrough.path)
            case _:
                super().handle(event)

    def _heading(self, run: Summary) -> Words:
        tr = self.app.tr
        seed, variants = (
            guarded_seed(tr, run, self.playthrough.path),
            variant_names(tr, self.app.library, run.setup),
        )
        return joined(" · ", [category_name(tr, run), seed, *record_warnings(tr, run), *variants])

    def _table(self) -> list[Row]:
        tr, race = self.app.tr, self.race
        is_record = race.new_records(self.run).time
        header = ["", tr("Turn"), tr("Time"), "±", tr("Record"), tr("Best segment")]
        rows = [
            [name, *_cells(split, is_record=is_record)]
            for name, split in zip(race.course.names(tr), race.splits(self.run), strict=True)
        ]
        table: list[list[Words]] = [[*header], *rows]
        for title, ghost in ((tr("Ghost"), race.ghost), (tr("Par"), self.par and self.par.ghost)):
            if ghost:
                splits = splits_at(race.course, ghost.pace, GainTime(ghost.turns, 0) if ghost.won else None)
                for row, cell in zip(
                    table, [title, *(str(it.turn) if it else "-" for it in splits)], strict=True
                ):
                    row.append(Span(cell, "cold"))
        return [*table]

    def _notes(self) -> list[Words]:
        tr, race = self.app.tr, self.race
        notes: list[Words] = []
        if self.run.category:
            if announcement := new_record(self.app, race, self.run):
                notes.append(announcement)
            attempt = tr("Attempt {number}.", number=len(race.leaderboard.attempts) + 1)
            ending = race.ending_for(self.run)
            if ending and (shortest := race.leaderboard_with(self.run).shortest(ending)):
                name = ending_name(tr, self.app.library, self.run.campaign, ending)
                record = tr(
                    "“{ending}”, the fewest turns so far: {count}.", ending=name, count=shortest.summary.turns
                )
                notes.append([attempt, " ", record])
            else:
                notes.append([attempt, " ", tr("There is no record yet: any win sets one.")])
        return [*notes, self._par_note(self.par)] if self.par else notes

    def _par_note(self, par: Par) -> Span:
        tr, turns = self.app.tr, par.run.game.turn
        if not par.ghost:
            return Span(tr("Par: the bot is playing this seed, and is on turn {turn}…", turn=turns), "dim")
        if not par.ghost.won:
            return Span(
                tr("Par: the bot loses this seed after {count} {count:turn|turns}.", count=turns), "cold"
            )
        return Span(tr("Par: the bot wins this seed in {count} {count:turn|turns}.", count=turns), "cold")

    def _entries(self) -> list[Entry]:
        app, tr, launcher, run = self.app, self.app.tr, self.launcher, self.run
        entries = [] if run.outcome else [Entry(tr("Resume"), app.pop)]
        if self.par:
            ghost = self.par.ghost
            choose = partial(race_ghost, app, launcher, ghost) if ghost else None
            waiting = None if ghost else tr("The bot has not finished yet.")
            entries.append(Entry(tr("Race the par's ghost"), choose, reason=waiting))
        if run.outcome:
            entries += [
                Entry(tr("Race this run's ghost"), self._race_self),
                Entry(tr("Watch this run"), self._watch),
            ]
        if run.category:
            entries += [
                Entry(tr("Restart on this seed"), partial(restart, app, launcher, same_seed=True)),
                Entry(tr("Restart on a new seed"), partial(restart, app, launcher, same_seed=False)),
            ]
        if run.outcome:
            return [*entries, Entry(tr("Share this run"), self._share)]
        return [*entries, lss_entry(app, run, self.playthrough.path)]

    def _share(self) -> None:
        app, path = self.app, self.playthrough.path
        entries = [*share_entries(app, self.launcher, path, self._replay), lss_entry(app, self.run, path)]
        app.push(Chooser(app, app.tr("Share this run"), entries.copy))

    def _replay(self) -> Replay:
        """Reads no file, so a run that could not be saved can still be shared."""
        return parse_replay(self.playthrough.path, self.playthrough.recorder.last_good)

    def _race_self(self) -> None:
        run, journal = self.run, self.playthrough.run.journal
        assert journal
        race_ghost(self.app, self.launcher, Ghost.of(run.setup, run.outcome, run.turns, journal.moves))

    def _watch(self) -> None:
        self.playthrough.flush()
        watch(self.app, self.launcher, self.playthrough.path)


def _cells(split: Split, *, is_record: bool) -> list[Words]:
    """Returns a split's row. The record and the best segment include this run, but ± does not."""
    reached, best = split.reached, split.reached if is_record else split.best
    segments = [ms for ms in (split.best_segment, split.segment) if ms is not None]
    return [
        str(reached.turn) if reached else "-",
        Span(format_time(reached.ms), "bright") if reached else "-",
        time_against_best(split),
        Span(format_time(best.ms) if best else "-", "dim"),
        Span(format_time(min(segments)) if segments else "-", "accent" if split.is_best_segment else "dim"),
    ]
