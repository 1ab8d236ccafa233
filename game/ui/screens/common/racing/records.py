"""The speedrunner's own title screen: the ways to start, two switches, and the records."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.text import N_
from game.engine.records import Setup
from game.speedrun.categories import category_name, daily_seed
from game.storage.records import Division, Standing
from game.storage.replay import Listing
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.common.menu_screen import MenuScreen, NotedMenu
from game.ui.screens.common.new_game import NewGameScreen
from game.ui.screens.common.racing.figures import stopwatch
from game.ui.screens.common.racing.viewer import watch
from game.ui.screens.common.runs import campaign_name, difficulty_name, seed_span
from game.ui.screens.common.settings import switch
from game.ui.spans import Span, Words, shortened
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import popup

if TYPE_CHECKING:
    from game.ui.screens.common.lobby import Lobby

WIDE = 104


class SpeedrunScreen(NotedMenu):
    title = N_("Speedrun")
    width, note_rows = 68, 4

    def __init__(self, app: App, lobby: "Lobby") -> None:
        super().__init__(app)
        self.lobby = lobby

    def rows(self) -> list[tuple[Entry, str]]:
        app, tr, settings = self.app, self.app.tr, self.app.settings
        keys = {"same": app.cap("race.restart"), "new": app.cap("race.reseed")}
        return [
            (
                Entry(tr("New speedrun"), partial(self._new, "")),
                tr(
                    "A timer and splits, and no animations, hints or confirmations. "
                    "Hold {same} to restart on the same seed, or {new} for a new one.",
                    **keys,
                ),
            ),
            (
                Entry(tr("Daily seed"), lambda: self._new(daily_seed()), [Span(daily_seed(), "dim")]),
                tr("Everyone has the same city until midnight UTC."),
            ),
            (
                Entry(tr("Records"), lambda: app.push(RecordsScreen(app, self.lobby))),
                tr("Your best wins, by time and by turns."),
            ),
            (
                switch(app, tr("Race your record's ghost"), "ghost"),
                tr("Its gains show on the map, turn by turn. The viewer can race any other replay."),
            ),
            (
                switch(app, tr("Drive LiveSplit"), "livesplit"),
                tr(
                    "Start LiveSplit's TCP server first. The game looks for it at {address}.",
                    address=f"{settings.livesplit_host[:40]}:{settings.livesplit_port}",
                ),
            ),
        ]

    def _new(self, seed: str) -> None:
        self.app.push(NewGameScreen(self.app, self.lobby, Setup(self.lobby.campaign, seed, category="set")))


class RecordsScreen(MenuScreen):
    def __init__(self, app: App, lobby: "Lobby") -> None:
        super().__init__(app)
        self.lobby = lobby
        self.records = sorted(lobby.shelf.records().items(), key=lambda each: _latest(each[1]), reverse=True)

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

    def _entry(self, division: Division, standing: Standing, shown: int) -> Entry:
        tr, setup = self.app.tr, standing.attempts[-1].summary.setup
        fastest, shortest = standing.fastest, standing.shortest
        columns: list[Words] = [
            "" if division.seed is None else seed_span(setup),
            Span(stopwatch(fastest.summary.ms), "bright") if fastest else "-",
            Span(shortest.summary.turns, "bright") if shortest else "-",
            str(len(standing.attempts)),
            Span(self._game(setup), "dim"),
        ]
        return Entry(
            category_name(tr, division.category),
            partial(self._open, division, standing),
            columns[: shown - 1],
        )

    def _game(self, setup: Setup) -> str:
        tr = self.app.tr
        return f"{campaign_name(tr, self.lobby, setup)} · {difficulty_name(tr, self.lobby, setup)}"

    def _conditions(self, division: Division, standing: Standing) -> str:
        tr = self.app.tr
        parts = [self._game(standing.attempts[-1].summary.setup)]
        parts.append(tr("rules version {number}", number=division.rules_version))
        if division.fingerprint != self.app.library.fingerprint(division.campaign):
            parts.append(tr("other content"))
        return " · ".join([*parts, *(mod.name for mod in division.mods)])

    def _open(self, division: Division, standing: Standing) -> None:
        app, tr, last = self.app, self.app.tr, standing.attempts[-1]
        setup = last.summary.setup
        like = Setup(
            setup.campaign,
            setup.seed if division.seed else "",
            setup.difficulty,
            setup.rolled,
            category="set",
        )
        entries = [
            Entry(tr("Run it again"), lambda: app.push(NewGameScreen(app, self.lobby, like))),
            self._watching(tr("Watch the fastest win"), standing.fastest),
            self._watching(tr("Watch the win in the fewest turns"), standing.shortest),
            self._watching(tr("Watch the last attempt"), last),
        ]
        app.push(Chooser(app, category_name(tr, division.category), entries.copy))

    def _watching(self, label: str, attempt: Listing | None) -> Entry:
        if attempt is None:
            return Entry(label, reason=self.app.tr("There is no record yet: any win sets one."))
        return Entry(label, partial(watch, self.app, self.lobby, attempt.path))


def _latest(standing: Standing) -> float:
    return standing.attempts[-1].summary.date.timestamp()
