"""Reads the open calls, and plays a scene with those who stand on a call's or a landmark's lot."""

from math import ceil

from game.effects.director import CastScene, forced_cast
from game.engine.commands import Event
from game.engine.world import Position
from game.sunset.components import Call
from game.sunset.people import ids
from game.sunset.rules.conditions import SunsetContext
from game.sunset.rules.scenes import open_scene
from game.sunset.state import State


class CallCame(Event, frozen=True):
    call: str
    lot: int
    turns: int


class CallAnswered(Event, frozen=True):
    call: str
    lot: int
    who: tuple[int, ...]


class CallMissed(Event, frozen=True):
    call: str
    lot: int


def open_calls(game: State) -> dict[int, Call]:
    """Returns the calls by lot, the oldest first."""
    return {at.lot: call for _, at, call in game.world.query(Position, Call)}


def close_call(game: State, lot: int) -> Call:
    """Takes a call off the map, and ends the orders of all who were on their way to it."""
    [(entity, call)] = game.world.at(lot, Call)
    game.world.delete(entity)
    for each in game.survivors.values():
        if each.task and (each.task.kind, each.task.target) == ("answer", lot):
            each.task = None
    return call


def turns_to_answer(legs: int, ap: int, ap_left: int, full_ap: int) -> int:
    """Returns in which turn someone would answer, counting this one as 1. The work is not split."""
    later = ceil(max(0, legs - ap_left) / full_ap)
    return 1 + later + (ap_left + later * full_ap - legs < ap)


class _OnTheSpot(SunsetContext, frozen=True):
    def actors(self) -> list[int]:
        return list(ids(self.game.able_on(self.lot)))


def play_scene_on(game: State, scene: str | None, lot: int) -> None:
    """Opens a scene with a cast from this lot. It is left out if they are too few for its roles."""
    if scene is None or game.outcome:
        return
    cast = forced_cast(game.content.scenes[scene], _OnTheSpot(game, lot, game.clock.dark, {}))
    if cast is not None:
        if scene not in game.story.played:
            game.story.played.append(scene)
        open_scene(game, CastScene(scene, cast), lot)
