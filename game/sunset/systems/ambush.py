"""Doing anything on an unheld lot may rouse its dead."""

from collections.abc import Sequence
from enum import Enum, auto

from game.city.clock import Phase
from game.engine.commands import Step
from game.engine.memo import cached_per_state
from game.sunset.components import Cause
from game.sunset.events import Ambushed, WorkSetBack
from game.sunset.fitness import remembered_while_as_fit
from game.sunset.preview import Between
from game.sunset.rolls import Check
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor, on_their_feet
from game.sunset.systems import dead
from game.sunset.systems.arms import front
from game.sunset.systems.checks import attempt
from game.sunset.systems.combat import set_upon
from game.sunset.systems.knowledge import known_danger

_NO_CHANCE = Between(0, 0)


class Activity(Enum):
    ENTERING = auto()
    SEARCHING = auto()
    LINGERING = auto()
    """Working or sleeping."""


class Result(Enum):
    QUIET = auto()
    GUARDED = auto()
    """Those who were not working won the fight alone."""
    WON = auto()
    LOST = auto()


class Routine(Step, frozen=True):
    """A step that carries standing orders on. An ambush cancels it, to give the player a say."""


def _rousing(game: State, danger: int, enemies: Sequence[str], activity: Activity) -> float:
    """In percent."""
    if activity is Activity.ENTERING:
        return danger * game.rules.ambush.entering / 100
    lurking = (
        sum(game.content.enemies[kind].lurks for kind in enemies) if activity is Activity.SEARCHING else 0
    )
    return min(100, danger + lurking)


def _dim(game: State) -> bool:
    return game.clock.phase in (Phase.EVENING, Phase.NIGHT)


def _stealth(game: State, squad: Party, dim: bool) -> tuple[Survivor, Check] | None:
    rules, able = game.rules.ambush, on_their_feet(squad)
    if not able:
        return None
    difficulty = rules.stealth
    if not any(each.stat("shepherd") > 0 for each in able):
        difficulty += len(squad) // rules.crowd
    if dim and not any(each.stat("night_eyes") > 0 for each in able):
        difficulty += rules.evening
    guide = max(able, key=lambda each: each.bonus("stealth"))
    return guide, Check(guide.bonus("stealth"), difficulty)


@remembered_while_as_fit
def _noticed(game: State, squad: Party, dim: bool) -> float:
    stealth = _stealth(game, squad, dim)
    return 1 - stealth[1].chance() if stealth else 1


@cached_per_state
def ambush_chance(game: State, lot: int, squad: Party, activity: Activity) -> Between:
    """By what the player knows of the lot."""
    intel = game.intel[lot]
    if lot in game.held or (intel.seen is not None and not intel.dead):
        return _NO_CHANCE
    noticed, dangers = _noticed(game, squad, _dim(game)), known_danger(game, lot)
    return Between(*[_rousing(game, danger, intel.dead, activity) / 100 * noticed for danger in dangers])


def risk_ambush(
    game: State, lot: int, squad: Party, activity: Activity, workers: Sequence[Survivor] = ()
) -> Result:
    if lot in game.held:
        return Result.QUIET
    there = dead.on_lot(game, lot)
    enemies = dead.kinds_of(game, there)
    # The die is rolled even on an empty lot: were it not, being able to undo would give that away.
    if not game.dice.percent(_rousing(game, dead.danger(game, lot, enemies), enemies, activity)) or not there:
        return Result.QUIET
    stealth = _stealth(game, squad, _dim(game))
    if stealth and attempt(game, stealth[0], "stealth", stealth[1], shown=False):
        return Result.QUIET
    if activity is Activity.SEARCHING:
        there.sort(key=lambda entity: not game.content.enemies[game.zombies[entity].kind].lurks)
    return _spring(game, lot, there, workers)


@remembered_while_as_fit
def surprise_of(game: State, able: Party) -> int:
    return 0 if any(each.stat("alert") > 0 for each in able) else game.rules.ambush.surprise


def ambushers(game: State, there: int, met_by: Party) -> int:
    return game.rules.ambush.sprung(there, min(len(met_by), front(game, met_by)))


def _spring(game: State, lot: int, there: list[int], workers: Sequence[Survivor]) -> Result:
    able = game.able_on(lot)
    guards = tuple(each for each in able if each not in workers) if workers else ()
    foes = there[: ambushers(game, len(there), guards or able)]
    game.emit(Ambushed(lot, dead.kinds_of(game, foes)))
    game.cancel(Routine)
    for survivor in able:
        survivor.member.task = None
    if not set_upon(game, lot, guards or able, foes, Cause.AMBUSH, surprise_of(game, able)):
        return Result.LOST
    return Result.GUARDED if guards else Result.WON


def work_through(game: State, lot: int, workers: Sequence[Survivor], done: int) -> tuple[int, Result]:
    """Risks an ambush on a compound task. Returns the progress that is left, and how it went."""
    result = risk_ambush(game, lot, game.people_on(lot), Activity.LINGERING, workers)
    if done and result in (Result.WON, Result.LOST):
        done -= done * game.rules.capture.setback // 100
        game.emit(WorkSetBack(lot, done))
    return done, result
