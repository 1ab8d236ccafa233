"""Places the run's landmarks with their guardians, and hands over the prize of one that is taken."""

from collections import Counter

from game.engine.commands import Event
from game.engine.streams import Stream
from game.sunset.components import Enemy, Waiting
from game.sunset.content.calls import Landmark
from game.sunset.rules.calls import play_scene_on
from game.sunset.rules.enemies import enemies_on, packs_on
from game.sunset.rules.packs import add_pack
from game.sunset.state import State


class LandmarkTaken(Event, frozen=True):
    landmark: str
    lot: int


def landmark_sites(game: State, lots: list[int], stream: Stream) -> dict[int, Landmark]:
    """Draws landmarks for some of these lots. A small city, or one with no far lots to spare, gets fewer."""
    rules, from_home = game.rules.landmarks, game.footways.distances(game.town.layout.home)
    least, most = rules.distance
    free = stream.shuffled(lot for lot in lots if least <= from_home[lot] <= most and _is_deserted(game, lot))
    count = min(rules.count, len(game.buildings) // rules.buildings_each)
    spare = Counter(building.kind for building in game.buildings.values())
    sites: dict[int, Landmark] = {}
    unbuilt = [it for it in game.content.landmarks.values() if it.building not in spare]
    for landmark in stream.shuffled(unbuilt)[:count]:
        near_another = game.footways.spread(sites, rules.apart - 1)
        for lot in free:
            kind = game.buildings[lot].kind
            if lot not in near_another and spare[kind] > game.kind_at(lot).at_least:
                spare[kind] -= 1
                sites[lot] = landmark
                break
    return sites


def _is_deserted(game: State, lot: int) -> bool:
    camped = any(game.content.enemies[each].living for each in enemies_on(game, lot))
    return not (camped or game.world.at(lot, Waiting))


def guard_drawn_landmarks(game: State) -> None:
    """Posts the guardian of each landmark that the city's plan has drawn."""
    for lot, building in game.buildings.items():
        if (name := game.content.landmark_of_building.get(building.kind)) and lot != game.town.layout.home:
            post_guardian(game, lot, game.content.landmarks[name])


def post_guardian(game: State, lot: int, landmark: Landmark) -> None:
    """Puts the guardian's pack in place of the lot's usual dead."""
    for pack in packs_on(game, lot):
        game.world.delete(pack)
    add_pack(game, lot, map(Enemy, [landmark.guardian, *Counter(landmark.escort).elements()]))


def claim_landmark(game: State, lot: int) -> None:
    """Gives the group the prize of a landmark that it has just captured, if it has not got it already."""
    name = game.content.landmark_of_building.get(game.buildings[lot].kind)
    if name and f"landmarks.{name}" not in game.modifiers:
        game.acquire(f"landmarks.{name}")
        game.emit(LandmarkTaken(name, lot))
        play_scene_on(game, game.content.landmarks[name].scene, lot)
