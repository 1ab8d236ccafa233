"""Decides whether the enemies on an unheld lot ambush those who do something there."""

from collections.abc import Sequence
from enum import Enum, auto

from game.city.clock import Phase
from game.engine.commands import Step
from game.engine.memo import cached_per_state
from game.sunset.components import Cause
from game.sunset.events import Ambushed, WorkSetBack
from game.sunset.preview import ChanceRange
from game.sunset.rolls import Check
from game.sunset.rules.checks import roll_check
from game.sunset.rules.combat import enemies_attack
from game.sunset.rules.enemies import danger_with, definition_of, enemies_on, enemy_kinds
from game.sunset.rules.knowledge import known_danger
from game.sunset.rules.weapons import front_size
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor, able_among

_NO_CHANCE = ChanceRange(0, 0)


class Activity(Enum):
    ENTERING = auto()
    SEARCHING = auto()
    LINGERING = auto()
    """They are working or sleeping."""


class AmbushResult(Enum):
    QUIET = auto()
    GUARDED = auto()
    """Those who were not working won the fight alone."""
    WON = auto()
    LOST = auto()


class StandingOrderStep(Step, frozen=True):
    """Carries standing orders on. An ambush cancels such a step, to give the player a say."""


def _ambush_percent(game: State, danger: int, enemies: Sequence[str], activity: Activity) -> float:
    """Returns the percent chance that the enemies stir, before any roll for stealth."""
    if activity is Activity.ENTERING:
        return danger * game.rules.ambush.entering / 100
    lurking = (
        sum(game.content.enemies[kind].lurks for kind in enemies) if activity is Activity.SEARCHING else 0
    )
    return min(100, danger + lurking)


def _is_dim(game: State) -> bool:
    return game.clock.phase in (Phase.EVENING, Phase.NIGHT)


def _stealth_check(game: State, squad: Party, dim: bool) -> tuple[Survivor, Check] | None:
    rules, able = game.rules.ambush, able_among(squad)
    if not able:
        return None
    difficulty = rules.stealth
    if not any(each.stat("shepherd") > 0 for each in able):
        difficulty += len(squad) // rules.crowd
    if dim and not any(each.stat("night_eyes") > 0 for each in able):
        difficulty += rules.evening
    guide = max(able, key=lambda each: each.bonus("stealth"))
    return guide, Check(guide.bonus("stealth"), difficulty)


@cached_per_state
def _chance_to_be_noticed(game: State, squad: Party, dim: bool) -> float:
    stealth = _stealth_check(game, squad, dim)
    return 1 - stealth[1].chance() if stealth else 1


@cached_per_state
def ambush_chance(game: State, lot: int, squad: Party, activity: Activity) -> ChanceRange:
    """Returns the chance of an ambush, from what the player knows of the lot."""
    intel = game.intel[lot]
    if lot in game.held or (intel.seen is not None and not intel.enemies):
        return _NO_CHANCE
    noticed, dangers = _chance_to_be_noticed(game, squad, _is_dim(game)), known_danger(game, lot)
    return ChanceRange(
        *[_ambush_percent(game, danger, intel.enemies, activity) / 100 * noticed for danger in dangers]
    )


def risk_ambush(
    game: State, lot: int, squad: Party, activity: Activity, workers: Sequence[Survivor] = ()
) -> AmbushResult:
    """Rolls for an ambush on this squad, fights it if it comes, and returns how that went."""
    if lot in game.held:
        return AmbushResult.QUIET
    there = enemies_on(game, lot)
    enemies = enemy_kinds(game, there)
    # The die is rolled even on an empty lot: were it not, being able to undo would give that away.
    if (
        not game.dice.percent(_ambush_percent(game, danger_with(game, lot, enemies), enemies, activity))
        or not there
    ):
        return AmbushResult.QUIET
    stealth = _stealth_check(game, squad, _is_dim(game))
    if stealth and roll_check(game, stealth[0], "stealth", stealth[1], shown=False):
        return AmbushResult.QUIET
    if activity is Activity.SEARCHING:
        there.sort(key=lambda entity: not definition_of(game, entity).lurks)
    return _start_ambush(game, lot, there, workers)


def surprise_bonus(game: State, able: Party) -> int:
    return 0 if any(each.stat("alert") > 0 for each in able) else game.rules.ambush.surprise


def ambusher_count(game: State, there: int, met_by: Party) -> int:
    return game.rules.ambush.ambusher_count(there, min(len(met_by), front_size(game, met_by)))


def _start_ambush(game: State, lot: int, there: list[int], workers: Sequence[Survivor]) -> AmbushResult:
    able = game.able_on(lot)
    guards = tuple(each for each in able if each not in workers) if workers else ()
    enemy_ids = there[: ambusher_count(game, len(there), guards or able)]
    game.emit(Ambushed(lot, enemy_kinds(game, enemy_ids)))
    game.cancel(StandingOrderStep)
    for survivor in able:
        survivor.task = None
    if not enemies_attack(game, lot, guards or able, enemy_ids, Cause.AMBUSH, surprise_bonus(game, able)):
        return AmbushResult.LOST
    return AmbushResult.GUARDED if guards else AmbushResult.WON


def risk_ambush_at_work(
    game: State, lot: int, workers: Sequence[Survivor], done: int
) -> tuple[int, AmbushResult]:
    """Risks an ambush on a long task. Returns the progress that is left, and how it went."""
    result = risk_ambush(game, lot, game.people_on(lot), Activity.LINGERING, workers)
    if done and result in (AmbushResult.WON, AmbushResult.LOST):
        done -= done * game.rules.capture.setback // 100
        game.emit(WorkSetBack(lot, done))
    return done, result


class SleepOutsideStep(Step, frozen=True):
    lot: int

    def run(self, game: State) -> None:
        if squad := game.people_on(self.lot):
            risk_ambush(game, self.lot, squad, Activity.LINGERING)
