"""Finds the cheapest pushes that turn a fight."""

from operator import itemgetter

from game.sunset.actions.push import Push
from game.sunset.components import FULL
from game.sunset.preview import PushOption, RolledFight
from game.sunset.rules.supplies import available
from game.sunset.state import State


def _price(game: State, push: PushOption) -> float:
    """Returns what a push gives up, with a round of Ammo in a full store as about 1."""
    survivor = game.survivors[push.who]
    match push.kind:
        case "fire":
            return 0.4 + push.ammo * (0.6 + 3 / max(1, available(game, survivor.lot, "ammo")))
        case "throw":
            return 0.4 + push.adds / 4
        case "break":
            gear = survivor.weapons.get("melee")
            return 0.5 + (push.adds / 4 + min(gear.durability, 10) / 6 if gear else 0)
        case "grit":
            left = survivor.body.will - game.rules.pushes.grit_will
            return 1.0 + (FULL - left) / 50 + 1.5 * (left <= game.rules.will.shaken)
    return 3.5


def cheapest_pushes(game: State, fight: RolledFight, without: str = "") -> tuple[PushOption, ...] | None:
    """Returns the cheapest pushes that close the gap with none of the kind `without`, if any do."""
    reserve = fight.odds.reserve
    best: dict[tuple[int, int], tuple[float, tuple[PushOption, ...]]] = {(0, 0): (0.0, ())}
    for fighter in fight.odds.line:
        before = list(best.items())
        for push in [it for it in reserve.options if it.who == fighter.who and it.kind != without]:
            for (added, ammo), (price, chosen) in before:
                key, price = (min(fight.gap, added + push.adds), ammo + push.ammo), price + _price(game, push)
                if added < fight.gap and key[1] <= reserve.ammo and (key not in best or price < best[key][0]):
                    best[key] = price, (*chosen, push)
    enough = [way for (added, _), way in best.items() if added == fight.gap]
    return min(enough, key=itemgetter(0))[1] if enough else None


def push_answers(game: State, fight: RolledFight) -> list[Push]:
    """Returns the cheapest way to win, then the cheapest without each kind that it uses, and then none."""
    cheapest = cheapest_pushes(game, fight) or ()
    others = [cheapest_pushes(game, fight, kind) for kind in dict.fromkeys(it.kind for it in cheapest)]
    ways = dict.fromkeys([cheapest, *filter(None, others), ()])
    return [Push(tuple([(it.who, it.kind) for it in way])) for way in ways]
