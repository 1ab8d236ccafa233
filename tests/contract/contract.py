"""What a campaign must supply to be held to the contract."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Contract(NamedTuple):
    game: type
    content: Callable
    starts: Mapping[str, Callable]
    """Each makes a run from a seed. Random play dies early, so some should begin far into a game."""
    check_bounds: Callable
    """Given the game, asserts that nothing is negative or over its cap."""
    randomise_hidden: Callable
    """Given the game and a stream, changes all that the player does not know."""
    exact_chance: Callable
    """Given a roll, its chance, worked out without the engine."""
    rolls_in: Callable
    """Given a reply's events, each roll in them and whether it passed."""
    hidden_finds: Callable
    """Given the game, what each building still hides, as a Counter by lot."""
