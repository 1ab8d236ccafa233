"""Puts a test's pool together: the skill, its training and sickness, and whatever helps."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.frost.components import Depressed, Exhausted, Inspired
from game.frost.content.stats import PHYSICAL_SKILLS, Purpose, Skill
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Contribution, Grip, Pool, SkillTest, Source
from game.frost.rules.boons import active_boons, dice_from
from game.frost.rules.conditions import FrostContext
from game.frost.rules.hands import grips, require_holdable
from game.frost.rules.statuses import sick_skills
from game.frost.rules.weather import weather_today
from game.frost.state import State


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
            for source, boon in active_boons(game, hands, context).items()
        ),
    ]
    need = game.rules.hardening.applied(purpose, need, weather_today(game).level)
    pool = Pool(max(1, sum(share.amount for share in shares)), lowest_success(game, skill), need)
    return SkillTest(purpose, skill, pool, tuple(share for share in shares if share.amount), hands)


def prepare_test(
    game: State,
    purpose: Purpose,
    skill: Skill,
    need: int,
    hands: Sequence[str] | None = None,
    context: FrostContext | None = None,
) -> SkillTest:
    """Returns a test with the player's choice of hands, or with the best if they have made none."""
    grip = grips(game, (skill, purpose), context)[0] if hands is None else require_holdable(game, hands)
    return build_test(game, purpose, skill, need, grip, context)


def require_a_chance(test: SkillTest) -> None:
    if test.pool.dice < test.pool.need:
        raise Refusal(RefusalReason.NO_CHANCE, dice=test.pool.dice, need=test.pool.need)


def with_test(game: State, test: SkillTest, preview: Preview) -> Preview:
    """Adds a test to a preview, with its odds and the other ways to hold things for it."""
    return replace(preview, roll=test.pool, test=test, grips=grips(game, (test.skill, test.purpose)))
