"""This draws the row above every screen of a speedrun, and handles its restart and splits keys."""

from msgspec import Struct

from game.speedrun.categories import category_name
from game.speedrun.definitions import speedrun_content
from game.speedrun.livesplit import LiveSplit
from game.speedrun.race import Race
from game.speedrun.splits import format_time, splits_of, splits_passed
from game.storage.records import won
from game.storage.replay import Summary
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.speedrun.labels import (
    lead_over_ghost,
    new_record,
    record_warnings,
    time_against_best,
)
from game.ui.screens.common.speedrun.splits import SplitsScreen
from game.ui.screens.common.speedrun.starting import restart
from game.ui.spans import Span, Words, joined, length
from game.ui.widgets.buttons import button

GAP = Span(" │ ", "line")


class HeldKey(Struct, frozen=True):
    press: Press
    until: float


class Timer(Screen):
    key_groups = ("race",)

    def __init__(self, app: App, launcher: RunLauncher, race: Race) -> None:
        super().__init__(app)
        self.launcher, self.race = launcher, race
        self._held_key: HeldKey | None = None
        settings, setup = app.settings, race.playthrough.run.game.setup
        linked = settings.livesplit and not setup.practice
        self.livesplit = LiveSplit(settings.livesplit_host, settings.livesplit_port) if linked else None
        if self.livesplit:
            launcher.on_leave.append(self.livesplit.close)

    def prepare(self) -> None:
        app = self.app
        if self.livesplit:
            run = self.race.playthrough.summary()
            self.livesplit.follow(splits_of(self.race.course, run), lost=bool(run.outcome) and not won(run))
        if not self._held_key:
            return
        press, until = self._held_key.press, self._held_key.until
        if press.key not in app.keys_down.values():
            self._held_key = None
            app.notify(app.tr("Hold {key} to restart.", key=app.key_label(press.action or "")))
        elif app.clock() >= until:
            restart(app, self.launcher, same_seed=press.action == "race.restart")

    def handle(self, event: Input) -> None:
        app = self.app
        match event:
            case Press(repeat=True):
                pass  # A key that is still down after one restart must not begin another.
            case Press("race.splits") if isinstance(app.top, SplitsScreen):
                app.pop()
            case Press("race.splits"):
                app.push(SplitsScreen(app, self.launcher))
            case Press():
                self._held_key = HeldKey(event, app.clock() + speedrun_content(app.library).hold)

    def draw(self, canvas: Canvas) -> None:
        app, playthrough = self.app, self.race.playthrough
        run, ms = playthrough.summary(), playthrough.ms
        canvas.fill("field")
        keys = button(app, "race.splits")
        canvas.inset(1).print(0, 0, keys, "dim", align="right")
        items = [each for each in self._items(run, ms) if length(each[1])]
        while length(line := joined(GAP, [words for _, words in items])) > canvas.width - length(keys) - 3:
            items.remove(min(items, key=lambda each: each[0]))
        canvas.print(1, 0, line, "dim")
        if self._held_key:
            canvas.redraw_in(max(0.001, self._held_key.until - app.clock()))
        if not run.outcome:
            canvas.redraw_in(1 - ms % 1000 / 1000)

    def _items(self, run: Summary, ms: int) -> list[tuple[int, Words]]:
        """Returns the row's items with their priorities. A narrow window drops the lowest first."""
        app, tr = self.app, self.app.tr
        last, following = self._splits(run)
        disconnected = self.livesplit is not None and self.livesplit.connected is False
        return [
            (9, Span(format_time(ms, tenths=bool(run.outcome)).rjust(5), "bright", bold=True)),
            (8, app.say("Turns {count}", count=Span(run.turns, "text"))),
            (7, app.say("Commands {count}", count=Span(run.command_count, "text"))),
            (6, record_warnings(tr, run)),
            (8, record := new_record(app, self.race, run)),
            (5, "" if record else last),
            (4, self._ghost(run)),
            (3, Span(tr("no LiveSplit") * disconnected, "warn")),
            (2, following),
            (1, category_name(tr, run)),
            (0, app.say("hold {key} to restart", key=Span(app.key_label("race.restart"), "accent"))),
        ]

    def _splits(self, run: Summary) -> tuple[Words, Words]:
        """Returns the text for the last split that was reached, and for the next one."""
        race, say = self.race, self.app.say
        splits, names = race.splits(run), race.course.names(self.app.tr)
        count = splits_passed([split.reached for split in splits])
        last: Words = ""
        if count and (reached := splits[count - 1].reached):
            parts: list[Words] = [names[count - 1], Span(format_time(reached.ms), "text")]
            last = joined(" ", [*parts, *filter(length, [time_against_best(splits[count - 1])])])
        if run.outcome or not (best := splits[count].best):
            return last, ""
        return last, say(
            "To beat: {split} {time}", split=names[count], time=Span(format_time(best.ms), "text")
        )

    def _ghost(self, run: Summary) -> Words:
        if not (ghost := self.race.ghost):
            return ""
        lead = lead_over_ghost(self.app.tr, ghost.lag(run.pace, run.turns, won=won(run)))
        count = Span(len(ghost.gains_by(run.turns)), "cold")
        return self.app.say("Ghost {count}: {lead}", count=count, lead=lead)
