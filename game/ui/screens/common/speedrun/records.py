"""Lists the best wins of each category, with the ways to watch or to beat them."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.commands import Setup
from game.speedrun.categories import category_name, ending_name, variant_names
from game.speedrun.splits import format_time
from game.storage.records import Leaderboard, RecordClass
from game.storage.replay import Listing
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.menu_screen import MenuScreen
from game.ui.screens.common.new_game import play_again
from game.ui.screens.common.run_labels import campaign_name, difficulty_name, mod_list, seed_span
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.spans import Span, Words, joined, shortened
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry, LongList
from game.ui.widgets.panel import popup

WIDE = 120
ENDING_WIDTH, SEED_WIDTH, GAME_WIDTH = 24, 16, 28


class Record(NamedTuple):
    """This is a row of the list. A class with no win yet has one row, with no ending."""

    record_class: RecordClass
    leaderboard: Leaderboard
    ending: str | None

    @property
    def last(self) -> Listing:
        return self.leaderboard.attempts[-1]


class RecordsScreen(MenuScreen):
    def __init__(self, app: App, launcher: RunLauncher) -> None:
        super().__init__(app)
        self.launcher = launcher
        records = [
            Record(record_class, leaderboard, ending or None)
            for record_class, leaderboard in launcher.store.records().items()
            for ending in sorted(leaderboard.endings) or [""]
        ]
        self.records = sorted(records, key=lambda each: each.last.summary.date, reverse=True)
        games = {(each.record_class.campaign, each.record_class.difficulty) for each in records}
        self._fingerprints = {
            (name, difficulty): launcher.store.campaigns[name].fingerprint(
                app.library, Setup(name, "", difficulty)
            )
            for name, difficulty in games
        }

    def prepare(self) -> None:
        ContentReloader(self.app, self.launcher).leave_run_mods()

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        inside = popup(canvas, tr("Records"), WIDE, min(max(len(self.records), 3) + 8, canvas.height - 4))
        body, foot = key_bar(inside, [button(app, "confirm"), button(app, "back")], bg="popup").split_y(-4)
        if not self.records:
            body.centred(body.width, 1).write(tr("No speedrun has ended yet."), "dim", align="centre")
            return
        body.write()
        header = [
            tr("Category"),
            tr("Ending"),
            tr("Time"),
            tr("Turns"),
            tr("Attempts"),
            tr("Seed"),
            tr("Game"),
        ]
        shown = len(header) if canvas.width >= WIDE else 5
        entries = LongList(len(self.records), lambda index: self._entry(self.records[index], shown))
        self.menu.draw(body, entries, header[:shown], "lnrrrnn"[:shown])
        foot.take(1).rule()
        for y, line in enumerate(self._conditions(self.records[self.menu.index]), 1):
            foot.inset(1).print(0, y, shortened(line, foot.width - 2), "dim")

    def _entry(self, record: Record, shown: int) -> Entry:
        tr, run, leaderboard = self.app.tr, record.last.summary, record.leaderboard
        fastest, shortest = leaderboard.fastest(record.ending), leaderboard.shortest(record.ending)
        columns: list[Words] = [
            shortened(self._ending(record), ENDING_WIDTH),
            Span(format_time(fastest.summary.ms), "bright") if fastest else "-",
            Span(shortest.summary.turns, "bright") if shortest else "-",
            str(len(leaderboard.attempts)),
            "" if record.record_class.seed is None else shortened(seed_span(run.setup), SEED_WIDTH),
            shortened(Span(" · ".join(self._game(run.setup)[::-1]), "dim"), GAME_WIDTH),
        ]
        return Entry(category_name(tr, run), partial(self._open, record), columns[: shown - 1])

    def _ending(self, record: Record) -> Span:
        if record.ending is None:
            return Span(self.app.tr("no win yet"), "dim")
        return Span(ending_name(self.app.tr, self.app.library, record.record_class.campaign, record.ending))

    def _game(self, setup: Setup) -> list[str]:
        tr = self.app.tr
        names = [campaign_name(tr, self.launcher, setup), difficulty_name(tr, self.launcher, setup)]
        return [*names, *variant_names(tr, self.app.library, setup)]

    def _conditions(self, record: Record) -> list[Words]:
        tr, record_class, last = self.app.tr, record.record_class, record.last.summary
        parts: list[Words] = [] if record_class.seed is None else [seed_span(last.setup)]
        parts.append(tr("rules version {number}", number=record_class.rules_version))
        if last.mods:
            parts.append(mod_list(last))
        elif record_class.fingerprint != self._fingerprints[record_class.campaign, record_class.difficulty]:
            parts.append(tr("other content"))
        return [" · ".join(self._game(last.setup)), joined(" · ", parts)]

    def _open(self, record: Record) -> None:
        app, tr, last, leaderboard = self.app, self.app.tr, record.last, record.leaderboard
        seed = last.summary.seed if record.record_class.seed else ""
        like = replace(last.summary.setup, seed=seed, category="set")
        entries = [
            Entry(tr("Run it again"), partial(play_again, app, self.launcher, last, like)),
            self._watching(tr("Watch the fastest win"), leaderboard.fastest(record.ending)),
            self._watching(tr("Watch the win in the fewest turns"), leaderboard.shortest(record.ending)),
            self._watching(tr("Watch the last attempt"), last),
        ]
        app.push(Chooser(app, category_name(tr, last.summary), entries.copy))

    def _watching(self, label: str, attempt: Listing | None) -> Entry:
        if attempt is None:
            return Entry(label, reason=self.app.tr("There is no record yet: any win sets one."))
        return Entry(label, partial(watch, self.app, self.launcher, attempt.path))
