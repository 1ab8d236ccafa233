"""Shows a replay. The campaign draws the game, and all the rest is the same for every campaign."""

from functools import partial
from pathlib import Path

from game.speedrun.definitions import speedrun_content
from game.speedrun.ghost import Ghost
from game.speedrun.replay_player import ReplayPlayer
from game.speedrun.sharing import replay_of
from game.speedrun.splits import format_time
from game.storage.errors import UserError
from game.storage.hidden_seed import SEED_IS_HIDDEN, seed_is_hidden
from game.storage.loading import campaign_of
from game.storage.replay import Replay
from game.storage.run_code import MARK, RunCode, find_code, read_run
from game.ui.app import App, Screen
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.speedrun.replay_panel import ReplayPanel
from game.ui.screens.common.speedrun.share import lss_entry, share_entries
from game.ui.screens.common.speedrun.starting import race_ghost
from game.ui.screens.common.speedrun.timeline import TurnPrompt, draw_timeline
from game.ui.spans import Line, Span, Words, joined
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.viewport import Viewport

SIDE_WIDTHS = (30, 38)
WIDE = 110
PAGE_TURNS = 3
"""A page key jumps this many turns, which is a day."""


def watch(app: App, launcher: RunLauncher, path: Path) -> None:
    """Opens the viewer on a file, or says why not."""
    try:
        run = read_run(path)
    except UserError as error:
        app.refuse(error.worded(app.tr))
    else:
        _open_viewer(app, launcher, path, run)


def watch_pasted(app: App, launcher: RunLauncher) -> None:
    """Opens the viewer on the run code that the clipboard holds, or says why not."""
    try:
        code = find_code(app.clipboard.paste())
    except UserError as error:
        app.refuse(error.worded(app.tr))
        return
    if code:
        _open_viewer(app, launcher, Path(app.tr("Run code")), code)
    else:
        app.refuse(app.tr("The clipboard holds no run code. One begins with {mark}.", mark=MARK))


def _open_viewer(app: App, launcher: RunLauncher, path: Path, run: Replay | RunCode) -> None:
    """Switches to the run's own mods first, unless a run is in hand."""

    def show() -> None:
        try:
            campaign = campaign_of(path, run, launcher.store.campaigns)
            replay = run if isinstance(run, Replay) else replay_of(run, app.library, campaign)
            app.push(Viewer(app, launcher, path, replay))
        except UserError as error:
            app.refuse(error.worded(app.tr))

    if launcher.playthrough:
        show()
    else:
        ContentReloader(app, launcher).use_mods_of(run, run.mod_files, show)


