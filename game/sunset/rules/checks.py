"""Throws a survivor's d10. Every roll gives a little experience in its skill."""

from collections.abc import Sequence

from game.engine.commands import Refusal
from game.engine.dice import throw
from game.sunset.content.stats import ROLLS
from game.sunset.events import Checked, RolledDie
from game.sunset.preview import WorkOdds
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check, chance_to_finish, effort_die
from game.sunset.rules.experience import practise
from game.sunset.rules.supplies import available
from game.sunset.state import State
from game.sunset.survivor import Survivor

WITH_TOOLS = ("building", "trapping", "machines")


def bonus_with_tools(game: State, survivor: Survivor, purpose: str) -> int:
    tooled = purpose in WITH_TOOLS and available(game, survivor.lot, "tools")
    return survivor.bonus(purpose) + (game.rules.capture.tool_bonus if tooled else 0)


def require_possible_check(game: State, survivor: Survivor, purpose: str, difficulty: int) -> Check:
    """Refuses a check that cannot be passed: it would only be a way to farm experience."""
    check = Check(bonus_with_tools(game, survivor, purpose), difficulty)
    if not check.chance():
        raise Refusal(RefusalReason.NO_CHANCE)
    return check


def roll_check(
    game: State,
    survivor: Survivor,
    purpose: str,
    check: Check,
    *,
    teaches: bool = True,
    shown: bool = True,
    spare: bool = False,
) -> bool:
    """Rolls a check, and returns whether it passed.

    One that no preview has `shown` is not recorded, lest it be taken for an equal one that was.
    """
    thrown, passed = check.throw(game.dice(purpose, survivor.lot))
    if shown:
        game.record_roll(check, passed)
    game.emit(
        Checked(purpose, RolledDie(survivor.id, thrown.face, check.bonus), check.difficulty, passed, spare)
    )
    if teaches:
        practise(game, survivor, ROLLS[purpose])
    return passed


def roll_effort(
    game: State, crew: Sequence[Survivor], purpose: str, extra: int = 0
) -> tuple[tuple[RolledDie, ...], int]:
    """Rolls a d10 for each of the crew, and returns the dice and their total."""
    dice, total, stream = [], 0, game.dice(purpose, crew[0].lot)
    for survivor in crew:
        added = bonus_with_tools(game, survivor, purpose) + extra
        thrown = throw(effort_die(added), stream)
        dice.append(RolledDie(survivor.id, thrown.face, added))
        total += thrown.worth
        practise(game, survivor, ROLLS[purpose])
    return tuple(dice), total


def effort_range(game: State, crew: Sequence[Survivor], purpose: str) -> tuple[int, int]:
    dice = [effort_die(bonus_with_tools(game, survivor, purpose)) for survivor in crew]
    return sum(map(min, dice)), sum(map(max, dice))


def work_odds(
    game: State, crew: Sequence[Survivor], purpose: str, done: int, needed: int, extra: int = 0
) -> WorkOdds:
    bonuses = tuple(bonus_with_tools(game, survivor, purpose) + extra for survivor in crew)
    return WorkOdds(done, needed, bonuses, chance_to_finish(bonuses, needed - done))
