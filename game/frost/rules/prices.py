"""Prices a barter. A trader never gives more value than they get, so no round of swaps makes any."""

from collections.abc import Mapping

from game.frost.content.schema import Content
from game.frost.rules.inventory import change_count


def price_of(content: Content, goods: Mapping[str, int], markup: int) -> int:
    return -(-content.worth(goods) * (100 + markup) // 100)


def choose_payment(content: Content, spare: Mapping[str, int], price: int) -> dict[str, int] | None:
    """Returns some of the spare goods that meet the price with little over, or None if none can."""
    units = [good for good, count in spare.items() if content.goods[good].value for _ in range(count)]
    units.sort(key=lambda good: -content.goods[good].value)
    paid: dict[str, int] = {}
    while price > 0:
        if not units:
            return None
        good = next((good for good in units if content.goods[good].value <= price), units[-1])
        units.remove(good)
        change_count(paid, good, 1)
        price -= content.goods[good].value
    for good in reversed(list(paid)):
        while good in paid and content.goods[good].value <= -price:
            change_count(paid, good, -1)
            price += content.goods[good].value
    return paid
