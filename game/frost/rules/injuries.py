"""Gives and mends injuries, which are modifiers that a badly failed test puts in force."""

from game.frost.content.stats import Purpose, Reserve
from game.frost.events import ChangeReason, Injured, InjuryMended
from game.frost.rules.reserves import drain
from game.frost.state import State

_TABLE = "injuries."


def current_injuries(game: State) -> tuple[str, ...]:
    return tuple(key.removeprefix(_TABLE) for key in game.modifiers if key.startswith(_TABLE))


def injury_from(game: State, purpose: Purpose, reserve: Reserve, loss: int) -> str | None:
    """Returns the injury that this loss would leave, if it is survived."""
    rules, left = game.rules.injuries, game.reserves.now[reserve] - loss
    if loss <= 0 or left <= 0 or (loss < rules.loss and left > rules.left):
        return None
    had = current_injuries(game)
    fitting = (name for name, it in game.content.injuries.items() if purpose in it.causes)
    return next((name for name in fitting if name not in had), None)


def harm(game: State, purpose: Purpose, reserve: Reserve, loss: int, reason: ChangeReason) -> None:
    """Takes what a failed test costs the survivor, and injures them if that is much."""
    injury = injury_from(game, purpose, reserve, loss)
    drain(game, game.you, reserve, loss, reason)
    if injury:
        game.acquire(_TABLE + injury)
        game.emit(Injured(injury))


def mend_injury(game: State) -> None:
    for injury in current_injuries(game)[:1]:
        game.release(_TABLE + injury)
        game.emit(InjuryMended(injury))
