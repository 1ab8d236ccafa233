"""These parts time a key from its event to the presented pixels, in a real window.

Each measurement runs in a new process, where no cache is warm.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import tcod.console
import tcod.context
import tcod.tileset
from msgspec import Struct

from game.bots.registry import BOTS
from game.city.clock import TURNS_A_DAY
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.ui.grid import Grid
from game.ui.screens.common.history import HistoryScreen
from tools.benchmark import large_mods
from tools.benchmark.bench import Bench, in_new_process, seconds
from tools.benchmark.driven_game import begin, ms_to_present, open_game, open_window
from tools.benchmark.findings import Finding, compared
from tools.benchmark.scaling import TurnEnder
from tools.headless import frost, sunset

_CURSOR_TIMES, _COMMAND_TIMES, _LARGE_CITY_TIMES, _LONG_HISTORY_TIMES = 1.5, 2.5, 12, 3
_BOTS = {"sunset": "advised", "frost": "careful"}
"""In After Sunset, only the moves that the screen advises can all be given by keys."""
_SEEDS = {"sunset": "1", "frost": "2"}
"""These games are long. One that is lost early has no late commands."""
_ARROWS = ("right", "down", "left", "up") * 5
_TURNS_ENDED = 3 * TURNS_A_DAY
_MOST_FROST_COMMANDS_A_DAY = 20


class Key(Struct, frozen=True):
    name: str
    at: float
    """It is pressed at this time on the screens' clock."""


def keys(bench: Bench) -> Iterator[Finding]:
    """Times a cursor key and a late command, beside a bare tcod window."""
    for campaign in bench.campaigns:
        setup = Setup(campaign, _SEEDS[campaign])
        bare = _fastest(bench, _bare_window, bench)
        cursor = _fastest(bench, _cursor_key, bench, setup)
        # The median of a whole campaign is steady enough to be taken once.
        command = in_new_process(_late_command, bench, setup, *_recorded_keys(bench, setup))
        yield compared(f"A cursor key, {campaign}", cursor, bare, "ms", _CURSOR_TIMES)
        yield compared(f"A late command, {campaign}", command, bare, "ms", _COMMAND_TIMES)


def end_of_turn(bench: Bench) -> Iterator[Finding]:
    for campaign in bench.campaigns:
        mod = large_mods.large_city(bench.scratch(), campaign)
        large, usual = (_fastest(bench, _end_of_turn, bench, campaign, mods) for mods in ([mod], []))
        what = f"Ending a turn in a city of 30 x 21, beside 9 x 7, {campaign}"
        yield compared(what, large, usual, "ms", _LARGE_CITY_TIMES)


def history(bench: Bench) -> Iterator[Finding]:
    many, few = 200 * bench.games, 2 * bench.games
    long, short = (_fastest(bench, _history_key, bench, count) for count in (many, few))
    yield compared(
        f"A key in the history of {many} runs, beside {few}", long, short, "ms", _LONG_HISTORY_TIMES
    )


def _fastest(bench: Bench, measure: Callable[..., float], *arguments: object) -> float:
    return min(in_new_process(measure, *arguments) for _ in range(bench.repeats))


def _bare_window(bench: Bench) -> float:
    """Returns the median milliseconds in which tcod alone presents a console with one cell changed."""
    grid, times = Grid(*bench.window_size), []
    console, tileset = (
        tcod.console.Console(grid.columns, grid.rows),
        tcod.tileset.Tileset(grid.cell, 2 * grid.cell),
    )
    with tcod.context.new(
        width=grid.width, height=grid.height, tileset=tileset, vsync=False, argv=[]
    ) as context:
        for x in range(len(_ARROWS)):
            console.bg[0, x] = 255
            times.append(1000 * seconds(lambda: context.present(console)))
    return median(times)


