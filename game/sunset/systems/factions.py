"""Each morning a faction may arrive, spread, go to war, or raid."""

from collections.abc import Callable

from game.city.clock import Phase
from game.effects.story import Sequel
from game.engine.world import Processor
from game.sunset.components import Enemy
from game.sunset.factions import Faction, FactionMet, FactionSpread, RaidBegan, RaidGathered, WarThreatened
from game.sunset.rules.attacks import quietest_approach, send_against
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.faction_land import clear_the_dead, pick_next_lot, pick_seat
from game.sunset.rules.factions import change_relation, put_in_force
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.packs import add_pack, idle_packs, move_pack
from game.sunset.state import Moment, State


class FactionSystem(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        for faction in game.factions.values() if game.clock.phase is Phase.MORNING else ():
            angry = faction.friendly and faction.standing <= game.rules.factions.war_at
            faction.warned = angry and not faction.warned
            if faction.relation is None and game.clock.day >= faction.due:
                _arrive(game, faction)
            elif faction.warned:
                game.emit(WarThreatened(faction.kind))
            elif angry:
                change_relation(game, faction.kind, "war")
            elif faction.friendly and game.clock.day >= faction.due:
                _spread(game, faction)
            elif faction.relation == "war" and game.clock.day == faction.due - 1:
                _gather_raid(game, faction)
            elif faction.relation == "war" and game.clock.day >= faction.due:
                _raid(game, faction)
            for lot in faction.lots if faction.friendly else ():
                clear_the_dead(game, faction, lot)


def _arrive(game: State, faction: Faction) -> None:
    if (seat := pick_seat(game, faction)) is None:
        return
    kind, day = game.content.factions[faction.kind], game.clock.day
    faction.relation, faction.lots, faction.due = "peace", [seat], day + kind.spread_every
    put_in_force(game, faction)
    game.emit(FactionMet(faction.kind, seat))
    gap, story = game.rules.factions.scene_every, filter(game.content.scenes.__contains__, kind.story)
    game.story.sequels += [Sequel(scene, day + gap * index, {}) for index, scene in enumerate(story)]


def _spread(game: State, faction: Faction) -> None:
    kind = game.content.factions[faction.kind]
    faction.due = game.clock.day + kind.spread_every
    grows = len(faction.lots) < kind.most or kind.spreads == "moves"
    if grows and (lot := pick_next_lot(game, faction)) is not None:
        faction.lots = [*faction.lots, lot][-kind.most :]
        game.emit(FactionSpread(faction.kind, lot))


def _gather_raid(game: State, faction: Faction) -> None:
    """Puts the raid on the map a day ahead, where it can be met."""
    if raid := game.content.factions[faction.kind].raid:
        lot = min(faction.lots, key=game.distances_from_held().__getitem__)
        faction.raiders = add_pack(game, lot, map(Enemy, raid))
        observe_lot(game, lot)
        game.emit(RaidGathered(faction.kind, lot, tuple(raid)))


def _raid(game: State, faction: Faction) -> None:
    kind = game.content.factions[faction.kind]
    faction.due = game.clock.day + kind.raid_every
    start = next((lot for lot in game.buildings if faction.raiders in idle_packs(game, lot)), None)
    if (kind.raid and start is None) or (target := _target(game, faction)) is None:
        return
    game.emit(RaidBegan(faction.kind, target))
    if start is not None and faction.raiders is not None:
        move_pack(game, faction.raiders, quietest_approach(game, target))
        send_against(game, faction.raiders, target, game.clock.day)
    REGISTRY.apply(context_for(game, target), kind.harries)


def _target(game: State, faction: Faction) -> int | None:
    distances = game.footways.spread(faction.lots)
    ranks: dict[str, Callable[[int], int]] = {
        "weakest": lambda lot: game.held[lot].barricade,
        "strongest": lambda lot: -game.held[lot].barricade,
        "nearest": distances.__getitem__,
        "farthest": lambda lot: -distances[lot],
        "richest": lambda lot: -sum(game.kind_at(lot).yields.values()) - game.held[lot].garden,
    }
    rank = ranks[game.content.factions[faction.kind].aims]
    return min(game.border(), key=lambda lot: (rank(lot), distances[lot]), default=None)
