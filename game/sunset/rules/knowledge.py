"""Records what the player knows of the city.

A lot's enemies are either counted, and then the count is true, or known by a range that holds the truth.
"""

from game.engine.memo import cached_per_state
from game.engine.world import Position
from game.sunset.components import Attack, Attacking, Pack, Waiting
from game.sunset.events import Scouted, SurvivorLocated
from game.sunset.rules.enemies import MOST_DANGER, danger_with, enemies_on, packs_on
from game.sunset.state import State
from game.sunset.view import PackView

_ROUGHLY = 20
"""A range of danger that would miss the truth is widened to a multiple of this."""


def observe_lot(game: State, lot: int) -> None:
    """Counts the enemies on a lot."""
    game.intel[lot].seen = game.turn


def is_counted(game: State, lot: int) -> bool:
    return game.intel[lot].seen is not None or lot in game.held


def was_looked_at(game: State, lot: int) -> bool:
    """Returns whether the player knows of the lot's door and its car."""
    intel = game.intel[lot]
    return is_counted(game, lot) or intel.visited or intel.scouted is not None


def is_watched(game: State, lot: int) -> bool:
    return (
        any(other in game.held for other in game.footways.around(lot, 1))
        or bool(game.people_on(lot))
        or any(game.world.has(pack, Attacking) for pack, _ in game.world.at(lot, Pack))
    )


def forget_unwatched(game: State, lot: int) -> None:
    """Drops the count of a lot whose enemies have changed, unless someone was there to see it."""
    if game.intel[lot].seen is not None and not is_watched(game, lot):
        game.intel[lot].seen = None


def age_counts(game: State) -> None:
    """Renews the count of each lot that is watched, and drops the others once they are old."""
    game.group.kinds_seen = kinds_seen(game)
    for lot, intel in game.intel.items():
        if intel.seen is not None and is_watched(game, lot):
            intel.seen = game.turn
        elif intel.seen is not None and game.turn - intel.seen > game.rules.scouting.fresh_for:
            intel.seen = None


def known_enemies(game: State, lot: int) -> tuple[str, ...]:
    """Returns the enemies on a lot if they are counted, and otherwise none."""
    return enemies_on(game, lot) if is_counted(game, lot) else ()


def kinds_seen(game: State) -> list[str]:
    """Returns every kind of enemy that the map shows, or showed when any turn began."""
    return sorted(
        {*game.group.kinds_seen, *(kind for lot in game.intel for kind in known_enemies(game, lot))}
    )


def pack_view(game: State, entity: int) -> PackView:
    pack, attacking, day = game.world.get(entity, Pack), game.world.find(entity, Attacking), game.clock.day
    if not attacking:
        return PackView(entity, pack.kinds, pack.lured_on == day)
    attack = game.world.get(attacking.attack, Attack)
    return PackView(
        entity, pack.kinds, day in (pack.lured_on, attack.lured_on), attack.target, attacking.wave
    )


@cached_per_state
def known_packs(game: State, lot: int) -> tuple[PackView, ...]:
    """Returns the packs on a lot, the smallest first, if they are counted."""
    return tuple([pack_view(game, pack) for pack in packs_on(game, lot)]) if is_counted(game, lot) else ()


def scout_lots(game: State, lots: list[int]) -> None:
    for lot in lots:
        observe_lot(game, lot)
        game.intel[lot].scouted = game.turn
    for entity, position, _ in game.world.query(Position, Waiting):
        if position.lot in lots:
            locate_survivor(game, entity)


def scout_around(game: State, lot: int, reach: int, *, spare: bool = False) -> None:
    lots = list(game.footways.around(lot, reach))
    observe_lot(game, lot)
    game.emit(Scouted(lot, enemies_on(game, lot), known_danger(game, lot)[0], len(lots) - 1, spare))
    scout_lots(game, lots)


def locate_survivor(game: State, entity: int, *, technician: bool = False) -> None:
    waiting = game.world.get(entity, Waiting)
    if technician or not waiting.known:
        waiting.known = True
        game.emit(SurvivorLocated(game.world.lot_of(entity), technician))


def refresh_intel(game: State) -> None:
    """Notes the lots that someone stands on, counts attackers, and scouts what a lookout covers."""
    turn = game.turn
    for lot in sorted({survivor.lot for survivor in game.survivors.values()} - game.held.keys()):
        game.intel[lot].visited = True
    for _, position, _ in game.world.query(Position, Attacking):
        if not is_counted(game, position.lot):  # Whatever attacks is on the map first.
            observe_lot(game, position.lot)
    for lot in game.held:
        if reach := game.kind_at(lot).lookout:
            in_sight = game.footways.around(lot, reach)
            if unseen := [
                other
                for other in in_sight
                if (game.intel[other].scouted, game.intel[other].seen) != (turn, turn)
            ]:
                scout_lots(game, unseen)


def freshly_scouted(game: State, lot: int) -> bool:
    intel = game.intel[lot]
    return intel.scouted is not None and intel.seen is not None


def guessed_enemies(game: State, danger: int) -> tuple[str, ...]:
    """Returns as many of the commonest kind of enemy as would make this danger."""
    kind = game.content.commonest_enemy
    return (kind,) * max(1, danger // game.content.enemies[kind].threat)


@cached_per_state
def known_danger(game: State, lot: int) -> tuple[int, int]:
    """Returns the least and the most that a lot's danger can be. They are equal if it is counted."""
    if lot in game.held:
        return 0, 0
    truth = danger_with(game, lot, enemies_on(game, lot))
    if is_counted(game, lot):
        return truth, truth
    low, high = (min(MOST_DANGER, each + game.town.noise.item(lot)) for each in game.usual_danger[lot])
    return (
        low if low <= truth else truth // _ROUGHLY * _ROUGHLY,
        high if truth <= high else -(-truth // _ROUGHLY) * _ROUGHLY,
    )


def guessed_packs(game: State, lot: int) -> tuple[tuple[str, ...], ...]:
    """Returns the packs on a lot if they are counted, and otherwise what is likely there."""
    if is_counted(game, lot):
        return tuple([pack.enemies for pack in known_packs(game, lot)])
    dead = guessed_enemies(game, sum(known_danger(game, lot)) // 2)
    count = min(game.rules.packs.most, -(-len(dead) // game.usual_pack[lot][1]))
    return tuple([dead[index::count] for index in reversed(range(count))])
