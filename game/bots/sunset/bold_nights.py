"""Nights, for a bot that prices a life lower than the game's suggestions do. `life` is in buildings."""

from game.bots.sunset.outlook import Outlook
from game.engine.commands import Command
from game.sunset.actions.post import Post
from game.sunset.preview import DefenceOdds
from game.sunset.rules.defence_odds import defence_score

_SAFE_ENOUGH = 0.9
_A_LIFE_ON_THE_LAST_NIGHT = 0.3


def _worth(odds: DefenceOdds, life: float) -> float:
    return defence_score(odds, a_death=life, a_missile=0)


def _walls(outlook: Outlook, posted: dict[int, int]) -> dict[int, DefenceOdds]:
    plan = outlook.preview(Post(tuple(posted.items())))
    assert plan
    return {odds.lot: odds for odds in plan.defences}


def posts(outlook: Outlook, life: float) -> Command:
    """The suggested ones, with the best of the sleepers added to the walls that are still in doubt."""
    suggested = outlook.api.offers()[0]
    assert isinstance(suggested, Post)
    posted = dict(suggested.posts)
    walls = _walls(outlook, posted)
    asleep = (each for each in outlook.able if each.id in posted and posted[each.id] not in walls)
    free = sorted(asleep, key=lambda each: -each.arms.melee)
    for odds in sorted((it for it in walls.values() if it.holds < _SAFE_ENOUGH), key=lambda it: it.holds):
        room = max(0, outlook.rules.combat.front - len(odds.inside))
        manned = posted | {each.id: odds.lot for each in free[:room]}
        if outlook.view.roused or _worth(_walls(outlook, manned)[odds.lot], life) > _worth(odds, life):
            posted, free = manned, free[room:]
    return Post(tuple(posted.items()))


def defence(outlook: Outlook, life: float) -> Command:
    life = _A_LIFE_ON_THE_LAST_NIGHT if outlook.view.roused else life
    return max(outlook.api.options(), key=lambda option: _worth(option[1].defences[0], life))[0]
