"""Draws the setups of the games that the long checks play."""

from random import Random
from typing import Any

from msgspec.structs import replace

from game.city.variants import CHOICES
from game.engine.commands import Revenant, Setup
from game.storage.variants import choices_of
from tools.headless.driver import library

DIFFICULTIES = ("normal", "easy", "hard")


def with_variants(setup: Setup, rng: Random) -> Setup:
    """Returns the setup with a start, a city, an omen or none, and a level. Half of the levels are 0."""
    tables = library().tables[setup.campaign]
    chosen: dict[str, Any] = {it: rng.choice([None, *choices_of(tables, it)]) for it in CHOICES}
    return replace(setup, level=rng.choice([0, rng.randint(0, len(tables.get("levels", ())))]), **chosen)


def drawn_setup(campaign: str, seed: str, rng: Random) -> Setup:
    """Also draws the difficulty, whether the character is rolled, and whether an old Leader walks."""
    revenant = rng.choice((None, Revenant("{Ада}", "female", typed=True)))
    plain = Setup(campaign, seed, rng.choice(DIFFICULTIES), rolled=rng.random() < 0.5, revenant=revenant)
    return with_variants(plain, rng)
