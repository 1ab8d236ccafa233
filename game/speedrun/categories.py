"""This decides which speedrun category a seed puts a run in, and names the categories."""

from msgspec.structs import replace

from game.city.variants import CHOICES
from game.content.errors.problems import printable
from game.content.loader import Library
from game.content.text import Catalogue
from game.engine.commands import Category, Setup, canonical_seed
from game.storage.records import is_first_attempt, record_category
from game.storage.replay import Summary
from game.storage.seeds import daily_seed, random_seed
from game.storage.variants import table_of


def category_name(tr: Catalogue, run: Summary) -> str:
    """Names the kind of seed under which the run counts."""
    if is_first_attempt(run):
        return tr("Daily, first try")
    names = {"random": tr("Random seed"), "set": tr("Set seed"), "daily": tr("Daily seed")}
    return names[category] if (category := record_category(run)) else tr("Not a speedrun")


def ending_name(tr: Catalogue, library: Library, campaign: str, ending: str) -> str:
    return _name(tr, library.tables[campaign].get("endings", {}), ending, "title")


def variant_names(tr: Catalogue, library: Library, setup: Setup) -> list[str]:
    """Names the run's start, city, omen and level, but for those that are the plain ones."""
    tables = library.tables[setup.campaign]
    names = [_name(tr, table_of(tables, it), id_, "name") for it in CHOICES if (id_ := getattr(setup, it))]
    return [*names, tr("Level {number}", number=setup.level)] if setup.level else names


def _name(tr: Catalogue, table: dict[str, dict[str, str]], key: str, field: str) -> str:
    """A stored run may name what a mod that is now off had added. That is shown by its id."""
    name = table.get(key, {}).get(field)
    return tr(name) if name else printable(key)


def category_of(chosen: str | None) -> Category:
    """Returns the category for the seed that the player chose, or for None if they chose none."""
    if chosen is None:
        return "random"
    return "daily" if canonical_seed(chosen) == daily_seed() else "set"


def speedrun_setup(setup: Setup, chosen: str | None) -> Setup:
    """Returns the setup of a new speedrun like this one. A random seed that is played again is a set one."""
    seed = random_seed() if chosen is None else chosen
    return replace(setup, seed=seed, category=category_of(chosen), practice=False, developer=False)
