"""Decides whether the enemies on an unheld lot ambush those who do something there."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace

from game.city.clock import Phase
from game.engine.commands import Step
from game.engine.memo import cached_per_state
from game.sunset.components import Attacking, Cause
from game.sunset.events import Ambushed, WorkSetBack
from game.sunset.people import ids
from game.sunset.preview import ChanceRange
from game.sunset.rolls import Check, percent_of
from game.sunset.rules.arrival import supposing_supplied
from game.sunset.rules.checks import roll_check
from game.sunset.rules.combat import enemies_attack
from game.sunset.rules.enemies import MOST_DANGER, danger_with, enemies_on, packs_on
from game.sunset.rules.knowledge import is_counted, known_danger
from game.sunset.rules.packs import add_pack, take_enemies
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor, able_among

_NO_CHANCE = ChanceRange(0, 0)


class Activity(Enum):
    ENTERING = auto()
    SEARCHING = auto()
    LINGERING = auto()
    """They are working or sleeping."""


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
def _chance_to_be_noticed(game: State, squad: Party, dim: bool, supplied: bool) -> float:
    with supposing_supplied(game, squad, supplied):
        stealth = _stealth_check(game, squad, dim)
    return 1 - stealth[1].chance() if stealth else 1


@cached_per_state
def ambush_chance(game: State, lot: int, squad: Party, activity: Activity) -> ChanceRange:
    """Returns the chance of an ambush, from what the player knows of the lot."""
    enemies, counted = enemies_on(game, lot), is_counted(game, lot)
    if counted and not enemies:
        return _NO_CHANCE
    noticed = _chance_to_be_noticed(game, squad, _is_dim(game), lot in game.supply)
    low, high = known_danger(game, lot)
    least = _ambush_percent(game, low, enemies if counted else (), activity) if enemies else 0
    most = _ambush_percent(game, high, enemies if counted else (), activity)
    if most < _ambush_percent(game, danger_with(game, lot, enemies), enemies, activity):
        most = MOST_DANGER  # Something lurks there, and nobody knows how much.
    return ChanceRange(least / 100 * noticed, most / 100 * noticed)


def risk_ambush(game: State, lot: int, squad: Party, activity: Activity, then: Step | None = None) -> bool:
    """Rolls for an ambush on this squad. If one comes, it is fought, and `then` follows it."""
    if lot in game.held:
        return False
    enemies = enemies_on(game, lot)
    percent = _ambush_percent(game, danger_with(game, lot, enemies), enemies, activity)
    # The die is rolled even on an empty lot: were it not, being able to undo would give that away.
    if not game.dice("ambush", lot).percent(percent) or not enemies:
        return False
    stealth = _stealth_check(game, squad, _is_dim(game))
    if stealth and roll_check(game, stealth[0], "stealth", stealth[1], shown=False):
        return False
    kinds = ambushers(game, enemies, activity)
    game.emit(Ambushed(lot, kinds))
    game.cancel(StandingOrderStep)
    for survivor in game.people_on(lot):
        survivor.task = None
    if then:
        game.schedule(then)
    idle_first = sorted(packs_on(game, lot), key=lambda pack: game.world.has(pack, Attacking))
    pack = add_pack(game, lot, take_enemies(game, idle_first, kinds))
    enemies_attack(game, lot, [pack], Cause.AMBUSH, surprise_bonus(game, game.able_on(lot)))
    return True


def surprise_bonus(game: State, able: Party) -> int:
    return 0 if any(each.stat("alert") > 0 for each in able) else game.rules.ambush.surprise


def ambushers(game: State, enemies: Sequence[str], activity: Activity) -> tuple[str, ...]:
    """Returns those of a lot's enemies who break off and attack. Lurkers are the first to meet a search."""
    if activity is Activity.SEARCHING:
        enemies = sorted(enemies, key=lambda kind: not game.content.enemies[kind].lurks)
    return tuple(enemies[: max(1, percent_of(len(enemies), game.rules.ambush.share))])


def still_there(game: State, who: Sequence[int], lot: int) -> list[Survivor]:
    """Returns those of a crew who can go on after a fight. Nobody can after a defeat."""
    return [game.survivors[each] for each in who if each in ids(game.able_on(lot))]


def work_after_ambush(game: State, lot: int, crew: Sequence[Survivor], done: int) -> int:
    """Returns the progress that an ambush leaves. None is lost if it was beaten and someone stood guard."""
    if done and not (crew and len(game.able_on(lot)) > len(crew)):
        done -= done * game.rules.capture.setback // 100
        game.emit(WorkSetBack(lot, done))
    return done


class WorkStep(Step, frozen=True, kw_only=True):
    """Does work that an ambush can interrupt. It then runs once more after the fight, and risks no other."""

    ambushed: bool = False

    def risk_ambush(self, game: State, lot: int, activity: Activity = Activity.LINGERING) -> bool:
        """Rolls for the ambush, and returns whether the work must wait for a fight."""
        again = replace(self, ambushed=True)
        return not self.ambushed and risk_ambush(game, lot, game.people_on(lot), activity, again)


class SleepOutsideStep(Step, frozen=True):
    lot: int

    def run(self, game: State) -> None:
        if squad := game.people_on(self.lot):
            risk_ambush(game, self.lot, squad, Activity.LINGERING)
