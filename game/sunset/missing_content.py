"""Takes out of a loaded state whatever the content no longer has. What lies only in the past is left."""

from game.city.missing_content import MissingContent
from game.effects.story import Story
from game.engine.world import Position
from game.sunset import components as c
from game.sunset.content.stats import RESOURCES
from game.sunset.factions import Faction
from game.sunset.state import State
from game.sunset.validate_state import RecordChecker


def drop_missing_content(game: State) -> list[str]:
    """Returns the ids that were taken out. Whatever must have a kind gets a common one."""
    missing = MissingContent()
    _fit_people(game, missing)
    _fit_buildings(game, missing)
    _fit_stores(game, missing)
    _fit_enemies(game, missing)
    for entity, faction in game.world.query(Faction):
        if missing.lacks(game.content.factions, faction.kind):
            game.world.delete(entity)
    for entity, call in list(game.world.query(c.Call)):
        if missing.lacks(game.content.calls, call.kind):
            game.world.delete(entity)
    missing.drop_acquired(game.world.only(Story), game.content.modifiers)
    missing.drop_sequels(game.world.only(Story), game.content.scenes)
    check = RecordChecker(game).check_step
    game.agenda = [step for step in game.agenda if not missing.is_stale(step, check)]
    return list(missing.ids)


def _fit_people(game: State, missing: MissingContent) -> None:
    content = game.content
    for entity, person, skills in game.world.query(c.Person, c.Skills):
        if missing.lacks(content.resources, skills.chosen_cap):
            skills.chosen_cap = RESOURCES[0]
        if not game.world.has(entity, c.Fate):
            person.trade = missing.or_else(content.trades, person.trade, next(iter(content.trades)))
            skills.traits = missing.filter(content.traits, skills.traits)
            skills.perks = missing.filter(content.perks, skills.perks)
            person.scars = missing.filter(content.scars, person.scars)
            person.knacks = missing.filter(content.knacks, person.knacks)
            person.bonds = [it for it in person.bonds if not missing.lacks(content.bonds, it.bond)]


def _fit_buildings(game: State, missing: MissingContent) -> None:
    content, home = game.content, game.world.only(c.Town).layout.home
    for _, position, building in game.world.query(Position, c.Building):
        missing.fit_building(building, content.city, content.buildings, home=position.lot == home)
        building.finds = [
            find
            for find in building.finds
            if not (missing.lacks(content.gear, find.gear) or missing.lacks(content.resources, find.resource))
        ]
        if missing.lacks(content.gear, building.valuable):
            building.valuable = None


def _fit_stores(game: State, missing: MissingContent) -> None:
    world, known = game.world, game.content.gear
    stores = [
        world.only(c.Group).stock,
        *(member.pack for _, member in world.query(c.Member)),
        *(each.remains.pack for each in _enemies(game) if each.remains),
        *(building.pile for _, building in world.query(c.Building)),
    ]
    for store in stores:
        store.resources = {
            it: store.resources[it] for it in missing.filter(game.content.resources, store.resources)
        }
    for gear in [*(store.gear for store in stores), *(held.guns for _, held in world.query(c.Held))]:
        gear[:] = [each for each in gear if not missing.lacks(known, each.kind)]


def _enemies(game: State) -> list[c.Enemy]:
    return [each for _, pack in game.world.query(c.Pack) for each in pack.members]


def _fit_enemies(game: State, missing: MissingContent) -> None:
    for enemy in _enemies(game):
        enemy.kind = missing.or_else(game.content.enemies, enemy.kind, game.content.commonest_enemy)
