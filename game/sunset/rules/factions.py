"""Changes how the group stands with a faction: standing, pacts, war, and joining."""

from game.engine.commands import Refusal
from game.sunset.components import Attacking, Enemy, Held, Pack
from game.sunset.content.factions import Relation
from game.sunset.events import Gained
from game.sunset.factions import MOST_STANDING, Faction, RelationChanged, StandingChanged
from game.sunset.refusals import RefusalReason
from game.sunset.rules.barricades import max_barricade
from game.sunset.rules.enemies import are_living, kinds_in, packs_on
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.packs import add_pack, merge_surplus, move_pack, take_enemies
from game.sunset.rules.searches import FULLY_SEARCHED
from game.sunset.rules.supplies import deliver
from game.sunset.state import State

_DAYS_TO_FIRST_RAID = 2
"""A raid gathers on the morning before its day, so it can come no sooner."""


def require_unclaimed(game: State, lot: int) -> None:
    """Refuses a lot whose people are at peace with the group."""
    if lot in game.friendly_lots:
        raise Refusal(RefusalReason.LIVED_IN)


def change_standing(game: State, kind: str, by: int) -> None:
    if (faction := game.factions.get(kind)) and faction.friendly:
        before = faction.standing
        faction.standing = max(-MOST_STANDING, min(MOST_STANDING, before + by))
        if faction.standing != before:
            game.emit(StandingChanged(kind, faction.standing - before, faction.standing))


def put_in_force(game: State, faction: Faction) -> None:
    """Keeps a faction's own modifier and its pact in step with its relation."""
    for table, holds in (("factions", faction.friendly), ("pacts", faction.relation == "pact")):
        key = f"{table}.{faction.kind}"
        (game.acquire if holds and key in game.content.modifiers else game.release)(key)


def change_relation(game: State, kind: str, relation: Relation) -> None:
    """Does nothing unless the faction is on the map. A war ends only in peace, defeat or their leaving."""
    faction = game.factions.get(kind)
    if not (faction and faction.lots) or relation == faction.relation:
        return
    at_war, rules = faction.relation == "war", game.rules.factions
    if relation != "gone" and at_war != (relation in ("peace", "beaten")):
        return
    if at_war:
        _stand_down(game, faction)
    faction.relation = relation
    put_in_force(game, faction)
    game.emit(RelationChanged(kind, relation, _hand_over(game, faction) if relation == "joined" else ()))
    if relation == "war":
        faction.standing, faction.due = (
            min(faction.standing, rules.war_at),
            game.clock.day + _DAYS_TO_FIRST_RAID,
        )
        _post_guards(game, faction)
    elif relation == "peace":
        faction.standing = rules.after_war
    elif relation != "pact":
        faction.lots = []
        story = game.content.factions[kind].story
        game.story.sequels = [it for it in game.story.sequels if it.scene not in story]


def take_from_faction(game: State, lot: int) -> None:
    """Takes a captured lot from whoever held it. A faction that loses its seat is beaten."""
    for faction in game.factions.values():
        if faction.lots[:1] == [lot]:
            change_relation(game, faction.kind, "beaten")
            deliver(game, lot, Gained("capture", dict(game.content.factions[faction.kind].spoils)))
        if lot in faction.lots:
            faction.lots.remove(lot)


def remove_packs(game: State, packs: list[int]) -> None:
    """Takes packs off the map with no drops and no triggers, since nobody of the group killed them."""
    take_enemies(game, packs, kinds_in(game, packs))


def _post_guards(game: State, faction: Faction) -> None:
    guards = game.content.factions[faction.kind].guards
    for lot in faction.lots if guards else ():
        add_pack(game, lot, map(Enemy, guards))
        merge_surplus(game, lot)
        observe_lot(game, lot)


def _stand_down(game: State, faction: Faction) -> None:
    """Sends its guards indoors and calls off its raid. The dead that it has let out stay out."""
    packs = {
        pack for lot in faction.lots for pack in packs_on(game, lot) if not game.world.has(pack, Attacking)
    }
    if faction.raiders is not None and game.world.has(faction.raiders, Pack):
        packs.add(faction.raiders)
    faction.raiders = None
    remove_packs(game, [pack for pack in sorted(packs) if are_living(game, kinds_in(game, [pack]))])


def _hand_over(game: State, faction: Faction) -> tuple[int, ...]:
    """Makes its nearest buildings the group's. They were emptied long ago, so nothing is found in them."""
    rules, distances = game.rules.factions, game.distances_from_held()
    lots = sorted(faction.lots, key=distances.__getitem__)[: rules.buildings_given]
    for lot in lots:
        building = game.buildings[lot]
        building.searched, building.finds, building.valuable = FULLY_SEARCHED, [], None
        building.locked, building.ever_held, building.capture = False, True, None
        held = Held(min(rules.barricade, max_barricade(game, lot)), building.traps)
        building.traps = []
        game.world.add(game.building_entity(lot), held)
    for lot in lots:
        if (outside := game.nearest_unheld(lot)) is not None:
            for pack in packs_on(game, lot):
                move_pack(game, pack, outside)
            merge_surplus(game, outside)
        observe_lot(game, lot)
    return tuple(lots)
