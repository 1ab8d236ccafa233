"""Draws a run's factions, and picks the lots on which they settle and spread."""

from collections.abc import Callable, Iterable

from game.engine.world import Position
from game.sunset.components import Attacking, Building, Car, Fate, Member, Pack, Task
from game.sunset.factions import Faction, FactionCleared
from game.sunset.rules.enemies import are_living, enemies_on, kinds_in
from game.sunset.rules.factions import remove_packs
from game.sunset.rules.knowledge import is_counted
from game.sunset.rules.packs import idle_packs
from game.sunset.state import State

_LEAP = 3
"""A faction that moves, or seeks what it likes, can settle this far from its own lots."""


def draw_factions(game: State) -> None:
    """Creates as many as the city has room for. None is on the map, or known, until its day."""
    rules = game.rules.factions
    room = max(0, len(game.buildings) - game.rules.goal.buildings) // rules.room_each
    kinds = game.streams["factions"].shuffled(game.content.factions)
    for kind, day in zip(kinds[:room], rules.arrive, strict=False):
        game.world.create(Faction(kind, day))


def pick_seat(game: State, faction: Faction) -> int | None:
    """Picks a lot at about the usual distance from the group, and away from any other faction."""
    rules, likes = game.rules.factions, game.content.factions[faction.kind].likes
    from_us, from_others = game.distances_from_held(), game.footways.spread(game.claimed, rules.distance)

    def rank(lot: int) -> tuple[bool, bool, bool, int]:
        off = from_us[lot] - rules.distance
        return lot in from_others, off not in (0, 1), game.buildings[lot].kind not in likes, abs(off)

    return _best_free(game, (lot for lot, far in from_us.items() if far > 1), rank)


def pick_next_lot(game: State, faction: Faction) -> int | None:
    kind, from_us = game.content.factions[faction.kind], game.distances_from_held()
    from_seat = game.footways.distances(faction.lots[0])
    ranks: dict[str, Callable[[int], tuple[int, ...]]] = {
        "around": lambda lot: (from_seat[lot], -from_us[lot]),
        "outwards": lambda lot: (-from_seat[lot], abs(from_us[lot] - game.rules.factions.distance)),
        "towards": lambda lot: (from_us[lot],),
        "to_the_dead": lambda lot: (-len(enemies_on(game, lot)),),
        "to_its_likes": lambda lot: (game.buildings[lot].kind not in kind.likes, from_seat[lot]),
        "moves": lambda lot: (abs(from_us[lot] - kind.reach),),
    }
    leap = _LEAP if kind.spreads in ("to_its_likes", "moves") else 1
    return _best_free(game, game.footways.spread(faction.lots, leap), ranks[kind.spreads])


def clear_the_dead(game: State, faction: Faction, lot: int) -> None:
    """Has a faction put down the dead who stand on its lot."""
    packs = [pack for pack in idle_packs(game, lot) if _is_common(game, pack)]
    if packs and is_counted(game, lot):
        game.emit(FactionCleared(faction.kind, lot, len(kinds_in(game, packs))))
    remove_packs(game, packs)


def _is_common(game: State, entity: int) -> bool:
    """Returns whether a pack is only the nameless dead, whom the player will not miss."""
    pack = game.world.get(entity, Pack)
    return not are_living(game, pack.kinds) and all(
        game.content.enemies[it.kind].share + game.content.enemies[it.kind].growth for it in pack.members
    )


def _best_free(game: State, lots: Iterable[int], rank: Callable[[int], tuple[int, ...]]) -> int | None:
    spoken_for = _spoken_for(game)
    free = game.streams["factions"].shuffled(lot for lot in lots if lot not in spoken_for)
    return next((lot for lot in sorted(free, key=rank) if _leaves_room(game, lot)), None)


def _spoken_for(game: State) -> set[int]:
    """Returns the lots in which the group or the story has a stake."""
    world, lots = game.world, set(game.claimed)
    lots |= {task.target for _, _, task in world.query(Member, Task) if task.kind != "operate"}
    for lot, it in game.buildings.items():
        if it.ever_held or it.capture is not None or it.marked_medicine or it.pile.resources or it.pile.gear:
            lots.add(lot)
    lots |= {lot for lot, it in game.buildings.items() if it.kind in game.content.landmark_of_building}
    for entity, position in world.query(Position):
        if world.has(entity, Pack):
            matters = world.has(entity, Attacking) or not _is_common(game, entity)
        else:
            matters = not any(world.has(entity, it) for it in (Building, Car, Fate))
        if matters:
            lots.add(position.lot)
    return lots


def _leaves_room(game: State, lot: int) -> bool:
    """Returns whether the group could still grow past the goal without crossing a faction's lot."""
    theirs = {*game.claimed, lot}
    ours = game.footways.spread(game.held or [game.base], through=lambda other: other not in theirs)
    return len(ours.keys() - theirs) >= game.rules.goal.buildings + game.rules.factions.room_left
