"""Brings the figures in a rulebook's table of numbers up to date."""

import re
from functools import reduce

_ROW = re.compile(r"(?m)^\| (?P<rule>[^|]+) \|[^|]*\| (?P<keys>`[^|]+`) \|$")


def with_numbers(page, rules, spelled):
    def row(found):
        keys = re.findall(r"`(.+?)`", found["keys"])
        figures = (reduce(getattr, key.split("."), rules) for key in keys)
        return f"| {found['rule']} | {'; '.join(map(spelled, figures))} | {found['keys']} |"

    return _ROW.sub(row, page)
