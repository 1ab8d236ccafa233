"""Lets allies speak up about what the survivor does, and keeps their regard."""

from game.engine.commands import Event
from game.frost.components import Ally
from game.frost.people_components import Regard
from game.frost.state import State


class AllySpoke(Event, frozen=True):
    ally: str
    deed: str


class RegardChanged(Event, frozen=True):
    who: int
    change: int
    now: int


def regard_of(game: State, who: int) -> int:
    regard = game.world.find(who, Regard)
    return regard.points if regard else game.rules.allies.regard


def _kept_regard(game: State, who: int) -> Regard:
    if not game.world.has(who, Regard):
        game.world.add(who, Regard(regard_of(game, who)))
    return game.world.get(who, Regard)


def change_regard(game: State, who: int, by: int) -> None:
    regard = _kept_regard(game, who)
    if change := max(0, min(game.rules.allies.most_regard, regard.points + by)) - regard.points:
        regard.points += change
        game.emit(RegardChanged(who, change, regard.points))


def remark(game: State, who: int, deed: str) -> None:
    """Has an ally judge a deed, if they care about it. They say each of their lines once."""
    kind = game.world.get(who, Ally).kind
    for cared_about, line in game.content.allies[kind].remarks.items():
        if cared_about == deed:
            if deed not in (said := _kept_regard(game, who).said):
                said.append(deed)
                game.emit(AllySpoke(kind, deed))
            change_regard(game, who, line.regard)


def witness(game: State, deed: str) -> None:
    for who in game.allies:
        remark(game, who, deed)
