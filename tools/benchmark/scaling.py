"""These parts time a turn, a save and a load with ten times the city, the run or the content."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.bots.bot import Bot
from game.bots.registry import BOTS
from game.city.clock import TURNS_A_DAY
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import Library, load
from game.engine.commands import Command, Setup
from game.engine.run import PlayerApi, Run
from game.frost.actions import end_turn
from game.storage.compression import pack
from game.storage.loading import load_run
from game.storage.recorder import Recorder
from game.storage.replay import read_replay
from game.sunset.ai import standing_orders
from tools.benchmark import large_mods
from tools.benchmark.bench import Bench, seconds
from tools.benchmark.findings import Finding, compared

_DAYS_MEASURED = 3
_USUAL_DAYS = 19


class Costs(Struct, frozen=True):
    """All these are in milliseconds."""

    turn: float
    """A turn is its commands, and after each the view and every preview."""
    save: float
    """A save is encoded and packed. The disk is left out, since it would flatter the ratio."""
    load: float


class TurnEnder(Struct, frozen=True):
    """Ends every turn, and gives the suggested answer to any question."""

    run: Run[Any, Any]

    def choose(self) -> Command:
        if self.run.game.decision:
            return self.run.options()[0][0]
        return {"sunset": standing_orders, "frost": end_turn}[self.run.game.setup.campaign].EndTurn()


def large_city(bench: Bench) -> Iterator[Finding]:
    for campaign in bench.campaigns:
        mod = large_mods.large_city(bench.scratch(), campaign)
        large, usual = (_opening_costs(bench, campaign, library) for library in (load([mod]), load()))
        yield from _findings("Ten times the city", campaign, large, usual)


def much_content(bench: Bench) -> Iterator[Finding]:
    """Times ten times the content. Here a load begins with reading and checking it."""
    for campaign in bench.campaigns:
        copies = large_mods.much_content(bench.scratch(), campaign)
        much, usual = (_with_content(bench, campaign, mods) for mods in (copies, []))
        yield from _findings("Ten times the content", campaign, much, usual)


def long_run(bench: Bench) -> Iterator[Finding]:
    days = min(bench.days, _USUAL_DAYS)
    for campaign in bench.campaigns:
        library = load([large_mods.endless_run(bench.scratch(), campaign)])
        long, usual = (_late_costs(bench, campaign, library, each) for each in (10 * days, days))
        yield from _findings("Ten times the run", campaign, long, usual)


def _findings(what: str, campaign: str, large: Costs, usual: Costs) -> Iterator[Finding]:
    for name, figure, baseline in zip(Costs.__struct_fields__, astuple(large), astuple(usual), strict=True):
        yield compared(f"{what}: a {name}, {campaign}", figure, baseline, "ms")


def _with_content(bench: Bench, campaign: str, mods: list[Path]) -> Costs:
    costs = _opening_costs(bench, campaign, load(mods))
    reading = bench.fastest(lambda: load(mods).section(campaign, CAMPAIGNS[campaign].model))
    return replace(costs, load=costs.load + 1000 * reading)


def _opening_costs(bench: Bench, campaign: str, library: Library) -> Costs:
    def once() -> Costs:
        run = CAMPAIGNS[campaign].start(library, Setup(campaign, "1"))
        return _costs(bench, Recorder(run, library), BOTS[campaign]["careful"](PlayerApi(run), "1"))

    return _fastest([once() for _ in range(bench.repeats)])


def _late_costs(bench: Bench, campaign: str, library: Library, days: int) -> Costs:
    """Returns the costs of the last days of a run of that length."""
    run = CAMPAIGNS[campaign].start(library, Setup(campaign, "1"))
    recorder, turn_ender = Recorder(run, library), TurnEnder(run)
    while run.game.turn < (days - _DAYS_MEASURED) * TURNS_A_DAY:
        if run.outcome:
            raise RuntimeError(f"the peaceful run of {campaign} ended on turn {run.game.turn}")
        run.do(turn_ender.choose())
        pack(recorder.as_json())
    return _fastest([_costs(bench, recorder, turn_ender) for _ in range(bench.repeats)])


def _costs(bench: Bench, recorder: Recorder, bot: Bot) -> Costs:
    run, first, playing, saves = recorder.run, recorder.run.game.turn, 0.0, []
    while not run.outcome and run.game.turn < first + min(bench.days, _DAYS_MEASURED) * TURNS_A_DAY:
        command = bot.choose()
        playing += seconds(lambda command=command: (run.do(command), run.view(), run.options()))
        saves.append(seconds(lambda: pack(recorder.as_json())))
    recorder.write(path := bench.scratch() / "save")
    loading = seconds(lambda: load_run(path, read_replay(path), recorder.library, CAMPAIGNS))
    return Costs(1000 * playing / (run.game.turn - first), 1000 * sum(saves) / len(saves), 1000 * loading)


def _fastest(rounds: list[Costs]) -> Costs:
    return Costs(*map(min, zip(*map(astuple, rounds), strict=True)))
