"""Records what the player knows of the city, and how that goes stale."""

from game.engine.world import Position
from game.sunset.components import Remains, Waiting
from game.sunset.events import DeadArrived, Scouted, SurvivorLocated
from game.sunset.rules.enemies import MOST_DANGER, danger_with, enemies_on, enemy_kinds
from game.sunset.state import State


def observe_lot(game: State, lot: int) -> None:
    """Counts the enemies on a lot."""
    intel, there = game.intel[lot], enemies_on(game, lot)
    intel.seen = game.turn
    intel.enemies = enemy_kinds(game, there)
    intel.familiar = tuple([it.who for entity in there if (it := game.world.find(entity, Remains))])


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
    game.emit(Scouted(lot, game.intel[lot].enemies, known_danger(game, lot)[0], len(lots) - 1, spare))
    scout_lots(game, lots)


def locate_survivor(game: State, entity: int, *, technician: bool = False) -> None:
    waiting = game.world.get(entity, Waiting)
    if technician or not waiting.known:
        waiting.known = True
        game.emit(SurvivorLocated(game.world.lot_of(entity), technician))


def refresh_intel(game: State) -> None:
    """Counts the enemies again on each seen lot that someone stands on, or that a lookout covers."""
    turn = game.turn
    for lot in sorted({survivor.lot for survivor in game.survivors.values()} - game.held.keys()):
        game.intel[lot].visited = True
        if game.intel[lot].seen is not None:
            observe_lot(game, lot)
    for lot in game.held:
        if reach := game.kind_at(lot).lookout:
            in_sight = game.footways.around(lot, reach)
            if unseen := [other for other in in_sight if game.intel[other].scouted != turn]:
                scout_lots(game, unseen)


def report_arrivals(game: State) -> None:
    """Says who has wandered onto the lots where squads stood as the turn ended."""
    for lot in sorted({survivor.lot for survivor in game.survivors.values()} - game.held.keys()):
        intel = game.intel[lot]
        if intel.seen is not None and intel.seen >= game.turn - 1:
            arrivals = list(enemy_kinds(game, enemies_on(game, lot)))
            for kind in intel.enemies:
                if kind in arrivals:
                    arrivals.remove(kind)
            if arrivals:
                game.emit(DeadArrived(lot, tuple(arrivals)))


def freshly_scouted(game: State, lot: int) -> bool:
    scouted = game.intel[lot].scouted
    return scouted is not None and game.clock.turn - scouted <= game.rules.scouting.fresh_for


def guessed_enemies(game: State, danger: int) -> tuple[str, ...]:
    """Returns as many of the commonest kind of enemy as would make this danger."""
    kind = game.content.commonest_enemy
    return (kind,) * max(1, danger // game.content.enemies[kind].threat)


def known_danger(game: State, lot: int) -> tuple[int, int]:
    """Returns the least and the most danger that the player can expect. They are equal on a seen lot."""
    if lot in game.held:
        return 0, 0
    if (intel := game.intel[lot]).seen is not None:
        figure = danger_with(game, lot, intel.enemies)
        return figure, figure
    low, high = game.usual_danger[lot]
    noise = game.town.noise.item(lot)
    return min(MOST_DANGER, low + noise), min(MOST_DANGER, high + noise)
