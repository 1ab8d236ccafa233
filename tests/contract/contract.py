"""This defines what a campaign must supply to the contract suite."""

from collections.abc import Callable, Mapping

from msgspec import Struct


class Contract(Struct, frozen=True):
    game: type
    content: Callable
    starts: Mapping[str, Callable]
    """Each makes a run from a seed. Random play dies early, so some should begin far into a game."""
    check_bounds: Callable
    """It takes the game, and asserts that nothing is negative or over its cap."""
    randomise_hidden: Callable
    """It takes the game and a stream, and changes all that the player does not know."""
    exact_chance: Callable
    """It takes a roll, and returns its chance, worked out without the engine."""
    rolls_in: Callable
    """It takes a reply's events, and yields each roll in them with whether it passed."""
    hidden_finds: Callable
    """It takes the game, and returns a Counter for each lot of what can still be found there."""
