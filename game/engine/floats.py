"""Adds floats in the same way on every version of Python."""

import operator
from collections.abc import Iterable
from functools import reduce


def float_sum(values: Iterable[float]) -> float:
    """Adds from left to right, rounding at each step.

    The built-in `sum` rounds differently from Python 3.12 on, which can break a tie the other way.
    """
    return reduce(operator.add, values, 0.0)
