"""Answers the night's questions for a bot with its own `death_cost`, which is counted in buildings."""

from game.bots.sunset.situation import Situation
from game.engine.commands import Command
from game.sunset.actions.post import Post
from game.sunset.preview import DefenceOdds
from game.sunset.rules.defence_odds import defence_score

_SAFE_ENOUGH = 0.9
_LAST_NIGHT_DEATH_COST = 0.3


def _worth(odds: DefenceOdds, death_cost: float) -> float:
    return defence_score(odds, a_death=death_cost, a_missile=0)


def _defence_odds(situation: Situation, posted: dict[int, int]) -> dict[int, DefenceOdds]:
    plan = situation.preview(Post(tuple(posted.items())))
    assert plan
    return {odds.lot: odds for odds in plan.defences}


def posts(situation: Situation, death_cost: float) -> Command:
    """Returns the suggested posts, with the best sleepers added to the buildings that may still fall."""
    suggested = situation.api.offers()[0]
    assert isinstance(suggested, Post)
    posted = dict(suggested.posts)
    walls = _defence_odds(situation, posted)
    asleep = (each for each in situation.able if each.id in posted and posted[each.id] not in walls)
    free = sorted(asleep, key=lambda each: -each.arms.melee)
    for odds in sorted((it for it in walls.values() if it.holds < _SAFE_ENOUGH), key=lambda it: it.holds):
        room = max(0, situation.rules.combat.front - len(odds.inside))
        manned = posted | {each.id: odds.lot for each in free[:room]}
        if situation.view.roused or _worth(_defence_odds(situation, manned)[odds.lot], death_cost) > _worth(
            odds, death_cost
        ):
            posted, free = manned, free[room:]
    return Post(tuple(posted.items()))


def defence(situation: Situation, death_cost: float) -> Command:
    death_cost = _LAST_NIGHT_DEATH_COST if situation.view.roused else death_cost
    return max(situation.api.options(), key=lambda option: _worth(option[1].defences[0], death_cost))[0]
