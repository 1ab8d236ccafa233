"""This works out odds by plain counting, to compare with the engine's."""

from collections import Counter
from fractions import Fraction


def chance_of_sum(dice, target):
    """Returns the chance that the dice, each a list of its faces' values, add up to the target or more."""
    ways = Counter({0: 1})
    for faces in dice:
        before, ways = ways, Counter()
        for total, count in before.items():
            for worth in faces:
                ways[total + worth] += count
    return float(Fraction(sum(count for total, count in ways.items() if total >= target), ways.total()))
