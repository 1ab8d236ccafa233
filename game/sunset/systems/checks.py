"""Throwing a survivor's d10. Every roll teaches a little of its skill."""

from collections.abc import Sequence

from game.engine.commands import Refusal
from game.engine.dice import throw
from game.sunset.content.stats import ROLLS
from game.sunset.events import Checked, Die
from game.sunset.preview import WorkOdds
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check, chance_to_finish, effort
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems.experience import practise
from game.sunset.systems.stores import available

WITH_TOOLS = ("building", "trapping", "machines")


def bonus(game: State, survivor: Survivor, purpose: str) -> int:
    tooled = purpose in WITH_TOOLS and available(game, survivor.lot, "tools")
    return survivor.bonus(purpose) + (game.rules.capture.tool_bonus if tooled else 0)


def possible_check(game: State, survivor: Survivor, purpose: str, difficulty: int) -> Check:
    """Refuses a check that cannot be passed: it would only be a way to farm experience."""
    check = Check(bonus(game, survivor, purpose), difficulty)
    if not check.chance():
        raise Refusal(RefusalReason.NO_CHANCE)
    return check


def attempt(
    game: State,
    survivor: Survivor,
    purpose: str,
    check: Check,
    *,
    teaches: bool = True,
    shown: bool = True,
    spare: bool = False,
) -> bool:
    """A check that no preview has `shown` must not be taken for an equal one that was."""
    thrown, passed = check.throw(game.dice)
    if shown:
        game.record_roll(check, passed)
    game.emit(Checked(purpose, Die(survivor.id, thrown.face, check.bonus), check.difficulty, passed, spare))
    if teaches:
        practise(game, survivor, ROLLS[purpose])
    return passed


def exert(game: State, crew: Sequence[Survivor], purpose: str, extra: int = 0) -> tuple[tuple[Die, ...], int]:
    """One roll each that counts for its total: the dice, and their sum."""
    dice, total = [], 0
    for survivor in crew:
        added = bonus(game, survivor, purpose) + extra
        thrown = throw(effort(added), game.dice)
        dice.append(Die(survivor.id, thrown.face, added))
        total += thrown.worth
        practise(game, survivor, ROLLS[purpose])
    return tuple(dice), total


def effort_range(game: State, crew: Sequence[Survivor], purpose: str) -> tuple[int, int]:
    dice = [effort(bonus(game, survivor, purpose)) for survivor in crew]
    return sum(map(min, dice)), sum(map(max, dice))


def work_odds(
    game: State, crew: Sequence[Survivor], purpose: str, done: int, needed: int, extra: int = 0
) -> WorkOdds:
    bonuses = tuple(bonus(game, survivor, purpose) + extra for survivor in crew)
    return WorkOdds(done, needed, bonuses, chance_to_finish(bonuses, needed - done))
