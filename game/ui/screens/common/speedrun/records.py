"""Lists the best wins of each category, with the ways to watch or to beat them."""

from functools import partial

from game.engine.commands import Setup
from game.speedrun.categories import category_name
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
from game.ui.screens.common.speedrun.labels import format_time
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.spans import Span, Words, shortened
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import popup

WIDE = 104


class RecordsScreen(MenuScreen):
    def __init__(self, app: App, launcher: RunLauncher) -> None:
        super().__init__(app)
        self.launcher = launcher
        self.records = sorted(
            launcher.store.records().items(), key=lambda each: _latest(each[1]), reverse=True
        )
        games = {(each.campaign, each.difficulty) for each, _ in self.records}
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
        inside = popup(canvas, tr("Records"), WIDE, min(max(len(self.records), 3) + 7, canvas.height - 4))
        body, foot = key_bar(inside, [button(app, "confirm"), button(app, "back")], bg="popup").split_y(-3)
        if not self.records:
            body.centred(body.width, 1).write(tr("No speedrun has ended yet."), "dim", align="centre")
            return
        body.write()
        header = [tr("Category"), tr("Seed"), tr("Time"), tr("Turns"), tr("Attempts"), tr("Campaign")]
        shown = len(header) - (canvas.width < WIDE)
        self.menu.draw(body, [self._entry(*each, shown) for each in self.records], header[:shown], "lnrrrl")
        foot.take(1).rule()
        foot.inset(1).print(
            0, 1, shortened(self._conditions(*self.records[self.menu.index]), foot.width - 2), "dim"
        )

    def _entry(self, record_class: RecordClass, leaderboard: Leaderboard, shown: int) -> Entry:
        tr, setup = self.app.tr, leaderboard.attempts[-1].summary.setup
        fastest, shortest = leaderboard.fastest, leaderboard.shortest
        columns: list[Words] = [
            "" if record_class.seed is None else seed_span(setup),
            Span(format_time(fastest.summary.ms), "bright") if fastest else "-",
            Span(shortest.summary.turns, "bright") if shortest else "-",
            str(len(leaderboard.attempts)),
            Span(self._game(setup), "dim"),
        ]
        return Entry(
            category_name(tr, record_class.category),
            partial(self._open, record_class, leaderboard),
            columns[: shown - 1],
        )

    def _game(self, setup: Setup) -> str:
        tr = self.app.tr
        return f"{campaign_name(tr, self.launcher, setup)} · {difficulty_name(tr, self.launcher, setup)}"

    def _conditions(self, record_class: RecordClass, leaderboard: Leaderboard) -> str:
        tr = self.app.tr
        parts = [self._game(leaderboard.attempts[-1].summary.setup)]
        parts.append(tr("rules version {number}", number=record_class.rules_version))
        last = leaderboard.attempts[-1].summary
        if last.mods:
            parts.append(mod_list(last))
        elif record_class.fingerprint != self._fingerprints[record_class.campaign, record_class.difficulty]:
            parts.append(tr("other content"))
        return " · ".join(parts)

    def _open(self, record_class: RecordClass, leaderboard: Leaderboard) -> None:
        app, tr, last = self.app, self.app.tr, leaderboard.attempts[-1]
        setup = last.summary.setup
        like = Setup(
            setup.campaign,
            setup.seed if record_class.seed else "",
            setup.difficulty,
            setup.rolled,
            category="set",
        )
        entries = [
            Entry(tr("Run it again"), partial(play_again, app, self.launcher, last, like)),
            self._watching(tr("Watch the fastest win"), leaderboard.fastest),
            self._watching(tr("Watch the win in the fewest turns"), leaderboard.shortest),
            self._watching(tr("Watch the last attempt"), last),
        ]
        app.push(Chooser(app, category_name(tr, record_class.category), entries.copy))

    def _watching(self, label: str, attempt: Listing | None) -> Entry:
        if attempt is None:
            return Entry(label, reason=self.app.tr("There is no record yet: any win sets one."))
        return Entry(label, partial(watch, self.app, self.launcher, attempt.path))


def _latest(leaderboard: Leaderboard) -> float:
    return leaderboard.attempts[-1].summary.date.timestamp()
