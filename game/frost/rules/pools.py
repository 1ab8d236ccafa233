"""Puts a test's pool together: the skill, its training and sickness, and whatever helps."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.frost.components import Depressed, Exhausted, Inspired
from game.frost.content.stats import PHYSICAL_SKILLS, Purpose, Skill
from game.frost.refusals import RefusalReason
from game.frost.rolls import Contribution, Pool, SkillTest, Source
from game.frost.rules.boons import Grip, dice_from, grips, held, helping
from game.frost.rules.conditions import FrostContext
from game.frost.rules.statuses import sick_skills
from game.frost.state import State


class PreparedTest(NamedTuple):
    test: SkillTest
    grips: tuple[Grip, ...]


def lowest_success(game: State, skill: Skill) -> int:
    rules = game.rules.dice
    if game.world.has(game.you, Inspired):
        return rules.inspired_on
    hindered = game.world.has(game.you, Exhausted if skill in PHYSICAL_SKILLS else Depressed)
    return rules.hindered_on if hindered else rules.succeeds_on


@cached_per_state
def build_test(
    game: State, purpose: Purpose, skill: Skill, need: int, hands: Grip, context: FrostContext | None = None
) -> SkillTest:
    rules, level = game.rules.dice, game.skills.levels[skill]
    shares = [
        Contribution(Source("skill", skill), level),
        Contribution(Source("sick"), -min(rules.sickness, level - 1) * (skill in sick_skills(game))),
        Contribution(Source("training"), rules.training * (skill in game.skills.trained)),
        *(
            Contribution(source, dice_from(boon, (skill, purpose)))
            for source, boon in helping(game, hands, context)
        ),
    ]
    pool = Pool(max(1, sum(share.amount for share in shares)), lowest_success(game, skill), need)
    return SkillTest(purpose, skill, pool, tuple(share for share in shares if share.amount), hands)


def prepare_test(
    game: State,
    purpose: Purpose,
    skill: Skill,
    need: int,
    hands: Sequence[str] | None = None,
    context: FrostContext | None = None,
) -> PreparedTest:
    """Returns a test with its choices of hands. If no hands are given, it takes the best."""
    options = grips(game, (skill, purpose), context)
    grip = options[0] if hands is None else held(game, hands)
    return PreparedTest(build_test(game, purpose, skill, need, grip, context), options)


def require_a_chance(test: SkillTest) -> None:
    if test.pool.dice < test.pool.need:
        raise Refusal(RefusalReason.NO_CHANCE, dice=test.pool.dice, need=test.pool.need)
