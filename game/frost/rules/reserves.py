"""Changes Health, Sanity and Energy, and settles what happens when one runs out."""

from collections.abc import Mapping

from game.frost.components import InParty, Reserves, Sick
from game.frost.content.definitions import Fate
from game.frost.content.stats import Reserve
from game.frost.content.story import Ending
from game.frost.events import AllyLost, ChangeReason, ReserveChanged
from game.frost.rules.allies import remove_from_party
from game.frost.rules.ending import end_game
from game.frost.rules.statuses import hinder
from game.frost.state import State

_DEATHS: dict[ChangeReason, Ending] = {"cold": "cold", "ice": "cold", "hunger": "hunger"}


def _change(game: State, who: int, reserve: Reserve, change: int, reason: ChangeReason) -> None:
    reserves = game.world.get(who, Reserves)
    reserves.now[reserve] += change
    game.emit(ReserveChanged(who, reserve, change, reserves.now[reserve], reason))


def recoverable(game: State, who: int, reserve: Reserve, amount: int) -> int:
    reserves = game.world.get(who, Reserves)
    if game.world.has(who, Sick):
        amount -= game.rules.dice.sickness
    return max(0, min(amount, reserves.most[reserve] - reserves.now[reserve]))


def recover(game: State, who: int, amounts: Mapping[Reserve, int], reason: ChangeReason) -> None:
    for reserve, amount in amounts.items():
        if game.world.has(who, InParty) and (gained := recoverable(game, who, reserve, amount)):
            _change(game, who, reserve, gained, reason)


def drain(game: State, who: int, reserve: Reserve, amount: int, reason: ChangeReason) -> None:
    """Lowers a reserve. An ally with no Sanity left stays until there is time for their scene of madness."""
    reserves = game.world.get(who, Reserves)
    lost = min(amount, reserves.now[reserve])
    if lost <= 0 or not game.world.has(who, InParty) or game.outcome:
        return
    _change(game, who, reserve, -lost, reason)
    if reserves.now[reserve]:
        return
    if who != game.you:
        if reserve == "health":
            lose_ally(game, who, "died")
            drain(game, game.you, "sanity", game.rules.recovery.grief, "grief")
    elif reserve == "health":
        end_game(game, _DEATHS.get(reason, "wounds"))
    elif reserve == "sanity":
        end_game(game, "madness")
    elif reason != "reroll":  # A reroll exhausts the survivor only when its test is over.
        hinder(game, "exhausted")


def lose_ally(game: State, who: int, fate: Fate) -> None:
    remove_from_party(game, who, fate)
    game.emit(AllyLost(who, fate))
