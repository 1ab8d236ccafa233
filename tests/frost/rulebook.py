"""Fills in the parts of docs/rules-frost.md that come from assets/. Run it to bring them up to date."""

from pathlib import Path

from tests.frost.scenario import shipped
from tests.rulebooks import with_numbers

PAGE = Path(__file__).parents[2] / "docs" / "rules-frost.md"


def format_value(figure):
    if isinstance(figure, dict):
        names = shipped().reserves | shipped().goods
        return ", ".join(f"{count} {names[what].name}" for what, count in figure.items())
    return ", ".join(map(str, figure)) if isinstance(figure, list) else str(figure)


def with_current_numbers(page):
    return with_numbers(page, shipped().rules_at("normal"), format_value)


if __name__ == "__main__":
    PAGE.write_text(with_current_numbers(PAGE.read_text("utf-8")), "utf-8", newline="\n")
