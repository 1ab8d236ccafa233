"""Decides what to buy from a trader, and what to pay with."""

from collections import Counter
from collections.abc import Mapping

from game.frost.actions.barter import Swap
from game.frost.ai.valuation import Valuation
from game.frost.rules.prices import price_of

_LEAST_PROFIT = 0.4


def best_swap(worth: Valuation, stock: Mapping[str, int], markup: int) -> tuple[float, Swap | None]:
    content = worth.content
    units = sorted(
        ((cost := worth.unit_value(good, nth)) / content.goods[good].value, cost, good)
        for good, count in worth.view.goods.items()
        if content.goods[good].value
        for nth in range(1, count + 1)
    )
    best: tuple[float, Swap | None] = (_LEAST_PROFIT, None)
    for wanted, most in stock.items():
        for count in range(1, min(most, 4) + 1 if wanted not in content.items else 2):
            owed, paid = price_of(content, {wanted: count}, markup), list[tuple[float, str]]()
            for _, cost, good in units:
                if owed > 0 and good != wanted:
                    paid.append((cost, good))
                    owed -= content.goods[good].value
            for unit in sorted(paid, reverse=True):
                if content.goods[unit[1]].value <= -owed:
                    paid.remove(unit)
                    owed += content.goods[unit[1]].value
            give = dict(Counter(good for _, good in paid))
            if (
                owed <= 0
                and (profit := worth.goods_value({wanted: count}) - worth.goods_cost(give)) > best[0]
            ):
                best = profit, Swap(give, {wanted: count})
    return best if best[1] else (0.0, None)
