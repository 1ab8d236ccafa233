"""Each finding of the benchmark is a row of a Markdown table."""

from msgspec import Struct

HEADER = "| What | Measured | Baseline | Target | Holds |\n|---|---|---|---|---|"


class Finding(Struct, frozen=True):
    what: str
    measured: str
    baseline: str = ""
    target: str = ""
    """A figure with no target is only reported."""
    holds: bool = True

    def row(self) -> str:
        verdict = "**no**" if not self.holds else "yes" if self.target else ""
        return f"| {self.what} | {self.measured} | {self.baseline} | {self.target} | {verdict} |"


def compared(what: str, figure: float, baseline: float, unit: str, limit: float | None = None) -> Finding:
    """Reports a figure as a multiple of its baseline, which must be at most `limit` if there is one."""
    ratio = figure / baseline
    row = what, f"{amount(figure, unit)}, {ratio:.2f} times", amount(baseline, unit)
    return Finding(*row) if limit is None else Finding(*row, f"at most {limit:g} times", ratio <= limit)


def amount(figure: float, unit: str) -> str:
    return f"{figure:.{0 if figure >= 100 else 1 if figure >= 10 else 2}f} {unit}"