def _cursor_key(bench: Bench, setup: Setup) -> float:
    """Returns the median milliseconds of an arrow key on the map, on the third day."""
    player, launcher = open_game(bench.scratch())
    begin(player, launcher, setup)
    run = launcher.playthrough.run
    bot = BOTS[setup.campaign][_BOTS[setup.campaign]](PlayerApi(run), setup.seed)
    while not run.outcome and (run.game.decision or run.game.turn < 2 * TURNS_A_DAY):
        launcher.playthrough.do(bot.choose())
    launcher.playthrough.flush()
    launcher.reopen(player.app)
    window, before = open_window(player.app, bench.window_size), run.hash
    times = [ms_to_present(window, partial(player.press, key)) for key in _ARROWS]
    if run.hash != before or len(player.app.stack) > 1:
        raise RuntimeError("the arrow keys did more than move the cursor")
    player.app.close()
    return median(times)


def _recorded_keys(bench: Bench, setup: Setup) -> tuple[list[Key], str]:
    """Has a bot play by keys. Returns the keys, and the hash of the state that they lead to."""
    (player, launcher), recorded = open_game(bench.scratch()), []
    begin(player, launcher, setup)
    player.city = player.app.stack[0]
    player.session, press = player.city.session, player.press

    def record(*names: str) -> None:
        recorded.extend(Key(name, player.now) for name in names)
        press(*names)

    player.press, run = record, launcher.playthrough.run
    bot = BOTS[setup.campaign][_BOTS[setup.campaign]](PlayerApi(run), setup.seed)
    if setup.campaign == "sunset":
        sunset.play_on(sunset.KeyboardInput(player), bot, until=lambda view: view.day > bench.days)
    else:
        player.city_panes = player.city.city_panes
        frost.play_on(frost.KeyboardInput(player), bot, most=bench.days * _MOST_FROST_COMMANDS_A_DAY)
    player.app.close()
    return recorded, run.hash


def _late_command(bench: Bench, setup: Setup, recorded: list[Key], end: str) -> float:
    """Presses the keys again, and returns the median milliseconds of the later half of the commands.

    There is no bot here, so nothing is planned beforehand but what the screens themselves would plan.
    """
    player, launcher = open_game(bench.scratch())
    begin(player, launcher, setup)
    window, run, times = open_window(player.app, bench.window_size), launcher.playthrough.run, []
    for key in recorded:
        # A person takes longer over the next key than the disk does over the last save.
        launcher.playthrough.flush()
        player.wait(key.at - player.now)
        commands = len(run.journal.moves)
        ms = ms_to_present(window, partial(player.press, key.name))
        if len(run.journal.moves) > commands:
            times.append(ms)
    player.app.close()
    if run.hash != end:
        raise RuntimeError("the same keys led to another game")
    return median(times[len(times) // 2 :])


def _end_of_turn(bench: Bench, campaign: str, mods: list[Path]) -> float:
    """Returns the median milliseconds of ending a turn, painting included."""
    player, launcher = open_game(bench.scratch(), mods)
    begin(player, launcher, Setup(campaign, "1"))
    playthrough, window, times = launcher.playthrough, open_window(player.app, bench.window_size), []
    run, turn_ender = playthrough.run, TurnEnder(playthrough.run)
    while not run.outcome and len(times) < min(_TURNS_ENDED, bench.days):
        if run.game.decision:
            playthrough.do(turn_ender.choose())
            continue
        playthrough.flush()
        launcher.reopen(player.app)
        times.append(ms_to_present(window, partial(playthrough.do, turn_ender.choose())))
    player.app.close()
    return median(times)


def _history_key(bench: Bench, count: int) -> float:
    """Returns the median milliseconds of a key in a history that lists one finished run so many times."""
    player, launcher = open_game(folder := bench.scratch())
    begin(player, launcher, Setup(bench.campaigns[0], "1"))
    turn_ender = TurnEnder(launcher.playthrough.run)
    while not turn_ender.run.outcome:
        launcher.playthrough.do(turn_ender.choose())
    launcher.leave(player.app)
    (entry,) = folder.glob("history/*.json")
    for number in range(1, count):
        entry.with_stem(f"copy-{number}").write_bytes(entry.read_bytes())
    player.app.push(screen := HistoryScreen(player.app, launcher))
    if len(screen.runs) != count:
        raise RuntimeError(f"the history lists {len(screen.runs)} runs, not {count}")
    window = open_window(player.app, bench.window_size)
    return median(ms_to_present(window, partial(player.press, "down")) for _ in _ARROWS)
