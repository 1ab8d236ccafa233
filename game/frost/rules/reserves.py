"""Health, Sanity and Energy, and what happens when one runs out."""

from collections.abc import Mapping

from game.frost.components import Reason
from game.frost.content.definitions import Fate
from game.frost.content.stats import Reserve
from game.frost.content.story import Ending
from game.frost.events import AllyLost, ReserveChanged
from game.frost.rules.ending import end_game
from game.frost.rules.statuses import hinder
from game.frost.state import State

_DEATHS: dict[Reason, Ending] = {"cold": "cold", "ice": "cold", "hunger": "hunger"}


def _change(game: State, who: int, reserve: Reserve, change: int, reason: Reason) -> None:
    person = game.people[who]
    person.now[reserve] += change
    game.emit(ReserveChanged(who, reserve, change, person.now[reserve], reason))


def recoverable(game: State, who: int, reserve: Reserve, amount: int) -> int:
    person = game.people[who]
    if who == game.you and game.survivor.sick:
        amount -= game.rules.dice.sickness
    return max(0, min(amount, person.most[reserve] - person.now[reserve]))


def recover(game: State, who: int, amounts: Mapping[Reserve, int], reason: Reason) -> None:
    for reserve, amount in amounts.items():
        if not game.people[who].fate and (gained := recoverable(game, who, reserve, amount)):
            _change(game, who, reserve, gained, reason)


def drain(game: State, who: int, reserve: Reserve, amount: int, reason: Reason) -> None:
    """An ally with no Sanity left is dealt with by a scene, when there is time for one."""
    person = game.people[who]
    lost = min(amount, person.now[reserve])
    if lost <= 0 or person.fate or game.outcome:
        return
    _change(game, who, reserve, -lost, reason)
    if person.now[reserve]:
        return
    if person.ally:
        if reserve == "health":
            lose_ally(game, who, "died")
            drain(game, game.you, "sanity", game.rules.recovery.grief, "grief")
    elif reserve == "health":
        end_game(game, _DEATHS.get(reason, "wounds"))
    elif reserve == "sanity":
        end_game(game, "madness")
    elif reason != "reroll":  # Energy spent on a reroll tells only when the test is over.
        hinder(game, "exhausted")


def lose_ally(game: State, who: int, fate: Fate) -> None:
    ally = game.people[who]
    ally.fate, ally.until = fate, game.clock.day
    game.emit(AllyLost(who, fate))
