"""Takes out of a loaded state whatever the content no longer has. What lies only in the past is left."""

from game.city.clock import Clock
from game.city.missing_content import MissingContent
from game.effects.story import Story
from game.engine.commands import Step
from game.engine.world import Position
from game.frost import components as c
from game.frost.content.story_slots import slots
from game.frost.people_components import Errand, Residents
from game.frost.rules.skill_tests import AskReroll
from game.frost.state import State
from game.frost.validate_state import RecordChecker


def drop_missing_content(game: State) -> list[str]:
    """Returns the ids that were taken out. Whatever must have a kind gets a common one."""
    missing = MissingContent()
    _fit_sectors(game, missing)
    _fit_stories(game, missing)
    _fit_sites(game, missing)
    _fit_survivor(game, missing)
    _fit_others(game, missing)
    missing.drop_acquired(game.world.only(Story), game.content.modifiers)
    missing.drop_sequels(game.world.only(Story), game.content.scenes)
    game.agenda = _fitting_steps(game, missing)
    return list(missing.ids)


def _fit_sectors(game: State, missing: MissingContent) -> None:
    content, world = game.content, game.world
    home = world.only(c.Town).layout.home
    for _, position, sector in world.query(Position, c.Sector):
        missing.fit_building(sector, content.city, content.buildings, home=position.lot == home)
    for entity, loads in world.query(c.DroppedLoads):
        loads.items = missing.filter(content.items, loads.items)
        if not loads.items:
            world.remove(entity, c.DroppedLoads)


def _fit_stories(game: State, missing: MissingContent) -> None:
    """Keeps the run's stories, and gives a slot that has none of them its first."""
    stories, progress = game.content.stories, game.world.only(c.Progress)
    missing.filter(stories, (story for story, over in progress.chapters.items() if over))
    drawn = [next((it for it in slot if it in progress.chapters), slot[0]) for slot in slots(stories)]
    progress.chapters = {story: progress.chapters.get(story, 0) for story in drawn}
    progress.dawns_kept = {story: dawns for story, dawns in progress.dawns_kept.items() if story in drawn}
    if all(stories[story].ending == progress.closed for story in drawn):
        progress.closed = None


def _fit_sites(game: State, missing: MissingContent) -> None:
    """Gives each new site a lot. It takes that of a site that is gone, so a renamed one stays put."""
    town, sectors = game.world.only(c.Town), game.world.by_lot(c.Sector)
    plain = [lot for lot in sectors if lot != town.layout.home and lot not in town.sites.values()]
    freed = [town.sites.pop(name) for name in list(town.sites) if missing.lacks(game.content.sites, name)]
    needed = game.content.sites_for(game.world.only(c.Progress).chapters)
    new = [(name, game.content.sites[name]) for name in needed if name not in town.sites]
    for (name, site), lot in zip(new, [*freed, *plain], strict=False):
        town.sites[name] = lot
        sectors[lot].kind, sectors[lot].name = site.building, str(site.name)


def _fit_survivor(game: State, missing: MissingContent) -> None:
    content, survivor, progress = game.content, game.world.only(c.Survivor), game.world.only(c.Progress)
    if missing.lacks(content.backstories, survivor.backstory):
        survivor.backstory = next(iter(content.backstories))
    survivor.abilities = missing.filter(content.abilities, survivor.abilities)
    survivor.work = {
        recipe: survivor.work[recipe] for recipe in missing.filter(content.recipes, survivor.work)
    }
    progress.fitted = missing.filter(content.items, progress.fitted)


def _fit_others(game: State, missing: MissingContent) -> None:
    content, world = game.content, game.world
    gone = [
        *(entity for entity, it in world.query(c.Enemy) if missing.lacks(content.enemies, it.kind)),
        *(entity for entity, it in world.query(c.Stranger) if missing.lacks(content.allies, it.ally)),
        *(entity for entity, it in world.query(c.Stall) if missing.lacks(content.traders, it.trader)),
        *(entity for entity, it in world.query(Residents) if missing.lacks(content.households, it.kind)),
        *(entity for entity, it in world.query(Errand) if missing.lacks(content.errands, it.key)),
    ]
    for entity in gone:
        world.delete(entity)
    for entity, ally, _ in world.query(c.Ally, c.InParty):
        if missing.lacks(content.allies, ally.kind):  # The log still names them, so they leave.
            world.remove(entity, c.InParty)
            world.add(entity, c.Departed("parted", world.only(Clock).day))
    for _, inventory in world.query(c.Inventory):
        inventory.goods = {
            good: inventory.goods[good] for good in missing.filter(content.goods, inventory.goods)
        }


def _fitting_steps(game: State, missing: MissingContent) -> list[Step]:
    """Returns the steps that still work. A test is dropped with the step that waits for its result."""
    check = RecordChecker(game).check_step
    stale = [missing.is_stale(step, check) for step in game.agenda]
    if isinstance(game.decision, AskReroll) and any(stale[-2:]):
        stale[-2:] = [True, True]
    return [step for step, is_stale in zip(game.agenda, stale, strict=True) if not is_stale]