class Viewer(Screen):
    key_groups = ("viewer",)

    def __init__(self, app: App, launcher: RunLauncher, path: Path, replay: Replay) -> None:
        """Raises `UserError`."""
        super().__init__(app)
        self.launcher, self.path = launcher, path
        self.playback = ReplayPlayer(replay, app.library, campaign_of(path, replay, launcher.store.campaigns))
        self.frontend = launcher.frontends[replay.campaign]
        self.panel = ReplayPanel(app, self.frontend, path, self.playback, self._skip_to)
        self.viewport = Viewport()
        self.speeds = speedrun_content(app.library).speeds
        self.speed = len(self.speeds) // 3
        self._next_at: float | None = None
        """This is when the next step is due. It is None while the replay is paused."""

    def prepare(self) -> None:
        if self._next_at is not None and self.app.clock() >= self._next_at:
            turn = self.playback.turn
            self.playback.forward()
            self._play(self.playback.turn - turn if self.playback.other_rules else 0)

    def draw(self, canvas: Canvas) -> None:
        app, playback = self.app, self.playback
        room, foot = key_bar(canvas, self._buttons(), most_rows=2).split_y(-1)
        draw_timeline(foot, app, playback, self._status(), self._jump)
        map_area, side = room.split_x(-SIDE_WIDTHS[canvas.width >= WIDE])
        if run := playback.run:
            self.frontend.draw_replay(
                app, self.launcher, run, room.split_y(1)[0], map_area.split_y(1)[1], self.viewport
            )
        else:
            note = app.tr("Today's rules cannot draw this turn.")
            map_area.inset(2).centred(map_area.width, 2).write(note, "warn", align="centre")
        self.panel.draw(side.split_y(1)[1])
        if self._next_at is not None:
            canvas.redraw_in(max(0.001, self._next_at - app.clock()))

    def handle(self, event: Input) -> None:
        app, playback = self.app, self.playback
        turns = {"up": -(not playback.step), "down": 1, "page_up": -PAGE_TURNS, "page_down": PAGE_TURNS}
        turns |= {"first": -playback.snapshot_index, "last": playback.last_snapshot + 1}
        match event:
            case Press("back", repeat=False):
                app.pop()
            case Press("viewer.play" | "confirm", repeat=False):
                self._toggle()
            case Press("viewer.slower" | "viewer.faster" as action):
                step = 1 if action == "viewer.faster" else -1
                self.speed = max(0, min(self.speed + step, len(self.speeds) - 1))
            case Press("left" | "right" as side):
                self._next_at = None
                playback.forward() if side == "right" else playback.back()
            case Press(str(action)) if action in turns:
                self._jump(playback.snapshot_index + turns[action])
            case Press("viewer.jump"):
                self._next_at = None
                app.push(TurnPrompt(app, playback, self._jump))
            case Press("viewer.take_over", repeat=False):
                self._take_over()
            case Press("viewer.share", repeat=False):
                self._share()
            case Press("viewer.race", repeat=False) if reason := self._why_not_race():
                app.refuse(reason)
            case Press("viewer.race", repeat=False):
                race_ghost(app, self.launcher, Ghost.of_replay(playback.replay))

    def _status(self) -> Words:
        playback, say = self.playback, self.app.say
        turn = say("Turn {turn} of {last}", turn=Span(playback.turn, "bright"), last=playback.replay.turns)
        return joined("  ", [turn, Span(format_time(playback.ms), "text"), f"×{self.speeds[self.speed]:g}"])

    def _buttons(self) -> list[Line]:
        app, tr = self.app, self.app.tr
        return [
            button(app, "viewer.play", None if self._next_at is None else tr("pause")),
            button(app, "left", tr("step back")),
            button(app, "right", tr("step")),
            button(app, "up", tr("earlier turn")),
            button(app, "down", tr("later turn")),
            *(button(app, f"viewer.{name}") for name in ("slower", "faster", "jump")),
            button(app, "viewer.take_over", reason=self._why_not_take_over()),
            button(app, "viewer.race", reason=self._why_not_race()),
            button(app, "viewer.share"),
            button(app, "inspect"),
            button(app, "back"),
        ]

    def _toggle(self) -> None:
        if self._next_at is not None:
            self._next_at = None
            return
        if self.playback.at_end:
            self.playback.jump(0)
        self._play()

    def _play(self, whole_turns: int = 0) -> None:
        """Plays on. A whole turn stays up for as long as a few commands would."""
        seconds = (1 + PAGE_TURNS * whole_turns) / self.speeds[self.speed]
        self._next_at = None if self.playback.at_end else self.app.clock() + seconds

    def _jump(self, page: int) -> None:
        self._next_at = None
        self.playback.jump(page)

    def _skip_to(self, commands: int) -> None:
        self._jump(self.playback.snapshot_index)
        while self.playback.position.commands < commands and not self.playback.at_end:
            self.playback.forward()

    def _share(self) -> None:
        app, replay, self._next_at = self.app, self.playback.replay, None
        entries = [
            *share_entries(app, self.launcher, self.path, lambda: replay),
            lss_entry(app, replay, self.path),
        ]
        app.push(Chooser(app, app.tr("Share this run"), entries.copy))

    def _why_not_race(self) -> str | None:
        return self.app.tr(SEED_IS_HIDDEN) if seed_is_hidden(self.playback.replay, self.path) else None

    def _why_not_take_over(self) -> str | None:
        run = self.playback.run
        if run is None:
            return self.app.tr("Today's rules cannot draw this turn.")
        return self.app.tr("The game is over.") if run.outcome else self._why_not_race()

    def _take_over(self) -> None:
        app = self.app
        if reason := self._why_not_take_over():
            app.refuse(reason)
            return
        try:
            self.launcher.store.take_over(
                self.path, self.playback.truncated(), partial(self.launcher.try_entering, app)
            )
        except UserError as error:
            app.refuse(error.worded(app.tr))
        else:
            app.notify(app.tr("A run taken over from a replay sets no record."), "info")
