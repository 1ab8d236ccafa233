"""How long a player waits for the frame that answers a key.

A bot plays a campaign by keys, and the keys are noted. They are then pressed again in a new process with no
bot in it, so that nothing has been worked out beforehand but what the screens themselves would have.
"""

import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.bots.registry import BOTS
from game.bots.simulator import play_out
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from tools.benchmark.bench import Bench, afresh
from tools.benchmark.findings import Finding, amount, within
from tools.benchmark.foyer import begin, open_game
from tools.headless import frost, sunset
from tools.headless.driver import key_event

_MOST_FROST_COMMANDS_A_DAY = 20


class Key(NamedTuple):
    name: str
    at: float
    """On the screens' clock."""


class Wait(NamedTuple):
    ms: float
    day: int
    commands: int
    night: bool
    """Whether any of the night passed."""
    rules_ms: float
    """The part of it that went to the rules and the autosave."""


def commands(bench: Bench) -> Iterator[Finding]:
    for campaign in bench.campaigns:
        setup = max((Setup(campaign, str(seed + 1)) for seed in range(bench.repeats)), key=_turns)
        keys, end = noted_keys(bench, setup)
        waits = _quickest(bench, setup, keys, end)
        for what, measure in (
            ("A command and its frame, late", _late_commands),
            ("Any other key and its frame", _other_keys),
        ):
            times = measure(waits)
            note = f"median {amount(np.median(times), 'ms')}, of {len(times)}"
            yield within(f"{what}, {campaign}", np.percentile(times, 99), 10, "ms", note)
        yield from _nights(campaign, [it for it in waits if it.night])


def _quickest(bench: Bench, setup: Setup, keys: list[Key], end: str) -> list[Wait]:
    rounds = [afresh(press_again, bench, setup, keys, end) for _ in range(bench.repeats)]
    return [min(same) for same in zip(*rounds, strict=True)]


def _late_commands(waits: list[Wait]) -> list[float]:
    return [it.ms for it in waits if it.commands and not it.night and it.day > waits[-1].day // 2]


def _other_keys(waits: list[Wait]) -> list[float]:
    return [it.ms for it in waits if not it.commands and it.day > waits[-1].day // 2]


def _turns(setup: Setup) -> int:
    """The longest game is taken: one that is lost early is never late."""
    run = CAMPAIGNS[setup.campaign].start(load(), setup)
    return play_out(run, BOTS[setup.campaign]["careful"](PlayerApi(run), setup.seed))["turns"]


def _nights(campaign: str, waits: list[Wait]) -> Iterator[Finding]:
    nights: Counter[int] = Counter()
    for wait in waits:
        nights[wait.day] += wait.rules_ms
    yield within(f"The slowest night's rules, dusk to dawn, {campaign}", max(nights.values()), 30, "ms")
    yield within(f"The slowest key of a night and its frame, {campaign}", max(waits).ms, 30, "ms")


def noted_keys(bench: Bench, setup: Setup) -> tuple[list[Key], str]:
    """And the hash of the state that they lead to."""
    (player, launcher), keys = open_game(bench.scratch()), []
    begin(player, launcher, setup)
    player.city = player.app.stack[0]
    player.play, press = player.city.play, player.press

    def noting(*names: str) -> None:
        keys.extend(Key(name, player.now) for name in names)
        press(*names)

    player.press = noting
    bot = BOTS[setup.campaign]["careful"](PlayerApi(player.play.run), setup.seed)
    if setup.campaign == "sunset":
        sunset.play_on(sunset.KeyboardInput(player), bot, until=lambda view: view.day > bench.days)
    else:
        player.city_panes = player.city.city_panes
        frost.play_on(frost.KeyboardInput(player), bot, most=bench.days * _MOST_FROST_COMMANDS_A_DAY)
    player.app.close()
    return keys, player.play.run.hash


def press_again(bench: Bench, setup: Setup, keys: list[Key], end: str) -> list[Wait]:
    player, launcher = open_game(bench.scratch())
    begin(player, launcher, setup)
    playthrough, waits, in_rules = launcher.playthrough, [], []
    do, run = playthrough.do, playthrough.run

    def timed(command):
        start = time.perf_counter()
        reply = do(command)
        in_rules.append(1000 * (time.perf_counter() - start))
        return reply

    playthrough.do = timed
    for key in keys:
        # A person takes longer over the next key than the disk does over the last save.
        playthrough.flush()
        player.wait(key.at - player.now)
        player.app.frame()
        in_rules.clear()
        event, day, dark = key_event(key.name), run.game.clock.day, run.game.clock.dark
        start = time.perf_counter()
        player.send(event)
        player.app.frame()
        ms = 1000 * (time.perf_counter() - start)
        night = dark or run.game.clock.dark or run.game.clock.day != day
        waits.append(Wait(ms, day, len(in_rules), night, sum(in_rules)))
    player.app.close()
    if run.hash != end:
        raise RuntimeError("the same keys led to another game")
    return waits
