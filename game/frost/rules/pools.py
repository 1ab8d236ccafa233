"""Puts a test's pool together: the skill, its training and sickness, and whatever helps."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.frost.components import Depressed, Exhausted, Inspired
from game.frost.content.stats import BODILY, Purpose, Skill
from game.frost.refusals import RefusalReason
from game.frost.rolls import Attempt, Pool, Share, Source
from game.frost.rules.boons import Grip, dice_from, grips, held, helping
from game.frost.rules.conditions import FrostContext
from game.frost.rules.statuses import sick_skills
from game.frost.state import State


class Prepared(NamedTuple):
    test: Attempt
    grips: tuple[Grip, ...]


def lowest_success(game: State, skill: Skill) -> int:
    rules = game.rules.dice
    if game.world.has(game.you, Inspired):
        return rules.inspired_on
    hindered = game.world.has(game.you, Exhausted if skill in BODILY else Depressed)
    return rules.hindered_on if hindered else rules.succeeds_on


@cached_per_state
def build_test(
    game: State, purpose: Purpose, skill: Skill, need: int, hands: Grip, context: FrostContext | None = None
) -> Attempt:
    rules, level = game.rules.dice, game.skills.levels[skill]
    shares = [
        Share(Source("skill", skill), level),
        Share(Source("sick"), -min(rules.sickness, level - 1) * (skill in sick_skills(game))),
        Share(Source("training"), rules.training * (skill in game.skills.trained)),
        *(Share(source, dice_from(boon, (skill, purpose))) for source, boon in helping(game, hands, context)),
    ]
    pool = Pool(max(1, sum(share.amount for share in shares)), lowest_success(game, skill), need)
    return Attempt(purpose, skill, pool, tuple(share for share in shares if share.amount), hands)


def prepare_test(
    game: State,
    purpose: Purpose,
    skill: Skill,
    need: int,
    hands: Sequence[str] | None = None,
    context: FrostContext | None = None,
) -> Prepared:
    """With no hands given, the best are taken."""
    options = grips(game, (skill, purpose), context)
    grip = options[0] if hands is None else held(game, hands)
    return Prepared(build_test(game, purpose, skill, need, grip, context), options)


def require_a_chance(test: Attempt) -> None:
    if test.pool.dice < test.pool.need:
        raise Refusal(RefusalReason.NO_CHANCE, dice=test.pool.dice, need=test.pool.need)
