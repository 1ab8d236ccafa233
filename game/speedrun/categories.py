"""This decides which speedrun category a seed puts a run in."""

from datetime import UTC, datetime

from msgspec.structs import replace

from game.content.text import Catalogue
from game.engine.commands import Category, Setup, canonical_seed
from game.storage.seeds import random_seed


def daily_seed(now: datetime | None = None) -> str:
    """Returns the day's seed, which is the same everywhere on one UTC date."""
    return f"daily-{(now or datetime.now(UTC)).astimezone(UTC):%Y-%m-%d}"


def category_name(tr: Catalogue, category: Category | None) -> str:
    names = {"random": tr("Random seed"), "set": tr("Set seed"), "daily": tr("Daily seed")}
    return names[category] if category else tr("Not a speedrun")


def category_of(chosen: str | None) -> Category:
    """Returns the category for the seed that the player chose, or for None if they chose none."""
    if chosen is None:
        return "random"
    return "daily" if canonical_seed(chosen) == daily_seed() else "set"


def speedrun_setup(setup: Setup, chosen: str | None) -> Setup:
    """Returns the setup of a new speedrun like this one. A random seed that is played again is a set one."""
    seed = random_seed() if chosen is None else chosen
    return replace(setup, seed=seed, category=category_of(chosen), practice=False, developer=False)
