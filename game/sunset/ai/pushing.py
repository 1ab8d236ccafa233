"""Finds the cheapest pushes that turn a fight."""

from operator import itemgetter

from game.sunset.actions.push import Push
from game.sunset.components import FULL
from game.sunset.content.stats import USER
from game.sunset.preview import PushOption, RolledFight
from game.sunset.rules.death_odds import toll_of_pushes
from game.sunset.rules.pushes import extra_push
from game.sunset.rules.supplies import available
from game.sunset.state import State
from game.sunset.survivor import Survivor

_A_LIFE = 1000.0


def _price(game: State, push: PushOption) -> float:
    """Returns what a push gives up, with the last round of Ammo as about 2."""
    survivor = game.survivors[push.who]
    match push.kind:
        case "fire":
            return 0.3 + push.ammo * (0.4 + 1 / max(1, available(game, survivor.lot, "ammo")))
        case "throw":
            return 0.4 + push.adds / 4
        case "break":
            return _price_of_weapon(game, survivor)
        case "grit":
            return _price_of_will(game, survivor, game.rules.pushes.grit_will)
    extra = extra_push(game.content, push.kind)
    if extra and all(it.do == "will" and it.who == USER for it in extra.effects):
        return _price_of_will(game, survivor, -sum(it.by for it in extra.effects))
    return _A_LIFE if toll_of_pushes(game, [push]).kills(game) else 3.5


def _price_of_will(game: State, survivor: Survivor, will: int) -> float:
    left = survivor.body.will - will
    return will / 12.5 + (FULL - left) / 40 + 1.5 * (left <= game.rules.will.shaken)


def _price_of_weapon(game: State, survivor: Survivor) -> float:
    """Returns the price of someone's melee weapon, which is low if the stock has another as good."""
    table, gear = game.content.weapons, survivor.weapons.get("melee")
    if not gear:
        return 0
    power = table[gear.kind].power
    spares = [table[it.kind] for it in game.group.stock.gear if it.kind in table]
    replaced = any(it.kind == "melee" and it.power >= power for it in spares)
    return 0.3 + power * (0.3 + min(gear.durability, 10) / 10) * (1 if replaced else 2)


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
