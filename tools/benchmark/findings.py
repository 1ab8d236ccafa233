"""What the benchmark found, as rows of a Markdown table."""

from typing import NamedTuple

HEADER = "| What | Measured | Baseline | Target | Holds |\n|---|---|---|---|---|"


class Finding(NamedTuple):
    what: str
    measured: str
    baseline: str
    target: str
    holds: bool

    def row(self) -> str:
        return "| " + " | ".join([*self[:-1], "yes" if self.holds else "**no**"]) + " |"


def within(what: str, figure: float, limit: float, unit: str, note: str = "") -> Finding:
    measured = amount(figure, unit) + (f" ({note})" if note else "")
    return Finding(what, measured, "", f"at most {limit:g} {unit}", figure <= limit)


def times(what: str, figure: float, baseline: float, limit: float, unit: str) -> Finding:
    ratio = figure / baseline
    measured = f"{amount(figure, unit)}, {ratio:.2f} times"
    return Finding(what, measured, amount(baseline, unit), f"at most {limit:g} times", ratio <= limit)


def amount(figure: float, unit: str) -> str:
    return f"{figure:.{0 if figure >= 100 else 1 if figure >= 10 else 2}f} {unit}"
